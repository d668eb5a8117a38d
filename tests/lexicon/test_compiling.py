import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import words
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.definitions import Definitions
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import Kind
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.alphabet import PLAIN


@given(st.dictionaries(words(), st.sampled_from(Kind)), st.lists(words() | st.text(max_size=3)))
def test_a_compiled_list_holds_its_words_and_no_others(kinds, others):
    lexicon = Lexicon.of(kinds)
    for word in [*kinds, *others]:
        assert lexicon.kind(word) == kinds.get(word)


@given(st.dictionaries(words() | st.sampled_from(["a b", "ñu"]), st.booleans(), min_size=1))
def test_a_lists_board_words_are_those_of_its_board_items(standings):
    items = [Item(word, standings[word], "", "bonus") for word in sorted(standings)]
    word_list = WordList.of(items, PLAIN)
    for common in (True, False):
        listed = [item.word for item in word_list.board_items() if item.common is common]
        assert word_list.board_words(common=common) == listed
    assert word_list.size == len(list(word_list.board_items()))


class Builder:
    calls = 0

    def __call__(self):
        self.calls += 1
        return b"compiled" * 100


def test_the_cache_builds_once_for_each_content(tmp_path):
    build = Builder()
    for source in (b"one", b"one", b"two", b"one"):
        assert Cache(tmp_path).compiled("list", source, build) == b"compiled" * 100
    assert build.calls == 2
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-8], lambda data: data[:99] + b"!" + data[100:]],
    ids=["emptied", "cut short", "one byte changed"],
)
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    build = Builder()
    Cache(tmp_path).compiled("list", b"one", build)
    (file,) = tmp_path.glob("*.bin")
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert Cache(tmp_path).compiled("list", b"one", build) == b"compiled" * 100
    assert file.read_bytes() == whole


def test_an_unwritable_cache_works_from_memory(tmp_path):
    (tmp_path / "file").touch()
    assert Cache(tmp_path / "file" / "cache").compiled("list", b"", Builder()) == b"compiled" * 100


@given(st.dictionaries(words(), st.integers(1, 1500), max_size=8), words())
def test_definitions_are_found_whatever_the_length_of_the_lines(lengths, absent):
    lines = "".join(f"{word}\t{'x' * lengths[word]}\n" for word in sorted(lengths))
    definitions = Definitions(memoryview(lines.encode()))
    for word in [*lengths, absent]:
        assert definitions.of(word) == (["x" * lengths[word]] if word in lengths else [])


def test_an_inflection_is_defined_by_its_base(library):
    assert "stripes" in library.look_up("Tigers").definitions[0]
    assert library.look_up("tigers").definitions[0].startswith("(tiger)")
    assert len(library.look_up("saw").definitions) == 3
