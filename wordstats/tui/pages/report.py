"""Sections to scroll through."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.text import Text
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from wordstats.drawing.sections import drawn
from wordstats.statistics.sections import Section
from wordstats.tui.page import AppPage, Key


def report_of(sections: Sequence[Section], width: int) -> Group:
    parts: list[RenderableType] = []
    for section in sections:
        parts.append(Text(section.title, style="bold"))
        if picture := drawn(section, width - 4):
            parts.append(picture)
        parts += [*map(Text, section.notes), Text()]
    return Group(*parts)


class ReportPage(AppPage):
    """Some sections to scroll through, over the page that opened it."""

    def __init__(self, title: str, sections: Sequence[Section]) -> None:
        super().__init__()
        self._title, self._sections = title, sections

    def heading(self) -> str:
        return self._title

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(Static(report_of(self._sections, self.app.size.width)), id="report")

    def keys(self) -> list[Key]:
        return [Key("↑↓", "Scroll"), Key("escape", "Back", self.app.pop_screen)]
