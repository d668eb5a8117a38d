from array import array
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.strategies import WIDE, WIDE_TILES, grids, words
from wordstats.engine import search
from wordstats.engine.survey import kernel_survey, python_survey
from wordstats.errors import InputError
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import Kind
from wordstats.rules.alphabet import PLAIN


@pytest.fixture(scope="module", autouse=True)
def kernel():
    return pytest.importorskip("wordstats.engine._kernel", reason="the C kernel was not built")


def both(trie, grid):
    symbols = trie.symbols_for(grid.tiles)
    return [survey(trie, symbols, grid.columns) for survey in (kernel_survey, python_survey)]


@settings(max_examples=200)
@given(grids(sides=range(1, 9)), st.lists(words(), max_size=50))
def test_kernel_and_python_agree_on_any_list(grid, listed):
    kernel, python = both(Lexicon.of(dict.fromkeys(listed, Kind.COMMON)).words, grid)
    assert kernel == python


@given(
    grids(WIDE_TILES, range(1, 9), alphabet=WIDE),
    st.lists(st.text(WIDE_TILES, min_size=1, max_size=5)),
)
def test_kernel_and_python_agree_on_a_wide_alphabet(grid, listed):
    trie = Lexicon.of(dict.fromkeys(listed, Kind.COMMON), WIDE).words
    kernel, python = both(trie, grid)
    assert kernel == python


@given(grids(PLAIN.tiles, range(1, 9)))
def test_kernel_and_python_agree_on_english(english, grid):
    kernel, python = both(english.words, grid)
    assert kernel == python


@pytest.mark.parametrize("columns", [1, 2, 32, 64])
def test_they_agree_on_long_thin_boards(english, columns):
    symbols = english.words.symbols_for("plasters" * 8)
    assert kernel_survey(english.words, symbols, columns) == python_survey(
        english.words, symbols, columns
    )


@pytest.mark.parametrize("survey", [kernel_survey, python_survey])
def test_they_give_up_at_the_same_step(monkeypatch, survey):
    trie = Lexicon.of({"aa": Kind.COMMON}).words
    monkeypatch.setattr(search, "MAX_STEPS", 16)  # Four tiles, and three ways on from each.
    assert survey(trie, bytes(4), 2) == (1, 0b1111)
    monkeypatch.setattr(search, "MAX_STEPS", 15)
    with pytest.raises(InputError):
        survey(trie, bytes(4), 2)


@pytest.mark.parametrize(
    ("nodes", "symbols", "columns", "complaint"),
    [
        (b"", b"\0", 1, "not a trie"),
        (bytes(7), b"\0", 1, "not a trie"),
        (bytes(8), b"", 1, "1 to 64"),
        (bytes(8), bytes(65), 5, "1 to 64"),
        (bytes(8), bytes(4), 0, "rows"),
        (bytes(8), bytes(4), 3, "rows"),
        (bytes(8), b"\x20", 1, "symbol"),
        (array("I", [1, 4]).tobytes(), b"\0", 1, "leaves the trie"),
    ],
)
def test_the_kernel_checks_its_bounds(kernel, nodes, symbols, columns, complaint):
    with pytest.raises(ValueError, match=complaint):
        kernel.survey(nodes, symbols, columns, 100)


@settings(max_examples=300)
@given(
    st.lists(st.integers(0, 2**32 - 1) | st.integers(0, 63), min_size=2, max_size=40),
    st.lists(st.integers(0, 5) | st.just(31), min_size=16, max_size=16),
)
def test_a_nonsense_trie_cannot_crash_the_kernel(kernel, numbers, symbols):
    with suppress(ValueError, OverflowError):
        assert (
            kernel.survey(array("Q", numbers).tobytes(), bytes(symbols), 4, 50_000, True)[1] < 2**16
        )
    with suppress(ValueError, OverflowError):
        count, live = kernel.survey(array("I", numbers).tobytes(), bytes(symbols), 4, 50_000)
        assert count <= len(numbers) // 2
        assert live < 2**16
