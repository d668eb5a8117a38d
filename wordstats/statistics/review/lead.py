"""What a report leads with: the score against par, the best find, and one piece of advice."""

from collections.abc import Iterable, Sequence

from wordstats.common.text import counted, listed, minutes_and_seconds
from wordstats.rules.rivals import outcome
from wordstats.rules.terms import State
from wordstats.statistics.review.facts import ListOutcome, ReviewedWord
from wordstats.statistics.review.review import Review
from wordstats.statistics.sections import Highlight, Highlights, Offer

SCORE_ALONE = "Score"  # The first label, where there is no par to set the score against.
_MOST_CHEERS = 3  # Any more would push the three things off the screen.
_LATER_NAMED = 8


def lead(review: Review) -> Highlights:
    three = [_standing(review), _best_find(review), _advice(review)]
    if review.list_board:
        three = _list_highlights(review.list_board, is_for_child=review.is_for_child)
    good_news = cheers(review)
    return Highlights(
        "",
        [item for item in three if item],
        notes=[*good_news[_MOST_CHEERS:], *remarks(review)],
        cheers=good_news[:_MOST_CHEERS],
        offer=_drill_offer(review),
    )


def cheers(review: Review) -> list[str]:
    """What there is to celebrate."""
    lines = []
    if review.rival and review.score > review.rival.score:
        lines.append(_against_rival(review))
    if review.found_every_word:
        kind = "list" if review.list_board else "common"
        lines.append(f"Every {kind} word on the board{', in the end' if review.later else ''}!")
    if long_words := [board.long_word_found for board in review.boards if board.long_word_found]:
        is_later = all(word in [each.spelling for each in review.later] for word in long_words)
        when = ", once the clock had stopped" if is_later else ""
        named = listed([review.alphabet.upper(word) for word in long_words])
        lines.append(f"Found the long word{when}: {named}!")
    if review.new_best:
        before = "" if review.previous_best is None else f" It was {review.previous_best}."
        lines.append(f"A new personal best for these settings!{before}")
    return [*lines, *review.records]


def remarks(review: Review) -> list[str]:
    """The lesser facts, a sentence each."""
    if review.withheld:
        return [review.withheld.line]
    if review.list_board:
        notes = _later_line(review), late_line(review.late), *review.list_board.left_out
        return [_found_line(review), *filter(None, notes)]
    lines = [] if review.is_for_child else [_found_line(review)]
    if review.rival and review.score <= review.rival.score:
        lines.insert(0, _against_rival(review))
    if review.rank.name:
        lines.append(f"Rank: {review.rank.line}.")
    lines += [_long_word_line(review), _later_line(review), late_line(review.late)]
    if review.practice:
        lines += _practice_lines(review)
    elif review.why_not_counted and not review.drill:
        lines.append(f"Does not count toward personal bests: {review.why_not_counted}.")
    return [line for line in lines if line]


def par_line(review: Review) -> str:
    if not (par := review.par):
        return ""
    boards = "this board" if len(review.boards) == 1 else "these boards"
    doubt = f" (provisional: from {counted(par.games, 'game')})" if par.provisional else ""
    return f"{counted(review.score, 'point')}; your par on {boards} was {par.points}{doubt}."


def late_line(words: Sequence[str]) -> str:
    return f"Arrived too late to count: {', '.join(words)}." if words else ""


def spelt(words: Iterable[ReviewedWord]) -> str:
    return ", ".join(word.spelling + ("" if word.common else " (bonus)") for word in words)


def _standing(review: Review) -> Highlight:
    par, points = review.par, counted(review.score, "point")
    over = review.score - par.points if par else 0
    if review.is_for_child and review.shows_answers and not review.tries.counted:
        return Highlight("This board", "A tricky one", "See what was hiding in it.")
    if review.is_for_child:
        usual = f", which is {over} more than usual!" if over > 0 else "."
        label = "You found" if review.is_own else "Found"
        return Highlight(label, counted(review.tries.counted, "word"), f"That made {points}{usual}")
    if (drill := review.drill) and drill.rate is not None:
        return Highlight(f"Drill: {drill.skill.label}", f"{drill.rate:.0%}", drill.sentence)
    if par:
        verdict = f"{abs(over)} {'above' if over > 0 else 'below'}" if over else "Level"
        return Highlight("Against par", verdict, par_line(review))
    if review.why_not_counted is None and review.state is State.TIME_UP:
        return Highlight("Against par", "None yet", "This first game on these settings sets it.")
    return Highlight(SCORE_ALONE, points, "There is a par only for a full game that counts.")


def _list_highlights(outcome: ListOutcome, *, is_for_child: bool) -> list[Highlight | None]:
    def words(label: str, shown: list[str]) -> Highlight | None:
        parted_by = "; " if any("," in word for word in shown) else ", "
        return Highlight(label, str(len(shown)), f"{parted_by.join(shown)}.") if shown else None

    onward = outcome.next_board
    return [
        words("List words found", outcome.found),
        words("Still to find" if is_for_child else "List words missed", outcome.missed),
        Highlight("Next", onward, "It hides more of the list.") if onward else None,
    ]


def _best_find(review: Review) -> Highlight | None:
    best = next((word for word in review.found if word.spelling == review.best_word), None)
    if best is None:
        return None
    seconds = (best.at_ms or 0) // 1000
    when = f", at {minutes_and_seconds(seconds)}" if seconds else ""
    rare = "" if best.common else " A bonus word."
    return Highlight("Best word", best.spelling, f"{counted(best.points, 'point')}{when}.{rare}")


def _advice(review: Review) -> Highlight | None:
    advice = review.advice
    return Highlight("Next time", advice.headline, advice.sentence) if advice else None


def _drill_offer(review: Review) -> Offer | None:
    if not (review.advice and review.is_own):
        return None
    skill = review.advice.skill
    return Offer(f"Drill {skill.label}", {"drill": skill.value})


def _found_line(review: Review) -> str:
    bonus = review.tries.counted - review.common_found
    extra = f", and {counted(bonus, 'bonus word')}" if bonus else ""
    total = counted(review.common_total, "list word" if review.list_board else "common word")
    return f"Found {review.common_found} of {total}{extra}."


def _against_rival(review: Review) -> str:
    assert review.rival
    player = "You" if review.is_own else review.player
    return outcome(player, review.score, review.rival.name, review.rival.score)


def _long_word_line(review: Review) -> str:
    lines = []
    for number in review.studied:
        board = review.boards[number]
        if board.long_word and board.long_word != board.long_word_found:
            which = f" on board {number + 1}" if len(review.boards) > 1 else ""
            start = "Another long word" if board.long_word_found else "The long word"
            lines.append(f"{start}{which} was {review.alphabet.upper(board.long_word)}.")
    return " ".join(lines)


def _later_line(review: Review) -> str:
    if not (later := review.later):
        return ""
    rest = f" and {len(later) - _LATER_NAMED} more" if len(later) > _LATER_NAMED else ""
    return f"Found later, with no clock and for no points: {spelt(later[:_LATER_NAMED])}{rest}."


def _practice_lines(review: Review) -> list[str]:
    left = "still to find" if review.is_for_child else "missed"
    return [
        f"Practice words {label}: {spelt(hidden)}."
        for label, words in (("found", review.found), (left, review.missed))
        if (hidden := [word for word in words if word.word in review.practice])
    ]
