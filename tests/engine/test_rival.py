from itertools import pairwise
from statistics import fmean

import pytest

from benchmarks.par import spotter
from benchmarks.rival import SKILLS, dealt, share_won
from wordstats.engine.rival import aim_against, rival_words
from wordstats.engine.solver import solve
from wordstats.model import Board
from wordstats.rules.chance import Chance
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.rules.terms import Terms

TERMS = Terms.under(DEFAULT_SETTINGS)


@pytest.fixture(scope="module")
def boards(english):
    return [
        solve(Board.deal(DEFAULT_SETTINGS, english, "rival", n).grid, english) for n in range(40)
    ]


def games(boards, aim=100, terms=TERMS, familiar=()):
    return [
        rival_words(words, familiar, aim, terms, Chance(str(n))).words
        for n, words in enumerate(boards)
    ]


@pytest.mark.parametrize("aim", [15, 60, 200])
def test_it_scores_about_what_it_aims_for_with_words_of_the_board(boards, aim):
    played = [[find.word for find in game] for game in games(boards, aim)]
    assert fmean(len("".join(words)) for words in played) == pytest.approx(aim, rel=0.06)
    for words, board in zip(played, boards, strict=True):
        assert len(set(words) & {found.word for found in board}) == len(words)


def test_it_finds_short_words_first_and_slows_as_the_board_empties(boards):
    finds = [find for game in games(boards, 150) for find in game]
    early = [len(find.word) for find in finds if find.at_ms < 60_000]
    late = [len(find.word) for find in finds if find.at_ms > 120_000]
    assert len(early) > 1.4 * len(late)
    assert fmean(early) < fmean(late)


def test_it_prefers_familiar_words(boards):
    common = sorted({found.word for board in boards for found in board if found.common})
    familiar = set(common[::2])
    finds = [find.word for game in games(boards, 40, familiar=familiar) for find in game]
    assert fmean(word in familiar for word in finds) > 0.58


def test_a_family_comes_in_a_burst(boards):
    gaps = {True: [], False: []}
    for game in games(boards):
        for one, other in pairwise(game):
            gaps[other.word.startswith(one.word)].append(other.at_ms - one.at_ms)
    assert fmean(gaps[True]) < fmean(gaps[False]) / 2


@pytest.mark.parametrize("clock", ["fixed", "bonus"])
@pytest.mark.parametrize("aim", [0, 30, 9999])
def test_it_keeps_to_the_same_clock(boards, clock, aim):
    terms = TERMS._replace(clock=clock)
    for game in games(boards[:8], aim, terms):
        assert game == sorted(game, key=lambda find: find.at_ms)
        assert all(terms.time_left_ms(find.at_ms, n) > 0 for n, find in enumerate(game))


def test_a_board_with_no_words_leaves_it_with_none():
    assert games([[]]) == [[]]


def test_even_tries_harder_against_a_winning_run():
    aims = [aim_against(50, wins) for wins in ([False] * 4, [True, False], [True] * 4, [True] * 99)]
    assert aims == pytest.approx([40, 50, 60, 75])


@pytest.mark.parametrize("skill", ["beginner", "expert", "learner"])
def test_simulated_players_of_any_strength_win_about_half_their_even_games(english, skill):
    assert 0.4 <= share_won(dealt(english, 60), spotter, SKILLS[skill], players=6) <= 0.6
