"""A review in words, as tables and as JSON: the same for every front end."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from wordstats.rules.scoring import score_sum
from wordstats.rules.settings import board_size
from wordstats.rules.terms import Mode, State
from wordstats.statistics.review.review import Review, ReviewedWord
from wordstats.statistics.sections import Table, columns, figures
from wordstats.text import counted

_MISSES_SHOWN = 10
_NO_HOUSE_RULES = {
    Mode.DAILY: "The daily board ignores house rules, so yours hold in your other games.",
    Mode.MATCH: "A match uses only everyone's rules, so yours hold in your other games.",
}
_ENDINGS = {State.TIME_UP: "Time is up.", State.QUIT: "Game over."}


def ending(review: Review) -> str:
    return _ENDINGS.get(review.state, "Unfinished.")


def score_line(review: Review) -> str:
    label = "Final score" if review.state.is_over else "Score so far"
    return f"{label}: {score_sum(review.positive, review.negative)}"


def findings(review: Review) -> list[str]:
    """How it went, a sentence a point."""
    bonus = sum(not word.common for word in review.found)
    extra = f", and {counted(bonus, 'bonus word')}" if bonus else ""
    lines = [
        f"Found {review.common_found} of {counted(review.common_total, 'common word')}{extra}."
    ]
    if review.new_best:
        before = "" if review.previous_best is None else f" It was {review.previous_best}."
        lines.insert(0, f"A new personal best for these settings!{before}")
    if review.late:
        lines.append(late_line(review))
    if par := review.par:
        boards = "this board" if len(review.boards) == 1 else "these boards"
        doubt = f" (provisional: from {counted(par.games, 'game')})" if par.provisional else ""
        lines.append(
            f"{counted(review.score, 'point')}; your par on {boards} was {par.points}{doubt}."
        )
    if review.practice:
        for label, words in (("found", review.found), ("missed", review.missed)):
            if hidden := [word for word in words if word.word in review.practice]:
                lines.append(f"Practice words {label}: {_words(hidden)}.")
    elif review.mark:
        lines.append(f"Does not count toward personal bests: {review.mark}.")
    return lines


def late_line(review: Review) -> str:
    return f"Arrived too late to count: {', '.join(review.late)}." if review.late else ""


def house_rules_note(review: Review) -> str:
    """For a game that a player's own house rules do not reach."""
    return _NO_HOUSE_RULES.get(review.mode, "")


def reroll_lines(review: Review) -> list[str]:
    return [
        f"Re-roll {number} cost {old.cost} and left {counted(old.words_left, 'common word')} "
        f"({counted(old.points_left, 'point')}) behind; the next board earned {new.earned}."
        for number, (old, new) in enumerate(pairwise(review.boards), 1)
    ]


def missed_lines(review: Review) -> list[str]:
    near = [miss for miss in review.missed if miss.near][:_MISSES_SHOWN]
    others = [miss for miss in review.missed if not miss.near][:_MISSES_SHOWN]
    lines = []
    if near:
        pairs = ", ".join(f"{miss.spelling} (you played {miss.near})" for miss in near)
        lines.append(f"Near misses: {pairs}")
    if others:
        lines.append(f"Best missed words: {_words(others)}")
    return lines


def after_game(review: Review) -> list[str]:
    """All that a terminal says when a game ends."""
    share = [f"Share this board: wordstats play --code {review.code}"] if review.code else []
    return [
        score_line(review),
        *findings(review),
        *missed_lines(review),
        *reroll_lines(review),
        *share,
    ]


def sections(review: Review) -> list[Table]:
    facts = figures(
        f"Game {review.id}: {review.name}",
        {
            "Player": review.player,
            "Date": str(review.date),
            "Board size": board_size(review.size),
            "Minutes": review.minutes or "untimed",
            "Best word": review.best_word or "none",
        },
    )
    boards = Table(
        "Boards and words",
        columns("Board", "Words", ">Points"),
        [
            (
                "\n".join(board.grid.lines()) if board.grid else "hidden until it ends",
                _words([word for word in review.found if word.board == number]) or "none",
                board.earned,
            )
            for number, board in enumerate(review.boards)
        ],
    )
    return [facts, boards, Table("Review", notes=after_game(review))]


def to_json(review: Review) -> dict[str, Any]:
    def word_json(word: ReviewedWord) -> dict[str, Any]:
        return {**word._asdict(), "path": [divmod(place, review.size) for place in word.path]}

    facts = {name: value for name, value in vars(review).items() if name != "found"}
    return {
        **facts,
        "date": str(review.date),
        "terms": review.terms.line(),
        "par": review.par.points if review.par else None,
        "par_provisional": review.par.provisional if review.par else None,
        "rerolls": len(review.boards) - 1,
        "boards": [
            {
                "rows": board.grid.rows if board.grid else None,
                **{name: value for name, value in board._asdict().items() if name != "grid"},
            }
            for board in review.boards
        ],
        "words": [word_json(word) for word in review.found],
        "refused": [refused._asdict() for refused in review.refused],
        "late": review.late,
        "disputed": [refused._asdict() for refused in review.disputed],
        "missed": [word_json(word) for word in review.missed],
    }


def _words(words: Sequence[ReviewedWord]) -> str:
    return ", ".join(word.spelling + ("" if word.common else " (bonus)") for word in words)
