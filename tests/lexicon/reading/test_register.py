import pytest

from tests.support.reading import left_out, register, workbook
from tests.support.shared import shared
from wordstats.lexicon.reading.account import Entry, Role
from wordstats.lexicon.reading.source import Source

SHORT, FULL = ["Ann", "Bob", "Cy"], ["Ann Lee", "Bob O'Neil"]


def names_in(read):
    return [pupil.text for pupil in read.pupils]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Ann\nBob\nCy", SHORT),
        ("\ufeffAnn\r\n\r\n  Bob \r\n\u200b\r\nCy\r\n", SHORT),
        ("Ann, Bob, Cy", SHORT),
        ("Ann, Bob, Cy,\nDi.", [*SHORT, "Di"]),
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
        ("Ann Lee\tF\nBob O'Neil\tM", FULL),
        ("No.\tSurname\tForename\tClass\n1\tLee\tAnn\tOak\n2\tO'Neil\tBob\tOak", FULL),
        ("First name,Last name,Email\nAnn,Lee,a@example.org\nBob,O'Neil,b@example.org", FULL),
        ('Pupil,Age\n"Lee, Ann",7\n"O\'Neil, Bob",8', FULL),
        ("1. Lee, Ann\n2. O'Neil, Bob", FULL),
        ("Sam B.\nSam 2\nMary-Jane\nZoë\n李明", ["Sam B.", "Sam 2", "Mary-Jane", "Zoë", "李明"]),
        ("Oak Class\nLee, Ann,\nBob O'Neil\nTotal: 2", FULL),
        (
            "Hill Road Primary\nTeacher: Mrs Vale\nTA: Jo Pike\n\nAnn Lee\nBob O'Neil\n2 pupils",
            FULL,
        ),
        ("Boys\nAnn Lee (EAL)\nGirls\nBob O'Neil *\nCy Moss (left)\nPage 1 of 1", FULL),
        ("Ann Lee - glasses\nBob O'Neil\nCy Moss - left in May", FULL),
        ("Ann Lee <a@example.org>; Bob O'Neil <b@example.org>", FULL),
        ("Lee, Ann; O'Neil, Bob", FULL),
        ("Ann Lee, Bob O'Neil", FULL),
        ("Hi Sam,\nHere is my class for this year:\nAnn Lee, Bob O'Neil\nThanks,\nMr Vale", FULL),
        ("Lee, Ann\t01/02/2018\tF\nO'Neil, Bob\t03/04/2018\tM", FULL),
        ("Name;Vorname;Geburtsdatum\nLee;Ann;1.2.2018\nO'Neil;Bob;3.4.2018", FULL),
        ("NOM,Prénom\nLee,Ann\nO'Neil,Bob", FULL),
        ("Name,Surname\nAnn,Lee\nBob,O'Neil", FULL),
        ("Student Name,Parent Name,Teacher\nAnn Lee,Jo Lee,Mr V\nBob O'Neil,Al O'Neil,Mr V", FULL),
        ('Student,ID,Quiz\n  Points Possible,,10\n"Lee, Ann",1,9\n"O\'Neil, Bob",2,8', FULL),
        ("Name,Role\nAnn Lee,Student\nTom Vale,Teacher\nBob O'Neil,Student", FULL),
        ("Register,,\nName,4 Jan,5 Jan\nAnn Lee,/,/\nBob O'Neil,/,N\nTotal present,2,1", FULL),
        ("Legal Surname,Legal Forename,Middle name(s)\nLee,Ann,Jo\nO'Neil,Bob,", FULL),
        ("Name,Preferred name\nAnn Lee,Annie\nBob O'Neil,", FULL),
        ("| # | Pupil |\n|---|---|\n| 1 | Ann Lee |\n| 2 | Bob O'Neil |", FULL),
        ("1. Ann Lee     2. Bob O'Neil", FULL),
        ("LEE Ann\nDE SOUZA Ana", ["Ann LEE", "Ana DE SOUZA"]),
        ("de Souza, Ana Maria\nLee, Ann", ["Ana Maria de Souza", "Ann Lee"]),
        ("A. Lee\nB. Roe\nJ. Moss", ["A. Lee", "B. Roe", "J. Moss"]),
        ("Badgers\n\nAnn\nBob\nCy", SHORT),
        ("Surname Forename\tAge\nLee Ann\t8\nO'Neil Bob\t7", FULL),
        ("Jo Page - 1/2/2018\nEd Proctor - 3/4/2018", ["Jo Page", "Ed Proctor"]),
        ("Ann\nPupil 1\nPupil 2\nPupil 23", ["Ann", "Pupil 1", "Pupil 2", "Pupil 23"]),
        ("Lions - Ann, Bob\nTigers - Cy, Di", [*SHORT, "Di"]),
        ("Adno,Surname,Forename,PP,SEN,EAL\n1,Lee,Ann,Y,,\n2,O'Neil,Bob,,,", FULL),
        ("Little Owls\nAnn Lee\nBob O'Neil", FULL),
        ("Ann Lee\nBob O'Neil\nBoys: 1\tGirls: 1", FULL),
        ("Name\tAge\nAnn Lee\t8\nBob O'Neil\n\nReturn to the office by 9.15.", FULL),
        ("Ann Lee (left-handed) ✅\nBob O'Neil - has TA support", FULL),
        ('Ann "Annie" Lee EAL\nBob O\'Neil 104233\n* = new', FULL),
        ("My group is Ann, Bob and Cy.", SHORT),
        ("Hi Jo,\nAnn Lee\nBob O'Neil\nMany thanks\nSarah", FULL),
        ('To: "Lee, Ann" <a@example.org>; "O\'Neil, Bob" <b@example.org>', FULL),
        ("Ann St. Clair <a@example.org>; TJ Roe <b@example.org>", ["Ann St. Clair", "TJ Roe"]),
        ("St. Clair, Ann\nRoe, Ben, Jr.", ["Ann St. Clair", "Ben Roe Jr."]),
        ("Ben Roe, Jr.\nCy Moss III", ["Ben Roe Jr.", "Cy Moss III"]),
        ("McKAY Ann\nŻAK Zofia", ["Ann McKAY", "Zofia ŻAK"]),
        ("Legal Forename,Preferred Forename,Surname\nAnnabel,Ann,Lee\nRobert,Bob,O'Neil", FULL),
        ("First name,Preferred first name,Surname\nAnn,,Lee\nBob,Bobby,O'Neil", FULL),
        ("Pupil,,Test,\nSurname,Forename,Aut,Spr\nLee,Ann,9,8\nO'Neil,Bob,7,6", FULL),
        ("Parent First,Student First,Student Last\nJo,Ann,Lee\nAl,Bob,O'Neil", FULL),
        ("Achternaam;Tussenvoegsel;Roepnaam\nVries;de;Sem\nBos;;Fay", ["Sem de Vries", "Fay Bos"]),
        ("Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Iker", ["Iker Ruiz Gil"]),
        ('Alumno,Sexo\n"Ruiz Gil, María José",M\n"Lee, Ann",M', ["María José Ruiz Gil", "Ann Lee"]),
        ("ФИО ученика\n" + "Петрова Анна", ["Анна Петрова"]),
        ("Lee\tAnn\nO'Neil\tBob\nRoe\tBen", [*FULL, "Ben Roe"]),
        ("Ann\tLee\nBob\tO'Neil\nBen\tRoe", [*FULL, "Ben Roe"]),
        ("Professora: Rita Luz\n01 - Ann Lee\n02 - Bob O'Neil\nÉdité le 02/09/2025", FULL),
        ("Name,Status\nAnn Lee,Current\nCy Moss,Off roll\nBob O'Neil,Current", FULL),
        ("1 Lee, Ann 458160 F 04/06/2017\n2 O'Neil, Bob 939701 M 03/25/2017", FULL),
        ("Nr.,Nachname,Vorname\n1,Lee,Ann\n2,O'Neil,Bob\n,Mädchen:,1", FULL),
        ("Ann Lee\nBob O'Neil\nAny problems, pop into the office.", FULL),
        ("Ann Lee\nBob O'Neil\n# Staff\nJo Vale", FULL),
        ("Surname, Forename, Age\nLee, Ann, 8\nO'Neil, Bob, 7", FULL),
        ("To: Jo Vale\n\nAnn Lee\nBob O'Neil\n\nMany thanks\nAl Pike\nOffice Manager", FULL),
        ("4K roll for Thursday\n\nAnn Lee, Bob O'Neil\n\nCoach leaves 9.15", FULL),
        ("EB1 de Santa Luz\n\n1 - Ann Lee\n2 - Bob O'Neil\n\nPágina 1 de 1", FULL),
        ("Lee, Ann 240118 07 F\nO'Neil, Bob 240131 07 M", FULL),
        ("Jan van 't Hof\nAnn Lee", ["Jan van 't Hof", "Ann Lee"]),
        ("No.\tName\n\tFEMALE\n1\tAnn Lee\n\tMALE\n1\tBob O'Neil", FULL),
        ("Surname,Other names\nLee,Ann\nO'Neil,Bob", FULL),
        ("Ann Lee\nBob O'Neil\nNew starter: Tariq Aziz", [*FULL, "Tariq Aziz"]),
        (
            "Ann, Bob, Cy, Di,\nEd, Flo, Gus, Hal,\nIda, Jo",
            [*SHORT, "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"],
        ),
        ("Ann Lee\nBob O'Neil\nCy Moss\n李明", [*FULL, "Cy Moss", "李明"]),
        ("Surname,Forename\nLast,Ann\nChild,Bob", ["Ann Last", "Bob Child"]),
        ("Ann Lee\nBob O'Neil\n\nLeavers:\nJo Vale\nAl Pike", FULL),
        ("Class 4A\nKit Marsh\nNur binti Aziz", ["Kit Marsh", "Nur binti Aziz"]),
        ("Sam\nSam", ["Sam", "Sam"]),
        (" \n1.\n--\n", []),
    ],
)
def test_names_are_found_as_teachers_have_them(pasted, names):
    read = register(pasted)
    assert (names_in(read), read.reading.doubts) == (names, [])


