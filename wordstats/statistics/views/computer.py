"""The computer's record in the word game. It is no profile, so it has no games of its own."""

from collections import Counter
from typing import Any

from sqlalchemy import Select, select

from wordstats.model import Game
from wordstats.rules.rivals import LEVELS
from wordstats.rules.terms import OVER
from wordstats.statistics.base import Scope
from wordstats.statistics.sections import Cell, Table, columns
from wordstats.statistics.views.results import RESULT_TITLES, result_of, results_of


def games_against_the_computer(scope: Scope) -> Select[*tuple[Any, ...]]:
    games = select(Game.rival_level, Game.score, Game.rival_score)
    return games.where(*scope.games_to_add_up, Game.rival_level.is_not(None), Game.state.in_(OVER))


class ComputerRecord:
    """From the player's side."""

    def __init__(self, games: list[Any]) -> None:
        self.points = sum(game.score for game in games), sum(game.rival_score for game in games)
        results = {level: Counter[str]() for level in LEVELS}
        for level, score, rival_score in games:
            results[level][result_of(score - rival_score)] += 1
        self.in_all = results_of(sum(results.values(), Counter()))
        self.by_level = {level: results_of(times) for level, times in results.items() if times}

    def table(self, title: str) -> Table:
        rows: list[list[Cell]] = [
            [level, *results.values()] for level, results in self.by_level.items()
        ]
        if len(rows) > 1:
            rows.append(["any", *self.in_all.values()])
        note = "A game that was quit is set against the computer's whole score."
        return Table(title, columns("Level", *RESULT_TITLES), rows, [note])

    def to_json(self) -> dict[str, Any]:
        return {**self.in_all, "by_level": self.by_level}
