"""Lists in the forms that teachers and learners give them, from the page to the stored items."""

# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

import re

import pytest

from tests.support.reading import clues_of, left_out, read, sure, words_of
from tests.support.shared import shared
from wordstats.lexicon.parsed_list import parse_list
from wordstats.lexicon.reading.notations import NOTATIONS, Cleaner
from wordstats.lexicon.reading.source import Source

WORDS = ["castle", "gnome", "island", "knight"]
CLUES = {"gnome": "a garden dwarf", "island": "land, in water", "knight": "he wears armour"}


def written(text, **choices):
    return sorted(words_of(read(text, **choices)))


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("actual(ly)", "actual actually"),
        ("city (ies)", "cities city"),
        ("equip (–ped, –ment)", "equip equipment equipped"),
        ("colo(u)r", "colour/color"),
        ("centre / center", "centre/center"),
        ("travelled/traveled", "travelled/traveled"),
        ("practice/practise", "practice practise"),
        ("four/for", "for four"),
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
    assert all(
        each.written.replace("/", "").isalpha() for each in Cleaner().clean(notation.example)
    )


@pytest.mark.parametrize(
    ("language", "entry", "word"),
    [
        ("de", "die Wohnung, -en", "Wohnung"),
        ("de", "das Haus, ¨-er", "Haus"),
        ("de", "der Apfel, die Äpfel", "Apfel"),
        ("de", "der Vogel, Vögel", "Vogel"),
        ("de", "das Brot (-e)", "Brot"),
        ("de", "r Tisch, -e", "Tisch"),
        ("de", "das Buch die Bücher", "Buch"),
        ("de", "Stuhl, der", "Stuhl"),
        ("fr", "l'oncle (m.)", "oncle"),
        ("de", "fahren, fährt, fuhr, ist gefahren", "fahren"),
        ("fr", "(s')asseoir", "asseoir"),
        ("fr", "donner qch à qqn", "donner"),
        ("fr", "un(e) ami(e)", "ami"),
        ("fr", "chaud(e)", "chaud"),
        ("fr", "le cochon d'Inde", "cochon d'Inde"),
        ("es", "el cuarto de baño", "cuarto de baño"),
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
        "Sound of the week: silence\ncastle\ngnome\nisland\nknight\n\nRemember: look, say, check",
        "Spelling words for this week:\ncastle, gnome, island and knight.",
        "castle, gnome,\nisland, knight",
        "**Week 1**\n- castle\n- gnome\n**Tricky ones**\n- island\n- knight",
        "Oakfield Primary School\nYear 4 Spellings – Autumn 1, Week 3\nRule: some letters are "
        "silent\n\nPlease practise these at home, little and often.\n\ncastle\ngnome\nisland\n"
        "knight\n\nTest date: Friday 9th October\nGood luck!",
        "Subject: Spellings\n\nHi all,\n\nThis week's words are castle, gnome, island and knight. "
        "The test is on Friday.\n\nBest wishes,\nMr Hale",
        "Name: ________   Date: ________\nSilent Letters\nDirections: Write each word three times."
        "\n1. castle ______ ______\n2. gnome ______ ______\nChallenge Words\n3. island\n4. knight"
        "\nParent signature: ________",
        "Spellings w/c 4 Jan\nFocus: silent letters\n• castle\n• gnome\n• island\n• knight\n"
        "Top tip: say it as it is spelt!",
        "Word\tLook\tSay\tCover\tWrite\tCheck\ncastle\t\t\t\t\t\ngnome\t\t\t\t\t\n"
        "island\t\t\t\t\t\nknight\t\t\t\t\t",
        "Spelling\tMonday\tTuesday\ncastle\t\t\ngnome\t\t\nisland\t\t\nknight\t\t",
        "#,Word,Notes\n1,castle,\n2,gnome,\n3,island,\n4,knight,",
        'Week,Date,Spelling rule,Words\n1,4 Jan,Silent t,"castle, gnome"\n'
        '2,11 Jan,Silent s and k,"island, knight"',
        "Week\tRule\t1\t2\n1\tSilent t\tcastle\tgnome\n2\tSilent s\tisland\tknight",
        "Myths and legends\ncastle\ngnome\nisland\nknight\nThank you for your support",
        "Wk 1\tWk 2\nSilent t\tHomophones\ncastle\tisland\ngnome\tknight",
        "Year 3,Year 4\ncastle,island\ngnome,knight",
        "Red Group\tBlue Group\ncastle\tisland\ngnome\tknight",
        "Mild\tSpicy\tHot\ncastle\tgnome\tisland\nknight\t\t",
        "Week 1 (4 Jan) – silent letters: castle, gnome, island\nChallenge word: knight",
        "Week 1\nWords with silent letters\ncastle, gnome, island\nBonus: knight",
        "1. castle     3. island\n2. gnome      4. knight",
        "castle • gnome • island • knight",
        "SPELLING LIST 12\n\nsilent letters\n1. castle\n2. gnome\n3. island\n4. knight\n\n"
        "Dictation sentences\n1. The knight rode to the castle.\n2. A gnome lived on the island.",
        "Year 3 Spellings\n\n-le words\ncastle\n\nSilent letters\ngnome\nisland\nknight\n\n"
        "Score: ___ / 4",
        "☐ castle\n☐ gnome\n☐ island\n☐ knight\nRemember to use look, cover, write, check!",
        "castle (n)\tfort\ngnome (n)\tdwarf\nisland (n)\tisle\nknight (n)\trider",
        "castle\ngnome. A gnome sat there.\nisland\nknight - He rode, alone.",
        "Spellings,1st try,2nd try\ncastle,,\ngnome,,\nisland,,\nknight,,",
        "castle n. A2\ngnome n., v. B1\nisland n. A1, v. C1\nknight n. B2",
    ],
)
def test_what_stands_around_the_entries_is_left_out(page):
    assert clues_of(sure(page)).keys() == set(WORDS)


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
        ("{word}\nDefinition: {clue}\nExample: We saw the {word} there.", "\n\n", "Key words\n"),
        ("- **{word}**: {clue}", "\n", "# Topic\nLearn these by Friday, please.\n"),
        ("**{word}** – {clue}", "\n", "Year 5 Science: Forces\n\n"),
        ("{WORD}: {clue}", "\n\n", "Unit 4 Vocabulary\n\nMyths and Legends\n\n"),
        ("{word} = {clue}", "\n", "Castles\n-------\n"),
        ("{word}\tn.\t{clue}\tI saw it.", "\n", "Term\tPart of speech\tWhat it means\tExample\n"),
        ('Week 1,{word},"{clue}"', "\n", "Week,Key word,Child-friendly definition\n"),
        ("1\t{word}\t{clue}", "\n", ""),
        ("<b>{word}</b>&nbsp;\t<div>{clue}</div>", "\n", ""),
        ('a#b;{word} [sound:a.mp3];"{clue}"', "\n", "#separator:Semicolon\n#guid column:1\n"),
    ],
)
def test_a_definition_stays_with_its_word(form, between, top):
    cards = (form.format(word=word, WORD=word.upper(), clue=clue) for word, clue in CLUES.items())
    items = sure(top + between.join(cards)).word_list.items()
    assert {item.word: item.definition for item in items} == CLUES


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


