"""The household, ranked."""

from collections import defaultdict
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import func, select

from wordstats.model import Game, Player
from wordstats.rules.match import rank_among
from wordstats.rules.terms import Terms
from wordstats.statistics.base import Statistics
from wordstats.statistics.sections import Cell, Table, columns

_ENOUGH_GAMES = 5


class Leader(NamedTuple):
    rank: int | None  # None with no game of this kind.
    player: str
    best: int | None
    average: float | None
    games: int
    unique_words: int


class _Result(NamedTuple):
    best: int
    average: float
    games: int


class LeaderStatistics(Statistics):
    """By best score, in the kind of game that the most people play, or that the filters pick."""

    name = tab = "Leaders"
    options = ("size", "minutes", "since")
    page_length = 50

    def display(self) -> Table:
        terms, leaders = self._ranking
        leaders, more = self._slice(leaders)
        if terms is None or not leaders:
            return Table(self.name, notes=["No game counts toward a personal best yet."])
        notes = ["Only like games are compared. Filter by size or minutes to rank another kind."]
        if any(0 < leader.games < _ENOUGH_GAMES for leader in leaders):
            notes.insert(0, f"* From fewer than {_ENOUGH_GAMES} games.")
        return Table(
            f"{self.name} ({terms.line(brief=True)})",
            columns(">Rank", "Player", ">Best", ">Average", ">Games", ">Different words"),
            [_cells(leader) for leader in leaders],
            notes,
            more=more,
        )

    def to_json(self) -> list[dict[str, Any]]:
        terms, leaders = self._ranking
        settings = terms.to_json() if terms else None
        return [{**leader._asdict(), "settings": settings} for leader in self._slice(leaders)[0]]

    @cached_property
    def _ranking(self) -> tuple[Terms | None, list[Leader]]:
        by_terms = self._results_by_terms()

        def popularity(terms: Terms) -> tuple[int, int, str]:
            results = by_terms[terms].values()
            return len(results), sum(result.games for result in results), terms.line(brief=True)

        terms = max(by_terms, key=popularity, default=None)
        results = by_terms[terms] if terms else {}
        merits = [(result.best, result.average) for result in results.values()]
        leaders = []
        for player_id, name, words in self._rows(
            select(Player.id, Player.name, Player.unique_words)
        ):
            if own := results.get(player_id):
                rank = rank_among(merits, (own.best, own.average))
                leader = Leader(rank, name, **own._asdict(), unique_words=words)
            else:
                leader = Leader(None, name, best=None, average=None, games=0, unique_words=words)
            leaders.append(leader)
        leaders.sort(key=lambda leader: (leader.rank or inf, leader.player.casefold()))
        return terms, leaders

    def _results_by_terms(self) -> dict[Terms, dict[int, _Result]]:
        """For each kind of game, each player's result."""
        facts = Game.player_id, func.max(Game.score), func.sum(Game.score), func.count()
        query = select(*facts, *Game.term_columns()).group_by(Game.player_id, *Game.term_columns())
        query = query.where(*self.scope.filters, Game.counts_for_best())
        results: dict[Terms, dict[int, _Result]] = defaultdict(dict)
        for player_id, best, total, games, *terms in self._rows(query):
            results[Terms(*terms)][player_id] = _Result(best, round(total / games, 2), games)
        return results


def _cells(leader: Leader) -> list[Cell]:
    if leader.rank is None or leader.best is None:
        return ["-", leader.player, "-", "-", 0, leader.unique_words]
    doubt = "*" if leader.games < _ENOUGH_GAMES else ""
    average = f"{leader.average:.1f}{doubt}"
    return [leader.rank, leader.player, leader.best, average, leader.games, leader.unique_words]
