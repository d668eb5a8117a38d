import gzip

import pytest

from wordstats.common.errors import InputError
from wordstats.lexicon.reading.text_file import decoded, read_text

TEXT = "été\nœuf\nStraße\nniño\nl\u2019île\nääliö\n"


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "list.txt"
        path.write_bytes(content)
        return path

    return save


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_usual_encodings_need_no_flag(saved, encoding, line_end):
    content = TEXT.replace("\n", line_end).encode(encoding)
    assert decoded(content, "list") == (TEXT, "Windows-1252" if encoding == "cp1252" else None)
    assert read_text(saved(gzip.compress(content)), 1000) == TEXT


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("мышь\nжизнь\n", "cp1251"),
        ("мышь\nжизнь\n", "koi8-r"),
        ("мышь\nжизнь\n", "utf-16-le"),
        ("λέξη\nζωή\n", "cp1253"),
        ("can\u2019t\nwon\u2019t\ngarden\n", "cp1252"),
        ("þú\nviður\nísland\n", "cp1252"),
        ("mały\nksiążka\n", "cp1250"),
        ("pupil,élève\ndog,chien\nschool,école\n", "cp1252"),
        ("książka\nśniadanie\nźródło\nksiężyc\n", "iso8859-2"),
        ("мышь\nжизнь\nпыль\n", "cp866"),
        ("Käfer\nMöwe\nTür\nStraße\n", "mac-roman"),
    ],
)
def test_other_code_pages_are_recognised(saved, text, encoding):
    assert read_text(saved(text.encode(encoding)), 1000) == text


def test_spanish_names_are_recognised_among_dates_and_numbers():
    names = ["Peña, Inés", "Muñoz, Iván", "Castaño, María", "Díaz, Álvaro", "Núñez, Rubén"] * 6
    rows = (f"{name};{104721 + 977 * at};{at + 1:02}/11/2017;3º A" for at, name in enumerate(names))
    text = "\n".join(rows)
    assert decoded(text.encode("cp1252"), "register").text == text


def test_an_old_macs_file_is_recognised():
    assert decoded("café\rrésumé".encode("mac-roman"), "list") == ("café\nrésumé", "MacRoman")


def test_a_name_settles_a_code_page_that_looks_western():
    assert decoded("řeka".encode("cp1250"), "list", "cp1250").text == "řeka"


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04", "Save As"),
        (b"\xd0\xcf\x11\xe0", "Save As"),
        (b"{\\rtf1", "Save As"),
        (b"\xfd7zXZ\0", "Unpack"),
        (gzip.compress(b"cat\n" * 20)[:-9], "damaged gzip"),
        (gzip.compress(b"a" * 1001), "over the limit of 1 kB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "is not text in"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_refused_with_the_reason(saved, content, complaint):
    with pytest.raises(InputError, match=complaint):
        read_text(saved(content), 1000)


@pytest.mark.parametrize("encoding", ["klingon", "hex"])
def test_an_unknown_encoding_is_named(encoding):
    with pytest.raises(InputError, match=f"'{encoding}' is not an encoding"):
        decoded(b"cat", "list", encoding)
