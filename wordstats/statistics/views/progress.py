"""Whether a player is getting better."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property
from itertools import accumulate, compress
from math import sqrt
from operator import not_
from statistics import fmean
from typing import Annotated, Any, NamedTuple

from sqlalchemy import String, cast, func, select

from wordstats.common.json_objects import Inline, JsonObject
from wordstats.common.text import counted
from wordstats.model import Game, WordTally, WordTotal
from wordstats.rules.counting import Purpose
from wordstats.rules.settings import board_size
from wordstats.rules.terms import OVER, Terms
from wordstats.rules.weeks import monday_of
from wordstats.statistics.base import FILTERS, Statistics, TermsJson
from wordstats.statistics.sections import Calendar, Chart, Section, Table, columns

RECENT = 10
_CHART_POINTS = 60
_CALENDAR_WEEKS = 26
_COMMON = "Common words are the everyday ones; their share leaves out games with a re-roll."
_ONLY_FULL_GAMES = "Trends use only games that count for a best and ran their full time."


class Averages(NamedTuple):
    """Over some games."""

    games: int
    date: str  # Of the last of them.
    score: float
    words_per_minute: float
    # The per cent of common words found, in games with no re-roll: that leaves a board half seen.
    one_board_share: float | None


class _Best(NamedTuple):
    terms: Terms
    score: int
    games: int

    def order(self) -> tuple[int, int, list[str], int]:
        return self.terms.size, self.terms.minutes or 0, self.terms.unusual, self.score


class BestJson(JsonObject):
    terms: Annotated[TermsJson, Inline()]
    score: int
    games: int


class WordsKnown(NamedTuple):
    date: str
    words: int


class ProgressData(NamedTuple):
    settings: TermsJson | None
    games: int
    last_ten: Averages | None
    all_time: Averages | None
    verdict: str
    trend: list[Averages]
    vocabulary: list[WordsKnown]
    bests: list[BestJson]
    days: dict[str, int]
    streak: int
    best_streak: int


class ProgressStatistics(Statistics):
    """Trends are for one kind of game: the kind that was played last, or that the filters pick."""

    name = tab = "Progress"
    options = FILTERS

    def display(self) -> Table:
        if not self._terms:
            no_trend = Table(self.title, notes=[f"No trend yet. {_ONLY_FULL_GAMES}"])
            return no_trend if self._days else self._nothing_here()
        games = self._games
        spans = {f"Since {self.scope.since}" if self.scope.since else "All time": games}
        if len(games) > RECENT:
            spans = {f"Last {RECENT}": games[-RECENT:], **spans}
        rows = [
            (
                span,
                averages.games,
                f"{averages.score:.1f}",
                "-" if averages.one_board_share is None else f"{averages.one_board_share:.0f}%",
                f"{averages.words_per_minute:.1f}",
            )
            for span, averages in zip(spans, map(self._averages, spans.values()), strict=True)
        ]
        titles = columns("", ">Games", ">Score", ">Common words", ">Words a minute")
        return Table(
            f"{self.name}: {self.scope.name} ({self._kind_line(self._terms)})",
            titles,
            rows,
            [
                self._verdict if len(games) >= 2 * RECENT else self._early_verdict,
                _ONLY_FULL_GAMES,
                _COMMON,
            ],
        )

    def sections(self) -> list[Section]:
        sections: list[Section] = [self.display()]
        if not self._days:
            return sections
        if len(trend := self._trend) > 1:
            dates = [averages.date for averages in trend]
            note = [f"Each point is about {trend[0].games:,} games."] if trend[0].games > 1 else []
            sections.append(
                Chart("Score", [averages.score for averages in trend], dates, notes=note)
            )
        shares = [(averages.one_board_share, averages.date) for averages in trend]
        if len(known := [(share, day) for share, day in shares if share is not None]) > 1:
            values, labels = zip(*known, strict=True)
            sections.append(Chart("Common words found", values, labels, "%"))
        sections.append(self._vocabulary_section())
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
                    self._titled("Personal bests"),
                    columns("Size", ">Minutes", ">Best", ">Games", "Rules"),
                    rows,
                )
            )
        return [*sections, self._calendar()]

    def data(self) -> ProgressData:
        games = self._games
        current, best = self._streaks
        return ProgressData(
            settings=TermsJson(self._terms) if self._terms else None,
            games=len(games),
            last_ten=self._averages(games[-RECENT:]) if games else None,
            all_time=self._averages(games) if games else None,
            verdict=self._verdict,
            trend=self._trend,
            vocabulary=self._vocabulary,
            bests=[BestJson(TermsJson(terms), top, count) for terms, top, count in self._bests],
            days={str(day): count for day, count in sorted(self._days.items())},
            streak=current,
            best_streak=best,
        )

    def _titled(self, name: str) -> str:
        """For a section that takes in every kind of game that the filter lets through."""
        return f"{name} ({self.scope.filter_line})" if self.scope.filters else name

    @cached_property
    def _terms(self) -> Terms | None:
        query = select(*Game.term_columns()).where(
            *self.scope.games, Game.counts_toward(Purpose.AVERAGES)
        )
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
            Game.rerolls,
        )
        query = select(*facts).where(
            *self.scope.games_to_add_up,
            Game.played_on(self._terms),
            Game.counts_toward(Purpose.AVERAGES),
        )
        return self._rows(query.order_by(Game.started_at, Game.id))

    def _averages(self, games: Sequence[Any]) -> Averages:
        assert self._terms
        dates, scores, found, total, words, rerolls = zip(*games, strict=True)
        pace = fmean(words) / (self._terms.minutes or 1)
        one_board = list(map(not_, rerolls))
        offered = sum(compress(total, one_board))
        return Averages(
            games=len(games),
            date=dates[-1],
            score=round(fmean(scores), 2),
            words_per_minute=round(pace, 2),
            one_board_share=round(100 * sum(compress(found, one_board)) / offered, 1)
            if offered
            else None,
        )

    @cached_property
    def _trend(self) -> list[Averages]:
        games = self._games
        points = min(len(games), _CHART_POINTS)
        return [
            self._averages(games[len(games) * point // points : len(games) * (point + 1) // points])
            for point in range(points)
        ]

    @property
    def _early_verdict(self) -> str:
        """What can be said before there are games enough for a trend."""
        *before, latest = (game.score for game in self._games)
        if not before:
            return f"One game so far, so {latest} is the score to beat."
        return (
            f"The latest game scored {latest}, and those before it {fmean(before):.1f} on average. "
            f"Telling a trend from luck takes {2 * RECENT} games."
        )

    @cached_property
    def gain(self) -> float | None:
        """Points a game, of late against before: 0 if chance explains it, None if too early."""
        scores = [game.score for game in self._games]
        if len(scores) < 2 * RECENT:
            return None
        recent, before = scores[-RECENT:], scores[:-RECENT]
        gain = fmean(recent) - fmean(before)
        # A little over two standard errors, so chance alone is believed about one time in twenty.
        chance = 2.2 * sqrt(_variance(recent) / RECENT + _variance(before) / len(before))
        return gain if abs(gain) > chance else 0

    @property
    def _verdict(self) -> str:
        games, gain = len(self._games), self.gain
        if gain is None:
            return f"Too few games to call a trend: {games} of the {2 * RECENT} that it takes."
        if not gain:
            return f"Your last {RECENT} are within the usual ups and downs of your earlier games."
        way = (
            "above your earlier games: you are improving"
            if gain > 0
            else "below your earlier games"
        )
        return f"Your last {RECENT} average {abs(gain):.1f} points {way}."

    def _vocabulary_section(self) -> Section:
        since, total = self.scope.since, sum(self._new_words.values())
        note = f"{counted(total, 'different word')} so far"
        if since:
            new = sum(words for day, words in self._new_words.items() if day >= since)
            note += f", {new:,} of them new since {since}"
        notes = [f"{note}."]
        if self.scope.size or self.scope.minutes:
            notes.append("This takes in games of every size and length, whatever the filter.")
        if len(self._vocabulary) < 2:
            return Table("Vocabulary", notes=notes)
        days, totals = zip(*self._vocabulary, strict=True)
        return Chart("Vocabulary", totals, days, notes=notes)

    @cached_property
    def _vocabulary(self) -> list[WordsKnown]:
        totals = zip(self._new_words, accumulate(self._new_words.values()), strict=True)
        growth = [WordsKnown(str(day), n) for day, n in totals if day >= (self.scope.since or day)]
        step = len(growth) // _CHART_POINTS + 1
        return growth[(len(growth) - 1) % step :: step]  # So that the last day is among them.

    @cached_property
    def _new_words(self) -> dict[Any, int]:
        """How many words were first played on each day, in order."""
        tally = WordTotal if self.scope.player_id is None else WordTally
        query = select(tally.first_on, func.count()).group_by(tally.first_on)
        query = query.where(*self.scope.players_in(WordTally.player_id)).order_by(tally.first_on)
        return {day: words for day, words in self._rows(query)}  # noqa: C416

    @cached_property
    def _bests(self) -> list[_Best]:
        # By player too, since an index has the games in just that order.
        kinds = Game.term_columns()
        query = select(func.max(Game.score), func.count(), *kinds).group_by(Game.player_id, *kinds)
        bests: dict[Terms, _Best] = {}
        for best, games, *terms in self._rows(
            query.where(*self.scope.games, Game.counts_toward(Purpose.BESTS))
        ):
            kind = Terms(*terms)
            _, others_best, others_games = bests.get(kind, (kind, best, 0))
            bests[kind] = _Best(kind, max(best, others_best), games + others_games)
        return sorted(bests.values(), key=_Best.order)

    @cached_property
    def _days(self) -> dict[date, int]:
        query = select(Game.last_day, func.count()).where(
            *self.scope.games_to_add_up, Game.state.in_(OVER)
        )
        return {day: count for day, count in self._rows(query.group_by(Game.last_day))}  # noqa: C416

    @cached_property
    def _streaks(self) -> tuple[int, int]:
        """The present run of days with a game, which today has yet to break, and the longest."""
        games = *self.scope.within(()).games_to_add_up, Game.counts_toward(Purpose.DAYS_STREAK)
        runs: dict[date, int] = {}
        for (day,) in sorted(self._rows(select(Game.last_day).where(*games).distinct())):
            runs[day] = runs.get(day - timedelta(1), 0) + 1
        today = self.scope.today or max(runs, default=date.max)
        return runs.get(today) or runs.get(today - timedelta(1), 0), max(runs.values(), default=0)

    def _calendar(self) -> Calendar:
        today = self.scope.today or max(self._days)
        first = monday_of(today) - timedelta(weeks=_CALENDAR_WEEKS - 1)
        counts = [self._days.get(first + timedelta(n), 0) for n in range((today - first).days + 1)]
        current, best = self._streaks
        streak = f"Streak: {counted(current, 'day')}. Longest: {counted(best, 'day')}."
        if self.scope.filters:
            streak += " Streaks take in every game, whatever the filter."
        return Calendar(self._titled("Days played"), first, counts, [streak])


def _variance(values: Sequence[int]) -> float:
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values) / (len(values) - 1)