def test_words_that_may_also_label_a_remark_are_kept_among_their_like():
    page = "Factor - it divides\nPattern - it repeats\nRule - what you do"
    assert words_of(sure(page)) == ["Factor", "Pattern", "Rule"]


def test_two_bare_columns_are_more_likely_a_grid_if_both_are_english():
    assert words_of(read("otter\tkite\nvole\twren")) == ["otter", "kite", "vole", "wren"]
    assert clues_of(read("cuatro\tfour\nocho\teight")) == {"cuatro": "four", "ocho": "eight"}


def test_a_number_in_a_clue_begins_no_entry():
    page = "1. decade - any 10 years\n2. dozen (just 12 things)\n3. trio. We are 3 good friends."
    assert list(clues_of(sure(page)).values()) == [
        "any 10 years",
        "just 12 things",
        "We are 3 good friends.",
    ]


def test_a_skipped_heading_is_named_and_can_be_kept():
    page = "Nouns\ncastle\ngnome\nisland\nknight"
    assert left_out(read(page)) == {"Nouns": "a title or heading"}
    assert written(page, header=False) == ["Nouns", *WORDS]


def test_only_one_languages_articles_come_off():
    page = "le père = father\nla mère = mother\nde rien = not at all"
    assert words_of(sure(page)) == ["père", "mère", "de rien"]
    page = "to get up - aufstehen\nto wash - waschen\nbreakfast - Frühstück"
    assert words_of(sure(page)) == ["get up", "wash", "breakfast"]


