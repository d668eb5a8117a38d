import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.shared import shared
from wordstats.cli.wording import with_flags
from wordstats.common.errors import InputError
from wordstats.common.text import is_printable
from wordstats.lexicon.reading import word_file
from wordstats.lexicon.reading.word_file import LAYOUTS, Choices, Entry, WordFile

WORDS = ["pig", "café", "ice cream", "dog"]


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "list.txt"

    def open_(content, **flags):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return WordFile.at(path, Choices(**flags))

    return open_


def words_of(file):
    return [entry.text for entry in file.entries()]


@pytest.mark.parametrize(
    "text",
    [
        "pig\ncafé\nice cream\ndog",
        "\n pig \r\n\r\ncafe\u0301\xa0\r\nice\xa0 cream\r\n\td\xadog\u200b\r\n",
        "# mine, all mine\npig # oink\ncafé\n// more\nice cream\ndog",
        "1. pig\n2) café\n(3) ice cream\n4.dog",
        "1 pig\n2 café\n3 ice cream\n4 dog",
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
        "1,pig\n2,café\n3,ice cream\n4,dog",
    ],
)
def test_ways_of_writing_the_same_words(opened, text):
    assert list(opened(text).entries()) == [Entry(word, None, None) for word in WORDS]


@pytest.mark.parametrize(
    "heading",
    ["Spelling list", "Week 3: animals", "Mine:", "Farm animals", "Animals\n=====", "Word", "4"],
)
@pytest.mark.parametrize("body", ["\n".join(WORDS), "\n".join(f"- {word}" for word in WORDS)])
def test_a_title_is_skipped_and_named(opened, heading, body):
    file = opened(f"{heading}\n{body}")
    assert words_of(file) == WORDS
    assert f"Skipped '{heading.splitlines()[0]}'" in file.notes[0].text


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\npig\ndog",
        "ice cream\n\npig\ndog",
        "name\npig\ndog",
        "word\nwork\nworld",
        "Paris\npig\ndog",
        "Ice Cream\nPig\nDog",
        "pig\ncatch 22\nC#\nAA's\n'tis\nhe/she\nX-ray",
    ],
)
def test_entries_that_only_look_like_something_else_are_kept(opened, text):
    assert words_of(opened(text)) == list(filter(None, text.split("\n")))


@pytest.mark.parametrize("text", ["pig cat dog", "1. pig 2. cat 3. dog", "My words\npig cat dog"])
def test_words_on_one_line(opened, text):
    assert words_of(opened(text)) == ["pig", "cat", "dog"]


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
def test_counts(opened, text):
    assert list(opened(text).entries()) == [("pig", 1200, None), ("ice cream", 7, None)]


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
def test_definitions(opened, text):
    assert list(opened(text).entries()) == [
        ("pig", None, "pink, with a snout"),
        ("ice cream", None, "a cold treat"),
        ("dog", None, None),
    ]


@pytest.mark.parametrize(
    ("text", "flag", "flags", "expected"),
    [
        ("big,large\ncat,dog", "--column 1", {"column": 1}, "big/cat"),
        ("big,large\ncat,dog", "--column 2", {"column": 2}, "large/dog"),
        ("pet,cat\npet,dog\nfarm,pig\nfarm,cow", "--column 2", {"column": 2}, "cat/dog/pig/cow"),
        (
            "big: large, huge, vast\nwet: damp, moist, dank",
            "--layout columns",
            {"layout": "columns"},
            "big/wet",
        ),
        (
            "Pets: cat, dog, rat\nFarm: pig, cow, hen",
            "--layout cells",
            {"layout": "cells"},
            "cat/dog/rat/pig/cow/hen",
        ),
        ("big,large\ncat,dog", "--layout cells", {"layout": "cells"}, "big/large/cat/dog"),
        ("hot dog\nice cream", "--layout lines", {"layout": "lines"}, "hot dog/ice cream"),
        ("hot dog\nice cream", "--layout cells", {"layout": "cells"}, "hot/dog/ice/cream"),
        ("cat a pet\npig a hog", "--layout columns", {"layout": "columns"}, "cat/pig"),
        ("word\npig\ncat", "--header", {"header": True}, "pig/cat"),
        ("word\npig\ncat", "--no-header", {"header": False}, "word/pig/cat"),
    ],
)
def test_an_unclear_file_names_the_flag_that_settles_it(opened, text, flag, flags, expected):
    with pytest.raises(
        InputError,
    ) as refusal:
        words_of(opened(text))
    assert flag in with_flags(refusal.value.notice).partition("words add FILE --name NAME")[2]
    assert words_of(opened(text, **flags)) == expected.split("/")


