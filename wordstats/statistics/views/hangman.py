"""Apples and Hangman together."""

from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import select

from wordstats.model.guessing import GuessingGame
from wordstats.rules.guessing import Status
from wordstats.statistics.base import NO_GAMES, Statistics, Totals
from wordstats.statistics.sections import Table, figures


class _Record(NamedTuple):
    played: int
    won: int
    lost: int
    current_streak: int
    best_streak: int
    average_misses: float | None
    beaten_by: list[str]  # The latest first.


class HangmanStatistics(Statistics):
    name = "Apples and Hangman"
    tab = "Hangman"

    def display(self) -> Table:
        record = self._record
        if not record.played:
            return Table(self.title, notes=[NO_GAMES])
        return figures(
            self.title,
            {
                "Played": record.played,
                "Won": record.won,
                "Lost": record.lost,
                "Current streak": record.current_streak,
                "Best streak": record.best_streak,
                "Average misses": f"{record.average_misses:.1f}",
                "Words that beat you": ", ".join(record.beaten_by) or "none",
            },
        )

    def to_json(self) -> dict[str, Any]:
        return self._record._asdict()

    @cached_property
    def _totals(self) -> Totals:
        return Totals(self._record.played, self._record.won, self._record.lost)

    @cached_property
    def _record(self) -> _Record:
        query = select(GuessingGame.status == Status.WON, GuessingGame.misses, GuessingGame.secret)
        query = query.where(GuessingGame.status != Status.PLAYING)
        if self.scope.player_id is not None:
            query = query.where(GuessingGame.player_id == self.scope.player_id)
        games = self._rows(query.order_by(GuessingGame.ended_at.desc(), GuessingGame.id.desc()))
        # The length of each run of wins, latest first; a run of losses counts as 0.
        runs = groupby(won for won, _, _ in games)
        streaks = [len(list(run)) if won else 0 for won, run in runs] or [0]
        beaten_by = list(dict.fromkeys(secret for won, _, secret in games if not won))
        misses = sum(game.misses for game in games)
        return _Record(
            played=len(games),
            won=sum(streaks),
            lost=len(games) - sum(streaks),
            current_streak=streaks[0],
            best_streak=max(streaks),
            average_misses=round(misses / len(games), 2) if games else None,
            beaten_by=self._slice(beaten_by)[0],
        )
