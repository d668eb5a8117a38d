"""Choosing whom to play, or on whose board."""

from collections.abc import Callable, Iterable
from functools import partial

from textual import events
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Input

from wordstats.common.errors import InputError
from wordstats.play.word_game.display import COMPUTERS_LEVELS, NOBODY_TO_RACE
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.rivals import races_for
from wordstats.rules.rivals import COMPUTER
from wordstats.tui.choices import ChoicePage, PageChoice
from wordstats.tui.page import AppPage, Key, TextLine
from wordstats.tui.pages.word_game import MAX_PASTE, open_word_game
from wordstats.tui.shell import Shell
from wordstats.tui.wording import for_the_app


def choose_level(app: Shell) -> None:
    choices = [
        PageChoice(level.capitalize(), about, _playing(app, GameRequest(vs=COMPUTER, level=level)))
        for level, about in COMPUTERS_LEVELS.items()
    ]
    app.show(ChoicePage("Play the computer", "How well should it play?", choices))


def choose_race(app: Shell) -> None:
    choices = [
        PageChoice(
            f"{offer.player}: {offer.line}",
            "Their score moves as it did when they played.",
            _playing(app, GameRequest(vs=offer.player)),
        )
        for offer in races_for(app.household, app.actor)
    ]
    lead = "Whose game will you race?" if choices else NOBODY_TO_RACE
    instead = PageChoice("Play the computer meanwhile", "", partial(choose_level, app))
    app.show(ChoicePage("Race someone", lead, choices or [instead]))


def _playing(app: Shell, request: GameRequest) -> Callable[[], None]:
    return partial(open_word_game, app, request)


class _CodeField(Input):
    def on_paste(self, event: events.Paste) -> None:
        """An Input would keep only the first line, and a result's code is on its last."""
        event.prevent_default()
        event.stop()
        self.replace(" ".join(event.text[-MAX_PASTE:].split()), *self.selection)


class CodePage(AppPage):
    def __init__(self) -> None:
        super().__init__()
        self._complaint = TextLine(id="complaint")

    def heading(self) -> str:
        return f"Enter a code · {self.wordstats.player.name}"

    def body(self) -> Iterable[Widget]:
        question = TextLine("Type a code, or paste someone\u2019s whole result.", id="choice-lead")
        box = Vertical(question, _CodeField(), self._complaint, id="choice-box")
        yield Vertical(box, classes="centred")

    def keys(self) -> list[Key]:
        return [Key("Enter", "Play"), Key("escape", "Menu", self.wordstats.show_menu)]

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.wordstats.attempt(partial(self._play, event.value))

    def _play(self, code: str) -> None:
        try:
            if self.is_active and code.strip():
                open_word_game(self.wordstats, GameRequest(code=code))
        except InputError as error:
            self._complaint.set(for_the_app(error.notice))