@pytest.mark.parametrize(
    "pasted",
    [
        "Surname,Forename,Year,Reg Group\nLee,Ann,4,4A\nO'Neil,Bob,4,4B",
        "Ann Lee\t4A\nBob O'Neil\t4B",
        "Ann Lee (4A)\nBob O'Neil 4B",
        "Lee, Ann, 4A\nO'Neil, Bob, 4B",
        "Class 4A - Mrs Vale\nAnn Lee\n\nClass 4B - Mr Pike\nBob O'Neil",
        "4A\nName,Age\nAnn Lee,8\n4B\nName,Age\nBob O'Neil,8",
        "Student,Year Group,Registration Form\nAnn Lee,Year 4,4A\nBob O'Neil,Year 4,4B",
        "LastFirst\tGrade_Level\tHome_Room\nLee, Ann\t4\t4A\nO'Neil, Bob\t4\t4B",
        "name;longName;foreName;klasse.name\nalee;Lee;Ann;4A\nboneil;O'Neil;Bob;4B",
        "Nom élève;Prénom élève;Niveau;Libellé classe\nLee;Ann;CM1;4A\nO'Neil;Bob;CM1;4B",
        "Nazwisko i imię\tKlasa\nLee Ann\t4A\nO'Neil Bob\t4B",
        "Year 4 - 4A (Mrs Vale)\nAnn Lee\n\nYear 4 - 4B (Mr Pike)\nBob O'Neil",
        "Two start in 4A:\nAnn Lee\n\nand one in 4B:\nBob O'Neil",
        "4A: Ann Lee\n4B: Bob O'Neil",
        "4A\t4B\nAnn Lee\tBob O'Neil",
        "# Spanish Rosters\n## 4A\nAnn Lee\n## 4B\nBob O'Neil",
        "Class,Name,Class,Name\n4A,Ann Lee,4B,Bob O'Neil",
        "Name,Class,Name,Class\nAnn Lee,4A,Bob O'Neil,4B",
        "Name,Class\nAnn Lee (4A),4A\nBob O'Neil (4B),4B",
    ],
)
def test_each_pupils_class_is_kept(pasted):
    read = register(pasted)
    assert (read.pupils, read.reading.doubts) == ([Entry(FULL[0], "4A"), Entry(FULL[1], "4B")], [])


