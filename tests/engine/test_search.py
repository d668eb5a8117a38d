"""The search, as installed and from its source. CI also runs this under the sanitizers."""

import copy
import sys
from array import array
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.interpreted import interpreted
from tests.support.strategies import WIDE, WIDE_TILES, grids, words
from wordstats.common.errors import InputError, StorageError
from wordstats.engine import search as installed
from wordstats.lexicon import building
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import Kind, Trie
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.grid import Grid, neighbours
from wordstats.rules.languages import LANGUAGES
from wordstats.rules.notation import parse_grid

SOURCE = interpreted(installed)
KINDS = st.sampled_from(Kind)


@pytest.fixture(scope="module", params=[installed, SOURCE], ids=["installed", "interpreted"])
def search(request):
    return request.param


def paths_by_word(grid, listed):
    """The simplest search there is, which knows nothing of tries."""
    prefixes = {word[:end] for word in listed for end in range(len(word) + 1)}
    found, paths = {}, [((place,), tile) for place, tile in enumerate(grid.tiles)]
    while paths:
        path, text = paths.pop()
        if text in listed:
            found.setdefault(text, set()).add(path)
        if text in prefixes:
            onward = set(grid.neighbours[path[-1]]) - set(path)
            paths += [((*path, place), text + grid.tiles[place]) for place in onward]
    return found


def check(search, grid, kinds, alphabet=PLAIN, min_length=1):
    trie, paths = Lexicon.of(kinds, alphabet).words, paths_by_word(grid, kinds)
    live = {place for word in paths for path in paths[word] for place in path}
    counted = search.count_words(trie, grid.tiles, grid.columns)
    assert counted == (len(paths), sum(1 << place for place in live))

    solutions = search.list_words(trie, grid.tiles, grid.columns, min_length)
    shown = [w for w in paths if len(w) >= min_length and kinds[w] is not Kind.NEVER_SUGGESTED]
    assert [found.word for found in solutions] == sorted(shown, key=lambda w: (-len(w), w))
    for found in solutions:
        assert found.path in paths[found.word]
        assert found.common is (kinds[found.word] is Kind.COMMON)
    return solutions


def made_up_words(random, tiles, count=200):
    spellings = ("".join(random.choices(tiles, k=random.randint(1, 6))) for _ in range(count))
    return {word: random.choice(list(Kind)) for word in spellings}


@given(grids(sides=range(1, 6)), st.dictionaries(words(), KINDS, max_size=50), st.integers(0, 5))
def test_it_finds_what_the_simplest_search_does(search, grid, kinds, min_length):
    check(search, grid, kinds, min_length=min_length)


@given(
    grids(WIDE_TILES, range(1, 6), alphabet=WIDE),
    st.dictionaries(st.text(WIDE_TILES, min_size=1, max_size=5), KINDS),
)
def test_it_does_in_a_wide_alphabet_too(search, grid, kinds):
    check(search, grid, kinds, WIDE)


@pytest.mark.parametrize(
    ("rows", "columns"),
    [(4, 4), (8, 8), (1, 64), (64, 1), (2, 32), (5, 13), (9, 9), (12, 12), (2, 72), (144, 1)],
)
@pytest.mark.parametrize("tiles", ["aeinorst", ["a", "e", "qu", "s", "t", "u", "z"]])
def test_it_does_on_every_shape_of_board(search, rows, columns, tiles):
    random = Random(rows)
    grid = Grid(tuple(random.choices(tiles, k=rows * columns)), columns)
    assert len(check(search, grid, made_up_words(random, tiles))) > 5


def lettered(letters):
    return Alphabet(letters=letters, vowels=letters[0], has_qu=False)


ALPHABETS = {
    **{name: language.alphabet for name, language in LANGUAGES.items()},
    "wide": WIDE,
    "just narrow": lettered(WIDE.letters[:32]),
    "just wide": lettered(WIDE.letters[:33]),
    "backwards": lettered("zyxwvu"),
    "four bytes a letter": lettered("".join(map(chr, range(0x10428, 0x10438)))),
}


@pytest.mark.parametrize("name", ALPHABETS)
def test_it_does_in_every_alphabet_beside_a_foreign_tile(search, name):
    alphabet, random = ALPHABETS[name], Random(name)
    for columns in (5, 5, 9):
        tiles = [*random.sample(alphabet.tiles, 4), alphabet.tiles[-1]]
        letters = "".join({tile[0]: None for tile in [*tiles, "u", "ջ"]})
        with_foreign = Alphabet(letters=letters, vowels="ջ", has_qu="qu" in tiles)
        grid = Grid(tuple(random.choices([*tiles, "ջ"], k=columns**2)), columns, with_foreign)
        assert check(search, grid, made_up_words(random, tiles), alphabet)


def test_a_board_may_need_more_steps_and_words_than_a_thread_keeps_room_for(search):
    kinds = dict.fromkeys(map("".join, product("abcdef", repeat=5)), Kind.COMMON)
    grid = Grid(tuple(Random(0).choices("abcdef", k=49)), 7)
    assert len(check(search, grid, kinds)) > search._USUAL_WORDS


