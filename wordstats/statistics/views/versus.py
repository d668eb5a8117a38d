"""Two players, on the boards that both have played."""

from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import select

from wordstats.errors import InputError
from wordstats.lexicon import english
from wordstats.model import Board, Game
from wordstats.rules.terms import OVER, Exclusion, Terms
from wordstats.statistics.base import Statistics
from wordstats.statistics.sections import Section, Table, columns, figures
from wordstats.text import counted

_BOARDS_FOR_WORDS = 200
_ENOUGH_BOARDS = 5
_WHICH = (
    "Matches, dailies and codes count: each player's first go at a board, if it had no re-roll."
)


class _Go(NamedTuple):
    game_id: int
    score: int
    is_fair: bool  # Finished, with no re-roll, on a board that they had not seen.
    terms: Terms

    def compares_with(self, other: "_Go") -> bool:
        return self.is_fair and other.is_fair and self.terms.compares_on_one_board(other.terms)


class VersusStatistics(Statistics):
    name = "Head to head"
    tab = "Versus"
    options = ("opponent",)
    page_length = 30

    @property
    def title(self) -> str:
        opponent = self.scope.opponent
        return f"{super().title} against {opponent.name}" if opponent else super().title

    def display(self) -> Table:
        if self.scope.opponent is None:
            return Table(self.title, notes=["No opponent yet. This view needs a second player."])
        if not self._shared:
            return Table(self.title, notes=[f"No board in common yet. {_WHICH}"])
        record = self._record()
        few = []
        if len(self._shared) < _ENOUGH_BOARDS:
            few = ["That is too few boards to say who is better."]
        shown = {key.capitalize(): record[key] for key in ("played", "won", "lost", "drawn")}
        points = f"{record['points']:,} to {record['opponent_points']:,}"
        return figures(self.title, {**shown, "Points": points}, [*few, _WHICH])

    def sections(self) -> list[Section]:
        if not (self._shared and self.scope.opponent):
            return [self.display()]
        names = self.scope.name, self.scope.opponent.name
        rows = [
            (name, ", ".join(words) or "none")
            for name, words in zip(names, self._only, strict=True)
        ]
        boards = counted(min(len(self._shared), _BOARDS_FOR_WORDS), "board")
        note = f"From the last {boards}; the most often, then the longest, first."
        return [
            self.display(),
            Table("Words that only one found", columns("Player", "Words"), rows, [note]),
        ]

    def to_json(self) -> dict[str, Any]:
        return {
            "player": self.scope.name,
            "opponent": self.scope.opponent and self.scope.opponent.name,
            **self._record(),
            "only_player": self._only[0],
            "only_opponent": self._only[1],
        }

    def _record(self) -> dict[str, int]:
        margins = [ours.score - theirs.score for ours, theirs in self._shared]
        return {
            "played": len(margins),
            "won": sum(margin > 0 for margin in margins),
            "lost": sum(margin < 0 for margin in margins),
            "drawn": margins.count(0),
            "points": sum(ours.score for ours, _ in self._shared),
            "opponent_points": sum(theirs.score for _, theirs in self._shared),
        }

    @cached_property
    def _shared(self) -> list[tuple[_Go, _Go]]:
        """Oldest first."""
        ours, opponent = self.scope.player_id, self.scope.opponent
        if opponent is None:
            return []
        if ours in (None, opponent.player_id):
            raise InputError("Head to head needs two different players. Name another.")
        met = select(Board.fingerprint).join(Game).where(Game.player_id == opponent.player_id)
        not_replayed = Game.exclusion.is_distinct_from(Exclusion.REPLAY)
        is_fair = Game.state.in_(OVER) & (Game.rerolls == 0) & not_replayed
        facts = Game.player_id, Board.fingerprint, Game.id, Game.score, is_fair
        query = (
            select(*facts, *Game.term_columns())
            .join(Board)
            .where(Game.player_id.in_([ours, opponent.player_id]))
            .where(Board.number == 0, Board.fingerprint.in_(met))
            .order_by(Game.started_at, Game.id)
        )
        own: dict[str, _Go] = {}
        theirs: dict[str, _Go] = {}
        for player_id, board, game_id, score, fair, *terms in self._rows(query):
            firsts = own if player_id == ours else theirs
            firsts.setdefault(board, _Go(game_id, score, fair, Terms(*terms)))
        return [
            (go, theirs[board])
            for board, go in own.items()
            if board in theirs and go.compares_with(theirs[board])
        ]

    @cached_property
    def _only(self) -> list[list[str]]:
        pairs = self._shared[-_BOARDS_FOR_WORDS:]
        played = self._words_by_game([go.game_id for pair in pairs for go in pair])
        unfit = english.never_suggested() if pairs else frozenset()
        only_ours, only_theirs = Counter[str](), Counter[str]()
        for ours, theirs in pairs:
            only_ours.update(played[ours.game_id] - played[theirs.game_id] - unfit)
            only_theirs.update(played[theirs.game_id] - played[ours.game_id] - unfit)
        return [self._commonest(only_ours), self._commonest(only_theirs)]

    def _commonest(self, times: Counter[str]) -> list[str]:
        words, _ = self._slice(sorted(times, key=lambda word: (-times[word], -len(word), word)))
        return words
