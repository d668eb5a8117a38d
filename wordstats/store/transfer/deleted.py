"""What an import leaves out because it was deleted here."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model import Game
from wordstats.model.deletion import COUNTED, Deletion, Kind
from wordstats.model.guessing import GuessingGame
from wordstats.model.oxo import OxoGame
from wordstats.model.spelling import SpellingTry
from wordstats.store import deletions
from wordstats.store.transfer.records import DeletionRecord
from wordstats.store.transfer.report import ImportReport

Keys = defaultdict[Kind, set[str]]


class Deleted:
    """With `restores`, only what was erased is left out, and any other deletion that is asked
    about is forgotten."""

    def __init__(
        self,
        session: Session,
        in_the_file: Iterable[DeletionRecord],
        report: ImportReport,
        *,
        restores: bool,
    ) -> None:
        self._session, self._report, self._restores = session, report, restores
        self._here = _by_kind(session.execute(select(Deletion.kind, Deletion.key)))
        self._there = _by_kind((record.kind, record.key) for record in in_the_file)
        # Both computers keep all of these, and each acts only on those that are news to it. So an
        # older file takes nothing back twice, and does nothing again that was taken back.
        for kind in COUNTED:
            ours, theirs = self._here[kind], self._there[kind]
            deletions.remember(session.connection(), kind, theirs - ours)
            self._here[kind] = deletions.uncounted(ours - theirs)
            self._there[kind] = deletions.uncounted(theirs - ours)
        self._restored = Keys(set)
        self.skipped_players = set[str]()  # By the UUIDs that their records have in the file.
        self._is_a_move = not any(
            session.scalar(select(model.id).limit(1))
            for model in (Game, GuessingGame, OxoGame, SpellingTry)
        )

    @property
    def merged_uuids(self) -> set[str]:
        return self._here[Kind.MERGE]

    @property
    def players_removed_there(self) -> set[str]:
        return self._there[Kind.PLAYER]

    def was_there(self, kind: Kind, *keys: str) -> bool:
        """Whether it was deleted on the computer that made the file."""
        return not self._there[kind].isdisjoint(keys)

    def was_here(self, kind: Kind, *keys: str) -> bool:
        """Whether it was deleted on this computer, even if it is being restored."""
        return not self._here[kind].isdisjoint(keys)

    def ending(self, keys: list[str], ours: date | None, theirs: date | None) -> date | None:
        """When a group, work or a stay ended: on the earlier day, unless that was taken back."""
        if ours != theirs:
            if self.was_there(Kind.ENDING, *deletions.dated(keys, ours)):
                ours = None
            if self.was_here(Kind.ENDING, *deletions.dated(keys, theirs)):
                theirs = None
        return min(filter(None, (ours, theirs)), default=None)

    def is_corrected_there(self, ours: str | None, theirs: str | None) -> bool:
        """Whether a list's words here are the ones that the file's have replaced."""
        return _replaces(theirs, ours, self._there, self._here)

    def is_corrected_here(self, ours: str | None, theirs: str | None) -> bool:
        return _replaces(ours, theirs, self._here, self._there)

    def was_erased(self, *keys: str) -> bool:
        return self.was_here(Kind.ERASURE, *keys)

    def has(self, kind: Kind, *keys: str) -> bool:
        if self.was_erased(*keys):
            return True
        found = self._here[kind].intersection(keys)
        if self._restores:
            self._restored[kind] |= found
        return bool(found) and not self._restores

    def skips(self, kind: Kind, *keys: str, with_its_player: bool = False) -> bool:
        """For a record that would be new here. If it is left out, the report counts it."""
        if is_skipped := self.has(kind, *keys) or with_its_player:
            self._report.skipped[kind.value] += 1
        return is_skipped

    def save(self) -> None:
        """A computer that had no history takes on the file's deletions, as it takes its place.
        Any other keeps to its own, or one pupil's slip would hide a list from the whole class."""
        connection = self._session.connection()
        for kind in Kind:
            deletions.forget(connection, kind, self._restored[kind])
            if self._is_a_move and kind not in COUNTED:
                deletions.remember(connection, kind, self._there[kind])


def _replaces(new: str | None, old: str | None, with_new: Keys, with_old: Keys) -> bool:
    is_another = new not in (None, old)
    return is_another and old in with_new[Kind.WORD_LIST] and new not in with_old[Kind.WORD_LIST]


def _by_kind(pairs: Iterable[tuple[Kind, str]]) -> Keys:
    keys = Keys(set)
    for kind, key in pairs:
        keys[kind].add(key)
    return keys
