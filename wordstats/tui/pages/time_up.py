"""Between the end of the clock and the answers."""

from collections.abc import Callable

from textual.content import Content

from wordstats.play.word_game.display import GUARD_SECONDS, KEEP_LOOKING, timed_result
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.tui.choices import ChoicePage, PageChoice
from wordstats.tui.page import Key


class TimeUpPage(ChoicePage):
    """Enter and Esc are part of typing words, so they do nothing until the typing has stopped."""

    def __init__(
        self, game: Snapshot, see_answers: Callable[[], object], keep_looking: Callable[[], object]
    ) -> None:
        lead = Content.assemble(("Time is up.", "bold $accent"), f"\n\n{timed_result(game)}")
        choices = [
            PageChoice("See the answers", KEEP_LOOKING, see_answers),
            PageChoice("Keep looking", KEEP_LOOKING, keep_looking),
        ]
        super().__init__(game.name, lead, choices)
        self._see_answers, self._keep_looking = see_answers, keep_looking
        self._typed_at = self._now()

    def keys(self) -> list[Key]:
        return [
            Key("↑↓", "Move"),
            Key("enter", "Choose", lambda: self._unless_typing(self.options.action_select)),
            Key("ctrl+k", "Keep looking", self._keep_looking),
            Key("escape", "Menu", lambda: self._unless_typing(self.wordstats.show_menu)),
        ]

    def typed(self, character: str) -> None:
        self._typed_at = self._now()

    def interrupt(self) -> None:
        self._see_answers()

    def _unless_typing(self, action: Callable[[], object]) -> None:
        if self._now() - self._typed_at >= GUARD_SECONDS:
            action()

    def _now(self) -> float:
        return self.wordstats.household.clock.elapsed()
