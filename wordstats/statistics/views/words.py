"""Words by how often they were played."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from sys import maxsize
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, and_, func, or_, select

from wordstats.common.text import shown
from wordstats.model import Game, PlayedWord, WordTally, WordTotal
from wordstats.rules.languages import foldings
from wordstats.rules.latin import ANY_LATIN
from wordstats.statistics.base import FILTERS, Statistics, unindexed
from wordstats.statistics.sections import Table, columns


class WordCount(NamedTuple):
    word: str  # With its accents, where its list had them.
    times: int


class WordStatistics(Statistics):
    name = "Words by times played"
    tab = "Words"
    is_list = True
    options = ("search", *FILTERS)

    @property
    def words(self) -> list[WordCount]:
        return self._page[0]

    @property
    def different(self) -> int:
        """How many words there are, on all pages."""
        if self.scope.filters:
            return len(self._counted_afresh)
        words = self._tallies().order_by(None).subquery()
        return self._rows(select(func.count()).select_from(words))[0][0]

    def display(self) -> Table:
        words, more = self._page
        if words:
            return Table(self.title, columns("Word", ">Times"), words, more=more)
        if self._search:
            where = " that fits the filter" if self.scope.filters else ""
            return self._nothing_on_this_page(f"No played word{where} has '{self._search}' in it.")
        return self._nothing_here("No words yet. Play a game, and they will be here.")

    def data(self) -> list[WordCount]:
        return self.words

    @property
    def _search(self) -> str:
        return shown((self.scope.search or "").strip())

    @cached_property
    def _page(self) -> tuple[list[WordCount], bool]:
        if self.scope.filters:
            return self._page_from(self._counted_afresh)
        if self.scope.is_for_child:
            return self._page_from(WordCount(*row[1:]) for row in self._rows(self._tallies()))
        rows, more = self._page_of(self._tallies())
        return [WordCount(written, times) for _, written, times in rows], more

    def _page_from(self, words: Iterable[WordCount]) -> tuple[list[WordCount], bool]:
        fit = (counted for counted in words if self._shown.in_any_game(counted.word))
        enough = self.page.limit and min(self.page.offset + self.page.limit + 1, maxsize)
        return self._slice(list(islice(fit, enough)))

    def _tallies(self) -> Select[str, str, int]:
        player_id = self.scope.player_id
        tally = WordTotal if player_id is None else WordTally
        query = select(tally.word, func.coalesce(tally.spelling, tally.word), tally.times)
        if player_id is not None:
            query = query.where(WordTally.player_id == player_id)
        if self._search:
            either = sorted(foldings(self._search) or {ANY_LATIN.fold(self._search)})
            query = query.where(
                or_(*(tally.word.contains(part, autoescape=True) for part in either))
            )
        return query.order_by(tally.times.desc(), tally.word)

    @cached_property
    def _counted_afresh(self) -> list[WordCount]:
        """The tallies know nothing of filters. Count the games that are in, or if there are fewer
        of them, take away those that are out."""
        wanted = and_(*self.scope.filters)
        with self.db.reading() as session:
            shares = select(func.count().filter(wanted), func.count()).select_from(Game)
            inside, in_all = session.execute(shares.where(self._whose)).one()
            by_difference = 2 * inside > in_all
            counts = Counter[str]()
            texts = session.connection().scalars(
                self._words_of(~wanted if by_difference else wanted)
            )
            for batch in texts.partitions(200):
                counts.update(" ".join(filter(None, batch)).split())
            ranked = sorted(
                (counts[word] - times if by_difference else -counts[word], word, written)
                for word, written, times in session.execute(self._tallies()).all()
            )
        return [WordCount(written, -times) for times, _, written in ranked if times]

    def _words_of(self, games: ColumnElement[bool]) -> Select[str]:
        # One string a game: a row a word, or GROUP BY, would take several times as long.
        words = select(func.aggregate_strings(PlayedWord.word, " ")).where(
            PlayedWord.game_id == Game.id
        )
        return select(words.scalar_subquery()).select_from(Game).where(self._whose, games)

    @property
    def _whose(self) -> ColumnElement[bool]:
        """The games whose words are in the tallies."""
        return and_(~Game.is_sealed, *self.scope.players_in(unindexed(Game.player_id)))
