import pytest

from benchmarks.word_files import made_up_words
from tests.support.reading import clues_of, left_out, read, source, sure, words_of
from tests.support.shared import shared
from wordstats.cli.reading import account_lines
from wordstats.common.errors import InputError
from wordstats.lexicon import parsed_list
from wordstats.lexicon.reading.account import Choices, Role
from wordstats.lexicon.reading.source import Source, Table
from wordstats.lexicon.reading.word_rows import WordRows

WORDS = ["pig", "café", "ice cream", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "pig\ncafé\nice cream\ndog",
        "\n pig \r\ncafe\u0301\xa0\r\n\r\nice\xa0 cream\r\n\td\xadog\u200b\r\n",
        "# mine, all mine\npig # oink\ncafé\nice cream\n// more\ndog",
        "1. pig\n2) café\n(3) ice cream\n4.dog",
        "1 pig\n2 café\n3 ice cream\n4 dog",
        "1.- pig\n2.- café\n3.- ice cream\n4.- dog",
        "Nombre: ________ Curso: 1\npig\ncafé\nice cream\ndog",
        "a) pig\nb) café\nc) ice cream\nd) dog",
        "- pig\n* café\n•\tice cream\n- [ ] dog",
        "\"pig\",\n'café',\n“ice cream”,\n«dog»",
        "pig,,\ncafé,,\n,,\nice cream,,\ndog,,",
        "pig, café, ice cream, dog",
        '"pig";"café";"ice cream";"dog"',
        "pig\tcafé\tice cream\tdog\n",
        "1. pig\t2. café\n3. ice cream\t4. dog",
        "Name: ______\nSpelling test\n1. pig\n2. café\n3. ice cream\n4. dog",
        "```text\npig\n\x1b[32mcafé\x1b[0m\nice cream\ndog\n```",
        "pet,pig\npet,café\nfood,ice cream\npet,dog",
        "1,pig\n2,café\n3,ice cream\n4,dog",
    ],
)
def test_ways_of_writing_the_same_words(text):
    assert list(clues_of(sure(text)).items()) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "heading",
    ["Spelling list", "Week 3: animals", "Mine:", "Farm animals", "Animals\n=====", "Word", "4"],
)
@pytest.mark.parametrize("body", ["\n".join(WORDS), "\n".join(f"- {word}" for word in WORDS)])
def test_a_title_is_skipped_and_named(heading, body):
    parsed = sure(f"{heading}\n{body}")
    assert words_of(parsed) == WORDS
    assert list(left_out(parsed)) == heading.splitlines()[:1]


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\npig\ndog",
        "name\npig\ndog",
        "pig\nParis\ndog",
        "pig\nAA's\n'tis\nX-ray",
    ],
)
def test_entries_that_only_look_like_something_else_are_kept(text):
    assert words_of(read(text)) == list(filter(None, text.split("\n")))


@pytest.mark.parametrize("text", ["pig cat dog", "1. pig 2. cat 3. dog", "My words\npig cat dog"])
def test_words_on_one_line(text):
    assert words_of(sure(text)) == ["pig", "cat", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "pig 1200\nice cream 7",
        "pig 1,200\nice cream 7",
        "word count\npig 1200\nice cream 7",
        "   1200 pig\n      7 ice cream",
        'Word,Count\npig,"1,200"\nice cream,7',
        "sep=;\nTier;Menge\npig;1.200\nice cream;7,0",
        "My list,,\n,,\nrank,word,freq\n1,pig,1200\n2,ice cream,7",
        "Details,Values\nword,count\npig,1200\nice cream,7\nTotal,1207",
        "pig: 1200\nice cream: 7",
    ],
)
def test_counts(text):
    rows = WordRows(Table(source(text), Choices()), Choices())
    found = [entry[:3] for row in rows for entry in row.entries]
    assert found == [("pig", "", 1200), ("ice cream", "", 7)]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"pig{mark}pink, with a snout\nice cream{mark}a cold treat\ndog"
            for mark in ["\t", "\t\t: ", ",", "; ", ": ", " - ", " = ", "    "]
        ),
        'Word,Definition\npig,"pink,\nwith a snout"\nice cream,a cold\x1b treat\ndog,',
        "word\tgloss\npig\tpink, with a snout\nice cream\ta cold treat\ndog",
        'meaning,word\n"pink, with a snout",pig\na cold treat,ice cream\n,dog',
        "word;pos;hint\npig;noun;pink, with a snout\nice cream;noun;a cold treat\ndog;noun;",
        "Farm words\n1. pig: pink, with a snout\n2. ice cream: a cold treat\n3. dog",
        "| word | hint |\n|--|--|\n| pig | pink, with a snout |\n|ice cream|a cold treat|\n|dog||",
    ],
)
def test_definitions(text):
    assert clues_of(sure(text)) == {
        "pig": "pink, with a snout",
        "ice cream": "a cold treat",
        "dog": "",
    }


