import csv
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.support.games import play
from tests.support.history import fill
from wordstats.household.transfer import export_to
from wordstats.store.transfer.sheet_files import write_workbook

MISREAD = [
    *("=1+1", "+x", "-x", "@x", "\uff1dx", "#N/A", "#DIV/0!", "'quoted"),
    *("Jan 5", "5 janv.", "March 2020", "Mon Jan 5", "5 PM", "2020-01-05T10:00", "1月5日"),
    *("007", "1e5", "(5)", "€5", "5%", "1 1/2", "½", "\u0661\u0662", "TRUE", "Wahr", "faux"),
    *("4 Jan 2027", "SEPT2", "1-set", "5. März", "5 de enero", "9 a", "R$ 5", "12 kr", "3-4"),
]
PLAIN = ["Zoë", "May", "O'Brien", "Ann-Marie", "Truelove", "a;=b", 'a,"b"', "李雷"]
PLAIN += ["week 1", "Set 1", "List 2", "4B", "4A", "4E", "w/c 4 Jan", "Mark 2", "Monday 1"]


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


def rows_of(household, path, **dialect):
    export_to(household, path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines(), **dialect))


def test_text_that_a_spreadsheet_could_misread_is_guarded(household, players, tmp_path):
    for name in MISREAD + PLAIN:
        play(household, players.add(name))
    names = [row["player"] for row in rows_of(household, tmp_path / "games.csv")]
    assert names == [f"'{name}" for name in MISREAD] + PLAIN


def test_text_is_quoted_and_numbers_are_bare(household, alice, tmp_path):
    play(household, alice, "/reroll")
    rows = rows_of(household, tmp_path / "one.csv", quoting=csv.QUOTE_NONNUMERIC)
    assert [(row["player"], row["score"]) for row in rows] == [("alice", -5)]


def test_every_kind_of_game_is_in_it(household, tmp_path):
    fill(household)
    rows = rows_of(household, tmp_path / "games.csv")
    assert (rows[6]["player"], rows[6]["words_played"]) == ("Zoë", "año café")
    assert {row["game"] for row in rows} == {
        "word game",
        "apples",
        "hangman",
        "noughts and crosses",
    }


def test_a_workbook_holds_text_as_text_with_no_guard():
    texts = [*MISREAD, *PLAIN, "http://example.org", "{=1+1}", "<r>&</r>"]
    write_workbook(file := BytesIO(), ["text", "n"], [{"text": text, "n": 7} for text in texts])
    _, *rows = load_workbook(file).active.iter_rows()
    assert [(text.value, text.data_type, n.value) for text, n in rows] == [
        (text, "s", 7) for text in texts
    ]
