"""Par against a plain average, as forecasts of simulated players' next scores."""

from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.measuring import report
from wordstats.common.files import Folders
from wordstats.engine.par import GAMES_REMEMBERED, PROVISIONAL_UNTIL, PastGame, par_for
from wordstats.engine.solver import Solution, solve
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.library import Library
from wordstats.model import Board
from wordstats.rules.settings import DEFAULT_SETTINGS, FAIR, RANDOM
from wordstats.statistics.review.par import as_past_game

PLAYERS, GAMES = 60, 60
Style = Callable[[list[Solution], float, Random], set[str]]


def spotter(words: list[Solution], skill: float, random: Random) -> set[str]:
    """Sees each word with a chance that falls with its length and rarity."""

    def chance(found: Solution) -> float:
        return skill * 0.65 ** (len(found.word) - 3) * (1 if found.common else 0.1)

    return {found.word for found in words if random.random() < chance(found)}


def slow_typist(words: list[Solution], skill: float, random: Random) -> set[str]:
    """Sees as much, but the more they see, the smaller the share that they have time to type."""
    seen = sorted(spotter(words, skill, random))
    return {word for word in seen if random.random() < 1 / (1 + len(seen) / (40 * skill))}


def errors(
    lexicon: Lexicon, deal: str, style: Style, players: int, games: int
) -> list[tuple[float, float]]:
    """Each player's mean error in points: of par, and of their average over the same games."""
    random, settings = Random(0), DEFAULT_SETTINGS.changed(deal=deal)
    boards = [Board.deal(settings, lexicon, "par", number) for number in range(5 * games)]
    solved = [(board, solve(board.grid, lexicon)) for board in boards]
    results = []
    for player in range(players):
        skill = 0.2 + 0.7 * player / players
        history: list[PastGame] = []
        misses = []
        for board, words in random.sample(solved, games):
            played = style(words, skill, random)
            offer = [(board.stored_common_words, board.bonus_points)]
            game = as_past_game(offer, played, len("".join(played)))
            if len(recent := history[-GAMES_REMEMBERED:]) >= PROVISIONAL_UNTIL:
                forecasts = par_for(game.offered, recent), fmean(past.score for past in recent)
                misses.append([abs(game.score - forecast) for forecast in forecasts])
            history.append(game)
        results.append((fmean(miss[0] for miss in misses), fmean(miss[1] for miss in misses)))
    return results


def run() -> None:
    lexicon = Library(Folders.from_environment().cache).english()
    for deal in (FAIR, RANDOM):
        for style in (spotter, slow_typist):
            results = errors(lexicon, deal, style, PLAYERS, GAMES)
            par, average = map(fmean, zip(*results, strict=True))
            doubt = 2 * stdev(plain - ours for ours, plain in results) / sqrt(PLAYERS)
            result = (
                f"par errs by {par:.1f} points, the average by {average:.1f} (gap ±{doubt:.1f})"
            )
            target = "better" if deal == RANDOM else "no worse"
            report(f"simulated {style.__name__}, {deal} deals", result, target, par <= average)
