"""Lists that are laid out for a printed page: side by side, wrapped, or in a run."""

from datetime import date

import pytest

from benchmarks.word_files import made_up_words
from tests.support.reading import clues_of, read, source, sure, words_of, workbook
from wordstats.lexicon.parsed_list import list_in, list_of
from wordstats.lexicon.reading.account import Entry, Role

WORDS = ["castle", "gnome", "island", "knight"]
GLOSSARY = {"coax", "feud", "hoist", "wary"}
FRENCH = {"chat": "cat", "chien": "dog", "porc": "pig", "vache": "cow"}


@pytest.mark.parametrize(
    "page",
    [
        "Name ______   Date ______\n\n1. castle\t\t3. island\n2. gnome\t\t4. knight",
        "1. castle\t3. island\n2. gnome\t4. knight",
        "castle - gnome - island - knight",
        "castle / gnome / island / knight",
        "Know these for the quiz:\n-castle\n-gnome\n-island\n-knight",
        "> Spellings for this week are:\n>\n> 1. castle\n> 2. gnome\n> 3. island\n> 4. knight",
        "Nouns: castle - gnome - island\nBonus: knight",
        "---\ntitle: Silent letters\nyear: 4\n---\n- **castle**\n- *gnome*\n- `island`\n- _knight_",
        "We are learning words with the suffix \u2013ous.\ncastle\ngnome\nisland\nknight",
        "HILL SCHOOL, PUNE\nWord\tWord\ncastle\tisland\ngnome\tknight",
    ],
)
def test_the_words_are_read_in_order_with_no_clues(page):
    assert list(clues_of(sure(page)).items()) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "page",
    [
        "French\tEnglish\tFrench\tEnglish\nchat\tcat\tporc\tpig\nchien\tdog\tvache\tcow",
        "English\tFrench\tEnglish\tFrench\ncat\tchat\tpig\tporc\ndog\tchien\tcow\tvache",
        "chat.......cat\nchien......dog\nporc.......pig\nvache......cow",
        "**chat**: *cat*\n**chien**: *dog*\n**porc**: *pig*\n**vache**: *cow*",
    ],
)
def test_each_word_keeps_its_own_clue(page):
    assert clues_of(sure(page)) == FRENCH


def test_a_run_of_nouns_with_articles_has_no_clue():
    page = "die Wiese, der Spiegel, das Tier, spielen, sieben"
    assert words_of(sure(page)) == ["Wiese", "Spiegel", "Tier", "spielen", "sieben"]


def test_the_next_noun_in_a_run_is_no_plural():
    page = "die Wiese, die Biene, spielen,\nder Brief, die Zwiebel, tief"
    assert words_of(sure(page)) == ["Wiese", "Biene", "spielen", "Brief", "Zwiebel", "tief"]


def test_a_grid_whose_rows_may_have_labels_is_asked_about():
    page = "warm up\train\ttail\nmain\tafraid\texplain\nchallenge\tacquaint\tmaintain"
    assert "which columns" in read(page).reading.doubts[0].text


@pytest.mark.parametrize(
    "page",
    [
        "1. coax: to persuade\nEx: We coax it.\n2. feud: a quarrel\nEx: The feud went on.",
        "## Coax\nTo persuade gently.\n> We coax cats.\n## Feud\nA long quarrel.\n> A bitter feud."
        "\n## Hoist\nTo lift with ropes.\n> Hoist the flag.",
        "Look and say\tTricky bit\tCheck\ncoax\toa\t\nfeud\teu\t",
        "MOTTO: WORK HARD\nWEEK: SIX\n1. Coax\n2. Feud\n3. Hoist\n4. Wary\nASSIGNMENT: Copy them.",
        "coax\nfeud\n\nPlease do not lose this sheet.\nthanks\nMrs Vale",
    ],
)
def test_what_is_written_beside_the_words_is_no_word(page):
    assert {"coax", "feud"} <= {word.lower() for word in words_of(read(page))} <= GLOSSARY


