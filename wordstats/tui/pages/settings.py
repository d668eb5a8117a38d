"""Settings, saved as they change, beside a sample board that follows them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.worker import Worker

from wordstats.common.text import counted
from wordstats.household.players import Players
from wordstats.household.settings_form import settings_form
from wordstats.household.word_lists import WordLists
from wordstats.play.word_game.dealing import DealtBoard, deal_boards
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.settings import WEIGHTS
from wordstats.rules.weights import LETTER_WEIGHT_HELP, WEIGHT_RANGE, Weights
from wordstats.tui.board import BoardView
from wordstats.tui.canvas import Canvas, Picture
from wordstats.tui.page import AppPage, Key, TextLine, letter_keys
from wordstats.tui.themes import Colour

_LETTERS_EXPLANATION = f"{LETTER_WEIGHT_HELP} Type a letter, then its weight."


class _WeightBars(Picture):
    weights: Weights
    alphabet: Alphabet
    selected: str | None = None

    def paint(self, canvas: Canvas) -> None:
        base = canvas.height // 2 - 4
        unit = 2 * base // WEIGHT_RANGE[-1]
        step = min(canvas.width // len(self.weights), 2) or 1
        for index, letter in enumerate(self.alphabet.letters):
            weight = self.weights[letter]
            x, colour = 1 + index * step, Colour.LIT if letter == self.selected else Colour.FAINT
            canvas.fill(x, 2 * base - weight * unit, 1, weight * unit, colour)
            canvas.write(self.alphabet.upper(letter), x, base, Colour.LINE)
            canvas.write(str(weight), x, base + 1, colour)
            canvas.write("▲" if letter == self.selected else "", x, base + 2, colour)


class SettingsPage(AppPage):
    def __init__(self) -> None:
        super().__init__()
        self._players = Players(self.wordstats.household, self.wordstats.actor)
        self._lists = WordLists(self.wordstats.household, self.wordstats.actor)
        self._player = self._players.own()
        self._form = settings_form(self._players, self._player.settings)
        self._row = self._letter = 0
        self._choices, self._explanation = TextLine(id="choices"), TextLine(id="explanation")
        self._bars = _WeightBars(id="weights")
        self._take_up_dictionary()
        self._sample, self._sample_note = BoardView(), TextLine(id="sample-note")
        self._dealing: Worker[DealtBoard] | None = None

    def heading(self) -> str:
        return f"Settings for {self._player.name}, saved as you go"

    def body(self) -> Iterable[Widget]:
        side = Vertical(self._choices, self._bars, self._explanation, classes="side")
        yield Horizontal(side, Vertical(self._sample, self._sample_note))

    def keys(self) -> list[Key]:
        letters = letter_keys(self._letters)
        return [
            Key("↑↓", "Move"),
            Key("←→", "Change"),
            Key(f"{letters} {WEIGHT_RANGE[0]}-{WEIGHT_RANGE[-1]}", "A letter's weight"),
            Key("up", "", partial(self._move, -1)),
            Key("down", "", partial(self._move, 1)),
            Key("left", "", partial(self._step, -1)),
            Key("right", "", partial(self._step, 1)),
            Key("ctrl+r", "Reset", partial(self._save, {}, reset=True)),
            Key("escape", "Menu", self.wordstats.show_menu),
        ]

    def opened(self) -> None:
        self._redraw()
        self._deal_sample()

    def typed(self, character: str) -> None:
        letters, letter = self._letters, self._dictionary.alphabet.fold(character)
        if len(letter) == 1 and letter in letters:
            self._row, self._letter = len(self._form), letters.index(letter)
            self._redraw()
        elif self._on_letters:
            if character in map(str, WEIGHT_RANGE):
                self._save({WEIGHTS.name: {letters[self._letter % len(letters)]: int(character)}})
        else:
            setting, choices, _ = self._form[self._row]
            if (value := setting.read(character)) in choices:
                self._save({setting.name: value})

    def on_worker_state_changed(self, event: Worker.StateChanged) -> None:
        if event.worker is self._dealing and (board := event.worker.result):
            self._sample.show(board.grid)
            self._sample_note.set(
                f"A sample board, with\n{counted(len(board.words), 'common word')}"
            )

    def _take_up_dictionary(self) -> None:
        settings = self._player.settings
        self._dictionary = self._lists.dictionary(settings.dictionary)
        self._bars.alphabet = self._dictionary.alphabet
        self._bars.weights = settings.weights.fitted(self._letters)

    @property
    def _letters(self) -> str:
        return self._dictionary.alphabet.letters

    @property
    def _on_letters(self) -> bool:
        """The row for each letter's weight comes after the form's."""
        return self._row == len(self._form)

    def _move(self, rows: int) -> None:
        self._row = (self._row + rows) % (len(self._form) + 1)
        self._redraw()

    def _step(self, direction: int) -> None:
        if self._on_letters:
            self._letter = (self._letter + direction) % len(self._letters)
            self._redraw()
            return
        setting, choices, value = self._form[self._row]
        index = choices.index(value) + direction if value in choices else 0
        self._save({setting.name: choices[index % len(choices)]})

    def _save(self, changes: Mapping[str, object], *, reset: bool = False) -> None:
        self._player = self._players.adjust_own_settings(changes, reset=reset)
        self._form = settings_form(self._players, self._player.settings)
        self._take_up_dictionary()
        self._redraw()
        self.redraw_frame()
        self._deal_sample()

    def _deal_sample(self) -> None:
        settings, seed = self._player.settings, self.wordstats.household.new_seed()
        dictionary = self._dictionary
        self._dealing = self.run_worker(
            lambda: next(deal_boards(settings, dictionary.lexicon(), 1, seed)),
            thread=True,
            exclusive=True,
        )

    def _redraw(self) -> None:
        on_letters = self._on_letters
        lines = []
        for number, (setting, choices, value) in enumerate(self._form):
            options = [
                Content.styled(f"[{choice}]", "bold $accent")
                if choice == value
                else Content.styled(f" {choice} ", "$text-muted")
                for choice in _in_view(choices, value)
            ]
            lines.append(Content(" ").join([self._row_label(number, setting.label), *options]))
        lines.append(self._row_label(len(self._form), "Each letter"))
        self._choices.update(Content("\n").join(lines))
        self._bars.selected = (
            self._letters[self._letter % len(self._letters)] if on_letters else None
        )
        self._bars.repaint()
        self._explanation.set(
            _LETTERS_EXPLANATION if on_letters else self._form[self._row].setting.help
        )

    def _row_label(self, number: int, label: str) -> Content:
        chosen = number == self._row
        return Content.styled(f"{'▶' if chosen else ' '} {label:15}", "bold" if chosen else "")


def _in_view(choices: Sequence[object], chosen: object) -> Sequence[object]:
    """All the choices if they fit on the line; otherwise the chosen one, between arrows."""
    return choices if sum(len(f"[{choice}] ") for choice in choices) <= 35 else ("◀", chosen, "▶")
