"""What to read before a clock starts."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from wordstats.play.word_game.briefing import Briefing
from wordstats.play.word_game.handle import WordGame
from wordstats.tui.choices import ChoicePage, PageChoice
from wordstats.tui.pages.results import ResultsPage


class BriefingPage(ChoicePage):
    """Enter alone starts only a game that was asked for."""

    def __init__(
        self, briefing: Briefing, begin: Callable[[], object], back: Callable[[], object] | None
    ) -> None:
        start = PageChoice(briefing.start, "", begin)
        others = [PageChoice("Not now", "", back or self.wordstats.show_menu)]
        if briefing.game_id:
            review = partial(self._review, briefing.game_id)
            others.insert(0, PageChoice("See your review", "", review))
        title = Content.styled(briefing.title, "bold $accent")
        lead = Content.assemble(title, "\n\n", "\n".join(briefing.lines))
        choices = [start, *others] if briefing.is_expected else [*others, start]
        super().__init__("Before you start", lead, choices, back)

    def _review(self, game_id: int) -> None:
        app = self.wordstats
        review = WordGame(app.household, app.actor, game_id).review()
        app.push_screen(ResultsPage(review, app.pop_screen))
