"""The menu."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from wordstats.drawing import font
from wordstats.errors import InputError
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.guessing.sitting import Sitting
from wordstats.play.menu import MenuGroup, MenuItem, Opens, menu_for
from wordstats.play.word_game.handle import WordGameHandle
from wordstats.play.word_game.request import GameRequest
from wordstats.rules.guessing import Look
from wordstats.tui.canvas import Canvas, Picture
from wordstats.tui.page import AppPage, Key, TextLine
from wordstats.tui.pages.guessing import GuessingPage
from wordstats.tui.pages.oxo import OpponentPage
from wordstats.tui.pages.settings import SettingsPage
from wordstats.tui.pages.statistics import StatisticsPage
from wordstats.tui.pages.word_game import open_word_game
from wordstats.tui.themes import Ink
from wordstats.tui.wording import for_the_app


class _Logo(Picture):
    def paint(self, canvas: Canvas) -> None:
        scale = 2 if canvas.width >= 146 and canvas.height >= 20 else 1
        side, step = 7 * scale, 8 * scale
        x, y = (canvas.width - 9 * step) // 2, (canvas.height - 9 * scale) // 2
        for index, letter in enumerate("WORDSTATS"):
            ground, ink = (Ink.LIT, Ink.ON_LIT) if index < len("WORD") else (Ink.TILE, Ink.LINE)
            canvas.fill(x + index * step, y, side, 9 * scale, ground)
            canvas.stamp(font.GLYPHS[letter], x + index * step + scale, y + scale, ink, scale)


class MenuPage(AppPage):
    def __init__(self) -> None:
        super().__init__()
        app = self.wordstats
        self._openers: dict[Opens, Callable[..., object]] = {
            Opens.WORD_GAME: lambda **options: open_word_game(app, GameRequest(**options)),
            Opens.UNFINISHED: self._resume,
            Opens.GUESSING: self._guess,
            Opens.OXO: lambda: app.show(OpponentPage()),
            Opens.STATISTICS: lambda: app.show(StatisticsPage()),
            Opens.SETTINGS: lambda: app.show(SettingsPage()),
            Opens.PLAYERS: app.ask_who_is_playing,
            Opens.EXIT: app.leave,
        }
        self._groups = menu_for(app.household, app.actor, self._openers)
        self._items = [item for group in self._groups for item in group.items]
        self._hint = TextLine(id="menu-hint")

    def heading(self) -> str:
        return f"Playing as {self.wordstats.player.name}"

    def body(self) -> Iterable[Widget]:
        first, *others = self._groups
        rows = [*_rows(first), None, *(row for group in others for row in _rows(group))]
        menu = Horizontal(OptionList(*rows, id="menu"), id="menu-row")
        yield Vertical(_Logo(id="logo"), menu, self._hint, classes="centred")

    def keys(self) -> list[Key]:
        return [
            Key("↑↓", "Move"),
            Key("Enter", "or its letter: choose"),
            Key("^T", "Light or dark"),
            Key("^Q", "Quit"),
            *(Key(item.key, "", partial(self._open, item)) for item in self._items if item.key),
        ]

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._hint.set(self._items[event.option_index].hint)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.wordstats.attempt(partial(self._open, self._items[event.option_index]))

    def _open(self, item: MenuItem) -> None:
        try:
            self._openers[item.opens](**item.request)
        except InputError as error:
            self._hint.set(for_the_app(error.notice))

    def _resume(self, game_id: int) -> None:
        app = self.wordstats
        open_word_game(app, WordGameHandle(app.household, app.actor, game_id))

    def _guess(self, look: str) -> None:
        app = self.wordstats
        app.show(GuessingPage(Sitting(app.household, app.actor, GuessingRequest(Look(look)))))


def _rows(group: MenuGroup) -> Iterable[Content]:
    """A group's title stands in the margin of its first row."""
    for number, item in enumerate(group.items):
        margin = f"{'' if number else group.title:12}"
        label = item.label, "" if group.title else "bold"
        yield Content.assemble((margin, "dim"), ((item.key or " ").upper(), "bold"), "  ", label)
