"""Lists in the forms that teachers and learners give them, from the page to the stored items."""

# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

import re

import pytest

from tests.support.shared import shared
from wordstats.common.errors import InputError
from wordstats.lexicon.parsed_list import parse_list
from wordstats.lexicon.reading.notations import NOTATIONS, Cleaner
from wordstats.lexicon.reading.word_file import Choices, WordFile

WORDS = ["castle", "gnome", "island", "knight"]
CLUES = {"gnome": "a garden dwarf", "island": "land, in water", "knight": "he wears armour"}


def read(text, **choices):
    content = text.encode() if isinstance(text, str) else text
    return parse_list(WordFile(content, "list", Choices(**choices)))


def written(text, **choices):
    return sorted(item.written for item in read(text, **choices).word_list.items())


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("actual(ly)", "actual actually"),
        ("city (ies)", "cities city"),
        ("equip (–ped, –ment)", "equip equipment equipped"),
        ("colo(u)r", "color colour"),
        ("(un)kind", "kind unkind"),
        ("there / their / they’re", "their there they're"),
        ("criticise (critic + ise)", "criticise"),
        ("tyre†", "tyre"),
        ("tyre²", "tyre"),
        ("tyre [3]", "tyre"),
        ("**tyre** (n.)", "tyre"),
        ("tyre /ˈtaɪə/", "tyre"),
        ("tyre n.", "tyre"),
        ("tyre ........", "tyre"),
        ("a lot", None),
        ("let's", "let's"),
        ("February", "February"),
    ],
)
def test_an_entrys_notation_is_taken_off(entry, words):
    expected = words.split() if words else [entry]
    assert written(f"castle\n{entry}\ngnome\nisland\nknight") == sorted(WORDS + expected)


@pytest.mark.parametrize("notation", NOTATIONS, ids=lambda notation: notation.example)
def test_each_notation_fits_its_example_and_leaves_words(notation):
    assert re.fullmatch(notation.pattern, notation.example)
    assert all(each.written.isalpha() for each in Cleaner().clean(notation.example))


@pytest.mark.parametrize(
    ("language", "entry", "word"),
    [
        ("de", "die Wohnung, -en", "Wohnung"),
        ("de", "das Haus, ¨-er", "Haus"),
        ("de", "der Apfel, die Äpfel", "Apfel"),
        ("de", "das Brot (-e)", "Brot"),
        ("de", "r Tisch, -e", "Tisch"),
        ("de", "das Buch die Bücher", "Buch"),
        ("de", "Stuhl, der", "Stuhl"),
        ("fr", "l'oncle (m.)", "oncle"),
        ("fr", "un(e) ami(e)", "ami"),
        ("fr", "sportif/-ive", "sportif"),
        ("es", "el/la estudiante", "estudiante"),
        ("el", "η γάτα", "γάτα"),
    ],
)
@pytest.mark.parametrize("separator", ["\t", " = ", " - "])
def test_articles_and_endings_are_displayed_but_not_written(language, entry, word, separator):
    [item] = read(f"{entry}{separator}what it is called", language=language).word_list.items()
    assert (item.written, item.display, item.definition) == (word, entry, "what it is called")


