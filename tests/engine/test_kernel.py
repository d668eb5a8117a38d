import sys
from array import array
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.strategies import WIDE, WIDE_TILES, grids, words
from wordstats.common.errors import InputError
from wordstats.engine import search
from wordstats.engine.solver import Solution, kernel_solve, python_solve, solve
from wordstats.engine.survey import kernel_survey, python_survey
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import Kind
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.grid import Grid
from wordstats.rules.languages import LANGUAGES
from wordstats.rules.notation import parse_grid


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


def listed_alike(grid, trie, min_length=1):
    solutions = kernel_solve(grid, trie, min_length)
    assert solutions == python_solve(grid, trie, min_length)
    return solutions


@settings(max_examples=200)
@given(
    grids(sides=range(1, 7)),
    st.dictionaries(words(), st.sampled_from(Kind), max_size=50),
    st.integers(0, 5),
)
def test_they_list_the_same_words_in_one_order_by_the_same_paths(grid, kinds, min_length):
    listed_alike(grid, Lexicon.of(kinds).words, min_length)


@pytest.mark.parametrize("rows", range(1, 13))
def test_they_list_alike_on_every_size_of_board(english, rows):
    random = Random(rows)
    for columns in (*range(1, 13), 144 // rows):
        tiles = random.choices([*PLAIN.tiles, *"aeiou" * 2, "ñ"], k=rows * columns)
        alphabet = parse_grid("ca/ñt", own_letters="ñ").alphabet
        solutions = listed_alike(Grid(tuple(tiles), columns, alphabet), english.words)
    assert len(solutions) > 10


def lettered(letters):
    return Alphabet(letters=letters, vowels=letters[0], has_qu=False)


ALPHABETS = {
    **{name: language.alphabet for name, language in LANGUAGES.items()},
    "wide": WIDE,
    "just narrow": lettered(WIDE.letters[:32]),
    "backwards": lettered("zyxwvu"),
    "four bytes a letter": lettered("".join(map(chr, range(0x10428, 0x10438)))),
}


@pytest.mark.parametrize("name", ALPHABETS)
def test_they_list_alike_in_every_alphabet_beside_a_foreign_tile(name):
    alphabet, random = ALPHABETS[name], Random(name)
    for _ in range(10):
        tiles = [*random.sample(alphabet.tiles, 4), alphabet.tiles[-1]]
        listed = ["".join(random.choices(tiles, k=random.randint(1, 6))) for _ in range(200)]
        trie = Lexicon.of({word: random.choice(list(Kind)) for word in listed}, alphabet).words
        letters = "".join({tile[0]: None for tile in [*tiles, "u", "ջ"]})
        with_foreign = Alphabet(letters=letters, vowels="ջ", has_qu="qu" in tiles)
        grid = Grid(tuple(random.choices([*tiles, "ջ"], k=25)), 5, with_foreign)
        assert listed_alike(grid, trie)


def test_a_word_may_take_every_tile_of_the_largest_board():
    (found,) = listed_alike(Grid(("qu",) * 144, 144), Lexicon.of({"qu" * 144: Kind.BONUS}).words)
    assert len(found.path) == 144


@pytest.mark.parametrize("min_length", [-(10**30), 10**30])
def test_they_list_alike_for_any_shortest_length(english, min_length):
    assert bool(listed_alike(parse_grid("ca/xt"), english.words, min_length)) == (min_length < 0)


def test_the_kernel_makes_ordinary_solutions_and_keeps_no_hold_on_them(english):
    found = kernel_solve(parse_grid("ca/xt"), english.words, 3)[-1]
    twin = Solution(found.word.upper().lower(), (*found.path,), found.common)
    assert (repr(found), hash(found)) == (repr(twin), hash(twin))
    holders = [sys.getrefcount(each) + sys.getrefcount(each.word) for each in (found, twin)]
    assert holders[0] == holders[1]


def test_solve_uses_the_kernel_unless_it_is_turned_off(english, monkeypatch):
    monkeypatch.delattr(search, "search")
    monkeypatch.setenv("WORDSTATS_NO_KERNEL", "")
    assert solve(parse_grid("ca/xt"), english)
    monkeypatch.setenv("WORDSTATS_NO_KERNEL", "1")
    with pytest.raises(AttributeError):
        solve(parse_grid("ca/xt"), english)


@pytest.mark.parametrize("lister", [kernel_solve, python_solve])
def test_they_give_up_listing_at_the_same_step(monkeypatch, lister):
    trie, grid = Lexicon.of({"aa": Kind.COMMON}).words, parse_grid("aa/aa")
    monkeypatch.setattr(search, "MAX_STEPS", 16)
    assert lister(grid, trie, 2) == [("aa", (0, 3), True)]
    monkeypatch.setattr(search, "MAX_STEPS", 15)
    with pytest.raises(InputError, match="too many paths"):
        lister(grid, trie, 2)


@pytest.mark.parametrize(
    ("nodes", "symbols", "columns", "tiles", "complaint"),
    [
        (bytes(7), b"\0", 1, "a", "not a trie"),
        (bytes(8), b"", 1, "", "1 to 144"),
        (bytes(8), bytes(145), 5, "a" * 145, "1 to 144"),
        (bytes(8), bytes(4), 3, "aaaa", "rows"),
        (bytes(8), bytes(4), 2, "aaa", "one symbol"),
        (bytes(8), b"\0", 1, [""], "one letter or two"),
        (bytes(8), b"\0", 1, ["sch"], "one letter or two"),
        (array("I", [1, 4]).tobytes(), b"\0", 1, "a", "leaves the trie"),
    ],
)
def test_the_kernel_checks_what_it_is_to_list(kernel, nodes, symbols, columns, tiles, complaint):
    with pytest.raises(ValueError, match=complaint):
        kernel.solve(nodes, symbols, columns, 100, False, tuple(tiles), 1, Solution)


@pytest.mark.parametrize("number", ["I", "Q"])
def test_a_damaged_trie_gives_an_error_or_true_paths(kernel, number):
    """Links lead anywhere: round in circles, to one node by many ways, and past the end."""
    random, listings = Random(number), 0
    for _ in range(400):
        count, columns = random.randint(1, 30), random.randint(1, 12)
        links = [random.randrange(4 * max(count - 3, 1)) for _ in range(count)]
        links[-1] = random.choice([links[-1], 2**32 - 1])
        nodes = array(number, [n for link in links for n in (random.getrandbits(4), link)])
        symbols = bytes(random.choices([0, 1, 2, 3, 31, 32, 63, 64, 255], k=columns**2))
        tiles = tuple(random.choices(["a", "qu", "я"], k=len(symbols)))
        with suppress(ValueError, OverflowError):
            arguments = (symbols, columns, 5000, number == "Q", tiles, 1, Solution)
            for word, path, _ in kernel.solve(nodes.tobytes(), *arguments):
                assert word == "".join(tiles[place] for place in path)
                assert len(set(path)) == len(path)
                listings += 1
    assert listings > 400
