"""The column beside the board: clock, score, progress, the word being typed, and those found."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Digits

from wordstats.play.word_game.snapshot import Snapshot
from wordstats.text import counted, minutes_and_seconds
from wordstats.tui.page import TextLine

_WARNING_SECONDS = 20


class WordPanel(Vertical):
    def __init__(self) -> None:
        super().__init__(classes="side")
        self._clock, self._score = Digits(id="clock"), Digits(id="score")
        self._progress, self._words = TextLine(id="progress"), TextLine(id="words")
        self._entry, self._feedback = TextLine(id="entry"), TextLine(id="feedback")
        self._score.border_title = "Score"

    def compose(self) -> ComposeResult:
        yield Horizontal(self._clock, self._score, id="dials")
        yield from (self._progress, self._entry, self._feedback, self._words)

    def show_clock(self, seconds: int | None) -> None:
        face = "-:--" if seconds is None else minutes_and_seconds(seconds)
        if face != self._clock.value:
            warning = seconds is not None and seconds <= _WARNING_SECONDS
            self._clock.update(face)
            self._clock.set_class(warning, "warning")
            title = "Untimed" if seconds is None else "Time"
            self._clock.border_title = "Hurry!" if warning else title

    def show_game(self, game: Snapshot) -> None:
        self._score.update(str(game.score))
        width = self._progress.size.width or 33
        done = -(-width * game.common_found // (game.common_total or 1))
        self._progress.set(
            Content.assemble(
                ("█" * done, "$success"),
                ("░" * (width - done), "$text-muted"),
                f"\n{game.common_found} of {counted(game.common_total, 'common word')}",
            )
        )
        self._words.border_title = counted(len(game.words), "word")
        newest, *older = game.words[::-1] or [""]
        self._words.set(Content("  ").join([Content.styled(newest, "bold $success"), *older]))

    def show_entry(self, letters: str, *, stuck: bool) -> None:
        room = max(self._entry.size.width - 2, 20)
        hint = ("" if letters else " type a word", "not bold $text-muted")
        self._entry.set(Content.assemble(letters[-room:].upper(), ("▌", "$accent"), hint))
        if stuck != self._entry.has_class("stuck"):
            self._entry.set_class(stuck, "stuck")

    def say(self, text: str = "", style: str = "") -> None:
        self._feedback.set(Content.styled(text, style))
