"""A player at a glance."""

from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import func, select

from wordstats.model import Game, Player, WordTotal
from wordstats.statistics.base import NO_GAMES, Statistics
from wordstats.statistics.sections import Section, Table, figures
from wordstats.statistics.views.games import GameScoreStatistics
from wordstats.statistics.views.words import WordStatistics


class _Figures(NamedTuple):
    games: int
    best_score: int | None  # Among the games that count toward personal bests.
    highest_score: int | None  # Among all.
    unique_words: int


class SummaryStatistics(Statistics):
    name = tab = "Summary"
    page_length = 5

    def display(self) -> Table:
        games, best, highest, unique_words = self._figures
        if not games:
            return Table(self.title, notes=[NO_GAMES])
        return figures(
            self.title,
            {
                "Games": games,
                "Best score": f"none that counts yet (highest: {highest})"
                if best is None
                else best,
                "Average": "no game finished" if self.points is None else f"{self.points:.1f}",
                "All points": f"{self.final_score:,} (+{self.positive:,}, -{self.negative:,})",
                "Different words": unique_words,
            },
        )

    def sections(self) -> list[Section]:
        tops = self._tops() if self._figures.games else ()
        return [self.display(), *(view.display() for view in tops)]

    def to_json(self) -> dict[str, Any]:
        games, words = self._tops()
        return {
            "player": self.scope.name if self.scope.player_id else None,
            **self._figures._asdict(),
            "average": None if self.points is None else round(self.points, 2),
            "positive": self.positive,
            "negative": self.negative,
            "top_games": games.to_json(),
            "top_words": words.to_json(),
        }

    def _tops(self) -> tuple[Statistics, Statistics]:
        arguments = self.db, self.scope, self.page
        return GameScoreStatistics(*arguments), WordStatistics(*arguments)

    @cached_property
    def _figures(self) -> _Figures:
        words = (
            select(func.count()).select_from(WordTotal)
            if self.scope.player_id is None
            else select(Player.unique_words).filter_by(id=self.scope.player_id)
        )
        best = func.max(Game.score).filter(Game.counts_for_best())
        query = select(func.count(), best, func.max(Game.score), words.scalar_subquery())
        return _Figures(*self._rows(query.where(*self.scope.games))[0])
