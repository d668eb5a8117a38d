"""A review as sentences and as sections: the same for every front end."""

from dataclasses import replace

from wordstats.common.text import counted, minutes_and_seconds
from wordstats.rules.scoring import score_sum
from wordstats.rules.settings import SETTINGS, WEIGHTS
from wordstats.rules.skills import Skill
from wordstats.rules.terms import Mode, State
from wordstats.rules.weights import PRESETS
from wordstats.statistics.review.charts import charts, reroll_lines
from wordstats.statistics.review.lead import (
    SCORE_ALONE,
    lead,
    spelt,
)
from wordstats.statistics.review.review import Review
from wordstats.statistics.review.word_groups import word_groups
from wordstats.statistics.sections import (
    Cell,
    Offer,
    Section,
    Table,
    columns,
    figures,
)

_MISSES_SHOWN = 6
_REROLLS_SHOWN = 3
_RULES_SHOWN = 10
_NO_HOUSE_RULES = {
    Mode.DAILY: "The daily board ignores house rules, so yours hold in your other games.",
    Mode.MATCH: "A match uses only everyone's rules, so yours hold in your other games.",
}
_ENDINGS = {State.TIME_UP: "Time is up.", State.QUIT: "Game over.", State.COMPLETE: "All found."}


def ending(review: Review) -> str:
    return _ENDINGS.get(review.state, "Unfinished.")


def score_line(review: Review) -> str:
    label = "Final score" if review.state.is_over else "Score so far"
    return f"{label}: {score_sum(review.positive, review.negative)}"


def house_rules_note(review: Review) -> str:
    """For a game that a player's own house rules do not reach."""
    return _NO_HOUSE_RULES.get(review.mode, "")


def after_game(review: Review) -> list[str]:
    """All that the plain mode says when a game ends, which is kept short."""
    top = lead(review)
    rival = review.rival
    rerolls = reroll_lines(review)
    return [
        score_line(review),
        *top.cheers,
        *(item.sentence for item in top.items if item.label != SCORE_ALONE),
        *top.notes,
        *_missed_lines(review),
        *([f"Found by {rival.name}: {spelt(rival.words) or 'nothing'}"] if rival else []),
        *rerolls[:_REROLLS_SHOWN],
    ]


def sections(review: Review) -> list[Section]:
    """The whole report, from the top."""
    return [
        replace(lead(review), title=f"Game {review.id}: {review.name}. {score_line(review)}"),
        _boards(review),
        *word_groups(review),
        *closer_look(review),
        *_to_share(review),
    ]


def closer_look(review: Review) -> list[Section]:
    return [*charts(review), _about(review)]


def _missed_lines(review: Review) -> list[str]:
    if review.list_board:
        return []  # The lead names them.
    if review.is_for_child:
        return [f"Words to try next time: {spelt(review.within_reach)}"] * bool(review.within_reach)
    missed = [miss for miss in review.missed if miss.board in review.studied]
    near = [miss for miss in missed if miss.near][:_MISSES_SHOWN]
    others = [miss for miss in missed if not miss.near][:_MISSES_SHOWN]
    lines = []
    if near and not (review.advice and review.advice.skill is Skill.ENDINGS):
        pairs = ", ".join(f"{miss.spelling} (you played {miss.family})" for miss in near)
        lines.append(f"Near misses: {pairs}")
    if others:
        lines.append(f"Best missed words: {spelt(others)}")
    return lines


def _boards(review: Review) -> Table:
    hidden = "hidden" if review.withheld else "hidden until it ends"
    return Table(
        "Boards and words",
        columns("Board", "Words", ">Points"),
        [
            (
                "\n".join(board.grid.lines()) if board.grid else hidden,
                spelt(word for word in review.found if word.board == number)
                or ("hidden" if review.withheld else "none"),
                board.earned,
            )
            for number, board in enumerate(review.boards)
        ],
    )


def _about(review: Review) -> Table:
    facts: dict[str, Cell] = {
        "Player": review.player,
        "Date": str(review.date),
        "Best word": review.best_word or ("hidden" if review.withheld else "none"),
        "Time played": minutes_and_seconds(review.pace.length_ms // 1000),
    }
    for name, setting in SETTINGS.items():
        facts[setting.label] = setting.caption(review.settings.named(name))
    if (weights := review.settings.weights).name not in PRESETS:
        facts[WEIGHTS.label] = " ".join(f"{letter}={weight}" for letter, weight in weights.items())
    if not review.terms.is_timed:
        facts |= {SETTINGS["minutes"].label: "untimed", "Hints": review.hints}
        del facts[SETTINGS["clock"].label]
    for label, words in (("Allowed", review.allowed), ("Blocked", review.blocked)):
        if words and review.shows_answers:
            is_short = len(words) <= _RULES_SHOWN
            facts[f"{label} by house rules"] = (
                ", ".join(words) if is_short else counted(len(words), "word")
            )
    return figures("Game and settings", facts)


def _to_share(review: Review) -> list[Section]:
    if not review.postcard:
        return []
    label = "Play the first board" if len(review.boards) > 1 else "Play this board"
    offer = Offer(label, {"code": review.code}) if review.code else None
    return [Table("To paste into a chat", notes=review.postcard.splitlines(), offer=offer)]