@pytest.mark.parametrize(
    ("text", "flag", "flags", "expected"),
    [
        ("big,large\ncat,dog", "--column 1", {"column": 1}, "big/cat"),
        ("big,large\ncat,dog", "--column 2", {"column": 2}, "large/dog"),
        (
            "big: large, huge, vast\nwet: damp, moist, dank",
            "--layout columns",
            {"layout": "columns"},
            "big/wet",
        ),
        ("big,large\ncat,dog", "--layout cells", {"layout": "cells"}, "big/large/cat/dog"),
        ("hot dog\nice cream", "--layout lines", {"layout": "lines"}, "hot dog/ice cream"),
        ("hot dog\nice cream", "--layout cells", {"layout": "cells"}, "hot/dog/ice/cream"),
        ("cat a pet\npig a hog", "--layout columns", {"layout": "columns"}, "cat/pig"),
        ("word\npig\ncat", "--no-header", {"header": False}, "word/pig/cat"),
    ],
)
def test_an_unclear_file_names_the_flag_that_settles_it(text, flag, flags, expected):
    assert flag in " ".join(account_lines(read(text).reading))
    assert words_of(sure(text, **flags)) == expected.split("/")


def test_the_user_may_say_that_the_first_line_is_a_header():
    assert words_of(sure("farm\npig\ncat", header=True)) == ["pig", "cat"]


def test_the_user_may_say_what_each_column_is():
    parsed = sure("pet,cat,chat\nfarm,pig,porc", roles=[Role.UNUSED, Role.CLUE, Role.WORD])
    assert clues_of(parsed) == {"chat": "cat", "porc": "pig"}
    assert list(left_out(parsed)) == ["pet", "farm"]


def test_a_header_alone_has_no_words():
    with pytest.raises(InputError, match="has no word"):
        parsed_list.parse_list(source("word,count,definition\n"))


def test_a_change_of_form_far_down_the_file_is_noticed():
    many = "\n".join(made_up_words(30_000))
    assert words_of(read(f"{many}\nyak, zebu"))[-2:] == ["yak", "zebu"]
    assert clues_of(read(f"{many}\nyak\ta wild ox"))["yak"] == "a wild ox"


@pytest.mark.parametrize("count_line", ["3\n", ""])
def test_hunspell(count_line):
    parsed = sure(f"{count_line}walk/DSG\n\ta comment\nParis/M\tNoun\nthen po:adverb")
    assert words_of(parsed) == ["walk", "paris", "then"]
    assert "stems only" in parsed.reading.notes[0].text


@pytest.mark.parametrize("separator", ["\n", "\n\n", " ", ","])
def test_the_limit_counts_words(monkeypatch, separator):
    monkeypatch.setattr(parsed_list, "MAX_WORDS", 5_000)
    assert read(separator.join(made_up_words(5_000))).entry_count == 5_000
    with pytest.raises(InputError, match="over 5,000 words"):
        read(separator.join(made_up_words(5_001)))


def test_progress_rises_to_one():
    heard = []
    parsed_list.parse_list(source("\n".join(made_up_words(40_000))), progress=heard.append)
    assert len(heard) > 2
    assert heard == sorted(heard)
    assert heard[-1] == 1


@pytest.mark.parametrize(
    ("name", "count", "word", "clue"),
    [
        ("bom_hunspell_en_GB.head5000.dic", 4806, "ashlar", ""),
        ("comments_cspell_additional_words.txt", 53, "xxxl", ""),
        ("crlf_enable2k_SIGWORD.LST", 1024, "zorching", ""),
        ("frequency_symspell.head5000.txt", 5000, "page", ""),
        ("hunspell_tabcomments_de_DE.head3000.dic", 2959, "beseitigen", ""),
        ("oneline_mit6.0001_words.txt", 55900, "zoologists", ""),
        ("possessives_american-english.head5000.txt", 2612, "dee", ""),
        ("quoted_wordnik.head3000.txt", 3000, "agglomerations", ""),
        ("tab_definitions_gre.txt", 949, "ill at ease", "uncomfortable or embarrassed"),
        ("tab_sentences_spelling.tsv", 180, "your", "Your. Is this your pencil? Your."),
        ("upper_nursery.txt", 1647, "word", ""),
    ],
)
def test_real_lists(name, count, word, clue):
    clues = clues_of(sure(Source.at(shared(f"word-lists/{name}"))))
    assert (len(clues), clues[word]) == (count, clue)
