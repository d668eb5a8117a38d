from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import WIDE, WIDE_TILES, words
from wordstats.lexicon.building import encoded, python_build
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import Kind
from wordstats.rules.alphabet import PLAIN

KINDS = st.sampled_from(Kind)
WIDE_WORDS = st.text(WIDE_TILES, min_size=1, max_size=5)


@pytest.fixture(scope="module")
def builder():
    return pytest.importorskip("wordstats.lexicon._builder", reason="the C builder was not built")


@given(st.lists(st.tuples(words(), KINDS)))
def test_c_and_python_build_the_same_bytes(builder, listed):
    text = b"".join(encoded([word], kind, PLAIN) for word, kind in listed)
    assert builder.build(text, False) == python_build(text, False)


@given(st.lists(st.tuples(WIDE_WORDS, KINDS)))
def test_they_do_in_a_wide_alphabet_too(builder, listed):
    text = b"".join(encoded([word], kind, WIDE) for word, kind in listed)
    assert builder.build(text, True) == python_build(text, True)


@given(st.dictionaries(WIDE_WORDS, KINDS), st.lists(WIDE_WORDS))
def test_a_wide_list_holds_its_words_and_no_others(kinds, others):
    lexicon = Lexicon.of(kinds, WIDE)
    for word in [*kinds, *others]:
        assert lexicon.kind(word) == kinds.get(word)


@pytest.mark.parametrize(
    ("text", "complaint"), [(b"\0", "no end"), (b"\x20\x42", "symbol"), (b"\0\x44", "symbol")]
)
def test_the_builder_checks_its_input(builder, text, complaint):
    with pytest.raises(ValueError, match=complaint):
        builder.build(text, False)


@given(st.lists(st.integers(0, 68)).map(bytes), st.booleans())
def test_nonsense_cannot_crash_the_builder(builder, text, is_wide):
    with suppress(ValueError):
        assert builder.build(text, is_wide) == python_build(text, is_wide)
