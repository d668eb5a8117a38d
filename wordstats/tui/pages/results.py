"""A game's result and review: walk through its words, and see each on its board."""

from collections.abc import Callable, Iterable

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from wordstats.household.house_rules import make_rules
from wordstats.lexicon.dictionary import NO_DEFINITION
from wordstats.play.handle import Action
from wordstats.play.word_game.handle import WordGameHandle
from wordstats.statistics.review import display as review_display
from wordstats.statistics.review.review import Review, ReviewedWord
from wordstats.tui.board import BoardView
from wordstats.tui.page import AppPage, Key, TextLine
from wordstats.tui.pages.report import ReportPage
from wordstats.tui.themes import Ink

_GUARD_SECONDS = 1.5


class ResultsPage(AppPage):
    """No letter, nor Enter, does anything here: a typist may not have noticed that time is up."""

    def __init__(
        self,
        review: Review,
        back: Callable[[], object],
        play_again: Callable[[], object] | None = None,
        *,
        guarded: bool = False,
    ) -> None:
        super().__init__()
        self.review = review
        self._back, self._play_again = back, play_again
        self._board, self._meaning = BoardView(), TextLine(id="meaning")
        game = WordGameHandle(self.wordstats.household, self.wordstats.actor, review.id)
        self._dictionary, self._may = game.dictionary, game.snapshot.may
        unscored = [
            ReviewedWord(r.word, r.word, points=0, common=False, board=r.board, path=())
            for r in review.disputed
        ]
        self._lists = {"found": [*review.found, *unscored], "missed": review.missed}
        self._deaf_until = self._now() + (_GUARD_SECONDS if guarded else 0)

    def heading(self) -> str:
        review = self.review
        terms = review.terms.line(brief=True)
        facts = " · ".join([review.player, review.name, terms, str(review.date)])
        return f"{review_display.ending(review)} {facts}"

    def body(self) -> Iterable[Widget]:
        review = self.review
        self._board.show(review.boards[0].grid, notice="Hidden until the game ends.")
        verdict = Content("\n").join(
            [
                Content.assemble(
                    (f"Score {review.score}", "bold $accent"),
                    f"  +{review.positive} words"
                    + (f"  -{review.negative} re-rolls" if review.negative else ""),
                ),
                *(
                    Content.styled(line, "bold $success" if review.new_best and not number else "")
                    for number, line in enumerate(review_display.findings(review))
                ),
            ]
        )
        lists = []
        for name, words in self._lists.items():
            lists.append(options := OptionList(*map(_label, words), id=name, disabled=not words))
            options.border_title = f"{name.capitalize()} {sum(bool(word.points) for word in words)}"
        side = [TextLine(verdict, id="verdict"), Horizontal(*lists, id="lists"), self._meaning]
        yield Horizontal(self._board, Vertical(*side, classes="side"))

    def keys(self) -> list[Key]:
        keys = [Key("←↑↓→", "Words"), Key("left", "", self.focus_previous)]
        keys.append(Key("right", "", self.focus_next))
        if self._play_again:
            keys.append(Key("ctrl+n", "Again", self._play_again))
        if self.review.code:
            keys.append(Key("ctrl+y", "Copy code", self._copy_code))
        if (word := self._word) and Action.MAKE_RULE in self._may:
            keys.append(Key("ctrl+w", "Block" if word.points else "Allow", self._make_rule))
        keys.append(Key("ctrl+d", "Details", self._show_details))
        return [*keys, Key("escape", "Menu" if self._play_again else "Back", self._leave)]

    def opened(self) -> None:
        self.app.clear_notifications()

    def on_descendant_focus(self) -> None:
        self.wordstats.attempt(self._show_word)

    def on_option_list_option_highlighted(self) -> None:
        self.wordstats.attempt(self._show_word)

    @property
    def _word(self) -> ReviewedWord | None:
        options = self.focused
        if not isinstance(options, OptionList) or options.highlighted is None:
            return None
        return self._lists[options.id or ""][options.highlighted]

    def _show_word(self) -> None:
        if not (word := self._word):
            return
        ink = Ink.GOOD if word in self.review.found else Ink.LIT
        self._board.show(self.review.boards[word.board].grid, word.path, ink)
        senses = self._dictionary.look_up(word.word).definitions
        aside = f"~ you played {word.near}" if word.near else _standing(word)
        title = (word.spelling, "bold"), (f"  {aside}\n", "$text-muted")
        self._meaning.set(Content.assemble(*title, "\n".join(senses) or NO_DEFINITION))
        self.redraw_frame()

    def _make_rule(self) -> None:
        if word := self._word:
            app = self.wordstats
            said = make_rules(app.household, app.actor, [word.spelling], not word.points)
            self._meaning.set(f"{said} {review_display.house_rules_note(self.review)}")

    def _copy_code(self) -> None:
        code = self.review.code or ""
        self.app.copy_to_clipboard(code)
        self._meaning.set(f"Copied, if your terminal allows:\n{code}")

    def _show_details(self) -> None:
        self.app.push_screen(ReportPage("Details", review_display.sections(self.review)))

    def _leave(self) -> None:
        if self._now() >= self._deaf_until:  # Esc also clears a word, so it may be meant for that.
            self._back()

    def _now(self) -> float:
        return self.wordstats.household.clock.elapsed()


def _standing(word: ReviewedWord) -> str:
    return "✗ refused" if not word.points else "" if word.common else "* bonus word"


def _label(word: ReviewedWord) -> Content:
    """There is room for only a sign. The panel below says what it means."""
    sign = "~" if word.near else _standing(word)[:1] or " "
    return Content(f"{word.points or '':2}{sign}{word.spelling}")
