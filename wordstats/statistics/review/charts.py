"""The closer look at a game: its pace, lengths, heat map, accuracy and replay."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate, pairwise
from math import ceil

from wordstats.common.text import counted, minutes_and_seconds, shown
from wordstats.model.game import MAX_REFUSALS_KEPT
from wordstats.rules.refusal import Reason, Refusal
from wordstats.rules.tracing import trace
from wordstats.statistics.review.facts import ReviewedWord
from wordstats.statistics.review.pace import Reroll
from wordstats.statistics.review.review import Review
from wordstats.statistics.sections import (
    Bar,
    Bars,
    Curve,
    HeatLayer,
    HeatMap,
    Moment,
    Replay,
    ReplayStep,
    Section,
    Table,
    Timeline,
    TracedWord,
)

_EXAMPLES = 3
_WHY_NOT = {
    Reason.TOO_SHORT: "Too short",
    Reason.TOO_LONG: "Too long",
    Reason.ALREADY_PLAYED: "Already played",
    Reason.NO_SUCH_LETTER: "A letter not on the board",
    Reason.NOT_TOUCHING: "Tiles not touching",
    Reason.TILE_TWICE: "A tile used twice",
    Reason.TANGLED: "Could not be traced",
    Reason.NOT_IN_DICTIONARY: "Not in the dictionary",
    Reason.BLOCKED: "Blocked by a house rule",
    Reason.NOT_IN_A_MATCH: "Not for a match",
    Reason.TOO_LATE: "Too late",
    Reason.NOT_IN_THIS_GAME: "Not in this game",
}


def charts(review: Review) -> list[Section]:
    """A child gets none that counts what was missed."""
    if not review.shows_answers:
        return []
    for_adults = _pace, _heat_map, _replay, _lengths, _accuracy
    makers = (_pace, _replay) if review.is_for_child else for_adults
    return [section for make in makers if (section := make(review))]


def reroll_lines(review: Review) -> list[str]:
    lines = []
    for number, (old, reroll) in enumerate(
        zip(review.boards, review.pace.rerolls, strict=False), 1
    ):
        left = f"{counted(old.words_left, 'common word')} ({counted(old.points_left, 'point')})"
        behind = "" if review.is_for_child else f" and left {left} behind"
        verdict = f" {_whether_it_paid(reroll)}" if review.state.is_over else ""
        lines.append(
            f"Re-roll {number} cost {old.cost}{behind}; the next board earned {reroll.earned}."
            + verdict
        )
    return lines


def _whether_it_paid(reroll: Reroll) -> str:
    if reroll.paid is None:
        return "It came too soon to tell whether it paid."
    verdict = "It paid" if reroll.paid else "It did not pay"
    if reroll.by_staying is None:
        return f"{verdict}."
    if reroll.earned > reroll.cost >= abs(reroll.earned - reroll.cost - reroll.by_staying):
        verdict = "It made little difference"
    return f"{verdict}: at your pace, staying would have made about {reroll.by_staying}."


def _pace(review: Review) -> Section | None:
    pace = review.pace
    if not (pace.scores or review.rival) or pace.length_ms < 1000:
        return Table("Pace", notes=reroll_lines(review)) if pace.rerolls else None
    seconds = ceil(pace.length_ms / 1000)
    curves = [Curve("You" if review.is_own else review.player, _stairs(pace.scores, seconds))]
    moments = [Moment("Re-roll", each.at_ms / 1000, each.at_ms / 1000) for each in pace.rerolls]
    notes = reroll_lines(review)
    if pace.usual:
        curves.append(Curve("Usual", [(at_ms / 1000, score) for at_ms, score in pace.usual]))
        games = "game" if pace.usual_games == 1 else f"{pace.usual_games} games"
        notes.append(f"Usual is from the {games} before, on these settings.")
    if rival := review.rival:
        curves.append(Curve(rival.name, _stairs(rival.steps, seconds)))
    if pace.dry_spell and not review.is_for_child:
        start, end = (at_ms // 1000 for at_ms in pace.dry_spell)
        moments.insert(0, Moment("Longest dry spell", start, end))
        notes.insert(
            0,
            f"The longest dry spell was {counted(end - start, 'second')}, "
            f"from {minutes_and_seconds(start)} to {minutes_and_seconds(end)}.",
        )
    return Timeline("Pace", seconds, curves, moments, notes)


def _stairs(scores: Iterable[tuple[int, int]], seconds: int) -> list[tuple[float, float]]:
    points: list[tuple[float, float]] = [(0, 0)]
    for at_ms, score in scores:
        if at_ms <= seconds * 1000:
            points += [(at_ms / 1000, points[-1][1]), (at_ms / 1000, score)]
    return [*points, (seconds, points[-1][1])]


def _lengths(review: Review) -> Bars | None:
    bars = [
        Bar(f"{length} letters", found, available, f"{found} of {available}")
        for length, found, available in review.by_length
    ]
    is_all = len(review.studied) == len(review.boards)
    note = "Common words only" + ("." if is_all else ", and not those of a board left early.")
    return Bars("Length", bars, notes=[note]) if bars else None


def _heat_map(review: Review) -> HeatMap | None:
    """Of the board that earned the most."""
    number = max(review.studied, key=lambda number: review.boards[number].earned)
    grid = review.boards[number].grid
    found, later, missed = (
        [word for word in words if word.board == number]
        for words in (review.found, review.later, review.missed)
    )
    if grid is None or not (found or missed):
        return None

    def through_each_tile(words: Iterable[ReviewedWord]) -> list[int]:
        counts = Counter(place for word in words for place in word.path)
        return [counts[place] for place in range(len(grid.tiles))]

    looked, left = through_each_tile(found), through_each_tile(missed)
    offered = through_each_tile(word for word in (*found, *later, *missed) if word.common)
    return HeatMap(
        "Heat map" + (f" of board {number + 1}" if len(review.boards) > 1 else ""),
        grid.rows,
        [HeatLayer("Where you looked", looked), HeatLayer("Where the words were", offered)],
        [
            TracedWord(miss.spelling, miss.path)
            for miss in sorted(missed, key=lambda m: -len(m.word))
        ],
        first_tile=max(range(len(left)), key=lambda place: left[place] / (looked[place] + 1)),
        notes=["Each tile counts the words through it: first yours, then all the common ones."],
        alphabet=grid.alphabet,
    )


def _accuracy(review: Review) -> Bars | None:
    tries = review.tries
    if tries.accuracy is None:
        return None
    examples = defaultdict(list)
    for refused in review.refused:
        examples[refused.reason].append(shown(refused.word, 16))
    share = f"{tries.counted} of {counted(tries.total, 'try', 'tries')}, or {tries.accuracy:.0%}"
    bars = [Bar("Counted", tries.counted, tries.total, share)]
    for reason, times in tries.refused.most_common():
        words = list(dict.fromkeys(examples[reason]))
        named = ", ".join(words[:_EXAMPLES]) + (" and others" if words[_EXAMPLES:] else "")
        bars.append(Bar(_WHY_NOT[reason], times, tries.total, f"{times} ({named})"))
    notes = [] if tries.refused else ["No word was refused."]
    if len(review.refused) >= MAX_REFUSALS_KEPT:
        notes = [f"Only a game's first {MAX_REFUSALS_KEPT} refused words are kept."]
    return Bars("Accuracy", bars, notes)


def _replay(review: Review) -> Replay | None:
    grids = [board.grid for board in review.boards if board.grid]
    # Each step's score is at first only the points that it adds.
    steps = [
        ReplayStep(new.dealt_at_ms, number, (), f"Re-roll -{old.cost}", -old.cost, counted=True)
        for number, (old, new) in enumerate(pairwise(review.boards), 1)
    ]
    for word in review.found:
        text = f"{word.spelling} +{word.points}"
        steps.append(
            ReplayStep(word.at_ms or 0, word.board, word.path, text, word.points, counted=True)
        )
    for refused in [] if review.is_for_child else review.refused:
        traced = trace(grids[refused.board], refused.word)
        path = () if isinstance(traced, Refusal) else traced
        text = f"{shown(refused.word, 16)}: {_WHY_NOT[refused.reason].lower()}"
        steps.append(ReplayStep(refused.at_ms, refused.board, path, text, 0, counted=False))
    steps.sort(key=lambda step: (step.board, step.at_ms))
    scores = accumulate(step.score for step in steps)
    steps = [replace(step, score=score) for step, score in zip(steps, scores, strict=True)]
    boards = [grid.rows for grid in grids]
    return Replay("Replay", boards, steps, alphabet=review.alphabet) if review.found else None
