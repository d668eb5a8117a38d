"""Recording what a transaction does, by reading the rows that each statement is about to change.

It sees every INSERT, UPDATE and DELETE that SQLAlchemy builds, and follows the foreign keys as the
database will. It does not see a part added to an existing row, or unannounced SQL given as text.
Triggers would, but PostgreSQL cannot drop one without locking out the table's readers.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from sqlalchemy import Connection, Delete, Insert, Table, Update, event, select
from sqlalchemy.orm import Session

from wordstats.common.batches import batches
from wordstats.store.undo.change import PARTS, Change, RowChange
from wordstats.store.undo.tables import BATCH, STORED_LISTS, TABLES, Key, RecordedTable, Row

_RECORDING = "recording"  # In a connection's `info`.


def announce_insert(connection: Connection, table: str) -> None:
    """For rows that are about to be added by SQL that is given as text."""
    if recording := connection.info.get(_RECORDING):
        recording.note_keys(TABLES[table])


class Recording:
    """Use it in a `with`, in a transaction that has the whole database. Then read `change`."""

    def __init__(self, session: Session) -> None:
        self._session, self._connection = session, session.connection()
        self._info = self._connection.info
        self._before: dict[RecordedTable, dict[Key, Row]] = defaultdict(dict)
        # Of the tables that may have gained rows: the keys that they had.
        self._old_keys: dict[RecordedTable, set[Key]] = {}

    def __enter__(self) -> Self:
        self._session.flush()
        event.listen(self._connection, "before_execute", self._notice)
        self._info[_RECORDING] = self
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if failure is None:
                self._session.flush()
        finally:
            self._info.pop(_RECORDING, None)
            event.remove(self._connection, "before_execute", self._notice)

    def change(self) -> Change:
        tables = {name: self._changes_to(table) for name, table in TABLES.items()}
        # A list may be dropped while the games that used it are away.
        lists = {key for name, key in Change(tables).referred_to() if name == STORED_LISTS}
        copies = TABLES[STORED_LISTS].find(self._connection, lists).values()
        tables[STORED_LISTS] += [RowChange(row, None) for row in copies]
        return Change(tables)

    def _notice(
        self,
        _connection: Connection,
        statement: object,
        many: Sequence[Mapping[str, Any]],
        one: Mapping[str, Any],
        _options: object,
    ) -> None:
        if not isinstance(statement, Insert | Update | Delete):
            return
        if (table := TABLES.get(getattr(statement.table, "name", ""))) is None:
            return
        may_change_keys = table.is_known_by_content or table.id is None
        if isinstance(statement, Insert) or (isinstance(statement, Update) and may_change_keys):
            self.note_keys(table)
        # `earlier_tries.py` has tables of its own, and changes only rows that are new.
        if isinstance(statement, Insert) or not isinstance(statement.table, Table):
            return
        where = statement.whereclause
        rows = [r for values in many or [one] for r in table.read(self._connection, where, values)]
        if whole := table.whole:
            keys = {(row[table.primary_key[0]],) for row in rows}
            self._keep_with_parts(whole, whole.find(self._connection, keys).values())
        elif isinstance(statement, Delete):
            self._keep_deleted(table, rows)
        else:
            self._keep(table, rows)

    def note_keys(self, table: RecordedTable) -> None:
        if table not in self._old_keys and not table.whole:
            rows = table.read(self._connection, columns=table.key)
            self._old_keys[table] = set(map(table.key_of, rows))

    def _keep(self, table: RecordedTable, rows: Iterable[Row]) -> list[Row]:
        """Returns them as they were first seen, without those that this transaction made."""
        before, old_keys = self._before[table], self._old_keys.get(table)
        return [
            before.setdefault(key, row)
            for row in rows
            if (key := table.key_of(row)) in before or old_keys is None or key in old_keys
        ]

    def _keep_deleted(self, table: RecordedTable, rows: list[Row]) -> None:
        self._keep_with_parts(table, rows)
        for other, column, reference in table.referrers:
            for batch in batches(rows, BATCH) if reference.on_delete else ():
                theirs = other.source.c[column].in_([row[reference.column] for row in batch])
                referring = list(other.read(self._connection, theirs))
                if reference.on_delete == "CASCADE":
                    self._keep_deleted(other, referring)
                else:
                    self._keep(other, referring)

    def _keep_with_parts(self, table: RecordedTable, rows: Iterable[Row]) -> None:
        lacking = [row for row in self._keep(table, rows) if PARTS not in row]
        for part in table.parts:
            link, *_ = part.primary_key
            target = part.references[link].column
            names = [name for name in part.columns if name != link]
            query = select(*(part.plain.c[name] for name in (link, *names)))
            for batch in batches(lacking, BATCH):
                found: dict[object, list[Any]] = {row[target]: [names] for row in batch}
                for values in self._connection.execute(query.where(part.plain.c[link].in_(found))):
                    found[values[0]].append(values[1:])
                # As text, which takes a tenth of the memory: there may be millions of words.
                for row in batch:
                    text = json.dumps(found[row[target]], separators=(",", ":"))
                    row.setdefault(PARTS, {})[part.name] = text

    def _changes_to(self, table: RecordedTable) -> list[RowChange]:
        before, changes = self._before[table], []
        after = table.find(self._connection, before.keys())
        for key, row in before.items():
            if key not in after:
                changes.append(RowChange(row, None))
            elif columns := RowChange(row, after[key]).columns:
                wanted = {*columns, *table.outline}
                changes.append(RowChange(_only(wanted, row), _only(wanted, after[key])))
        if table in self._old_keys:
            old_keys = self._old_keys[table] | before.keys()
            rows = table.read(self._connection, columns=table.outline)
            changes += [RowChange(None, row) for row in rows if table.key_of(row) not in old_keys]
        return changes


def _only(columns: set[str], row: Row) -> Row:
    return {name: value for name, value in row.items() if name in columns}
