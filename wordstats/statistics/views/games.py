"""Games by final score."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from sqlalchemy import select

from wordstats.common.json_objects import Inline, JsonObject
from wordstats.model import Game
from wordstats.rules.counting import Exclusion, why_not_counted
from wordstats.rules.terms import Mode, Terms
from wordstats.statistics.base import FILTERS, Shows, Statistics
from wordstats.statistics.sections import Cell, Table, columns
from wordstats.statistics.shown_words import ShownWords

NOT_COUNTED_NOTE = "* Does not count toward personal bests."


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
    why_not_counted: Exclusion | None


class GameJson(JsonObject):
    game: Annotated[GameScore, Inline(hide=["why_not_counted"])]

    @property
    def mark(self) -> Exclusion | None:
        return self.game.why_not_counted


class GameScoreStatistics(Statistics):
    name = "Games by score"
    tab = "Games"
    is_list = True
    options = FILTERS
    shows = Shows.PLAYED_WORDS

    @property
    def games(self) -> list[GameScore]:
        hidden = self._hidden.game_ids
        return [
            _game_score(row, self._labels[row.player_id], self._shown, row.id in hidden)
            for row in self._page[0]
        ]

    def display(self) -> Table:
        rows, more = self._page
        if not rows:
            return self._nothing_here()
        games, everyone = self.games, self.scope.player_id is None
        titles = [">Game", ">Score", ">Re-rolls", ">Words", "Best word"]
        return Table(
            self.title,
            columns(*titles, "Player" if everyone else "Date", "Note"),
            [
                _cells(game, Terms.of(row), game.player if everyone else game.date)
                for game, row in zip(games, rows, strict=True)
            ],
            notes=[NOT_COUNTED_NOTE] if any(game.why_not_counted for game in games) else [],
            game_ids=[game.id for game in games],
            more=more,
        )

    def data(self) -> list[GameJson]:
        return list(map(GameJson, self.games))

    @cached_property
    def _page(self) -> tuple[Sequence[Any], bool]:
        # Plain columns, since the ORM's objects cost more than the query does.
        query = select(Game.__table__).where(*self.scope.games)
        return self._page_of(query.order_by(Game.score.desc(), Game.id))


def _game_score(row: Any, player: str, shown: ShownWords, is_hidden: bool) -> GameScore:
    is_shown = (
        row.best_word
        and not (row.is_sealed or is_hidden)
        and shown.in_game(row.best_word, row.dictionary, row.word_list)
    )
    return GameScore(
        id=row.id,
        score=row.score,
        rerolls=row.rerolls,
        words=row.word_count,
        size=row.size,
        minutes=row.minutes,
        best_word=row.best_word if is_shown else None,
        player=player,
        date=str(row.local_date),
        mode=row.mode,
        why_not_counted=why_not_counted(row),
    )


def _cells(game: GameScore, terms: Terms, who_or_when: str) -> list[Cell]:
    mode = "" if game.mode is Mode.NORMAL else f", {game.mode}"
    note = f"* {game.why_not_counted}" if game.why_not_counted else terms.line(brief=True) + mode
    return [game.id, game.score, game.rerolls, game.words, game.best_word or "", who_or_when, note]
