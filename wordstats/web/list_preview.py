"""The reply that shows a list before it is saved."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from wordstats.common.json_objects import Inline
from wordstats.common.notices import Notice
from wordstats.common.text import shown, some_of
from wordstats.household.list_drafts import (
    Contents,
    GrownUpEntry,
    contents_of,
    entry_count,
    grown_up_entries,
    has_accents,
)
from wordstats.household.word_lists import own_list_of
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.parsed_list import Section
from wordstats.lexicon.reading.account import Reading, Role
from wordstats.rules.set_work import EditEffect
from wordstats.web.replies import Reply
from wordstats.web.uploads import TableView


class ListSection(Reply):
    name: str
    count: int


class SkippedEntry(NamedTuple):
    word: str
    clue: str
    why: str


class ListColumn(NamedTuple):
    number: int
    sample: str


class ListPreview(Reply):
    """`table` has the rows, and any `doubts`. `entries`, `left_out` and `columns` sum it up.
    `sections` are its weeks, if it has several, and `grown_up` the entries to point out.
    `effect` is what saving it would do to a stored list's results."""

    contents: Annotated[Contents, Inline(hide=["total"])]
    table: TableView
    language: str | None
    has_accents: bool
    grown_up: list[GrownUpEntry]
    sections: list[ListSection]
    notes: list[Notice]
    problems: list[str]
    effect: EditEffect | None

    @property
    def count(self) -> int:
        return self.contents.total

    @property
    def left_out(self) -> list[SkippedEntry]:
        rows = self.table.reading.left_out_rows
        return [SkippedEntry(text, "", why) for row in rows for text, why in row.left_out]

    @property
    def left_out_count(self) -> int:
        return self.table.reading.left_out_counts.total()

    @property
    def columns(self) -> list[ListColumn]:
        """What `column` can be, if there is a choice."""
        reading = self.table.reading
        if len(reading.roles) < 2:
            return []
        rows = [row.cells for row in reading.rows if row.entries][:3]
        samples = (
            ", ".join(shown(cells[at], 20) for cells in rows if at < len(cells))
            for at in range(len(reading.roles))
        )
        return [
            *(ListColumn(*each) for each in enumerate(samples, 1)),
            ListColumn(0, "All of them"),
        ]

    @property
    def column(self) -> int:
        roles = self.table.reading.roles
        return roles.index(Role.WORD) + 1 if roles.count(Role.WORD) == 1 < len(roles) else 0


def preview_of(
    words: Dictionary,
    reading: Reading,
    first_row: int,
    *,
    sections: Sequence[Section] = (),
    problems: Sequence[str] = (),
    effect: EditEffect | None = None,
) -> ListPreview:
    word_list, notes = own_list_of(words), list(reading.notes)
    if not words.is_hand_picked and (withheld := words.grown_up_words()):
        why = "This list is too long to check word by word, so a child is not shown"
        notes.append(Notice(f"{why} {some_of(withheld, 3)}."))
    return ListPreview(
        contents_of(words),
        TableView(reading, first_row),
        language=word_list.language,
        has_accents=has_accents(word_list),
        grown_up=grown_up_entries(words, reading.rows) if words.is_hand_picked else [],
        sections=[ListSection(each.name, entry_count(each.word_list)) for each in sections],
        notes=notes,
        problems=list(problems),
        effect=effect,
    )
