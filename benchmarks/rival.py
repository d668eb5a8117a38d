"""How often simulated players beat the computer at its level `even`, and which ranks they earn."""

from collections import Counter
from random import Random
from statistics import fmean

from benchmarks.measuring import report
from benchmarks.par import Style, slow_typist, spotter
from wordstats.common.files import Folders
from wordstats.engine.par import GAMES_REMEMBERED, PastGame, par_for
from wordstats.engine.rival import aim_against, rival_words
from wordstats.engine.solver import Solution, solve
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.library import Library
from wordstats.model import Board
from wordstats.rules.chance import Chance
from wordstats.rules.ranks import RANKS, rank_for
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.rules.terms import Terms
from wordstats.statistics.review.par import as_past_game

PLAYERS, GAMES, SETTLED_AFTER = 20, 60, 10
# The chance of seeing a common word of three letters, in the first game and in the last.
SKILLS = {
    "very weak": (0.05, 0.05),
    "beginner": (0.15, 0.15),
    "average": (0.45, 0.45),
    "expert": (0.95, 0.95),
    "learner": (0.2, 0.4),
}
TERMS = Terms.under(DEFAULT_SETTINGS)
Dealt = tuple[Board, list[Solution]]


def dealt(lexicon: Lexicon, count: int) -> list[Dealt]:
    boards = [Board.deal(DEFAULT_SETTINGS, lexicon, "rival", number) for number in range(count)]
    return [(board, solve(board.grid, lexicon)) for board in boards]


def results_of(
    boards: list[Dealt], style: Style, skill: tuple[float, float], random: Random
) -> list[bool]:
    """Whether one player won each game, from their second game on."""
    history: list[PastGame] = []
    results: list[bool] = []
    for number, (board, words) in enumerate(random.sample(boards, GAMES)):
        played = style(words, skill[0] + (skill[1] - skill[0]) * number / GAMES, random)
        offer = [(board.stored_common_words, board.bonus_points)]
        game = as_past_game(offer, played, sum(map(TERMS.points, played)))
        if history:
            par = round(par_for(game.offered, history[-GAMES_REMEMBERED:]))
            aim = aim_against(par, results)
            rival = rival_words(words, (), aim, TERMS, Chance(str(random.random())))
            results.append(game.score > rival.score(TERMS.points))
        history.append(game)
    return results


def share_won(boards: list[Dealt], style: Style, skill: tuple[float, float], players: int) -> float:
    """A draw is no win."""
    random = Random(0)
    runs = [results_of(boards, style, skill, random)[SETTLED_AFTER - 1 :] for _ in range(players)]
    return fmean(won for run in runs for won in run)


def run() -> None:
    boards = dealt(Library(Folders.from_environment().cache).english(), 5 * GAMES)
    for name, skill in SKILLS.items():
        for style in (spotter, slow_typist):
            won = share_won(boards, style, skill, PLAYERS)
            what = f"simulated {name} {style.__name__}, games won"
            report(what, f"{won:.0%}", "40% to 60%", 0.4 <= won <= 0.6)
    for name in ("beginner", "average", "expert"):
        report(f"simulated {name} spotter, ranks", _ranks(boards, SKILLS[name][0]))


def _ranks(boards: list[Dealt], skill: float) -> str:
    random, earned = Random(0), Counter[str | None]()
    for board, words in boards:
        points = sum(map(TERMS.points, spotter(words, skill, random)))
        earned[rank_for(points, sum(map(TERMS.points, board.common_words)), TERMS).name] += 1
    ladder = [name for name in (None, *RANKS) if earned[name]]
    return ", ".join(f"{name or 'none'} {earned[name] / len(boards):.0%}" for name in ladder)
