"""Settings, saved as they change, beside a sample board that follows them."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.worker import Worker

from wordstats.household.word_lists import WordLists
from wordstats.play.word_game.dealing import DealtBoard, deal_boards
from wordstats.rules import settings as limits
from wordstats.rules.weights import PRESETS, WEIGHT_RANGE, Weights
from wordstats.text import counted
from wordstats.tui.board import BoardView
from wordstats.tui.canvas import Canvas, Picture
from wordstats.tui.page import AppPage, Key, TextLine
from wordstats.tui.themes import Ink


class _Row(NamedTuple):
    setting: str
    label: str
    choices: Sequence[object]
    explanation: str


_ROWS = (
    _Row("minutes", "Minutes", limits.MINUTES, "How long a game lasts."),
    _Row("size", "Size", limits.SIZES, "Tiles along each side of the board."),
    _Row("min_length", "Minimum length", limits.MIN_LENGTHS, "The shortest word that counts."),
    _Row(
        "dictionary",
        "Dictionary",
        limits.DICTIONARIES,
        "With none, words are taken on trust. Add your own with: wordstats words add",
    ),
    _Row("deal", "Deal", limits.DEALS, "A fair deal arranges the tiles so that all are of use."),
    _Row("weights", "Weights", list(PRESETS), "english follows the language; flat is all alike."),
)
_LETTERS_ROW = len(_ROWS)
_LETTERS_EXPLANATION = "Type a letter, then its weight. A 5 is drawn five times as often as a 1."


class _WeightBars(Picture):
    weights: Weights
    selected: str | None = None

    def paint(self, canvas: Canvas) -> None:
        base = canvas.height // 2 - 4
        unit = 2 * base // WEIGHT_RANGE[-1]
        step = min(canvas.width // len(self.weights), 2) or 1
        for index, (letter, weight) in enumerate(self.weights.items()):
            x, ink = 1 + index * step, Ink.LIT if letter == self.selected else Ink.FAINT
            canvas.fill(x, 2 * base - weight * unit, 1, weight * unit, ink)
            canvas.write(letter.upper(), x, base, Ink.LINE)
            canvas.write(str(weight), x, base + 1, ink)
            canvas.write("▲" * (letter == self.selected), x, base + 2, ink)


class SettingsPage(AppPage):
    def __init__(self) -> None:
        super().__init__()
        self._player = self.wordstats.player
        self._lists = WordLists(self.wordstats.household)
        self._rows = [
            row._replace(choices=self._lists.choices()) if row.setting == "dictionary" else row
            for row in _ROWS
        ]
        self._row = self._letter = 0
        self._choices, self._explanation = TextLine(id="choices"), TextLine(id="explanation")
        self._bars = _WeightBars(id="weights")
        self._bars.weights = self._player.settings.weights
        self._sample, self._sample_note = BoardView(), TextLine(id="sample-note")
        self._dealing: Worker[DealtBoard] | None = None

    def heading(self) -> str:
        return f"Settings for {self._player.name}, saved as you go"

    def body(self) -> Iterable[Widget]:
        side = Vertical(self._choices, self._bars, self._explanation, classes="side")
        yield Horizontal(side, Vertical(self._sample, self._sample_note))

    def keys(self) -> list[Key]:
        return [
            Key("↑↓", "Move"),
            Key("←→", "Change"),
            Key("a-z 1-5", "A letter's weight"),
            Key("up", "", partial(self._move, -1)),
            Key("down", "", partial(self._move, 1)),
            Key("left", "", partial(self._step, -1)),
            Key("right", "", partial(self._step, 1)),
            Key("ctrl+r", "Reset", partial(self._save, reset=True)),
            Key("escape", "Menu", self.wordstats.show_menu),
        ]

    def on_mount(self) -> None:
        self._redraw()
        self._deal_sample()

    def typed(self, character: str) -> None:
        letters = list(self._player.settings.weights)
        if character.lower() in letters:
            self._row, self._letter = _LETTERS_ROW, letters.index(character.lower())
            self._redraw()
        elif self._row == _LETTERS_ROW:
            if character in map(str, WEIGHT_RANGE):
                self._save(weights={letters[self._letter % len(letters)]: int(character)})
        elif choice := next(
            (c for c in self._rows[self._row].choices if str(c) == character), None
        ):
            self._save(**{self._rows[self._row].setting: choice})

    def on_worker_state_changed(self, event: Worker.StateChanged) -> None:
        if event.worker is self._dealing and (board := event.worker.result):
            self._sample.show(board.grid)
            self._sample_note.set(
                f"A sample board, with\n{counted(board.common_words, 'common word')}"
            )

    def _move(self, rows: int) -> None:
        self._row = (self._row + rows) % (_LETTERS_ROW + 1)
        self._redraw()

    def _step(self, direction: int) -> None:
        if self._row == _LETTERS_ROW:
            self._letter = (self._letter + direction) % len(self._player.settings.weights)
            self._redraw()
            return
        row = self._rows[self._row]
        value = self._player.settings.named(row.setting)
        index = row.choices.index(value) + direction if value in row.choices else 0
        self._save(**{row.setting: row.choices[index % len(row.choices)]})

    def _save(self, reset: object = False, **changes: object) -> None:
        players = self.wordstats.players
        self._player = players.adjust_settings(
            self.wordstats.player.name, changes, reset=bool(reset)
        )
        self._redraw()
        self._deal_sample()

    def _deal_sample(self) -> None:
        settings, seed = self._player.settings, self.wordstats.household.new_seed()
        dictionary = self._lists.dictionary(settings.dictionary)
        self._dealing = self.run_worker(
            lambda: next(deal_boards(settings, dictionary.lexicon(), 1, seed)),
            thread=True,
            exclusive=True,
        )

    def _redraw(self) -> None:
        settings, on_letters = self._player.settings, self._row == _LETTERS_ROW
        lines = []
        for number, row in enumerate(self._rows):
            options = [
                Content.styled(f"[{choice}]", "bold $accent")
                if choice == settings.named(row.setting)
                else Content.styled(f" {choice} ", "$text-muted")
                for choice in _in_view(row.choices, settings.named(row.setting))
            ]
            lines.append(Content(" ").join([self._row_label(number, row.label), *options]))
        self._choices.set(
            Content("\n").join([*lines, self._row_label(_LETTERS_ROW, "Each letter")])
        )
        self._bars.weights = settings.weights
        self._bars.selected = (
            list(settings.weights)[self._letter % len(settings.weights)] if on_letters else None
        )
        self._bars.repaint()
        self._explanation.set(
            _LETTERS_EXPLANATION if on_letters else self._rows[self._row].explanation
        )

    def _row_label(self, number: int, label: str) -> Content:
        chosen = number == self._row
        return Content.styled(f"{'▶' if chosen else ' '} {label:15}", "bold" if chosen else "")


def _in_view(choices: Sequence[object], chosen: object) -> Sequence[object]:
    """All the choices if they fit on the line; otherwise the chosen one, between arrows."""
    return choices if sum(len(f"[{choice}] ") for choice in choices) <= 35 else ("◀", chosen, "▶")