def test_the_column_in_the_lists_language_has_the_words():
    assert written("English;German\ntable;Tisch\ndoor;Tür", language="de") == ["Tisch", "Tür"]
    assert written("table\tder Tisch\ndoor\tdie Tür", language="de") == ["Tisch", "Tür"]


def test_a_short_list_keeps_words_that_fold_alike_and_one_of_them_is_for_the_board():
    parsed = read("où\nou\npêche\npéché\nits\nit's\nou", language="fr")
    items = {item.written for item in parsed.word_list.items()}
    assert items == {"où", "ou", "pêche", "péché", "its", "it's"}
    assert [item.written for item in parsed.word_list.board_items()] == ["its", "ou", "pêche"]
    assert (parsed.off_board_count, len(left_out(parsed))) == (3, 1)


@pytest.mark.parametrize(
    ("text", "language"), [("der Tisch\ndie Tür\nlaufen", "de"), ("le chat\nla maison", "fr")]
)
def test_a_learners_articles_suggest_the_language(text, language):
    assert read(text).reading.notes[-1].remedy.options == (f"language {language}",)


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
    assert "misread" in read(text).reading.doubts[-1].text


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
    parsed = parse_list(Source.at(tmp_path / "cs.dic"))
    assert [item.written for item in parsed.word_list.items()] == ["hora", "řeka"]


def test_the_shared_cases():
    folder = shared("word-lists/cases")
    answers = (folder / "README.md").read_text(encoding="utf-8")
    cases = re.findall(r"^\| (\S+\.\w+) \| ([^|]*) \|", answers, re.MULTILINE)
    assert len(cases) > 20
    for name, words in cases:
        items = sure(Source.at(folder / name)).word_list.board_items()
        words = words.replace(" flavour", "")  # Two spellings are one entry.
        assert (name, [item.word for item in items]) == (name, words.split())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("german-forms.txt", "schlafen Tasse oft Tisch laufen Blume heute Weg"),
        ("challenge-heading.txt", "ship shop shed shadow shelter tree seed feet between sixteen"),
        ("french-verbs.txt", "laver lever habiller prêter chanter"),
        ("semicolon-synonyms.csv", "laufen reden sprechen holen bringen essen"),
        ("mac-apostrophes.txt", "can't won't she's garden window"),
        ("anki-columns-named.txt", "cat pig cow"),
        ("anki-unknown-header.txt", "cat pig cow"),
        ("tracked-changes.docx", "because friend island necessary people"),
        ("content-controls.docx", "because friend island enough london people"),
        ("nested-table.docx", "because friend island enough people"),
        ("zero-affix.dic", "maison chat avec"),
    ],
)
def test_more_shared_cases(name, words):
    assert words_of(sure(Source.at(shared(f"word-lists/more-cases/{name}")))) == words.split()


