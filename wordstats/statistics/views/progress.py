"""Whether a player is getting better."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property
from itertools import accumulate
from math import sqrt
from statistics import fmean
from typing import Any, NamedTuple

from sqlalchemy import String, cast, func, select

from wordstats.model import Game, WordTally, WordTotal
from wordstats.rules.settings import board_size
from wordstats.rules.terms import OVER, Terms
from wordstats.statistics.base import NO_GAMES, Statistics
from wordstats.statistics.sections import Calendar, Chart, Section, Table, columns
from wordstats.text import counted

RECENT = 10
_CHART_POINTS = 60
_CALENDAR_WEEKS = 26
_COMMON = "Common words are the everyday ones on a board."
_ONLY_FULL_GAMES = "Trends use only games that count for a best and ran their full time."


class Form(NamedTuple):
    """Averages over some games."""

    games: int
    date: str  # Of the last of them.
    score: float
    share: float  # Of the boards' common words, in per cent.
    words_per_minute: float


class _Best(NamedTuple):
    terms: Terms
    score: int
    games: int

    def order(self) -> tuple[int, int, list[str], int]:
        return self.terms.size, self.terms.minutes or 0, self.terms.unusual, self.score


class ProgressStatistics(Statistics):
    """Trends are for one kind of game: the kind that was played last, or that the filters pick."""

    name = tab = "Progress"
    options = ("size", "minutes", "since")

    def display(self) -> Table:
        if not self._terms:
            return Table(
                self.title, notes=[f"No trend yet. {_ONLY_FULL_GAMES}" if self._days else NO_GAMES]
            )
        games = self._games
        spans = {"All time": games}
        if len(games) > RECENT:
            spans = {f"Last {RECENT}": games[-RECENT:], **spans}
        rows = [
            (
                span,
                form.games,
                f"{form.score:.1f}",
                f"{form.share:.0f}%",
                f"{form.words_per_minute:.1f}",
            )
            for span, form in zip(spans, map(self._form, spans.values()), strict=True)
        ]
        titles = columns("", ">Games", ">Score", ">Common words", ">Words a minute")
        return Table(
            f"{self.title} ({self._terms.line(brief=True)})",
            titles,
            rows,
            [self._verdict, _ONLY_FULL_GAMES],
        )

    def sections(self) -> list[Section]:
        sections: list[Section] = [self.display()]
        if not self._days:
            return sections
        if len(trend := self._trend) > 1:
            dates = [form.date for form in trend]
            note = [f"Each point is about {trend[0].games:,} games."] if trend[0].games > 1 else []
            sections.append(Chart("Score", [form.score for form in trend], dates, notes=note))
            shares = [form.share for form in trend]
            sections.append(Chart("Common words found", shares, dates, "%", [_COMMON]))
        days = [day for day, _ in self._vocabulary]
        totals = [total for _, total in self._vocabulary]
        so_far = [f"{counted(totals[-1] if totals else 0, 'different word')} so far."]
        sections.append(
            Chart("Vocabulary", totals, days, notes=so_far)
            if len(totals) > 1
            else Table("Vocabulary", notes=so_far)
        )
        if self._bests:
            rows = [
                (
                    board_size(terms.size),
                    terms.minutes or 0,
                    best,
                    games,
                    ", ".join(terms.unusual) or "usual",
                )
                for terms, best, games in self._bests
            ]
            sections.append(
                Table(
                    "Personal bests", columns("Size", ">Minutes", ">Best", ">Games", "Rules"), rows
                )
            )
        return [*sections, self._calendar()]

    def to_json(self) -> dict[str, Any]:
        games = self._games
        current, best = self._streaks()
        return {
            "settings": self._terms.to_json() if self._terms else None,
            "games": len(games),
            "last_ten": self._form(games[-RECENT:])._asdict() if games else None,
            "all_time": self._form(games)._asdict() if games else None,
            "verdict": self._verdict,
            "trend": [form._asdict() for form in self._trend],
            "vocabulary": [{"date": day, "words": words} for day, words in self._vocabulary],
            "bests": [
                {**terms.to_json(), "score": top, "games": n} for terms, top, n in self._bests
            ],
            "days": {str(day): count for day, count in sorted(self._days.items())},
            "streak": current,
            "best_streak": best,
        }

    @cached_property
    def _terms(self) -> Terms | None:
        query = select(*Game.term_columns()).where(*self.scope.games, Game.shows_form())
        latest = self._rows(query.order_by(Game.started_at.desc(), Game.id.desc()).limit(1))
        return Terms(*latest[0]) if latest else None

    @cached_property
    def _games(self) -> Sequence[Any]:
        if not self._terms:
            return []
        # The date comes as text, since parsing 100,000 of them would be most of the work.
        facts = (
            cast(Game.local_date, String),
            Game.score,
            Game.common_found,
            Game.common_total,
            Game.word_count,
        )
        query = select(*facts).where(
            *self.scope.games, Game.played_on(self._terms), Game.shows_form()
        )
        return self._rows(query.order_by(Game.started_at, Game.id))

    def _form(self, games: Sequence[Any]) -> Form:
        assert self._terms
        dates, scores, found, total, words = zip(*games, strict=True)
        share = 100 * sum(found) / (sum(total) or 1)
        pace = fmean(words) / (self._terms.minutes or 1)
        return Form(len(games), dates[-1], round(fmean(scores), 2), round(share, 1), round(pace, 2))

    @cached_property
    def _trend(self) -> list[Form]:
        games = self._games
        points = min(len(games), _CHART_POINTS)
        return [
            self._form(games[len(games) * point // points : len(games) * (point + 1) // points])
            for point in range(points)
        ]

    @cached_property
    def _verdict(self) -> str:
        scores = [game.score for game in self._games]
        if len(scores) < 2 * RECENT:
            return (
                f"Too few games to call a trend: {len(scores)} of the {2 * RECENT} that it takes."
            )
        recent, before = scores[-RECENT:], scores[:-RECENT]
        gain = fmean(recent) - fmean(before)
        # A little over two standard errors, so chance alone is believed about one time in twenty.
        if abs(gain) <= 2.2 * sqrt(_variance(recent) / RECENT + _variance(before) / len(before)):
            return f"Your last {RECENT} are within the usual ups and downs of your earlier games."
        way = (
            "above your earlier games: you are improving"
            if gain > 0
            else "below your earlier games"
        )
        return f"Your last {RECENT} average {abs(gain):.1f} points {way}."

    @cached_property
    def _vocabulary(self) -> list[tuple[str, int]]:
        player_id = self.scope.player_id
        tally = WordTotal if player_id is None else WordTally
        query = (
            select(tally.first_on, func.count()).group_by(tally.first_on).order_by(tally.first_on)
        )
        rows = self._rows(query if player_id is None else query.filter_by(player_id=player_id))
        growth = list(
            zip((str(day) for day, _ in rows), accumulate(n for _, n in rows), strict=True)
        )
        step = len(growth) // _CHART_POINTS + 1
        return growth[(len(growth) - 1) % step :: step]  # So that the last day is among them.

    @cached_property
    def _bests(self) -> list[_Best]:
        query = select(func.max(Game.score), func.count(), *Game.term_columns()).group_by(
            *Game.term_columns()
        )
        rows = self._rows(query.where(*self.scope.games, Game.counts_for_best()))
        bests = [_Best(Terms(*terms), best, games) for best, games, *terms in rows]
        return sorted(bests, key=_Best.order)

    @cached_property
    def _days(self) -> dict[date, int]:
        query = select(Game.local_date, func.count()).where(
            *self.scope.players, Game.state.in_(OVER)
        )
        return {day: count for day, count in self._rows(query.group_by(Game.local_date))}  # noqa: C416

    def _streaks(self) -> tuple[int, int]:
        """The present run of days with a game, which today has yet to break, and the longest."""
        runs: dict[date, int] = {}
        for day in sorted(self._days):
            runs[day] = runs.get(day - timedelta(1), 0) + 1
        today = self.scope.today or max(runs, default=date.max)
        return runs.get(today) or runs.get(today - timedelta(1), 0), max(runs.values(), default=0)

    def _calendar(self) -> Calendar:
        today = self.scope.today or max(self._days)
        first = today - timedelta(weeks=_CALENDAR_WEEKS - 1, days=today.weekday())
        counts = [self._days.get(first + timedelta(n), 0) for n in range((today - first).days + 1)]
        current, best = self._streaks()
        streak = f"Streak: {counted(current, 'day')}. Longest: {counted(best, 'day')}."
        return Calendar("Days played", first, counts, [streak])


def _variance(values: Sequence[int]) -> float:
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values) / (len(values) - 1)
