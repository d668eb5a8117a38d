"""What lists and registers share: a row is left out, or is read by the roles of its columns."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wordstats.lexicon.reading.account import Choices, Entry, ReadRow, Role
from wordstats.lexicon.reading.cells import LeftOut, Row
from wordstats.lexicon.reading.source import Table

HEADER, HEADING, UNUSED = "a header row", "a title or heading", "in a column that is not used"


class Plan(NamedTuple):
    """How to read some rows."""

    roles: Sequence[Role]
    doubt: str = ""
    options: Sequence[str] = ()
    labels: Sequence[str] = ()
    goes_down: bool = False

    def label(self, at: int) -> str:
        return self.labels[at] if at < len(self.labels) else ""


class Layout(NamedTuple):
    """Rows that are parted alike, under the same header row, have the same columns."""

    labels: tuple[str, ...]
    mark: str


class RowReader(ABC):
    def __init__(self, table: Table, choices: Choices, rows: list[Row]) -> None:
        self.table, self.choices, self.rows = table, choices, rows
        self.header = Row([])
        self._plans: dict[Layout, Plan] = {}
        self._is_overruled = False

    @abstractmethod
    def plan(self, rows: Sequence[Row], labels: Sequence[str]) -> Plan: ...

    @abstractmethod
    def entries_in(self, row: Row, plan: Plan) -> tuple[list[Entry], list[LeftOut]]: ...

    def read_top(self, reasons: Iterable[str]) -> list[ReadRow]:
        """`reasons` says why each row has no entries, or is empty for one that may have."""
        groups: dict[Layout, dict[int, Row]] = defaultdict(dict)
        read = {}
        for number, (row, why) in enumerate(zip(self.rows, reasons, strict=True), 1):
            if not row.text:
                read[number] = ReadRow(number, row.cells, (), row.left_out)
            elif why:
                read[number] = ReadRow(
                    number, row.cells, (), [LeftOut(row.text, why), *row.left_out]
                )
                self.header = row if why == HEADER else self.header
            else:
                groups[self._layout_of(row)][number] = row
        for layout, rows in groups.items():
            plan = self._plans[layout] = self.plan(list(rows.values())[-300:], layout.labels)
            if plan.doubt and not self.choices.roles:
                self.doubt(plan.doubt, {n: row.text for n, row in rows.items()}, *plan.options)
        main = max(groups, key=lambda each: (bool(each.mark), len(groups[each])), default=None)
        roles = list(self._plans[main].roles) if main else [Role.UNUSED]
        self.table.reading.roles = list(self.choices.roles or roles)
        self._is_overruled = self.table.reading.roles != roles
        for layout, rows in groups.items():
            read |= {number: self.read(number, row, layout) for number, row in rows.items()}
        return [read[number] for number in sorted(read)]

    def read(self, number: int, row: Row, layout: Layout | None = None) -> ReadRow:
        layout = layout or self._layout_of(row)
        if layout not in self._plans:
            self._plans[layout] = self.plan([row], layout.labels)
        plan = self._plans[layout]
        if self._is_overruled and (row.mark or len(self._plans) == 1):
            plan = Plan(self.choices.roles, labels=layout.labels, goes_down=plan.goes_down)
        entries, left_out = self.entries_in(row, plan)
        return ReadRow(number, row.cells, entries, [*left_out, *row.left_out])

    def doubt(self, what: str, found: Mapping[int, str], *options: str) -> None:
        """A row that has been corrected is in no doubt."""
        rest = {n: text for n, text in found.items() if n not in self.choices.corrections}
        self.table.reading.doubt(what, rest, *options)

    def _layout_of(self, row: Row) -> Layout:
        is_under_header = row.mark[:1] == self.header.mark[:1]
        return Layout(tuple(self.header.cells) if is_under_header else (), row.mark)