@pytest.mark.parametrize(
    ("pasted", "names", "told"),
    [
        ("Lee, Ann", FULL[:1], "may be two"),
        ("Lee\tAnn\t01/02/2018\nO'Neil\tBob\t03/04/2018", FULL, "which column is which"),
        ("Ann Bob Cy Di Ed", ["Ann Bob Cy Di Ed"], "'Ann Bob Cy Di Ed'"),
        ("Neptune\nAnn Lee\nBob O'Neil\nCy Moss", [*FULL, "Cy Moss"], "'Neptune'"),
        ("Sea Rovers\nAnn Lee\nBob O'Neil", ["Sea Rovers", *FULL], "'Sea Rovers'"),
        ("Name,Age\nAnn Lee,8\nBob O'Neil,8\n\nCy Moss", FULL, "may be a pupil: 'Cy Moss'"),
        ("Ann Lee\nBob O'Neil\nTilly Roe absent", FULL, "may be a pupil"),
        ("Ann Lee\nBob O'Neil\nOffice Manager", [*FULL, "Office Manager"], "a footer"),
        ("Lee, Ann 4 A+\nRoe, Ben 3 B-", ["Lee", "Roe"], "the rest of each name"),
        ("Ann Lee Ben Roe\nCy Moss", ["Ann Lee Ben Roe", "Cy Moss"], "'Ann Lee Ben Roe'"),
        ("Ann Lee F\nBo Roe M\nCy Ng M", ["Ann Lee F", "Bo Roe M", "Cy Ng M"], "'Ann Lee F'"),
        ("Teacher\nJo Vale\n\nAnn Lee\nBob O'Neil", FULL, "'Jo Vale'"),
        ("Year 3 - Mrs Vale\nAnn\nBob\n\nYear 3 - Mr Pike\nCy", SHORT, "two titles"),
        ("4A\nAnn\n\n4B\nBob\n\nNew starters:\nCy", SHORT, "none was found for: 'Cy'"),
        ("Oak\nAnn\n\nElm\nBob\n\nRowan\nCy\nDi\nEd", [*SHORT, "Di", "Ed"], "'Rowan'"),
        ("Spanish 1\nSra. Vale\n\nLee, Ann\nO'Neil, Bob\nMoss, Cy", [*FULL, "Cy Moss"], "Spanish"),
        ("Hi Sue,\n\nPlease add Tariq Aziz to 4A.\n\nThanks,\nJane", [], "Tariq Aziz"),
        ("Ann Lee\nBob O'Neil\n\nRegards\nJo Vale\n\nPS I forgot Tariq Aziz!", FULL, "Tariq Aziz"),
        ("Oak\nAnn\nBob\nCy\n\nWillow\nDi\nEd\nFlo", [*SHORT, "Di", "Ed", "Flo"], "'Willow'"),
        ("Miss Ann Lee\nMaster Bob O'Neil\nMiss Di Roe", FULL[1:], "'Miss Ann Lee'"),
        (
            "Ann Lee, Bob O'Neil, Flo Ng, Cy\nMoss, Ed Roe",
            [*FULL, "Flo Ng", "Cy", "Moss", "Ed Roe"],
            "'Cy'",
        ),
        ("Willow\nAnn\nBob\nCy", ["Willow", *SHORT], "may be a title or a footer: 'Willow'"),
        ("Lee Ann\nRoe Ben", ["Lee Ann", "Roe Ben"], "surname first"),
        ("Surname,Called\nLee,Ann\nRoe,Ben", ["Lee", "Roe"], "the rest of each name"),
        ("Name,Class\nAnn Lee,4A\nBob O'Neil,", FULL, "none was found for: 'Bob O'Neil'"),
        ("4A\t4B\nName\tName\nAnn Lee\tBob O'Neil", FULL, "none was found"),
        ("Name,Leaving date\nAnn Lee,\nBob O'Neil,1/2/2026", FULL, "leaving date: 'Bob O'Neil'."),
        ("Name,Grade,Section\nAnn Lee,3,A\nBob O'Neil,4,A", FULL, "different years"),
        ("Ann Lee\nBob O'Neil\nnew starter", [*FULL, "new starter"], "'new starter'"),
        ("Ann Lee\nBob O'Neil\ncy@example.org", FULL, "'cy@example.org'"),
        ("Ann Lee\tJo Lee\nBob O'Neil\tCy Roe", ["Ann Lee", "Jo Lee", FULL[1], "Cy Roe"], "column"),
    ],
)
def test_a_sign_of_a_wrong_reading_is_a_doubt(pasted, names, told):
    read = register(pasted)
    assert names_in(read) == names
    assert any(told in doubt.text for doubt in read.reading.doubts)


