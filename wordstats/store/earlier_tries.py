"""Finding an assignment for each try from releases up to 2.1, which knew only its list's name.

Migration 0013 runs this, and so do the import of an export up to version 5 and the undoing of a
change from those releases. It must go on working on that revision's tables, so it uses no model.
"""

import zlib
from collections import defaultdict
from datetime import date
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID, uuid5

import sqlalchemy as sa

from wordstats.common.batches import batches
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.latin import latin_for
from wordstats.rules.spelling.checking import comparable

_BATCH = 500
_NAMESPACE = UUID("6f1d3c52-8b0e-4a47-9d35-2c7e51a0b913")
_NAMES = sa.table("list_names", *map(sa.column, ("name", "title", "digest")))
_LISTS = sa.table("word_lists", *map(sa.column, ("digest", "language", "alphabet", "packed")))
_TRIES = sa.table(
    "spelling_tries",
    *map(sa.column, ("assignment_id", "list_name", "word")),
    sa.column("local_date", sa.Date()),
)
_WORK = sa.table(
    "assignments",
    *map(sa.column, ("id", "uuid", "list_name", "title", "digest", "group_id")),
    sa.column("is_list_removed", sa.Boolean()),
    sa.column("is_set", sa.Boolean()),
    sa.column("starts_on", sa.Date()),
)


class _Words(NamedTuple):
    """A list as it was when it was tried. The digest is None if its words are not known."""

    list_name: str
    digest: str | None
    is_list_removed: bool


class EarlierTries:
    def __init__(self, connection: sa.Connection, today: date) -> None:
        self._connection, self._today = connection, today
        self._lists = {row.name: row for row in connection.execute(sa.select(_NAMES))}
        self._starts: dict[int, date] = {}  # Of the assignments that this has made.
        self._spellings = cache(self._read_spellings)
        self._versions = cache(self._find_versions)
        self._words_with = cache(self._find_words_with)
        self._work_on = cache(self._find_or_add_work)

    def set_for_everyone(self, name: str) -> None:
        """This week's list. Call it first, so that the tries at it are filed under it."""
        self._add_work(_Words(name, self._lists[name].digest, False), is_set=True)

    def assignment_for(self, list_name: str, word: str, day: date) -> int:
        """The id for a try that was made on that day."""
        work_id = self._work_on(self._words_with(list_name, word))
        if day < self._starts.get(work_id, day):
            self._starts[work_id] = day
            self._connection.execute(sa.update(_WORK).filter_by(id=work_id).values(starts_on=day))
        return work_id

    def file_stored_tries(self) -> None:
        """Those that have no assignment."""
        tried, is_loose = (_TRIES.c.list_name, _TRIES.c.word), _TRIES.c.assignment_id.is_(None)
        firsts = sa.select(*tried, sa.func.min(_TRIES.c.local_date)).where(is_loose)
        words = defaultdict(list)
        rows = self._connection.execute(firsts.group_by(*tried))
        for name, word, day in sorted(rows, key=lambda row: (row[2], row[0], row[1])):
            words[name, self.assignment_for(name, word, day)].append(word)
        for (name, work_id), its_words in words.items():
            for batch in batches(its_words, _BATCH):
                theirs = _TRIES.c.list_name == name, _TRIES.c.word.in_(batch), is_loose
                filing = sa.update(_TRIES).where(*theirs).values(assignment_id=work_id)
                self._connection.execute(filing)

    def _find_words_with(self, list_name: str, word: str) -> _Words:
        for words in self._versions(list_name):
            alphabet, spellings = self._spellings(words.digest)
            if comparable(word, alphabet) in spellings:
                return words
        return _Words(list_name, None, list_name not in self._lists)

    def _find_versions(self, name: str) -> list[_Words]:
        """The list as it is, and then as earlier work has kept it."""
        now = [_Words(name, self._lists[name].digest, False)] if name in self._lists else []
        kept = sa.select(*(_WORK.c[column] for column in _Words._fields)).filter_by(list_name=name)
        kept = kept.where(_WORK.c.digest.is_not(None)).order_by(_WORK.c.id.desc())
        return now + [_Words(*row) for row in self._connection.execute(kept)]

    def _read_spellings(self, digest: str) -> tuple[Alphabet, set[str]]:
        row = self._connection.execute(sa.select(_LISTS).filter_by(digest=digest)).one()
        alphabet = Alphabet.from_text(row.alphabet) if row.alphabet else latin_for(row.language)
        lines = zlib.decompress(row.packed).decode().split("\n")[:-1]
        items = (line.split("\t") for line in lines)
        return alphabet, {comparable(spelling or word, alphabet) for word, _, spelling, *_ in items}

    def _find_or_add_work(self, words: _Words) -> int:
        has_begun = _WORK.c.starts_on <= self._today
        alike = sa.select(_WORK.c.id).filter_by(**words._asdict(), group_id=None).where(has_begun)
        found = self._connection.scalar(alike.order_by(_WORK.c.is_set.desc(), _WORK.c.id.desc()))
        return found or self._add_work(words, is_set=False)

    def _add_work(self, words: _Words, *, is_set: bool) -> int:
        named = None if words.is_list_removed else self._lists.get(words.list_name)
        row: dict[str, Any] = {
            **words._asdict(),
            "uuid": self._free_uuid(uuid5(_NAMESPACE, "\n".join(map(str, (*words, is_set))))),
            "title": (named and named.title) or words.list_name,
            "is_set": is_set,
            "starts_on": self._today,
        }
        self._connection.execute(sa.insert(_WORK), row)
        its_id = sa.select(_WORK.c.id).filter_by(uuid=row["uuid"])
        work_id: int = self._connection.scalars(its_id).one()
        self._starts[work_id] = self._today
        return work_id

    def _free_uuid(self, uuid: UUID) -> str:
        """Not by chance, so that copies of one database, upgraded apart, agree on it."""
        while self._connection.scalar(sa.select(_WORK.c.id).filter_by(uuid=str(uuid))):
            uuid = uuid5(uuid, "")
        return str(uuid)
