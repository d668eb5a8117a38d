"""The menu."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from wordstats.drawing import font
from wordstats.errors import InputError
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.request import GameRequest
from wordstats.rules.guessing import Look
from wordstats.tui.canvas import Canvas, Picture
from wordstats.tui.page import AppPage, Key, TextLine
from wordstats.tui.pages.guessing import GuessingPage
from wordstats.tui.pages.oxo import OpponentPage
from wordstats.tui.pages.players import PlayersPage
from wordstats.tui.pages.settings import SettingsPage
from wordstats.tui.pages.statistics import StatisticsPage
from wordstats.tui.pages.word_game import open_word_game
from wordstats.tui.themes import Ink


class _Choice(NamedTuple):
    key: str
    label: str
    hint: str
    action: Callable[[], object]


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
    def heading(self) -> str:
        return f"Playing as {self.wordstats.player.name}"

    def body(self) -> Iterable[Widget]:
        self._choices = self._offer()
        labels = [Content.assemble((c.key.upper(), "bold"), "  ", c.label) for c in self._choices]
        menu = Horizontal(OptionList(*labels, id="menu"), id="menu-row")
        yield Vertical(_Logo(id="logo"), menu, TextLine(id="menu-hint"), classes="centred")

    def keys(self) -> list[Key]:
        return [
            Key("↑↓", "Move"),
            Key("Enter", "or its letter: choose"),
            Key("^T", "Light or dark"),
            Key("^Q", "Quit"),
            *(Key(choice.key, "", choice.action) for choice in self._choices),
        ]

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#menu-hint", TextLine).set(self._choices[event.option_index].hint)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self._choices[event.option_index].action()

    def _play(self, request: GameRequest) -> None:
        try:
            open_word_game(self.wordstats, request)
        except InputError as error:
            self.query_one("#menu-hint", TextLine).set(str(error))

    def _offer(self) -> list[_Choice]:
        app = self.wordstats

        def play(**request: Any) -> Callable[[], None]:
            return partial(self._play, GameRequest(**request))

        def guess(look: Look) -> Callable[[], None]:
            return lambda: app.show(GuessingPage(GuessingRequest(look)))

        def show(page: Callable[[], AppPage]) -> Callable[[], None]:
            return lambda: app.show(page())

        choices = [
            _Choice("p", "Play", "Find words before the clock runs out.", play()),
            _Choice("d", "Daily board", "The same for everyone today.", play(daily=True)),
            _Choice("u", "Untimed game", "No clock, and hints if you ask.", play(untimed=True)),
            _Choice("m", "Practise missed words", "A board that hides them.", play(practice=True)),
            _Choice("a", "Apples", "Guess the word before the apples fall.", guess(Look.APPLES)),
            _Choice("h", "Hangman", "Guess the word within six misses.", guess(Look.HANGMAN)),
            _Choice("n", "Noughts and Crosses", "A friend or the computer.", show(OpponentPage)),
            _Choice("v", "View statistics", "Your scores and your words.", show(StatisticsPage)),
            _Choice("s", "Adjust settings", "Time, size and letters.", show(SettingsPage)),
            _Choice("w", "Switch or add a player", "Who is playing?", show(PlayersPage)),
            _Choice("q", "Quit", "Everything is already saved.", app.leave),
        ]
        if game := WordGame.latest_unfinished(app.household, app.player.id):
            hint = f"{game.snapshot.name}, with a score of {game.snapshot.score} so far."
            choices.insert(0, _Choice("r", "Resume", hint, lambda: open_word_game(app, game)))
        return choices