@pytest.mark.parametrize(
    ("label", "values", "classes", "told"),
    [
        ("Base", ["North", "South"], {""}, ["Column 2 was not used, but may be the class"]),
        ("Year", ["3", "4"], {"3", "4"}, ["Column 2 was taken for the class"]),
        ("Year", ["4", "4"], {""}, []),
        ("House", ["North", "South"], {""}, []),
        ("Paid", ["Yes", "No"], {""}, []),
    ],
)
def test_a_column_with_a_few_values_may_be_the_class(label, values, classes, told):
    rows = [f"{name},{values[at % 2]}" for at, name in enumerate([*FULL, "Cy Moss", "Di Roe"])]
    read = register("\n".join([f"Name,{label}", *rows]))
    assert {pupil.detail for pupil in read.pupils} == classes
    assert [doubt.text.partition(":")[0] for doubt in read.reading.doubts] == told


def test_a_class_that_is_written_once_goes_on_down():
    read = register("Class,Name\nOak,Ann Lee\n,Bo Roe\n,Cy Ng\nElm,Di Fox\n,Ed Ash")
    assert [pupil.detail for pupil in read.pupils] == ["Oak"] * 3 + ["Elm"] * 2
    assert read.reading.doubts == []


def test_a_sheet_of_staff_is_left_out_and_no_class_runs_on_to_another_sheet():
    sheets = {"Robins": "Ann Lee", "Wrens": "Bo Roe", "Sheet3": "Cy Ng", "Staff": "Jo Vale"}
    header = ["Forename", "Surname"]
    read = register(workbook({sheet: [header, name.split()] for sheet, name in sheets.items()}))
    assert read.pupils == [Entry("Ann Lee", "Robins"), Entry("Bo Roe", "Wrens"), Entry("Cy Ng")]
    assert left_out(read)["Jo Vale"] == "not a pupil (staff)"
    assert "none was found for: 'Cy Ng'" in read.reading.doubts[0].text


