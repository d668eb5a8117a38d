"""Words by how often they were played."""

from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import select

from wordstats.model import WordTally, WordTotal
from wordstats.rules.letters import fold
from wordstats.statistics.base import Page, Scope, Statistics
from wordstats.statistics.sections import Table, columns
from wordstats.store.database import Database
from wordstats.text import shown


class WordCount(NamedTuple):
    word: str
    times: int


class WordStatistics(Statistics):
    name = "Words by times played"
    tab = "Words"
    is_list = True

    def __init__(
        self, db: Database, scope: Scope | None = None, page: Page | None = None, search: str = ""
    ) -> None:
        super().__init__(db, scope, page)
        self.search = shown(fold(search.strip()))

    @property
    def words(self) -> list[WordCount]:
        return self._page[0]

    def display(self) -> Table:
        words, more = self._page
        if words:
            return Table(self.title, columns("Word", ">Times"), words, more=more)
        if self.search:
            return self._nothing_here(f"No played word has '{self.search}' in it.")
        return self._nothing_here("No words yet. Play a game, and they will be here.")

    def to_json(self) -> list[dict[str, Any]]:
        return [word._asdict() for word in self.words]

    @cached_property
    def _page(self) -> tuple[list[WordCount], bool]:
        player_id = self.scope.player_id
        tally = WordTotal if player_id is None else WordTally
        query = select(tally.word, tally.times).order_by(tally.times.desc(), tally.word)
        if player_id is not None:
            query = query.filter_by(player_id=player_id)
        if self.search:
            query = query.where(tally.word.contains(self.search, autoescape=True))
        rows, more = self._page_of(query)
        return [WordCount(*row) for row in rows], more
