"""What one transaction did to rows, and the form in which that is stored.

It is JSON, compressed: `{table: [[before, after], ...]}`. Rows name their columns, so a column
that is added later gets its server default, and one that is dropped is ignored.
"""

import json
import zlib
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from wordstats.common.batches import batches
from wordstats.store.undo.tables import BATCH, COUNTED_COLUMNS, STORED_LISTS, TABLES, Key, Row

# In a row, its parts: for each of their tables, the JSON text of `[columns, *rows]`.
PARTS = "_parts"
# These are put right whatever the order of undoing.
_MINOR_COLUMNS = {"settings", "settings_version", "chosen_order", "exclusion", "is_sealed"}

Address = tuple[str, Key]


class RowChange(NamedTuple):
    """A deleted row is whole. Any other has only its outline, and the columns that changed."""

    before: Row | None
    after: Row | None

    @property
    def row(self) -> Row:
        return self.before or self.after or {}

    @property
    def columns(self) -> set[str]:
        """Those that undoing it would write."""
        before, after = self.before or {}, self.after or {}
        differing = {name for name in before if name not in after or before[name] != after[name]}
        return differing - COUNTED_COLUMNS


class Change:
    def __init__(self, tables: dict[str, list[RowChange]]) -> None:
        self.tables = {name: rows for name, rows in tables.items() if rows and name in TABLES}

    @classmethod
    def unpacked(cls, packed: bytes) -> "Change":
        tables = json.loads(zlib.decompress(packed))
        return cls({name: [RowChange(*pair) for pair in pairs] for name, pairs in tables.items()})

    def packed(self) -> bytes:
        packer = zlib.compressobj(3)
        return b"".join(packer.compress(text.encode()) for text in self._json()) + packer.flush()

    def _json(self) -> Iterator[str]:
        """A little at a time, since the whole of a large import's would double its memory."""
        yield "{"
        for place, (name, rows) in enumerate(self.tables.items()):
            yield f'{"," * bool(place)}"{name}":['
            for number, batch in enumerate(batches(rows, BATCH)):
                yield "," * bool(number) + json.dumps(batch, separators=(",", ":"))[1:-1]
            yield "]"
        yield "}"

    def rows_of(self, table: str) -> list[RowChange]:
        return self.tables.get(table, [])

    def referred_to(self) -> Iterator[Address]:
        """The rows that must be there for it to be undone."""
        for name, rows in self.tables.items():
            references = TABLES[name].references
            for change in rows:
                for column in change.columns & references.keys():
                    if (value := change.row[column]) is not None:
                        yield references[column].table, (value,)

    def is_built_on(self, earlier: "Change") -> bool:
        """Whether this has to be undone before the earlier one can be."""
        ours, theirs = self._by_address, earlier._by_address
        return (
            any(_clash(at[0], theirs[at], ours[at]) for at in ours.keys() & theirs.keys())
            or any(at in ours and not ours[at].after for at in earlier.referred_to())
            or any(at in theirs and not theirs[at].before for at in self.referred_to())
        )

    @cached_property
    def _by_address(self) -> dict[Address, RowChange]:
        return {
            (name, TABLES[name].key_of(change.row)): change
            for name, rows in self.tables.items()
            if name != STORED_LISTS  # Each change has a copy of those that it needs.
            for change in rows
        }


def _clash(table: str, earlier: RowChange, later: RowChange) -> bool:
    if not earlier.after:
        # The same row came back, rather than another that took its name.
        is_alike = all(earlier.row.get(c) == later.row.get(c) for c in TABLES[table].signs_of_use)
        return not later.before and (TABLES[table].has_uuid or is_alike)
    columns = later.columns & earlier.columns if earlier.before else later.columns
    return bool(columns - _MINOR_COLUMNS)
