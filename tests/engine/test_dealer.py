from collections import Counter
from itertools import chain, repeat

import pytest

from benchmarks.interpreted import interpreted
from wordstats.engine import dealer, search
from wordstats.engine.dealer import deal_fairly
from wordstats.engine.search import IS_COMPILED
from wordstats.engine.solver import solve
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import Kind
from wordstats.model import Board
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.chance import Chance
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
        assert sum(tile in PLAIN.vowel_set for tile in grid.tiles) == vowels
        assert "q" not in grid.tiles


def test_weight_five_is_drawn_five_times_as_often_as_weight_one():
    weights = {**dict.fromkeys("aeioubcdfghjklmnpqrstvwxyz", 1), **dict.fromkeys("uqzb", 5)}
    grids = boards(NO_WORDS, 500, size=8, deal="random", weights=weights)
    assert mean_count(grids, "u") / mean_count(grids, "aeio") == pytest.approx(5, rel=0.07)
    assert mean_count(grids, "qzb") / mean_count(grids, "cdfghrst") == pytest.approx(5, rel=0.07)


def test_fair_deals_keep_the_weights(english):
    grids = boards(english, 1000 if IS_COMPILED else 200)
    room = 0 if IS_COMPILED else 0.75  # For the smaller sample.
    assert 4.5 - room <= mean_count(grids, "nrst") / mean_count(grids, "jkqvxz") <= 6 + room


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


@pytest.mark.parametrize(
    ("size", "vocabulary", "deal", "fewest", "most", "letters"),
    [
        (4, "adult", "fair", 65, 100, 8),
        (5, "adult", "fair", 130, 200, 9),
        (4, "child", "fair", 35, 70, 5),
        (6, "child", "fair", 112, 224, 5),
        (4, "adult", "rich", 130, 400, 8),
        (5, "adult", "rich", 260, 800, 9),
        (4, "child", "rich", 70, 280, 5),
    ],
)
def test_a_dealt_board_has_its_words_its_vowels_and_a_long_word_that_is_no_plural(
    library, size, vocabulary, deal, fewest, most, letters
):
    lexicon = library.dictionary(vocabulary=vocabulary).lexicon()
    for number in range(10):
        board = Board.deal(DEFAULT_SETTINGS.changed(size=size, deal=deal), lexicon, "long", number)
        assert fewest <= len(board.common_words) <= most
        assert sum(tile in PLAIN.vowel_set for tile in board.grid.tiles) == -(-(size**2) // 5)
        assert board.long_word in board.common_words
        assert len(board.long_word) >= letters
        assert not (board.long_word.endswith("s") and board.long_word[:-1] in board.common_words)


def test_where_no_long_word_can_be_had_the_board_is_dealt_without_one(english):
    short_words = Lexicon.of(dict.fromkeys(["cat", "act", "tan"], Kind.COMMON))
    assert Board.deal(DEFAULT_SETTINGS, short_words, "s").long_word is None
    grid = deal_fairly(lambda: tuple("aaaabbddmmppttww"), 4, english, Chance("x"))
    assert "bat" in [solution.word for solution in solve(grid, english)]


def test_an_own_list_gives_its_own_long_words_but_not_their_plurals():
    lexicon = Lexicon.of(dict.fromkeys(["strand", "strands", "restrain", "restrains"], Kind.COMMON))
    grid = deal_fairly(lambda: tuple("eaiurrsstnxxxxxx"), 4, lexicon, Chance("x"))
    assert "restrain" in [solution.word for solution in solve(grid, lexicon)]
    assert "restrains" not in lexicon.long_words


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
    draws = chain([tuple("uuuuxxxxjjjjzzzz")], repeat(tuple("aeiostrnldmpcbgh")))
    assert "s" in deal_fairly(lambda: next(draws), 4, english, Chance("x")).tiles


def test_when_no_board_can_be_fair_it_deals_its_best_try(english):
    grid = deal_fairly(lambda: tuple("cxxaxxxxxxxxxxxt"), 4, english, Chance("x"))
    assert "cat" in [solution.word for solution in solve(grid, english)]


@pytest.mark.parametrize("deal", ["fair", "rich"])
def test_a_seed_gives_one_board_whether_compiled_or_not(english, monkeypatch, deal):
    installed = boards(english, 3, deal=deal)
    monkeypatch.setattr(dealer, "count_words", interpreted(search).count_words)
    assert boards(english, 3, deal=deal) == installed
