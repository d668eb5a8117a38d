"""The builder, as installed and from its source."""

from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.interpreted import interpreted
from tests.support.strategies import WIDE, WIDE_TILES, words
from wordstats.common.errors import InputError
from wordstats.lexicon import building as installed
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.symbols import symbols_of
from wordstats.lexicon.trie import KIND_BITS, Kind
from wordstats.rules.alphabet import PLAIN

SOURCE = interpreted(installed)
KINDS = st.sampled_from(Kind)
WIDE_WORDS = st.text(WIDE_TILES, min_size=1, max_size=5)


@pytest.fixture(scope="module", params=[installed, SOURCE], ids=["installed", "interpreted"])
def building(request):
    return request.param


def simplest_nodes(listed, alphabet):
    """A node for each prefix, shortest first and then in the order of their symbols."""
    symbols = symbols_of(alphabet)
    by_kind = sorted(listed, key=lambda pair: pair[1])
    kinds = {tuple(map(symbols.get, alphabet.tiles_of(word))): kind for word, kind in by_kind}
    prefixes = {(), *(word[:end] for word in kinds for end in range(len(word) + 1))}
    numbers, first_child = array("I"), 1
    for prefix in sorted(prefixes, key=lambda prefix: (len(prefix), prefix)):
        mask = sum(1 << symbol for symbol in symbols.values() if (*prefix, symbol) in prefixes)
        numbers.extend([mask % 2**32, first_child << KIND_BITS | kinds.get(prefix, 0)])
        if symbols.is_wide:
            numbers.append(mask >> 32)
        first_child += mask.bit_count()
    return numbers.tobytes()


def built(building, listed, alphabet):
    text = b"".join(building.encoded([word], kind, alphabet) for word, kind in listed)
    return building.build_nodes(text, alphabet)


@given(st.lists(st.tuples(words(), KINDS)))
def test_it_builds_the_layout_that_the_trie_describes(building, listed):
    assert built(building, listed, PLAIN) == simplest_nodes(listed, PLAIN)


@given(st.lists(st.tuples(WIDE_WORDS, KINDS)))
def test_it_does_in_a_wide_alphabet_too(building, listed):
    assert built(building, listed, WIDE) == simplest_nodes(listed, WIDE)


@given(st.dictionaries(WIDE_WORDS, KINDS), st.lists(WIDE_WORDS))
def test_a_wide_list_holds_its_words_and_no_others(kinds, others):
    lexicon = Lexicon.of(kinds, WIDE)
    for word in [*kinds, *others]:
        assert lexicon.kind(word) == kinds.get(word)


def test_a_long_list_reports_its_progress(building):
    spellings = (f"{number:05}".translate("abcdefghij" * 6) for number in range(40_000))
    text, shares = building.encoded(spellings, Kind.BONUS, PLAIN), []
    building.build_nodes(text, PLAIN, shares.append)
    assert len(shares) > 1
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] < 1


def test_a_list_too_long_for_its_links_is_refused(building, monkeypatch):
    monkeypatch.setattr(building, "_MOST_BYTES", 8)
    with pytest.raises(InputError, match="too long"):
        building.trie_of(["cat", "dog"], PLAIN)


@given(st.lists(st.integers(0, 70)).map(bytes), st.sampled_from([PLAIN, WIDE]))
def test_nonsense_gives_one_answer_whether_compiled_or_not(text, alphabet):
    def answer(building):
        try:
            return building.build_nodes(text, alphabet)
        except IndexError:
            return None

    assert answer(installed) == answer(SOURCE)
