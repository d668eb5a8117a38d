"""Spell: look, cover, write."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial

from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from wordstats.common.errors import MoveError
from wordstats.common.line_editing import Line
from wordstats.drawing.spelling import differences, spaced
from wordstats.play.spelling.handle import SpellingHandle
from wordstats.play.spelling.request import SpellingRequest, lists_on_offer
from wordstats.play.spelling.snapshot import SpellingSnapshot
from wordstats.rules.spelling.checking import MAX_TRY_LENGTH, letters_in
from wordstats.tui.choices import ChoicePage, PageChoice
from wordstats.tui.page import AppPage, Key, TextLine, editing_keys
from wordstats.tui.shell import Shell


def open_spelling(app: Shell, words: str | None = None, *, every_word: bool = False) -> None:
    """With no list named, this week's, or a choice."""

    def begin(name: str) -> None:
        app.show(SpellingPage(SpellingRequest.for_list(app.household, app.actor, name, every_word)))

    names = [words] if words else lists_on_offer(app.household, app.actor)
    if len(names) == 1:
        begin(names[0])
    else:
        choices = [PageChoice(name, "", partial(begin, name)) for name in names]
        app.show(ChoicePage("Spell", "Which list?", choices))


class _Step(Enum):
    LOOK = auto()
    WRITE = auto()
    CHECK = auto()  # A miss, set against the word.
    DONE = auto()


class SpellingPage(AppPage):
    DEFAULT_CSS = """
    SpellingPage #session { width: 76; height: auto; }
    SpellingPage #session TextLine { height: 2; text-align: center; }
    SpellingPage #session #task { text-style: bold; }
    SpellingPage #session #card { height: 7; border: round $accent; content-align: center middle; }
    SpellingPage #session #note { height: 5; padding-top: 1; }
    """

    def __init__(self, request: SpellingRequest) -> None:
        super().__init__()
        self._request = request
        self._session = SpellingHandle.open(self.wordstats.household, self.wordstats.actor, request)
        self._step, self._typed, self._news = _Step.LOOK, Line(), Content()
        names = ("trail", "news", "task", "card", "note")
        self._lines = {name: TextLine(id=name) for name in names}

    def heading(self) -> str:
        now = self._session.snapshot
        place = "" if self._step is _Step.CHECK else f" · {now.place}"  # That is the next word's.
        return f"Spell {now.list_name} · {now.player}{place}"

    def body(self) -> Iterable[Widget]:
        yield Vertical(Vertical(*self._lines.values(), id="session"), classes="centred")

    def keys(self) -> list[Key]:
        keys = {
            _Step.LOOK: [Key("enter", "Cover it", partial(self._go_to, _Step.WRITE))],
            _Step.WRITE: [
                Key("enter", "Check", self._check),
                Key("tab", "Look again", partial(self._go_to, _Step.LOOK)),
                *editing_keys(self._typed, self._write),
            ],
            _Step.CHECK: [Key("enter", "Next", self._move_on)],
            _Step.DONE: [
                Key("ctrl+n", "Practise again", partial(self._again, every_word=False)),
                Key("ctrl+a", "Every word", partial(self._again, every_word=True)),
            ],
        }
        return [*keys[self._step], Key("escape", "Menu", self.wordstats.show_menu)]

    def opened(self) -> None:
        self._show()

    def typed(self, character: str) -> None:
        """Starting to write covers the word, so it can never be copied."""
        if self._step is _Step.LOOK:
            self._go_to(_Step.WRITE)
        if self._step is _Step.WRITE and (self._typed.before or not character.isspace()):
            self._write(self._typed.with_typed(character))

    def _write(self, typed: Line) -> None:
        self._typed = typed.limited_to(MAX_TRY_LENGTH)
        self._show()

    def _go_to(self, step: _Step, news: Content | None = None) -> None:
        self._step, self._typed, self._news = step, Line(), news or Content()
        self._show()

    def _move_on(self, news: Content | None = None) -> None:
        self._go_to(_Step.LOOK if self._session.snapshot.card else _Step.DONE, news)

    def _check(self) -> None:
        if not self._typed.text:
            return
        try:
            now = self._session.answer(self._typed.text, self._session.snapshot.tries)
        except MoveError as error:
            self._move_on(Content(str(error)))
            return
        if now.last and now.last.is_right:
            self._move_on(Content.styled(f"✓ {now.verdict}", "bold $success"))
        else:
            self._go_to(_Step.CHECK, Content.styled(now.verdict, "bold $error"))

    def _again(self, every_word: bool) -> None:
        app = self.wordstats
        app.show(SpellingPage(self._request.again(app.household, app.actor, every_word)))

    def _show(self) -> None:
        now = self._session.snapshot
        task, card, note = self._texts(now)
        texts: tuple[str | Content, ...] = (_trail(now), self._news, task, card, note)
        for line, text in zip(self._lines.values(), texts, strict=True):
            line.set(text)
        self.redraw_frame()

    def _texts(self, now: SpellingSnapshot) -> tuple[str, Content, str]:
        if self._step is _Step.CHECK and now.last:
            lines = differences(now.last)
            return "Look at the difference.", Content("\n".join(lines)), now.advice
        if now.card is None:
            return "Finished!", Content(now.outcome), ""
        if self._step is _Step.WRITE:
            typed = f"{self._typed.before}▌{self._typed.after}"
            return "Now write it.", _large(typed), now.card.clue
        notes = filter(None, (now.card.reminder, now.card.clue))
        return "Look at the word, and say it.", _large(now.card.shown), "\n".join(notes)


def _large(text: str) -> Content:
    return Content.styled(spaced(letters_in(text)), "bold")


def _trail(now: SpellingSnapshot) -> Content:
    """A sign for each word: right at once, right in the end, missed, or still to come."""
    signs = []
    for _, how in now.results:
        if how.is_right:
            signs.append(Content.styled("✓" if how.misses else "★", "$success"))
        else:
            signs.append(Content.styled("!", "$error") if how.misses else Content("·"))
    return Content(" ").join(signs)
