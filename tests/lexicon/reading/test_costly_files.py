import gzip

import pytest

from benchmarks.word_files import COSTLY, HONEST, ODD, made_up_words, ods, ods_row, xlsx
from tests.support.shared import shared
from wordstats.common.errors import InputError
from wordstats.lexicon.parsed_list import parse_list
from wordstats.lexicon.reading.register import read_register
from wordstats.lexicon.reading.source import Source

REFUSED = "takes too much time or memory to read"


def words_in(file):
    return [item.word for item in parse_list(file).word_list.items()]


@pytest.mark.parametrize("name", COSTLY)
def test_a_small_file_that_stands_for_a_great_deal_is_refused(name):
    # The XML parser stops entities by itself, as damage.
    with pytest.raises(InputError, match="is damaged" if "entities" in name else REFUSED):
        parse_list(Source(COSTLY[name](), "list"))


def test_a_register_has_the_same_bound():
    with pytest.raises(InputError, match=f"class.ods {REFUSED}"):
        read_register(Source(COSTLY["a long cell, repeated"](), "class.ods"))


def test_a_list_may_be_gzipped():
    assert words_in(Source(gzip.compress(b"cat\npig\n"), "week.gz")) == ["cat", "pig"]


@pytest.mark.parametrize("name", ODD)
def test_an_ordinary_list_in_an_odd_file_is_read(name):
    assert words_in(Source(ODD[name](), "list")) == ["cat", "dog", "pig"]


@pytest.mark.parametrize("kind", ["Excel", "OpenDocument"])
def test_a_long_list_with_a_stray_cell_is_read(kind):
    words = made_up_words(25_000)
    if kind == "Excel":
        content = xlsx([*enumerate(({"A": word} for word in words), 1), (2**20, {"D": "dog"})])
    else:
        stray = ods_row("", rows=10**6) + ods_row("", "", "", "dog")
        content = ods("".join(map(ods_row, words)) + stray)
    assert set(words_in(Source(content, "list"))) >= set(words)


@pytest.mark.slow
@pytest.mark.parametrize("kind", HONEST)
def test_a_large_dictionary_is_read(kind):
    words = made_up_words(400_000)
    assert set(words_in(Source(HONEST[kind](words), "list"))) >= set(words)


@pytest.mark.parametrize("name", ["fill.ods", "fillcat.ods", "shared.xlsx", "paras.docx"])
def test_the_shared_costly_files_are_refused(name):
    with pytest.raises(InputError, match=f"{REFUSED}|probably misread"):
        parse_list(Source.at(shared(f"limits/{name}")))


@pytest.mark.parametrize("name", ["stray.xlsx", "styles.docx"])
def test_the_shared_odd_files_are_read(name):
    assert "cat" in words_in(Source.at(shared(f"limits/{name}")))
