"""A player at a glance."""

from collections import Counter
from functools import cached_property
from typing import Annotated, NamedTuple

from sqlalchemy import CompoundSelect, column, func, literal, select, table

from wordstats.common.json_objects import Inline, JsonObject
from wordstats.common.text import counted, listed
from wordstats.model import Game
from wordstats.rules.counting import Purpose
from wordstats.rules.terms import Terms
from wordstats.statistics.base import FILTERS, Scope, Shows, Statistics, TermsJson
from wordstats.statistics.sections import Cell, Section, Table, figures
from wordstats.statistics.views.games import GameJson, GameScoreStatistics
from wordstats.statistics.views.words import WordCount, WordStatistics
from wordstats.store.families import later_copies

OTHER_GAMES = {"apples": "Apples", "hangman": "Hangman", "oxo": "Noughts and Crosses"}

# Not the models, since loading those would slow the start.
_GUESSING = table("guessing_games", *map(column, ("id", "player_id", "look", "ended_at"))).c
_OXO = table("oxo_games", column("id"), column("ended_at")).c
_SEATS = table("oxo_seats", column("game_id"), column("player_id")).c

_RECENT = 20
_NOTHING_PLAYED = "No games yet. Play one, and it will be here."


def other_games_finished(scope: Scope) -> CompoundSelect[str, int]:
    """How many of each, by its key."""
    guessing = select(_GUESSING.look, func.count()).where(
        _GUESSING.ended_at.is_not(None), *scope.players_in(_GUESSING.player_id)
    )
    guessing = guessing.where(_GUESSING.id.not_in(later_copies("guessing_games")))
    oxo = select(literal("oxo"), func.count(_OXO.id.distinct())).where(
        _SEATS.game_id == _OXO.id, _OXO.ended_at.is_not(None), *scope.players_in(_SEATS.player_id)
    )
    oxo = oxo.where(_OXO.id.not_in(later_copies("oxo_games")))
    return guessing.group_by(_GUESSING.look).union_all(oxo)


class _Figures(NamedTuple):
    games: int
    highest_score: int | None  # Shown until a game counts toward a personal best.


class _UsualGame(NamedTuple):
    """The kind of game that has been played most of late."""

    terms: Terms
    best: int
    full_games: int  # Those that ran their full time, which alone make the average.
    average: float | None


class UsualGameJson(JsonObject):
    settings: TermsJson
    usual: Annotated[_UsualGame, Inline(hide=["terms"])]


class SummaryData(JsonObject):
    player: str | None
    figures: Annotated[_Figures, Inline()]
    unique_words: int
    positive: int
    negative: int
    usual: UsualGameJson | None
    other_games: dict[str, int] | None
    top_games: list[GameJson]
    top_words: list[WordCount]


class SummaryStatistics(Statistics):
    name = tab = "Summary"
    options = FILTERS
    shows = Shows.PLAYED_WORDS
    page_length = 5

    def display(self) -> Table:
        if not self._figures.games:
            others = self._other_games_line
            return self._nothing_here(
                f"No word games yet, but {others}." if others else _NOTHING_PLAYED
            )
        shown: dict[str, Cell] = {
            "Word games": self._figures.games,
            **self._best_and_average(),
            "Points in all": f"{self.final_score:,} (+{self.positive:,}, -{self.negative:,})",
            "Different words": self._words.different,
        }
        if not self.scope.filters and self._other_games_line:
            shown["Other games"] = self._other_games_line
        return figures(self.title, shown)

    def sections(self) -> list[Section]:
        tops = (self._games, self._words) if self._figures.games else ()
        return [self.display(), *(view.display() for view in tops)]

    def data(self) -> SummaryData:
        usual = self._usual
        return SummaryData(
            player=self.scope.name if self.scope.player_id else None,
            figures=self._figures,
            unique_words=self._words.different,
            positive=self.positive,
            negative=self.negative,
            usual=UsualGameJson(TermsJson(usual.terms), usual) if usual else None,
            other_games=None if self.scope.filters else self._other_games,
            top_games=self._games.data(),
            top_words=self._words.data(),
        )

    @property
    def points(self) -> float | None:
        """Over the full games of the usual kind, since an average of unlike games misleads."""
        return self._usual.average if self._usual else None

    def _best_and_average(self) -> dict[str, Cell]:
        if not (usual := self._usual):
            return {"Best": f"none that counts yet (highest: {self._figures.highest_score})"}
        kind, games = usual.terms.line(brief=True), counted(usual.full_games, "full game")
        average = f"{self.points:.1f} over {games}" if usual.full_games else "no full game yet"
        return {f"Best at {kind}": usual.best, f"Average at {kind}": average}

    @cached_property
    def _games(self) -> GameScoreStatistics:
        games = GameScoreStatistics(self.db, self.scope, self.page)
        games._hidden = self._hidden
        return games

    @cached_property
    def _words(self) -> WordStatistics:
        words = WordStatistics(self.db, self.scope, self.page)
        words._hidden = self._hidden
        return words

    @cached_property
    def _figures(self) -> _Figures:
        query = select(func.count(), func.max(Game.score))
        return _Figures(*self._rows(query.where(*self.scope.games_to_add_up))[0])

    @cached_property
    def _usual(self) -> _UsualGame | None:
        latest = select(*Game.term_columns()).where(*self.scope.games)
        latest = latest.order_by(Game.started_at.desc(), Game.id.desc()).limit(_RECENT)
        recent = self._rows(latest.where(Game.counts_toward(Purpose.AVERAGES))) or self._rows(
            latest.where(Game.counts_toward(Purpose.BESTS))
        )
        if not recent:
            return None
        ((terms, _),) = Counter(Terms(*row) for row in recent).most_common(1)
        query = select(
            func.max(Game.score),
            func.count().filter(Game.counts_toward(Purpose.AVERAGES)),
            func.sum(Game.score).filter(Game.counts_toward(Purpose.AVERAGES)),
        )
        alike = query.where(
            *self.scope.games_to_add_up, Game.played_on(terms), Game.counts_toward(Purpose.BESTS)
        )
        ((best, games, total),) = self._rows(alike)
        return _UsualGame(terms, best, games, round(total / games, 2) if games else None)

    @cached_property
    def _other_games(self) -> dict[str, int]:
        """How many of each have been finished."""
        with self.db.reading() as session:
            rows = session.execute(other_games_finished(self.scope)).all()
        counts = {row[0]: row[1] for row in rows}
        return {name: counts.get(name, 0) for name in OTHER_GAMES}

    @property
    def _other_games_line(self) -> str:
        parts = [
            f"{counted(games, 'game')} of {OTHER_GAMES[name]}"
            for name, games in self._other_games.items()
            if games
        ]
        return listed(parts) if parts else ""
