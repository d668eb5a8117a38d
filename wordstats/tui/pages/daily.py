"""A daily board that is done: its result, and a replay on offer."""

from collections.abc import Callable

from textual.content import Content

from wordstats.play.word_game.daily import DailyStatus
from wordstats.play.word_game.display import REPLAY_DOES_NOT_COUNT, daily_result
from wordstats.play.word_game.handle import WordGame
from wordstats.tui.choices import ChoicePage, PageChoice
from wordstats.tui.pages.results import ResultsPage


class DailyResultPage(ChoicePage):
    def __init__(
        self, daily: DailyStatus, replay: Callable[[], object], back: Callable[[], object] | None
    ) -> None:
        self._daily = daily
        result, *standing = daily_result(daily)
        paragraphs = [
            Content.styled(result, "bold $accent"),
            Content(" ".join(standing)),
            Content.styled(daily.postcard or "", "dim"),
        ]
        choices = [
            PageChoice("See the review", "Your words, and those that you missed.", self._review),
            PageChoice(
                "Copy the result", "To paste into a chat. It gives away no word.", self._copy
            ),
            PageChoice(
                "Replay (does not count)",
                f"{REPLAY_DOES_NOT_COUNT} Its clock starts at once.",
                replay,
            ),
        ]
        super().__init__(
            "Daily board", Content("\n\n").join(filter(None, paragraphs)), choices, back
        )

    def _review(self) -> None:
        app = self.wordstats
        assert self._daily.game_id
        review = WordGame(app.household, app.actor, self._daily.game_id).review()
        app.push_screen(ResultsPage(review, app.pop_screen))

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._daily.postcard or "")
        self.hint.set("Copied, if your terminal allows.")
