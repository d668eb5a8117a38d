"""A line of text that is edited with a shell's keys. The keys have Textual's names."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Line:
    before: str = ""  # The cursor is between this and `after`.
    after: str = ""
    last_cut: str = ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def with_typed(self, text: str) -> "Line":
        return replace(self, before=self.before + text)

    def edited(self, key: str) -> "Line":
        """A key that is none of `EDITING_KEYS` does nothing."""
        return EDITING_KEYS[key](self) if key in EDITING_KEYS else self

    def limited_to(self, length: int) -> "Line":
        """What was typed last is dropped."""
        return replace(self, before=self.before[: max(length - len(self.after), 0)])

    def moved_to(self, place: int) -> "Line":
        place = max(place, 0)
        return replace(self, before=self.text[:place], after=self.text[place:])

    def cut(self, start: int, end: int) -> "Line":
        text = self.text
        return Line(text[:start], text[end:], text[start:end] or self.last_cut)

    @property
    def cursor(self) -> int:
        return len(self.before)

    @property
    def word_start(self) -> int:
        return len(re.sub(r"\S+$", "", self.before.rstrip()))


_EDITS: dict[str, Callable[[Line], Line]] = {
    "ctrl+a home": lambda line: line.moved_to(0),
    "ctrl+e end": lambda line: line.moved_to(len(line.text)),
    "ctrl+b left": lambda line: line.moved_to(line.cursor - 1),
    "ctrl+f right": lambda line: line.moved_to(line.cursor + 1),
    "ctrl+h backspace": lambda line: replace(line, before=line.before[:-1]),
    "ctrl+d delete": lambda line: replace(line, after=line.after[1:]),
    "ctrl+w ctrl+backspace alt+backspace": lambda line: line.cut(line.word_start, line.cursor),
    "ctrl+u": lambda line: line.cut(0, line.cursor),
    "ctrl+k": lambda line: line.cut(line.cursor, len(line.text)),
    "ctrl+y": lambda line: line.with_typed(line.last_cut),
}
EDITING_KEYS = {key: edit for keys, edit in _EDITS.items() for key in keys.split()}
