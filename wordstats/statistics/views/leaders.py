"""The household, ranked."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import func, select

from wordstats.model import Game, Player
from wordstats.statistics.base import Statistics
from wordstats.statistics.like import LIKE_COLUMNS, Like
from wordstats.statistics.sections import Table, columns

_ENOUGH_GAMES = 5


class Leader(NamedTuple):
    rank: int | None  # None with no game of this kind.
    player: str
    best: int | None
    average: float | None
    games: int
    unique_words: int


class LeaderStatistics(Statistics):
    """By best score, in the kind of game that the most people play, or that the filters pick."""

    name = tab = "Leaders"
    options = ("size", "minutes", "since")
    page_length = 50

    def display(self) -> Table:
        like, leaders = self._ranking
        leaders, more = self._slice(leaders)
        if like is None or not leaders:
            return Table(self.name, notes=["No game counts toward a personal best yet."])
        rows = [
            (
                leader.rank or "-",
                leader.player,
                "-" if leader.best is None else leader.best,
                "-"
                if leader.average is None
                else f"{leader.average:.1f}" + "*" * (leader.games < _ENOUGH_GAMES),
                leader.games,
                leader.unique_words,
            )
            for leader in leaders
        ]
        notes = ["Only like games are compared. Filter by size or minutes to rank another kind."]
        if any(0 < leader.games < _ENOUGH_GAMES for leader in leaders):
            notes.insert(0, f"* From fewer than {_ENOUGH_GAMES} games.")
        titles = columns(">Rank", "Player", ">Best", ">Average", ">Games", ">Different words")
        return Table(f"{self.name} ({like})", titles, rows, notes, more=more)

    def to_json(self) -> list[dict[str, Any]]:
        like, leaders = self._ranking
        settings = like.to_json() if like else None
        return [{**leader._asdict(), "settings": settings} for leader in self._slice(leaders)[0]]

    @cached_property
    def _ranking(self) -> tuple[Like | None, list[Leader]]:
        facts = Game.player_id, func.max(Game.score), func.sum(Game.score), func.count()
        query = select(*facts, *LIKE_COLUMNS).group_by(Game.player_id, *LIKE_COLUMNS)
        rows = self._rows(
            query.where(*replace(self.scope, player_id=None).games, Game.counts_for_best())
        )
        people, games = Counter[Like](), Counter[Like]()
        for row in rows:
            people[Like(*row[4:])] += 1
            games[Like(*row[4:])] += row[3]
        like = max(people, key=lambda kind: (people[kind], games[kind], str(kind)), default=None)
        results = {
            row[0]: (row[1], round(row[2] / row[3], 2), row[3])
            for row in rows
            if Like(*row[4:]) == like
        }
        leaders = []
        for player_id, name, words in self._rows(
            select(Player.id, Player.name, Player.unique_words)
        ):
            if own := results.get(player_id):
                rank = 1 + sum(other[:2] > own[:2] for other in results.values())
                leaders.append(Leader(rank, name, *own, words))
            else:
                leaders.append(Leader(None, name, None, None, 0, words))
        leaders.sort(key=lambda leader: (leader.rank or inf, leader.player.casefold()))
        return like, leaders