def test_a_sheets_name_keeps_its_number():
    read = register(workbook({"3 Care": [["Name"], ["Ann Lee"]], "3 Hope": [["Name"], ["Bo Roe"]]}))
    assert read.pupils == [Entry("Ann Lee", "3 Care"), Entry("Bo Roe", "3 Hope")]


def test_a_line_with_no_bullet_among_bullets_is_asked_about():
    read = register("• Ann Lee\n• Bo Roe\n• Cy Ng\n• Di Fox\nSNA: Bernie Fox")
    assert (len(read.pupils), [doubt.rows for doubt in read.reading.doubts]) == (4, [[5]])


@pytest.mark.parametrize(
    "name",
    [
        *("Iwan ap Dafydd", "Orla ní Bhriain", "tamsin Ross", "Tariq Aziz 7", "Wren", "Ta Minh"),
        *("Xiomara Itzel Fernanda Torre Ruiz Gil", "Nur binte Rahman", "Tariq Aziz, new", "Ta"),
        *("Key Nakamura", "Tariq Aziz started on Monday.", "Tariq / Taz Aziz", "Tariq Aziz?"),
    ],
)
@pytest.mark.parametrize(
    ("top", "line"),
    [
        *(("", "{}\n"), ("", "{}\n\n"), ("", "- {}\n"), ("Teacher\nMrs Vale\n\n", "{}\n")),
        *(("Name\n", "{}\n"), ("Name\tYear\n", "{}\tYear 4\n"), ("Name, Age\n", "{}, 8\n")),
    ],
)
def test_no_pupil_is_lost_without_a_doubt(name, top, line):
    for place in (0, 2, 4):
        names = [*FULL, "Cy Moss", "Di Roe"]
        names.insert(place, name)
        read = register(top + "".join(map(line.format, names)))
        assert read.reading.doubts or len(read.pupils) == 5, place