def test_a_day_in_a_table_with_blank_lines_is_no_header():
    page = "manager\tthe boss\n\nholiday\ttime off\n\nWednesday\tMidweek\n\nuniform\twork clothes"
    assert words_of(read(page)) == ["manager", "holiday", "Wednesday", "uniform"]


def test_a_word_that_is_lost_with_a_remark_is_asked_about():
    page = "List 5: (Story - The Lost Mitten) badge, hedge, bridge, lodge, fudge, cage, huge"
    [doubt] = read(page).reading.doubts
    assert "may have words to learn" in doubt.text


def test_a_run_with_a_label_may_be_wrapped():
    page = (
        "Week 1: ant, bee, cat, dog,\neel, fox, gnu, hen,\nibis and jay.\nWeek 2: kid, lamb, mole"
    )
    assert [len(words_of(each)) for each in sure(page).sections] == [10, 3]


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("coax\nfeud\nwary\n\nDiolch, Mr Vale", "Diolch"),
        ("coax\nfeud\nwary\nThe test is on Friday. Bonus word: caterpillar", "The test"),
        (
            "coax: to persuade\nfeud: a long and bitter\nquarrel\nwary: careful\nhoist: to lift",
            "quarrel",
        ),
    ],
)
def test_a_stray_word_is_asked_about(page, shown):
    assert shown in read(page).reading.doubts[0].text


def test_bonus_words_may_all_have_capitals():
    page = "1. recall\n2. unfair\n3. dislike\n\nBonus words: Thanksgiving, November"
    assert words_of(sure(page))[3:] == ["Thanksgiving", "November"]


def test_a_numbered_phrase_in_a_grid_is_one_entry():
    assert "right angle" in words_of(sure("1. radius\t3. chord\n2. sector\t4. right angle"))


def test_a_wrapped_clue_is_joined_but_a_word_with_no_clue_is_not():
    long = "the spreading of particles from a high concentration to a low"
    page = f"diffusion - {long}\nconcentration.\nosmosis - {long}\nnucleus\ncell - a unit of life"
    assert clues_of(sure(page)) == {
        "diffusion": f"{long} concentration.",
        "osmosis": long,
        "nucleus": "",
        "cell": "a unit of life",
    }


def test_an_infinitive_may_open_a_list_and_loses_its_marker():
    assert words_of(sure("Unit 2\n(to) borrow = leihen\nbreak = Pause\nlibrary = Bücherei")) == [
        "borrow",
        "break",
        "library",
    ]
    assert words_of(sure("ett ägg\tan egg\natt äta\tto eat", language="sv")) == ["ägg", "äta"]


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("Tyrant: a cruel ruler\nHubris: pride\nChallenge: use both in a story", "Tyrant Hubris"),
        ("late: tard\nnever: jamais\nearly: tôt\nAttention: révisez bien !", "late never early"),
        ("Monday: knife, knee, knot, knit\nFriday: Test", "knife knee knot knit"),
    ],
)
def test_a_closing_task_is_asked_about(page, words):
    parsed = read(page)
    assert (words_of(parsed), parsed.reading.doubts[0].rows) == (
        words.split(),
        [page.count("\n") + 1],
    )


def test_one_line_with_no_clue_among_many_is_asked_about():
    lines = [f"{word}: what {word} means" for word in made_up_words(8)]
    [doubt] = read("\n".join([*lines[:4], "information", *lines[4:]])).reading.doubts
    assert (doubt.rows, "has no clue" in doubt.text) == ([5], True)


def test_a_header_in_small_letters_and_a_feminine_ending_are_no_words():
    assert words_of(sure("woord;categorie\ntrein;met ei\nnieuw;met ieuw")) == ["trein", "nieuw"]
    assert words_of(sure("nr;woord;ma;di\n1;trein\n2;nieuw")) == ["trein", "nieuw"]
    page = "French\tEnglish\ncontent, e\thappy\npetit\tsmall"
    assert words_of(sure(page)) == ["content", "petit"]


def test_an_unused_column_of_words_is_asked_about():
    parsed = read("cat\ta small pet\tpig\ndog\ta loyal pet\tcow")
    assert words_of(parsed) == ["cat", "dog"]
    assert "which columns" in parsed.reading.doubts[0].text