@pytest.mark.parametrize(
    "page",
    [
        "Name ______  Date ______\nBasic Words\n1. castle\n2. gnome*\nReview\n3. island\n"
        "4. knight\n\n* = bonus word",
        "Dear parents,\nThis week we have silent letters. Please practise, and sign.\n\ncastle\n"
        "gnome\n\nChallenge: island, knight\n\nThank you,\nMrs Patel",
        "Places\ncastle\nisland\n\nPeople\ngnome\nknight",
        "PLACES\ncastle\nisland\nPEOPLE\ngnome\nknight",
        "Monday\ncastle\nisland\nTuesday\ngnome\nknight",
        "List 1 - silent t\ncastle\nList 2 - others\ngnome\nisland\nknight\nPage 1 of 1",
        "I. Easy\n   a. castle\n   b. gnome\nII. Hard\n   a. island\n   b. knight",
        "(i) castle\n(ii) gnome\n(iii) island\n(iv) knight",
        "Ø\tcastle\nØ\tgnome\nØ\tisland\nØ\tknight",
        "1) castle – _______\n2) gnome – _______\n3) island – _______\n4) knight – _______",
        "1 castle 2 gnome\n3 island 4 knight",
        "Red group: castle, gnome\nBlue group: island and knight",
        "Week 1: castle gnome\nWeek 2: island knight",
        "Week 1\tcastle\tgnome\nWeek 2\tisland\tknight",
        "Week 1,Week 2\nSilent t,Silent s\ncastle,island\ngnome,knight",
        "Week,Focus,Word 1,Word 2\n1,silent t,castle,gnome\n2,silent s,island,knight",
        "Monday,castle\nMonday,gnome\nFriday,island\nFriday,knight",
        "Spelling words for this week:\ncastle, gnome, island and knight.",
        "castle, gnome,\nisland, knight",
        "**Week 1**\n- castle\n- gnome\n**Tricky ones**\n- island\n- knight",
        "--- Places ---\ncastle\nisland\n[People]\ngnome\nothers:\nknight",
        "castle (n)\tfort\ngnome (n)\tdwarf\nisland (n)\tisle\nknight (n)\trider",
        "castle\ngnome. A gnome sat there.\nisland\nknight - He rode, alone.",
        "Spellings,1st try,2nd try\ncastle,,\ngnome,,\nisland,,\nknight,,",
        "castle n. A2\ngnome n., v. B1\nisland n. A1, v. C1\nknight n. B2",
        "CASTLE\nGNOME\nISLAND\nKNIGHT",
    ],
)
def test_what_stands_around_the_entries_is_left_out(page):
    parsed = read(page)
    assert [item.written for item in parsed.word_list.items()] == WORDS
    assert parsed.left_out == []


@pytest.mark.parametrize(
    ("form", "between", "top"),
    [
        ("{word} (n.) – {clue}", "\n", ""),
        ("{word} (n.) {clue}", "\n", ""),
        ("{word} ({clue})", "\n", ""),
        ("1. {word}. {clue}", "\n", ""),
        ("{WORD} {clue} [n -S]", "\n", ""),
        ("{word}\n{clue}", "\n\n", ""),
        ("{word}\n{clue}", "\n", ""),
        ("{word}: {clue}", "; ", ""),
        ("{word}\t/ˈnaɪt/\t{clue}", "\n", ""),
        ("{word}\tnoun\t{clue}", "\n", ""),
        ("Word\tMeaning\n{word}\t{clue}", "\n", ""),
        ("<b>{word}</b>&nbsp;\t<div>{clue}</div>", "\n", ""),
        ('a#b;{word} [sound:a.mp3];"{clue}"', "\n", "#separator:Semicolon\n#guid column:1\n"),
    ],
)
def test_a_definition_stays_with_its_word(form, between, top):
    cards = (form.format(word=word, WORD=word.upper(), clue=clue) for word, clue in CLUES.items())
    items = read(top + between.join(cards)).word_list.items()
    assert {item.written: item.definition for item in items} == CLUES


def test_a_capitalised_first_entry_with_a_sentence_is_no_title():
    page = "Year 4 - Week 1\nFebruary - My birthday is in February.\ndescribe\nbelieve\nisland"
    assert written(page) == ["February", "believe", "describe", "island"]


@pytest.mark.parametrize(
    "page",
    [
        "a. because\nb. friend\nc. I\nd. a\ne. said",
        "Chad\nPeru\nSaint Kitts and Nevis\nSpain\nTogo",
        "gnome: a dwarf\nisle: an island\nknot: a tie\nlamb: a sheep\nFebruary\nwrist: a joint",
        "gnome: a dwarf\nisle: an island\nknot: a tie\nlamb: a sheep\nwren: a bird\nRome\nwrist",
        "word\tmeaning\nname\tword\nterm\tlevel\nnumber\tcount",
    ],
)
def test_entries_that_are_a_little_like_headings_are_kept(page):
    assert len(written(page)) == len(page.removeprefix("word\tmeaning\n").splitlines())


def test_a_skipped_heading_is_named_and_can_be_kept():
    page = "Nouns\ncastle\ngnome\nisland\nknight"
    assert "'Nouns'" in read(page).notes[0].text
    assert written(page, header=False) == ["Nouns", *WORDS]


