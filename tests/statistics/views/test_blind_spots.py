"""Which missed words are shown, for simulated players on dealt boards."""

from collections import Counter
from random import Random

import pytest

from wordstats.model import Board
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.statistics.views.blind_spots import (
    BoardWords,
    beyond_chance,
    missed_words,
    most_worth_learning,
)


@pytest.fixture(scope="module")
def boards(english):
    return [set(Board.deal(DEFAULT_SETTINGS, english, "spots", n).common_words) for n in range(300)]


def simulate(boards, games, seed, never=None):
    """Someone who finds short words more often than long ones, and has good and bad days."""
    random, played = Random(seed), []
    for offered in random.sample(boards, games):
        form = random.uniform(0.7, 1.3)
        found = {w for w in sorted(offered) if random.random() < form * 0.6 ** (len(w) - 2)}
        played.append(BoardWords(offered, found - {never}))
    return played


def spots_in(boards):
    return [miss.word for miss in beyond_chance(missed_words(boards), boards)]


@pytest.mark.parametrize("games", [1, 7, 100])
def test_chance_alone_seldom_makes_a_blind_spot(boards, games):
    assert sum(bool(spots_in(simulate(boards, games, seed))) for seed in range(40)) <= 4


def test_a_frequent_word_that_is_never_found_becomes_a_blind_spot(boards):
    ((word, _),) = Counter(word for board in boards for word in sorted(board)).most_common(1)
    assert sum(word in spots_in(simulate(boards, 120, seed, word)) for seed in range(20)) >= 16


def test_after_one_game_the_words_to_learn_are_those_that_come_up_again(boards):
    later = Counter(word for board in boards[20:] for word in board)

    def worth(missed):
        return sum(later[miss.word] * len(miss.word) for miss in missed[:10])

    chosen = best = by_misses = 0
    for offered in boards[:20]:
        missed = missed_words([BoardWords(offered, set())])
        chosen += worth(most_worth_learning(missed, DEFAULT_SETTINGS.weights, PLAIN))
        best += worth(sorted(missed, key=lambda miss: -worth([miss])))
        by_misses += worth(missed)
    assert chosen > 0.85 * best > 3 * by_misses
