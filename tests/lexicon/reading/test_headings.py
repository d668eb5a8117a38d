"""A stray title raises a doubt, and an ordinary list raises none."""

import pytest

from tests.support.reading import clues_of, read, sure, words_of


@pytest.mark.parametrize(
    "words",
    [
        "February|describe|believe|island",
        "Christmas|because|parents|people|water|Mr|Mrs",
        "Monday|Tuesday|Wednesday|January|February|March",
        "Egypt|pyramid|pharaoh|Nile|mummy|tomb|Tutankhamun",
        "moon|orbit|planet|Mars|star|comet|rocket",
        "river|bridge|New York|tower|street|subway",
        "I|the|said|was|you|OK",
        "school|class|test|words|list|homework|review|challenge",
        "School|Because|Friend|Test|Easy|People|Primary",
        "Always|Almost|Also|Already",
        "CAT|DOG|PIG|HEN|SCHOOL",
        "CAT|DOG|CAFÉ|ICE CREAM|PIG",
        "ice cream|jelly|cake|hot dog|pizza",
        "all|ball|call|tall",
        "Hund|Katze|laufen|schnell|Haus|spielen|klein",
    ],
)
def test_an_ordinary_list_raises_no_doubt(words):
    assert words_of(sure(words.replace("|", "\n"))) == words.split("|")


@pytest.mark.parametrize(
    ("page", "stray"),
    [
        ("Animals|Cat|Dog|Horse|Rabbit", "Animals"),
        ("Weather||Rain|Snow|Thunder|Cloud", "Weather"),
        ("WEATHER|Rain|Snow|Thunder|Cloud", "WEATHER"),
        ("Solar System|Mercury|Earth|Jupiter|Saturn", "Solar System"),
        ("Apple|Pear|Plum|Cherry|Tricky Ones|Pineapple|Avocado", "Tricky Ones"),
        ("Cat|Dog|Horse|Bonus|Elephant|Giraffe", "Bonus"),
        ("2 trimestre|lundi, chien, lapin, cheval", "trimestre"),
        ("Accident|Actual|Address|Answer|Well done", "Well done"),
        ("Vikings|longship|raid|rune|shield", "Vikings"),
        ("Animaux|chien|lapin|cheval|oiseau", "Animaux"),
        ("homophones||there|their|hear|here", "homophones"),
        ("spellings|there|their|hear|here", "spellings"),
        ("igh|high|night|light", "igh"),
        ("could|would|should|water||Sarah", "Sarah"),
        ("could|would|should|water|thanks everyone x", "thanks everyone x"),
        ("Science - Plants|Root - takes in water|Stem - holds it up|Leaf - makes food", "Science"),
        ("Sight Words - October|I, a, the, see, can, we", "October"),
    ],
)
def test_what_may_be_a_heading_is_left_out_with_a_doubt_and_can_be_kept(page, stray):
    page = page.replace("|", "\n")
    parsed = read(page)
    assert stray not in words_of(parsed)
    assert stray in parsed.reading.doubts[0].text
    assert stray in words_of(sure(page, header=False))


@pytest.mark.parametrize(
    "page",
    [
        "Places\ncastle\nisland\n\nPeople\ngnome\nknight",
        "PLACES\ncastle\nisland\nPEOPLE\ngnome\nknight",
        "Monday\ncastle\nisland\nTuesday\ngnome\nknight",
        "--- Places ---\ncastle\nisland\n[People]\ngnome\nothers:\nknight",
        "\tWeek 1\tWeek 2\nDate\t4 Jan\t11 Jan\nRule\tSilent t\tHomophones\n1\tcastle\tisland\n"
        "2\tgnome\tknight",
        "Spellings\ncastle\ngnome\n*island\n*knight\n\n*challenge words",
        "Week 4\nee sound\ncastle\ngnome\nisland\nknight\nThanks",
        "Week 2: ough, augh, eigh\ncastle\ngnome\nisland\nknight",
        "Homework\n1. Read your book every night\n2. Learn your spellings:\ncastle\ngnome\nisland"
        "\nknight\nwww.example.org",
    ],
)
def test_the_likelier_reading_is_offered_with_the_doubt(page):
    parsed = read(page)
    assert parsed.reading.doubts
    assert set(words_of(parsed)) == {"castle", "gnome", "island", "knight"}


@pytest.mark.parametrize(
    "page", ["busy, Wednesday, early", "sing, art, noun, ring", "Monday, Tuesday, Friday"]
)
def test_any_word_may_be_in_a_run(page):
    assert words_of(sure(page)) == page.split(", ")


def test_days_label_a_grid_unless_more_dates_follow():
    assert words_of(sure("Monday,Tuesday\ncat,pig\ndog,hen")) == ["cat", "dog", "pig", "hen"]
    page = "Monday, Tuesday, Wednesday, Thursday\nJanuary, February, March, April"
    assert len(words_of(sure(page))) == 8


def test_a_glossary_may_end_with_a_capital():
    assert (
        words_of(sure("delta: a river's mouth\nbank: its side\nSource: Its start"))[-1] == "Source"
    )


def test_a_glossary_may_define_a_word_that_is_also_a_label():
    page = "Clause: part of a sentence\nSynonym: a word that means the same\nTense: when it happens"
    assert words_of(sure(page)) == ["Clause", "Synonym", "Tense"]


def test_a_title_with_a_dash_is_no_entry_above_a_table():
    page = "Mi casa - vocabulario\n\nEspañol\tEnglish\nla cocina\tkitchen\nel jardín\tgarden"
    assert words_of(sure(page)) == ["cocina", "jardín"]


def test_entries_that_read_like_a_remark_or_a_signature_keep_their_place():
    page = "Hallo - hello\nWie geht es dir heute? - How are you?\nDanke - thanks\nBitte - please"
    assert "Wie geht es dir heute" in clues_of(sure(page))
    assert words_of(sure("door\tfloor\tpoor\nMr\tMrs\tparents"))[3:5] == ["Mr", "Mrs"]
    assert "Good luck" in words_of(
        sure("Word,Meaning\nGood luck,bonne chance\nPlease,s'il te plaît")
    )
