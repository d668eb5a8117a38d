# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)
import re
from dataclasses import replace

import pytest

from tests.support.lines import unfit_in_a_line
from tests.support.paper import WEEK, made_up_words, sheet_texts, tags_in
from tests.support.spelling import add_list
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.play.worksheets import open_worksheets
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.grid import Grid
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.rules.tracing import path_of


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def week(household):
    add_list(household, "week1", WEEK)


def test_a_worksheet_gives_no_word_away_and_its_key_has_them_all(sheet, week):
    html = sheet("deal", "--words", "week1", "--sheet")
    worksheet, key = sheet_texts(html)
    assert "Spellings: week1 NameDate Find each word" in worksheet
    assert "I stayed in ___ it rained." in worksheet
    assert "apostrophe: it's." in worksheet
    for word in ("friend", "because", "queen", "island"):
        assert word not in worksheet
        assert word in key
    assert html.count("<i></i>") == len("friendbecausequeenisland")


def test_a_worksheet_has_the_teachers_name_and_order_for_the_list(sheet, household):
    words = ["island", "yes", "because", "queen"]
    items = [Item(word, True, "", "") for word in words]
    WordLists(household, OWNER).add("w/c 4 Jan", WordList.of(items, PLAIN))
    worksheet, key = sheet_texts(sheet("deal", "--words", "w/c 4 jan", "--sheet"))
    assert "Spellings: w/c 4 Jan" in worksheet
    assert sorted(words, key=key.index) == words


def test_each_line_on_the_key_spells_its_word(sheet, week):
    figures = re.findall("<figure>.*?</figure>", sheet("deal", "--words", "week1", "--sheet"), re.S)
    assert len(figures) == 4
    for figure in figures:
        tiles = {
            f"{x},{int(y) - 2}": face
            for x, y, face in re.findall(r'x="(\d+)" y="(\d+)">(\w+)</text>', figure)
        }
        points = re.search('points="(.*?)"', figure)[1].split()
        word = re.search('<span lang="en">(.*?)<', figure)[1]
        assert "".join(tiles[point] for point in points).lower() == word


def test_a_seed_gives_the_same_run_as_text_as_json_and_on_paper(wordstats, sheet, household):
    words = made_up_words(45)
    add_list(household, "long", " ".join(words))
    command = "deal", "--words", "long", "--seed", "one"
    boards = wordstats.json(*command)
    assert len(boards) > 1
    assert sorted(word for board in boards for word in board["words"]) == sorted(words)
    pages, text = sheet_texts(sheet(*command, "--sheet")), wordstats(*command)
    assert len(pages) == 2 * len(boards)
    for number, board in enumerate(boards):
        grid = Grid(tuple(tile for row in board["rows"] for tile in row), len(board["rows"]))
        assert all(path_of(grid, word) for word in board["words"])
        assert "\n".join(grid.lines()) in text
        assert " ".join(map(grid.face, grid.tiles)) in pages[number]
        assert f"Board {number + 1} of {len(boards)}" in pages[number]


@pytest.mark.parametrize("vocabulary", ["adult", "child"])
def test_an_ordinary_key_has_the_boards_common_words(wordstats, sheet, vocabulary):
    command = "deal", "--seed", "one", "--count", 2, "--vocabulary", vocabulary
    pages = sheet_texts(sheet(*command, "--sheet"))
    for board, worksheet, key in zip(wordstats.json(*command), pages[:2], pages[2:], strict=True):
        assert f"This board has {board['common_words']} common words." in worksheet
        assert board["code"] in worksheet
        assert board["long_word"] not in worksheet
        listed = re.split(r"\d+ letters", key)[1:]
        assert re.findall(r"\w+", " ".join(listed)) == board["words"]


def test_the_file_stands_alone_and_text_stays_text(sheet, household):
    add_list(household, "<b>&", {"cat": '<img src="//x"> pet', "dog": "<script>f()</script>"})
    html = sheet("deal", "--words", "<b>&", "--sheet")
    assert '<img src="//x"> pet' in sheet_texts(html)[0]
    assert "Spellings: <b>&" in sheet_texts(html)[0]
    tags = tags_in(html)
    assert {tag for tag, _ in tags}.isdisjoint({"script", "img"})
    assert {given.get("href") or given.get("src") for _, given in tags} == {None, "data:,"}
    assert not re.search(r"url\(|@import", html)


@pytest.mark.parametrize(
    ("language", "words", "faces"),
    [
        ("ru", "жизнь школа", "Ж Ь Ш"),
        ("el", "ήλιος ψάρι", "Η Σ Ψ"),
        ("tr", "iyi ışık", "İ I Ş"),
        ("pl", "łąka żaba", "Ł Ą Ż"),
        ("en", "queen quiz", "Qu"),
    ],
)
def test_tiles_have_their_alphabets_faces_and_words_their_language(
    sheet, household, language, words, faces
):
    add_list(household, "week1", words, language)
    html = sheet("deal", "--words", "week1", "--sheet")
    assert set(faces.split()) <= set(re.findall(r">(\w+)</text>", html))
    assert f'<g lang="{language}">' in html
    for word in words.split():
        assert f'<span lang="{language}">{word}</span>' in html


def test_a_file_is_replaced_only_when_that_is_asked_for(wordstats, tmp_path):
    (file := tmp_path / "kept.html").write_text("mine")
    assert "--force" in wordstats.refusal("deal", "--sheet", file)
    assert file.read_text() == "mine"
    assert "1 page to hand out, then 1 of answers" in wordstats("deal", "--sheet", file, "--force")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("--sheet out.pdf", "end its name in .html"),
        ("--sheet out.html --json", "Choose one of --sheet and --json"),
        ("--force", "Add --sheet"),
        ("--sheet out.html --count 0", "from 1 to 200"),
        ("--words week1 --count 2 --deal rich", "Leave out --count and --deal"),
        ("--words week1 --size 3", "from 4 to 8"),
        ("--words english --sheet out.html", "a list of your own"),
        ("--words week2 --sheet out.html", "week2"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(
    wordstats, week, tmp_path, monkeypatch, line, says
):
    monkeypatch.chdir(tmp_path)
    assert says in wordstats.refusal("deal", *line.split())
    assert not list(tmp_path.glob("out.*"))


def test_no_rude_word_reads_straight_off_an_ordinary_worksheet(library):
    settings, english = replace(DEFAULT_SETTINGS, size=6, deal="random"), library.dictionary()
    for each in open_worksheets(settings, english, 60, "one"):
        assert not unfit_in_a_line(each.grid)