@pytest.mark.parametrize(
    ("title", "group"),
    [
        *(("Class 5C", "5C"), ("Oak Class 2027-28", "Oak Class"), ("Year 4 - Robins", "Robins")),
        *((name, name) for name in ("Oak Class", "Year 4", "Kestrels", "5 Willow", "Year 4 Oak")),
        *(
            ("Year 3, Class A", "Year 3 Class A"),
            ("Grade 2 - Room 12", "Room 12"),
            ("Register - 6 Oct", ""),
            ("Register - 6 March", ""),
            ("Class list:", ""),
            ("Class Roster", ""),
        ),
    ],
)
def test_the_title_of_one_class_names_it(title, group):
    assert register(f"{title}\nAnn Lee\nBob O'Neil").pupils == [Entry(name, group) for name in FULL]


def test_a_spelling_group_follows_the_class():
    assert register("Name,Class,Spelling group\nAnn Lee,4A,Red").pupils[0].detail == "4A; Red"


def test_lettered_groups_are_kept():
    read = register("# Club register\n## Group A\n- Ann Lee\n## Group B\n- Bo Roe\n\nThank you!")
    assert read.pupils == [Entry("Ann Lee", "Group A"), Entry("Bo Roe", "Group B")]


def test_a_class_may_have_two_years():
    read = register("1B\t1/2W\nAnn Lee\tBob O'Neil")
    assert [pupil.detail for pupil in read.pupils] == ["1B", "1/2W"]


def test_a_first_line_that_is_out_of_alphabetical_order_may_be_a_title():
    names = [f"{name} Lee" for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")]
    read = register("\n".join(["Team Saturn", *names]))
    assert (names_in(read), [doubt.rows for doubt in read.reading.doubts]) == (names, [[1]])
    assert register("\n".join(["Aamir Khan", *names])).reading.doubts == []


def test_roles_or_corrections_answer_a_doubt():
    read = register("Ann\tLee\nBob\tO'Neil", roles=[Role.FORENAME, Role.SURNAME])
    assert (names_in(read), read.reading.doubts) == (FULL, [])
    read = register("Ann, Bob", corrections={1: [Entry("Ann"), Entry("Bob")], 2: [Entry("Cy")]})
    assert (names_in(read), read.reading.doubts) == (SHORT, [])


def test_whoever_is_no_pupil_is_left_out_with_their_role():
    read = register("role,givenName,familyName\nstudent,Ann,Lee\nguardian,Jo,Lee")
    assert left_out(read)["guardian Jo Lee"] == "not a pupil (guardian)"


def test_the_shared_registers():
    others = {
        "mixed-order.txt": ["Ada Quill", "Ben Roe", "Cy Moss"],
        "title-surname-first.txt": ["Ada Quill", "Ben Roe", "Cy Moss"],
        "one-joiner.txt": ["Ada Quill"],
        "oneroster-roles.csv": ["Ada Quill"],
        "cells-no-header.txt": ["Ana de Souza", "Ada Quill", "Ben Roe"],
    }
    paths = [path for path in shared("registers").iterdir() if path.suffix != ".md"]
    assert len(paths) > 10
    for path in paths:
        names = names_in(register(Source.at(path)))
        assert (path.name, names) == (path.name, others.get(path.name, ["Ada Quill", "Ben Roe"]))
