"""The column beside a list's board, which gives most of its room to the blanks and their clues."""

import re
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from wordstats.common.text import minutes_and_seconds
from wordstats.play.word_game.display import common_words_found
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.rules.list_board import Blank
from wordstats.tui.page import TextLine
from wordstats.tui.word_panel import WordPanel

_PART_OF_SPEECH = re.compile(r"^\(\w+\) ")


class ListPanel(WordPanel):
    DEFAULT_CSS = """
    ListPanel #figures { height: 1; text-wrap: nowrap; }
    ListPanel #clue { height: auto; min-height: 3; padding: 0 1; }
    ListPanel #blanks { height: 1fr; padding: 0; text-wrap: nowrap; text-overflow: ellipsis; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.add_class("wide")
        self._figures, self._clue = TextLine(id="figures"), TextLine(id="clue")
        self._list = OptionList(id="blanks")
        self._list.can_focus = False
        self._blanks: Sequence[Blank] = ()
        self._chosen = 0
        self._time = self._score_line = ""

    def compose(self) -> ComposeResult:
        yield from (self._figures, self._list, self._clue, self._entry, self._feedback)

    def show_clock(self, seconds: int | None, *, is_bonus: bool = False) -> None:
        time = "No clock" if seconds is None else minutes_and_seconds(seconds)
        if time != self._time:
            self._time = time
            self._show_figures()

    def show_game(self, game: Snapshot) -> None:
        self._score_line = f"Score {game.score} · {common_words_found(game)}"
        self._show_figures()
        blanks, before = game.list_board.blanks if game.list_board else (), self._blanks
        if blanks == before:
            return
        self._blanks = blanks
        told = (at for at, b in enumerate(blanks) if b.start and b not in before)
        self._chosen = next(told, self._chosen)
        self.step(0)

    def cheer(self, cheers: Sequence[str], *, is_occasion: bool = False) -> None:
        self._list.border_subtitle = Content(" ".join(cheers))

    def step(self, by: int) -> None:
        """To another blank that is still to fill, whose clue is then shown whole."""
        count = len(self._blanks)
        onward = [(self._chosen + by + n * (by or 1)) % count for n in range(count)]
        self._chosen = next((at for at in onward if not self._blanks[at].found), self._chosen)
        self._show_blanks()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._chosen = event.option_index
        self._show_blanks()

    def _show_figures(self) -> None:
        self._figures.set(Content.assemble((self._time, "bold"), f" · {self._score_line}"))

    def _show_blanks(self) -> None:
        blanks = self._blanks
        self._list.set_options(_row(b, at == self._chosen) for at, b in enumerate(blanks))
        if not blanks:
            self._clue.set("")
            return
        self._list.highlighted = self._chosen
        self._list.border_title = f"Clue {self._chosen + 1} of {len(blanks)}"
        self._clue.update(Content.styled(blanks[self._chosen].line, "$primary"))


def _row(blank: Blank, is_chosen: bool) -> Content:
    pointer = ("▶" if is_chosen else " ", "bold $accent")
    if blank.found:
        return Content.assemble(pointer, (f" ✓ {blank.found}", "bold $success"))
    meaning = _PART_OF_SPEECH.sub("", blank.clue)
    gaps = (blank.start.ljust(blank.length, "_"), "bold")
    return Content.assemble(pointer, (f"{blank.length:2} ", "dim"), gaps, f" {meaning}")
