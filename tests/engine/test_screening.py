"""No board that is dealt has an unfit word in a straight line."""

from itertools import product

import pytest

from tests.support.lines import unfit_in_a_line
from wordstats.engine.drills import enrich
from wordstats.engine.hider import Hider
from wordstats.engine.screening import Screen, screened
from wordstats.model import Board
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid
from wordstats.rules.notation import parse_grid
from wordstats.rules.settings import DEALS, DEFAULT_SETTINGS, LANGUAGE_NAMES, SIZES, VOCABULARIES
from wordstats.rules.skills import Skill
from wordstats.rules.tracing import path_of


def settings_for(dictionary, **changes):
    usual = DEFAULT_SETTINGS.using(dictionary.name, dictionary.weights, DEFAULT_SETTINGS.weights)
    return usual.changed(**changes)


@pytest.mark.parametrize(
    ("rows", "places"),
    [
        ("xcat/xxxx/xxxx", [1, 2, 3]),
        ("xxxx/tacx/xxxx", [6, 5, 4]),
        ("xxxc/xxxa/xxxt", [3, 7, 11]),
        ("txxx/axxx/cxxx", [8, 4, 0]),
        ("xcxx/xxax/xxxt", [1, 6, 11]),
        ("txxx/xaxx/xxcx", [10, 5, 0]),
        ("xxtx/xaxx/cxxx", [8, 5, 2]),
        ("xxxc/xxax/xtxx", [3, 6, 9]),
        ("qqqq/qcat/xxxx", [5, 6, 7]),
        ("xxxx/tiqx/xxxx", [6, 6, 5]),
        ("caxx/xtxx/xxxx", []),
        ("xxca/txxx/xxxx", []),
    ],
)
def test_a_word_is_seen_in_each_of_eight_directions_and_only_in_a_line(rows, places):
    grid = parse_grid(rows)
    assert Screen({"cat", "quit", "xx"}).places_in_words(grid.tiles, grid.columns) == places


def test_screening_only_swaps_tiles():
    rude = parse_grid("sexx/xxxx/gins/xxxx")
    assert unfit_in_a_line(rude)
    tiles = screened(rude.tiles, 4, PLAIN, Chance("1"))
    assert sorted(tiles) == sorted(rude.tiles)
    assert not unfit_in_a_line(Grid(tuple(tiles), 4))


def test_tiles_that_no_swap_can_mend_are_replaced():
    rude = parse_grid("kkkk/kkkk/kkkk/kkkk")
    tiles = screened(rude.tiles, 4, PLAIN, Chance("1"))
    assert not unfit_in_a_line(Grid(tuple(tiles), 4))


@pytest.mark.parametrize("vocabulary", VOCABULARIES)
@pytest.mark.parametrize(
    "name",
    [n if n == "english" else pytest.param(n, marks=pytest.mark.slow) for n in LANGUAGE_NAMES],
)
def test_nothing_unfit_reads_in_a_line_at_any_size_or_deal(library, name, vocabulary):
    dictionary = library.dictionary(name, vocabulary=vocabulary)
    language, lexicon = dictionary.alphabet.language, dictionary.lexicon()
    for size, deal in product(SIZES, DEALS):
        settings = settings_for(dictionary, size=size, deal=deal)
        for number in range(20 if size == SIZES[0] else 8):
            grid = Board.deal(settings, lexicon, "screening", number).grid
            assert not unfit_in_a_line(grid, language), f"{deal} {grid}"


@pytest.mark.parametrize("skill", Skill)
def test_a_drill_stays_clean_as_it_is_enriched(english, skill):
    chance = Chance("drill")

    def draw(vowel):
        return DEFAULT_SETTINGS.weights.draw(chance, PLAIN, vowel=vowel)

    for number in range(4):
        ordinary = Board.deal(DEFAULT_SETTINGS, english, skill, number).grid
        assert not unfit_in_a_line(enrich(ordinary, skill, english, chance, draw))


@pytest.mark.parametrize("size", [None, 4])
def test_a_lists_words_are_bent_where_they_hold_an_unfit_one(size):
    words = ["class", "grape", "title", "sussex", "begin", "drum", "whale", "skill", "wine"]
    for seed in range(12):
        run = Hider(PLAIN, DEFAULT_SETTINGS.weights, Chance(str(seed))).run(words, size)
        assert sorted(word for _, hidden in run for word in hidden) == sorted(words)
        for grid, hidden in run:
            assert all(path_of(grid, word) for word in hidden)
            assert not unfit_in_a_line(grid)
