"""A list or a register as a page sends it, and the table that it is shown as."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import Base64Bytes, Field

from wordstats.common.errors import InputError
from wordstats.common.json_objects import Inline
from wordstats.common.text import listed, shown
from wordstats.lexicon.reading.account import Choices, Entry, Reading, ReadRow, Role
from wordstats.lexicon.reading.source import Source
from wordstats.web.context import Body
from wordstats.web.limits import MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE
from wordstats.web.replies import Reply

PAGE_SIZE = 100
# These are read whichever page is shown, so that a register or a typed list is seen whole.
_FIRST_ROWS = range(1, 2_101)
_MOST_NAMED = 50  # Rows, for each doubt.


class Correction(Body):
    """A word and its clue, or a name and its class."""

    text: str
    detail: str = ""
    section: str = ""


class Corrected(Body):
    """`corrections` has, by a row's number, all that the row is to give. An empty list drops the
    row, and a number past the end adds one."""

    corrections: dict[Annotated[int, Field(ge=1, lt=2**31)], list[Correction]] = Field(
        default_factory=dict
    )
    first_row: Annotated[int, Field(ge=1)] = 1  # Of the page that a preview shows.

    def corrected_rows(self) -> dict[int, list[Entry]]:
        return {
            number: [Entry(each.text, each.detail, section=each.section) for each in entries]
            for number, entries in self.corrections.items()
        }

    def window(self) -> set[int]:
        page = range(self.first_row, self.first_row + PAGE_SIZE)
        return {*_FIRST_ROWS, *page, *self.corrections}


class Upload(Corrected):
    """Pasted `text`, or a `file` in base 64 with its `file_name`. No path is ever opened.
    `roles` says what each column holds."""

    text: str = ""
    file: Base64Bytes | None = None
    file_name: str = "The file"
    encoding: str | None = None
    layout: str = "auto"
    roles: list[str] = Field(default_factory=list)

    def source(self) -> Source:
        content = self.text.encode(errors="replace") if self.file is None else self.file
        if len(content) > MAX_UPLOAD_BYTES:
            raise InputError(UPLOAD_TOO_LARGE)
        return Source(content, "The text" if self.file is None else shown(self.file_name))

    def choices(self, roles: Sequence[Role]) -> Choices:
        """`roles` are those that a column may have."""
        if strangers := [role for role in self.roles if role not in roles]:
            choose = f"Choose from {listed(roles)}."
            raise InputError(f"A column cannot hold '{shown(strangers[0])}'. {choose}")
        return Choices(
            layout=self.layout,
            encoding=self.encoding,
            roles=list(map(Role, self.roles)),
            corrections=self.corrected_rows(),
        )


def stop_if_in_doubt(reading: Reading, *, accept: bool) -> None:
    if reading.doubts and not accept:
        doubts = " ".join(doubt.text for doubt in reading.doubts)
        raise InputError(
            f"Nothing was saved. {doubts} Correct it, or send 'accept' if it is right."
        )


class Question(NamedTuple):
    text: str
    rows: list[int]
    other_roles: list[list[str]]  # Other ways to read the columns.


class TableView(Reply):
    """A page of `rows`, and from any page the `named_rows` that are in doubt or left out."""

    reading: Annotated[Reading, Inline(only=["row_count", "encoding"])]
    first_row: int
    page_size: int = PAGE_SIZE

    @property
    def roles(self) -> list[str]:
        return list(self.reading.roles)

    @property
    def rows(self) -> list[ReadRow]:
        last = min(self.first_row + PAGE_SIZE - 1, self.reading.row_count)
        return [row for row in self.reading.rows if self.first_row <= row.number <= last]

    @property
    def doubts(self) -> list[Question]:
        return [
            Question(doubt.text, list(doubt.rows[:1_000]), doubt.other_roles)
            for doubt in self.reading.doubts
        ]

    @property
    def left_out_counts(self) -> dict[str, int]:
        return dict(self.reading.left_out_counts)

    @property
    def named_rows(self) -> list[ReadRow]:
        named = {number for doubt in self.reading.doubts for number in doubt.rows[:_MOST_NAMED]}
        in_doubt = [row for row in self.reading.rows if row.number in named]
        return list({row.number: row for row in (*self.reading.left_out_rows, *in_doubt)}.values())