def test_the_shared_cases_in_other_encodings():
    folder = shared("word-lists/more-cases")
    assert clues_of(sure(Source.at(folder / "cp1250-clues.txt")))["corner"] == "kąt"
    mixed = read(Source.at(folder / "mixed-encoding.csv"))
    assert words_of(mixed) == ["Hund", "Katze", "Möwe", "Käfer", "Löwe"]


@pytest.mark.parametrize(
    "page",
    [
        "## Week 1\nyak, ice cream, emu\n\n## Week 2 - farm\npig, hen, yak",
        "Year 3, Autumn 1\nWeek 1\nyak\nice cream\nChallenge\nemu\nWeek 2\npig\nhen\nyak",
        "Week 1: yak, ice cream, emu\nWeek 2: pig, hen, yak",
        "Week 1,Week 2\nyak,pig\nice cream,hen\nemu,yak",
        "Week,Word\n1,yak\n1,ice cream\n1,emu\n2,pig\n2,hen\n2,yak",
        "Week 1\tyak\n\tice cream\n\temu\nWeek 2\tpig\n\then\n\tyak",
        'Week;Rule;Words\nWeek 1;zoo;"yak\nice cream\nemu"\nWeek 2;farm;pig, hen, yak',
    ],
)
def test_each_week_is_a_list_of_its_own(page):
    parsed = sure(page)
    assert words_of(parsed) == ["yak", "ice cream", "emu", "pig", "hen"]
    assert "yak" not in left_out(parsed)
    assert [(section.name, words_of(section)) for section in parsed.sections] == [
        ("Week 1", ["yak", "ice cream", "emu"]),
        ("Week 2", ["pig", "hen", "yak"]),
    ]


def test_two_terms_may_each_have_a_week_1():
    parsed = sure("Week 1\nyak\nWeek 2\nemu\nSpring 1\nWeek 1\npig")
    assert [section.name for section in parsed.sections] == ["Week 1", "Week 2", "Week 1 (2)"]


@pytest.mark.parametrize(
    "page",
    ["Yak\nEmu\nPig\nHen", "1. Yak  3. Pig\n2. Emu  4. Hen", "1. Yak\t2. Emu\n3. Pig\t4. Hen"],
)
def test_the_teachers_order_and_capitals_are_kept(page):
    assert words_of(sure(page)) == ["Yak", "Emu", "Pig", "Hen"]


def test_either_spelling_is_one_entry_and_the_first_is_for_the_board():
    [item] = sure("colour/color").word_list.board_items()
    assert (item.word, item.written) == ("colour", "colour/color")


def test_stress_marks_are_shown_but_not_played():
    items = sure("молоко́ - milk\nвода́ (f) - water", language="ru").word_list.in_order()
    assert [(item.word, item.shown) for item in items] == [("молоко", "молоко́"), ("вода", "вода́")]


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("Animals\npig\nhen\nyak", "'Animals'"),
        ("pig\nhen\nWild Ones\nyak\nemu", "'Wild Ones'"),
        ("big: large, huge, vast\nwet: damp, moist, dank", "'large, huge, vast'"),
        ("baby - babies\ncity - cities\nfox - foxes", "'baby - babies'"),
        ("do not - don't\ncan not - can't\nshe is - she's", "'do not - don't'"),
        ("see - saw - seen\ntake - took - taken", "'see - saw - seen'"),
        ("Hund, -e, dog\nKatze, -n, cat", "'-e'"),
        ("Could you all try pig, hen, yak, emu, cow, ram and ewe?\ncat\ndog", "'Could you all"),
        ("pig: a farm animal that lives\nin a sty\nhen: a bird\nyak: an ox", "'in a sty'"),
        ("Word,Stretch\npig,piglet\nhen,chicken", "'pig piglet'"),
    ],
)
def test_a_sign_of_a_wrong_reading_is_a_doubt(page, shown):
    assert any(shown in doubt.text for doubt in read(page).reading.doubts)
