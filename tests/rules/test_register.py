import pytest

from wordstats.rules.register import read_register

SHORT, FULL = ["Ann", "Bob", "Cy"], ["Ann Lee", "Bob O'Neil"]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Ann\nBob\nCy", SHORT),
        ("\ufeffAnn\r\n\r\n  Bob \r\n\u200b\r\nCy\r\n", SHORT),
        ("Ann, Bob, Cy", SHORT),
        ("Ann, Bob,\nCy.", SHORT),
        ("Ann, Bob, and Cy", SHORT),
        ("Ann; Bob & Cy", SHORT),
        ("Ann\tBob\tCy", SHORT),
        ("1. Ann\n2) Bob\n(3) Cy", SHORT),
        ("1.Ann 2.Bob 3.Cy", SHORT),
        ("1 Ann\n2 - Bob\n3: Cy", SHORT),
        ("• Ann\n- Bob\n*\tCy", SHORT),
        ("1\tAnn\n2\tBob\n3\tCy", SHORT),
        ('Name\n"Ann"\n"Bob"\n"Cy"', SHORT),
        ("Year 3\nRed table: Ann, Bob\nBlue table:\nCy", SHORT),
        ("Ann\tLee\t01/02/2018\nBob\tO'Neil\t03/04/2018", FULL),
        ("Ann Lee\tF\nBob O'Neil\tM", FULL),
        ("No.\tSurname\tForename\tClass\n1\tLee\tAnn\tOak\n2\tO'Neil\tBob\tOak", FULL),
        ("First name,Last name,Email\nAnn,Lee,a@example.org\nBob,O'Neil,b@example.org", FULL),
        ('Pupil,Age\n"Lee, Ann",7\n"O\'Neil, Bob",8', FULL),
        ("1. Lee, Ann\n2. O'Neil, Bob", FULL),
        ("Sam B.\nSam 2\nMary-Jane\nZoë\n李明", ["Sam B.", "Sam 2", "Mary-Jane", "Zoë", "李明"]),
        ("Sam\nSam", ["Sam", "Sam"]),
        (" \n1.\n--\n", []),
    ],
)
def test_names_are_found_as_teachers_have_them(pasted, names):
    assert read_register(pasted).names == names


@pytest.mark.parametrize(
    ("pasted", "told"),
    [
        ("Names\nAnn", "Skipped the heading 'Names'"),
        ("Lee, Ann\nKhan, Bob", "a surname and then a first name"),
        ("ann bob cy", "read as one name"),
    ],
)
def test_a_guess_is_told(pasted, told):
    [note] = read_register(pasted).notes
    assert told in note
