from collections import Counter

import pytest

from wordstats.engine.dealer import deal_fairly
from wordstats.engine.solver import solve
from wordstats.engine.survey import kernel_in_use
from wordstats.lexicon.lexicon import Lexicon
from wordstats.model import Board
from wordstats.rules.chance import Chance
from wordstats.rules.letters import VOWELS
from wordstats.rules.settings import DEFAULT_SETTINGS

NO_WORDS = Lexicon.of({})


def boards(lexicon, count, **changes):
    settings = DEFAULT_SETTINGS.changed(**changes)
    return [Board.deal(settings, lexicon, "test", number).grid for number in range(count)]


def mean_count(grids, letters):
    seen = Counter(tile[0] for grid in grids for tile in grid.tiles)
    return sum(seen[letter] for letter in letters) / len(letters)


@pytest.mark.parametrize(("size", "vowels"), [(4, 4), (5, 5), (6, 8), (7, 10), (8, 13)])
def test_a_fifth_of_the_tiles_rounded_up_are_vowels(size, vowels):
    for grid in boards(NO_WORDS, 100, size=size, deal="random"):
        assert sum(tile in VOWELS for tile in grid.tiles) == vowels
        assert "q" not in grid.tiles


def test_weight_five_is_drawn_five_times_as_often_as_weight_one():
    weights = {**dict.fromkeys("aeioubcdfghjklmnpqrstvwxyz", 1), **dict.fromkeys("uqzb", 5)}
    grids = boards(NO_WORDS, 500, size=8, deal="random", weights=weights)
    assert mean_count(grids, "u") / mean_count(grids, "aeio") == pytest.approx(5, rel=0.07)
    assert mean_count(grids, "qzb") / mean_count(grids, "cdfghrst") == pytest.approx(5, rel=0.07)


def test_fair_deals_keep_the_weights(english):
    grids = boards(english, 1000 if kernel_in_use() else 500)
    assert 4.5 <= mean_count(grids, "nrst") / mean_count(grids, "jkqvxz") <= 6


@pytest.mark.parametrize(
    ("size", "low", "high"),
    [(4, 65, 100), (5, 130, 200), (6, 208, 320), (7, 299, 460), (8, 416, 640)],
)
def test_a_fair_board_is_in_its_band_and_has_no_dead_tile(english, size, low, high):
    for grid in boards(english, 5, size=size):
        common = [solution.word for solution in solve(grid, english) if solution.common]
        assert low <= len(common) <= high
        assert all(
            any(is_on_a_path(grid, word, place) for word in common) for place in range(size**2)
        )


def is_on_a_path(grid, word, place):
    def spells(rest, path):
        if not rest:
            return place in path
        options = grid.neighbours[path[-1]] if path else range(len(grid.tiles))
        return any(
            spells(rest.removeprefix(grid.tiles[near]), (*path, near))
            for near in options
            if near not in path and rest.startswith(grid.tiles[near])
        )

    return grid.tiles[place] in word and spells(word, ())


def test_a_fair_deal_only_moves_the_tiles_that_were_drawn(english):
    drawn = tuple("aeiostrnldmpcbgh")
    assert sorted(deal_fairly(lambda: drawn, 4, english, Chance("x")).tiles) == sorted(drawn)


def test_a_hopeless_draw_is_drawn_again(english):
    draws = iter([tuple("uuuuxxxxjjjjzzzz"), tuple("aeiostrnldmpcbgh")])
    assert "s" in deal_fairly(lambda: next(draws), 4, english, Chance("x")).tiles


def test_when_no_board_can_be_fair_it_deals_its_best_try(english):
    grid = deal_fairly(lambda: tuple("cxxaxxxxxxxxxxxt"), 4, english, Chance("x"))
    assert "cat" in [solution.word for solution in solve(grid, english)]


@pytest.mark.parametrize("no_kernel", ["", "1"])
def test_a_seed_gives_one_board_with_either_solver(english, monkeypatch, no_kernel):
    monkeypatch.setenv("WORDSTATS_NO_KERNEL", no_kernel)
    assert (
        str(Board.deal(DEFAULT_SETTINGS, english, "daily/2030-03-14").grid) == "idsp/ptyl/cowa/etts"
    )