def test_the_column_in_the_lists_language_has_the_words():
    assert written("English;German\ntable;Tisch\ndoor;Tür", language="de") == ["Tisch", "Tür"]
    assert written("table\tder Tisch\ndoor\tdie Tür", language="de") == ["Tisch", "Tür"]


def test_a_short_list_keeps_words_that_fold_alike_and_one_of_them_is_for_the_board():
    parsed = read("où\nou\npêche\npéché\nits\nit's\nou", language="fr")
    items = {item.written for item in parsed.word_list.items()}
    assert items == {"où", "ou", "pêche", "péché", "its", "it's"}
    assert [item.written for item in parsed.word_list.board_items()] == ["its", "ou", "pêche"]
    assert (parsed.off_board_count, parsed.left_out_count) == (3, 1)


@pytest.mark.parametrize(
    ("text", "language"), [("der Tisch\ndie Tür\nlaufen", "de"), ("le chat\nla maison", "fr")]
)
def test_a_learners_articles_suggest_the_language(text, language):
    assert read(text).notes[-1].remedy.options == (f"language {language}",)


def many_words():
    return [f"{a}a{b}o{c}" for a in "bcdfghjklm" for b in "bcdfghjklm" for c in "bcdfghjklm"]


def test_a_dictionary_drops_capitals_possessives_and_abbreviations():
    extras = ["Paris", "Paris's", "it's", "etc.", "été", "ete"]
    kept = set(written("\n".join(many_words() + extras))) - set(many_words())
    assert kept == {"paris", "it's", "ete"}


@pytest.mark.parametrize(
    "text",
    [
        "cat\n" + "\n".join(f"{word}#1" for word in many_words()),
        "cat\n" + "~".join(many_words() * 5),
        "cat\n" * 1000,
    ],
    ids=["symbols", "an unknown separator", "repeats"],
)
def test_almost_nothing_from_a_large_file_is_no_success(text):
    with pytest.raises(InputError, match="Only 1 word could be read"):
        read(text)


@pytest.mark.parametrize(
    ("words", "encoding", "language"),
    [("ворона молоко ёжик", "cp1251", "ru"), ("γάτα σκύλος σπίτι", "cp1253", "el")],
)
def test_a_list_in_another_script_is_given_its_language(words, encoding, language):
    word_list = read(words.replace(" ", "\n").encode(encoding)).word_list
    assert word_list.language == language
    assert {item.written for item in word_list.board_items()} == set(words.split())


@pytest.mark.parametrize(
    ("settings", "flags"),
    [
        ("FORBIDDENWORD d\nONLYINCOMPOUND o\nNEEDAFFIX h", ["S", "Sd", "o", "hS"]),
        (
            "FLAG long\nFORBIDDENWORD aB\nONLYINCOMPOUND oo\nNEEDAFFIX hh",
            ["AaBb", "aB", "oo", "Aahh"],
        ),
        ("FLAG num\nFORBIDDENWORD 1\nONLYINCOMPOUND 2\nNEEDAFFIX 3", ["12", "12,1", "2", "3,4"]),
        ("AF 3\nAF S\nAF Sd\nAF o\nFORBIDDENWORD d\nONLYINCOMPOUND o", ["1", "2", "3", "2"]),
    ],
)
def test_hunspell_obeys_its_affix_file(tmp_path, settings, flags):
    stems = map("{}/{}".format, ["řeka", "reko", "vodo", "les"], flags)
    (tmp_path / "cs.dic").write_text("\n".join(["5", *stems, "hora"]), encoding="iso8859-2")
    (tmp_path / "cs.aff").write_text(f"SET ISO8859-2\n{settings}\n", encoding="ascii")
    parsed = parse_list(WordFile.at(tmp_path / "cs.dic"))
    assert [item.written for item in parsed.word_list.items()] == ["hora", "řeka"]


def test_the_shared_cases():
    folder = shared("word-lists/cases")
    answers = (folder / "README.md").read_text(encoding="utf-8")
    cases = re.findall(r"^\| (\S+\.\w+) \| ([^|]*) \|", answers, re.MULTILINE)
    assert len(cases) > 20
    for name, words in cases:
        items = parse_list(WordFile.at(folder / name)).word_list.board_items()
        assert (name, [item.word for item in items]) == (name, words.split())
