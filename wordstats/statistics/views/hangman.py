"""Apples and Hangman together."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import Annotated, NamedTuple

from sqlalchemy import select

from wordstats.common.json_objects import Inline, JsonObject
from wordstats.model.guessing import GuessingGame
from wordstats.rules.guessing import Status, Variant
from wordstats.statistics.base import Statistics, Totals
from wordstats.statistics.sections import Cell, Table, figures
from wordstats.store.families import later_copies


class _Record(NamedTuple):
    played: int
    won: int
    lost: int
    current_streak: int
    best_streak: int
    average_misses: float | None
    beaten_by: list[str]  # The latest first.
    by_game: dict[str, int]


class HangmanData(JsonObject):
    record: Annotated[_Record, Inline()]
    beaten_by: list[str]  # This page of them.
    beaten_by_total: int


class HangmanStatistics(Statistics):
    name = "Apples and Hangman"
    tab = "Apples & Hangman"
    options = ("since",)

    def display(self) -> Table:
        record = self._record
        if not record.played:
            return self._nothing_here("No games of Apples or Hangman yet.")
        shown: dict[str, Cell] = {
            "Played": ", ".join(
                f"{n:,} of {look.title()}" for look, n in record.by_game.items() if n
            ),
            "Won": record.won,
            "Lost": record.lost,
        }
        is_one_player = self.scope.player_id is not None
        if is_one_player:  # A run of wins by different people is no streak.
            shown |= {"Current streak": record.current_streak, "Best streak": record.best_streak}
        shown["Average misses"] = f"{record.average_misses:.1f}"
        words, more = self._slice(record.beaten_by)
        shown[f"Words that beat {'you' if is_one_player else 'them'}"] = ", ".join(words) or "none"
        notes = self._part_shown(len(record.beaten_by), "words, the latest first")
        return replace(figures(self.title, shown, notes), more=more)

    def data(self) -> HangmanData:
        words = self._record.beaten_by
        return HangmanData(self._record, self._slice(words)[0], len(words))

    @cached_property
    def _totals(self) -> Totals:
        return Totals(self._record.played, self._record.won, self._record.lost)

    @cached_property
    def _record(self) -> _Record:
        won = GuessingGame.status == Status.WON
        facts = GuessingGame.misses, GuessingGame.secret, GuessingGame.look, GuessingGame.alphabet
        query = select(won, *facts).where(
            GuessingGame.status != Status.PLAYING,
            GuessingGame.id.not_in(later_copies(GuessingGame.__tablename__)),
            *self.scope.players_in(GuessingGame.player_id),
            *self.scope.days_in(GuessingGame.local_date),
        )
        games = self._rows(query.order_by(GuessingGame.ended_at.desc(), GuessingGame.id.desc()))
        # The length of each run of wins, latest first; a run of losses counts as 0.
        runs = groupby(won for won, *_ in games)
        streaks = [len(list(run)) if won else 0 for won, run in runs] or [0]
        lost = (
            secret
            for won, _, secret, _, alphabet in games
            if not won and self._shown.in_alphabet(secret, alphabet)
        )
        beaten_by = list(dict.fromkeys(lost))
        misses = sum(game.misses for game in games)
        looks = Counter(game.look for game in games)
        return _Record(
            played=len(games),
            won=sum(streaks),
            lost=len(games) - sum(streaks),
            current_streak=streaks[0],
            best_streak=max(streaks),
            average_misses=round(misses / len(games), 2) if games else None,
            beaten_by=beaten_by,
            by_game={look: looks[look] for look in Variant},
        )
