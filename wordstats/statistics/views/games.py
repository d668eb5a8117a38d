"""Games by final score."""

from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import select

from wordstats.model import Game, Player
from wordstats.rules.terms import Exclusion, Mode, mark_of
from wordstats.statistics.base import Statistics
from wordstats.statistics.sections import Cell, Table, columns

MARK_NOTE = "* Does not count toward personal bests."


class GameScore(NamedTuple):
    id: int
    score: int
    rerolls: int
    words: int
    size: int
    minutes: int | None
    best_word: str | None
    player: str
    date: str
    mode: Mode
    mark: Exclusion | None


class GameScoreStatistics(Statistics):
    name = "Games by score"
    tab = "Games"
    is_list = True
    options = ("size", "minutes", "since")

    @property
    def games(self) -> list[GameScore]:
        return self._page[0]

    def display(self) -> Table:
        games, more = self._page
        if not games:
            return self._nothing_here()
        everyone = self.scope.player_id is None
        titles = [">Game", ">Score", ">Re-rolls", ">Words", "Best word"]
        return Table(
            self.title,
            columns(*titles, "Player" if everyone else "Date", "Note"),
            [_cells(game, game.player if everyone else game.date) for game in games],
            [MARK_NOTE] if any(game.mark for game in games) else [],
            [game.id for game in games],
            more,
        )

    def to_json(self) -> list[dict[str, Any]]:
        return [game._asdict() for game in self.games]

    @cached_property
    def _page(self) -> tuple[list[GameScore], bool]:
        # Plain columns, since the ORM's objects cost more than the query does.
        query = select(Game.__table__, Player.name).join(Player).where(*self.scope.games)
        rows, more = self._page_of(query.order_by(Game.score.desc(), Game.id))
        return [
            GameScore(
                row.id,
                row.score,
                row.rerolls,
                row.word_count,
                row.size,
                row.minutes,
                row.best_word,
                row.name,
                str(row.local_date),
                row.mode,
                mark_of(row.state, row.exclusion),
            )
            for row in rows
        ], more


def _cells(game: GameScore, who_or_when: str) -> list[Cell]:
    mode = "" if game.mode is Mode.NORMAL else f" {game.mode}"
    note = f"* {game.mark}" if game.mark else f"{game.size}x{game.size} {game.minutes} min{mode}"
    return [game.id, game.score, game.rerolls, game.words, game.best_word or "", who_or_when, note]