def test_a_header_alone_has_no_entries(opened):
    assert words_of(opened("word,count,definition\n")) == []


def test_a_change_of_form_far_down_the_file_is_noticed(opened):
    with pytest.raises(InputError, match="'cat, dog'"):
        words_of(opened("pig\n" * 1000 + "cat, dog"))
    assert words_of(opened("pig\n" * 1000 + "cat\ta small pet"))[-2:] == ["pig", "cat"]


@pytest.mark.parametrize("count_line", ["3\n", ""])
def test_hunspell(opened, count_line):
    file = opened(f"{count_line}walk/DSG\n\ta comment\nParis/M\tNoun\nAC\\/DC po:noun")
    assert words_of(file) == ["walk", "Paris", "AC/DC"]
    assert "stems only" in file.notes[0].text


@pytest.mark.parametrize("separator", ["\n", "\n\n", " ", ","])
def test_the_limit_counts_words(opened, monkeypatch, separator):
    monkeypatch.setattr(word_file, "MAX_WORDS", 50)
    assert len(words_of(opened("My words\n" + f"pig{separator}" * 50))) == 50
    with pytest.raises(InputError, match="over 50 words"):
        words_of(opened(f"pig{separator}" * 51))
    with pytest.raises(InputError, match="over 50 words"):
        next(opened(f"pig{separator}" * 100_000).entries())


def test_progress_rises_to_one(opened):
    heard = []
    assert len(list(opened("piglet\n" * 30_000).entries(heard.append))) == 30_000
    assert len(heard) > 2
    assert heard == sorted(heard)
    assert heard[-1] == 1


@pytest.mark.parametrize(
    ("name", "count", "last"),
    [
        ("bom_hunspell_en_GB.head5000.dic", 4999, Entry("ashlar")),
        ("comments_cspell_additional_words.txt", 53, Entry("xxxl")),
        ("crlf_enable2k_SIGWORD.LST", 1024, Entry("zorching")),
        ("frequency_symspell.head5000.txt", 5000, Entry("opposition", 12183104)),
        ("hunspell_tabcomments_de_DE.head3000.dic", 2985, Entry("Beseitigen")),
        ("oneline_mit6.0001_words.txt", 55900, Entry("zoologists")),
        ("possessives_american-english.head5000.txt", 5000, Entry("Dee's")),
        ("quoted_wordnik.head3000.txt", 3000, Entry("agglomerations")),
        ("tab_definitions_gre.txt", 947, ("ill at ease", None, "uncomfortable or embarrassed")),
        ("tab_sentences_spelling.tsv", 180, ("your", None, "Your. Is this your pencil? Your.")),
        ("upper_nursery.txt", 1647, Entry("ZANY")),
    ],
)
def test_real_lists(name, count, last):
    entries = list(WordFile.at(shared(f"word-lists/{name}")).entries())
    assert (len(entries), entries[-1]) == (count, last)


PIECES = ["cat", "Word", "count", "é", "\n", "\n", "12", "1.", " - ", *" \t,;:|\"'#/=•\x1b\u0301"]


@given(
    st.binary(max_size=60) | st.text() | st.lists(st.sampled_from(PIECES), min_size=8).map("".join),
    st.just("auto") | st.sampled_from(LAYOUTS),
    st.sampled_from([None, True, False]),
)
def test_any_bytes_give_entries_or_our_own_error(opened, content, layout, header):
    try:
        file = opened(content, layout=layout, header=header)
        entries = list(file.entries())
    except InputError as error:
        texts = [str(error)]
    else:
        texts = [*map(with_flags, file.notes), *(entry.text for entry in entries)]
        texts += [entry.definition for entry in entries if entry.definition is not None]
    assert all(text and text == text.strip() and is_printable(text) for text in texts)