@pytest.mark.parametrize(
    ("page", "taken", "column", "others"),
    [
        (
            "Deutsch\tSpanisch\ndie Stadt\tla ciudad\ndas Haus\tla casa",
            "la ciudad",
            1,
            "Stadt Haus",
        ),
        ("skog - forest\nberg - mountain\nkarta - map", "skog", 2, "forest mountain map"),
    ],
)
def test_of_two_languages_the_one_that_was_taken_is_named(page, taken, column, others):
    note = sure(page).reading.notes[0]
    assert f"words such as '{taken}'" in note.text
    assert note.remedy.options == (f"column {column}",)
    assert words_of(sure(page, column=column)) == others.split()


def test_a_page_with_english_only_in_its_clues_may_be_for_learners_of_english():
    page = "Glosor vecka 42\n\nskog - forest\nberg - mountain\nkarta - chart"
    [doubt] = read(page).reading.doubts
    assert doubt.other_roles == [["clue", "word"]]
    assert words_of(sure(page, roles=[Role.CLUE, Role.WORD])) == ["forest", "mountain", "chart"]
    assert words_of(sure(page, language="sv")) == ["skog", "berg", "karta"]
    assert words_of(sure(page.replace("Glosor vecka", "Swedish words"))) == [
        "skog",
        "berg",
        "karta",
    ]


def test_two_languages_that_each_have_their_own_name_are_asked_about():
    page = "English\tDeutsch\nluggage\tGepäck\ndelay\tVerspätung"
    assert "which columns" in read(page).reading.doubts[0].text
    assert words_of(sure(page, language="en")) == ["luggage", "delay"]
    assert words_of(sure(page.replace("Deutsch", "German"))) == ["Gepäck", "Verspätung"]


def test_a_word_that_is_not_english_is_pointed_out_unless_many_are():
    def notes(page):
        return [note.text for note in sure(page).reading.notes if "spelling" in note.text]

    assert notes("friend\nnecesary\nisland\nmonday\nNile\npeople\nbusy") == [
        "Check the spelling of 'necesary': not in the English dictionary."
    ]
    assert notes("chien\nlapin\ncheval\noiseau") == []


def test_two_words_that_are_spelt_alike_keep_both_clues_even_when_saved_again():
    parsed = sure("le tour: trip\nla tour: tower\nle chat: cat\nle chat: cat", language="fr")
    entries = [Entry(item.shown, item.definition) for item in parsed.word_list.in_order()]
    assert entries == [Entry("le tour / la tour", "trip; tower"), Entry("le chat", "cat")]
    assert list_of(entries, "fr") == parsed.word_list


def test_a_long_list_with_clues_keeps_its_capitals_and_accents():
    words = ["schon", "schön", "Montag", *made_up_words(600)]
    page = "\n".join(f"{word}\twhat {word} means" for word in words)
    assert words_of(sure(page, language="de"))[:3] == words[:3]


def test_a_separable_verb_and_a_question_are_each_one_entry():
    page = "German\tEnglish\nfern|sehen\tto watch TV\nWie geht's?\tHow are you?\nlesen\tto read"
    assert words_of(sure(page)) == ["fernsehen", "Wie geht's", "lesen"]


def test_the_label_above_the_words_gives_their_language():
    page = "Svenska\tEnglish\nsjö\tlake\nälg\tmoose"
    assert list_in(source(page), adopt_language=True).word_list.language == "sv"


@pytest.mark.parametrize(
    ("sheets", "names"),
    [
        ({"Home": [["door"], ["roof"]], "Pets": [["cat"], ["dog"]]}, ["Home", "Pets"]),
        (
            {"Term": [[date(2030, 1, 7), date(2030, 1, 14)], ["door", "cat"], ["roof", "dog"]]},
            ["2030-01-07", "2030-01-14"],
        ),
    ],
)
def test_sheets_or_dates_divide_a_file_into_lists(sheets, names):
    sections = read(workbook(sheets)).sections
    assert [(each.name, words_of(each)) for each in sections] == [
        (names[0], ["door", "roof"]),
        (names[1], ["cat", "dog"]),
    ]
