"""The base class of every view."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeVarTuple

from sqlalchemy import ColumnElement, Row, Select, func, select

from wordstats.errors import InputError
from wordstats.model import Game
from wordstats.rules.game_terms import OVER
from wordstats.statistics.sections import Table
from wordstats.store.database import MAX_ID, Database

Ts = TypeVarTuple("Ts")

NO_GAMES = "No games yet. Play one, and it will be here."


@dataclass(frozen=True)
class Scope:
    """Whose games a view covers: one player's, or by default everyone's."""

    player_id: int | None = None
    name: str = "all players"

    @property
    def games(self) -> list[ColumnElement[bool]]:
        """The conditions that pick those games."""
        return [] if self.player_id is None else [Game.player_id == self.player_id]


@dataclass(frozen=True)
class Page:
    number: int = 1
    limit: int | None = None  # None puts everything on one page.

    def __post_init__(self) -> None:
        for label, value in (("page", self.number), ("limit", self.limit)):
            if value is not None and not 1 <= value <= MAX_ID:
                raise InputError(f"The {label} must be from 1 to {MAX_ID:,}.")

    @property
    def offset(self) -> int:
        return (self.number - 1) * (self.limit or MAX_ID)

    def next(self) -> "Page":
        return Page(self.number + 1, self.limit)


class _Totals(NamedTuple):
    games: int
    positive: int
    negative: int


class Statistics(ABC):
    """A view of the games in a scope. Each queries once, so make a new one for new figures."""

    name: ClassVar[str]
    tab: ClassVar[str]  # A word for it, where there is little room.
    page_length: ClassVar[int] = 20
    is_list: ClassVar[bool] = False  # One table, which may run to many pages.

    def __init__(self, db: Database, scope: Scope | None = None, page: Page | None = None) -> None:
        self.db = db
        self.scope = scope or Scope()
        self.page = page or Page(limit=self.page_length)

    @abstractmethod
    def display(self) -> Table:
        """The view's main table."""

    @abstractmethod
    def to_json(self) -> Any:
        """The same facts for a program."""

    def sections(self) -> list[Table]:
        """Everything to draw, from the top."""
        return [self.display()]

    @property
    def title(self) -> str:
        return f"{self.name}: {self.scope.name}"

    @property
    def positive(self) -> int:
        """Points from words, over the finished games."""
        return self._totals.positive

    @property
    def negative(self) -> int:
        """Points spent on re-rolls, over the finished games."""
        return self._totals.negative

    @property
    def final_score(self) -> int:
        return self.positive - self.negative

    @property
    def points(self) -> float | None:
        """Points a game, on average."""
        return self.final_score / self._totals.games if self._totals.games else None

    @cached_property
    def _totals(self) -> _Totals:
        totals = select(func.count(), func.sum(Game.positive), func.sum(Game.negative))
        (row,) = self._rows(totals.where(*self.scope.games, Game.state.in_(OVER)))
        return _Totals(*(figure or 0 for figure in row))

    def _rows(self, query: Select[*Ts]) -> list[Row[*Ts]]:
        with self.db.reading() as session:
            return list(session.execute(query))

    def _page_of(self, query: Select[*Ts]) -> tuple[list[Row[*Ts]], bool]:
        """This page's rows, and whether more follow. Counting them all would be the slow part."""
        limit = self.page.limit
        rows = self._rows(query.offset(self.page.offset).limit(limit and limit + 1))
        return rows[:limit], limit is not None and len(rows) > limit

    def _nothing_here(self, when_empty: str = NO_GAMES) -> Table:
        past_end = f"There is no page {self.page.number}. Go back to an earlier one."
        return Table(self.title, notes=[past_end if self.page.number > 1 else when_empty])