@pytest.mark.parametrize("tile", ["a", "qu"])
def test_a_word_may_take_every_tile_of_the_largest_board(search, tile):
    (found,) = check(search, Grid((tile,) * 144, 144), {tile * 144: Kind.BONUS})
    assert len(found.path) == 144


@pytest.mark.parametrize("min_length", [-(10**30), 10**30])
def test_any_shortest_length_will_do(search, min_length):
    check(search, parse_grid("ca/xt"), {"cat": Kind.COMMON}, min_length=min_length)


@pytest.mark.parametrize("size", [4, 6, 9])
def test_compiled_or_not_it_picks_the_same_paths(english, size):
    tiles = Random(size).choices([*PLAIN.tiles, *"aeiou" * 2], k=size**2)
    one, other = (each.list_words(english.words, tiles, size, 3) for each in (installed, SOURCE))
    assert len(one) > 10
    assert repr(one) == repr(other)


def test_a_solution_is_a_value_that_later_searches_leave_alone(search, english):
    act, cat = search.list_words(english.words, "caxt", 2, 3)[:2]
    assert search.list_words(english.words, "plasters", 4, 3)
    assert repr(act) == "Solution(word='act', path=(1, 0, 3), common=True)"
    again = search.list_words(english.words, "caxt", 2, 3)[0]
    assert act == again == copy.copy(act) != cat
    assert len({act, again, cat}) == 2


def test_threads_may_search_at_once(search, english):
    def solved(seed):
        tiles = Random(seed).choices("aeinorstlp", k=9)
        listed = search.list_words(english.targets, tiles, 3, 3)
        return listed, search.count_words(english.targets, tiles, 3)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as threads:
            together = list(threads.map(solved, range(60)))
    finally:
        sys.setswitchinterval(interval)
    assert together == list(map(solved, range(60)))


@pytest.mark.parametrize("size", [8, 12])
def test_a_search_with_no_end_in_sight_is_refused(search, monkeypatch, size):
    monkeypatch.setattr(search, "MAX_STEPS", 40_000)
    trie = Lexicon.of({"a" * 30: Kind.COMMON}).words
    with pytest.raises(InputError, match="too many paths"):
        search.count_words(trie, "a" * size**2, size)
    assert search.count_words(trie, "a" * 30, 30) == (1, 2**30 - 1)


@pytest.mark.parametrize(
    ("tiles", "columns", "error"),
    [
        ("", 1, InputError),
        ("a" * 145, 5, InputError),
        ("aaaa", 0, ValueError),
        ("aaaa", 3, ValueError),
    ],
)
def test_it_checks_the_boards_shape(search, english, tiles, columns, error):
    with pytest.raises(error):
        search.list_words(english.words, tiles, columns, 1)


@pytest.mark.parametrize(
    ("numbers", "alphabet"),
    [
        ([], PLAIN),
        ([1], PLAIN),
        ([1, 4], PLAIN),
        ([1, 4, 0], PLAIN),
        ([1, 0], WIDE),
        ([1, 4, 0, 0, 0], WIDE),
    ],
)
def test_a_trie_that_is_cut_short_is_refused(search, numbers, alphabet):
    trie = Trie(memoryview(array("I", numbers).tobytes()), alphabet)
    with pytest.raises(StorageError, match="damaged"):
        search.count_words(trie, alphabet.tiles[:1], 1)


@pytest.mark.parametrize("alphabet", [PLAIN, WIDE], ids=["narrow", "wide"])
def test_a_damaged_trie_gives_an_error_or_true_paths(search, monkeypatch, alphabet):
    """Links lead anywhere: round in circles, to one node by many ways, and past the end. Masks
    have symbols that the alphabet has not."""
    monkeypatch.setattr(search, "MAX_STEPS", 0)  # It stops when the usual room is full.
    random, listed, is_wide = Random(0), 0, alphabet is WIDE
    for _ in range(300 if search.IS_COMPILED else 30):
        count, columns, numbers = random.randint(1, 40), random.randint(1, 12), []
        for _ in range(count):
            link = random.randrange(4 * max(count - 8, 1)) if random.randrange(50) else 2**32 - 1
            low, high = (random.getrandbits(3) | random.getrandbits(2) << 30 for _ in range(2))
            numbers += [low, link, high] if is_wide else [low, link]
        trie = Trie(memoryview(array("I", numbers).tobytes()), alphabet)
        some = [*alphabet.tiles[:4], *alphabet.tiles[31:34], *alphabet.tiles[-3:], "ջ"]
        tiles = random.choices(some, k=columns**2)
        with suppress(InputError, StorageError):
            for found in search.list_words(trie, tiles, columns, 1):
                assert found.word == "".join(tiles[place] for place in found.path)
                assert len(set(found.path)) == len(found.path)
                steps = zip(found.path, found.path[1:], strict=False)
                assert all(after in neighbours(columns, columns)[before] for before, after in steps)
                listed += 1
    assert listed > 20


@pytest.mark.parametrize("module", [installed, building], ids=["search", "building"])
def test_what_was_compiled_is_no_older_than_its_source(module):
    built = Path(module.__file__)
    source = built.with_name(built.name.partition(".")[0] + ".py")
    assert built.stat().st_mtime >= source.stat().st_mtime, "run: make install"
