"""The key that shows hidden words anyway."""

from collections.abc import Callable

from wordstats.play.question import Question
from wordstats.rules.viewer import SHOW_ANYWAY, Withheld
from wordstats.tui.choices import QuestionPage
from wordstats.tui.page import Key
from wordstats.tui.shell import Shell


def reveal_keys(app: Shell, withheld: Withheld | None, reveal: Callable[[], object]) -> list[Key]:
    if withheld is None or withheld.cost is None:
        return []
    question = Question("Show the words?", withheld.cost, SHOW_ANYWAY, "Keep them hidden")
    return [Key("ctrl+r", SHOW_ANYWAY, lambda: app.push_screen(QuestionPage(question, reveal)))]
