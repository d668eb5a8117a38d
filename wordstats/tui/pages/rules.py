"""The rules, for someone's first game."""

from collections.abc import Callable, Iterable

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from wordstats.play.word_game.display import HOW_WORDS_SCORE
from wordstats.rules.notation import parse_grid
from wordstats.rules.scoring import REROLL_COST
from wordstats.rules.tracing import lit_path
from wordstats.tui.board import BoardView
from wordstats.tui.page import AppPage, Key, TextLine

_EXAMPLE_BOARD, _EXAMPLE_WORD = "wstl/eond/crag/hdip", "word"


class RulesPage(AppPage):
    def __init__(
        self, begin: Callable[[], None], scoring: str | None = None, *, has_rerolls: bool = False
    ) -> None:
        """By default the scoring is the player's own."""
        super().__init__()
        self._scoring = scoring or self.wordstats.player.settings.scoring
        self._has_rerolls = has_rerolls
        self._begin = begin

    def heading(self) -> str:
        return f"Welcome, {self.wordstats.player.name}"

    def body(self) -> Iterable[Widget]:
        board, grid = BoardView(), parse_grid(_EXAMPLE_BOARD)
        board.show(grid, lit_path(grid, _EXAMPLE_WORD)[0])
        cost = f" A new board costs {REROLL_COST}." if self._has_rerolls else ""
        rules = Content("\n\n").join(
            [
                Content.styled("How to play", "bold $accent"),
                "1. Type words that run through touching tiles, like WORD here.",
                "2. Diagonals count, but no tile can be used twice in a word.",
                f"3. {HOW_WORDS_SCORE[self._scoring]}{cost}",
                Content.styled("Press Enter to start.", "bold"),
            ]
        )
        yield Horizontal(board, Vertical(TextLine(rules, id="rules"), classes="side"))

    def keys(self) -> list[Key]:
        return [
            Key("enter", "Start", self._begin),
            Key("space", "", self._begin),
            Key("escape", "Menu", self.wordstats.show_menu),
        ]
