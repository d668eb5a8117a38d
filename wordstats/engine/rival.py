"""The computer as a rival: it finds a board's words as a person would."""

from collections.abc import Container, Iterator, Sequence
from math import log

from wordstats.engine.solver import Solution
from wordstats.rules.chance import Chance
from wordstats.rules.rivals import RivalWords, TimedWord
from wordstats.rules.terms import Terms

# Of the common points within reach, what it aims for at each fixed level.
SHARES = {"easy": 0.10, "medium": 0.22, "hard": 0.42}
RESULTS_REMEMBERED = 10

_FORM_VARIES_BY = 0.2
_NUDGE_FOR_EACH_WIN = 0.025
# How much sooner a word is seen than a common one of three letters.
_EASE_FOR_EACH_LETTER_MORE, _EASE_IF_FAMILIAR, _EASE_IF_RARE = 0.5, 2.5, 0.03
_SEES_A_RELATIVE = 0.6
_BURST_GAP, _FIRST_GAP, _LAST_GAP = 0.25, 0.6, 1.9  # Against one another.
_LAST_FIND_BY = 0.97  # Of its time.


def aim_against(par: float, results: Sequence[int]) -> float:
    """To be even: the player's par, and a little more if they have been winning of late.

    A result is 1 if the player won, -1 if they lost, and 0 for a draw.
    """
    return par * (1 + _NUDGE_FOR_EACH_WIN * sum(results))


def rival_words(
    solutions: Sequence[Solution],
    familiar: Container[str],
    aim: float,
    terms: Terms,
    chance: Chance,
) -> RivalWords:
    """What it finds in a game in which it scores about `aim`, on a good day or a bad one."""
    aim *= 1 + _FORM_VARIES_BY * (chance.fraction() + chance.fraction() - 1)
    finds: list[tuple[str, bool]] = []
    score = 0
    for word, is_in_a_burst in _in_order_of_finding(solutions, familiar, chance):
        if finds and score + terms.points(word) / 2 > aim:
            break
        finds.append((word, is_in_a_burst))
        score += terms.points(word)
    return RivalWords(_timed(finds, terms, chance))


def _in_order_of_finding(
    solutions: Sequence[Solution], familiar: Container[str], chance: Chance
) -> Iterator[tuple[str, bool]]:
    """Each word, and whether the one before led to it."""

    def time_to_see(found: Solution) -> float:
        ease = _EASE_FOR_EACH_LETTER_MORE ** max(len(found.word) - 3, 0)
        if found.word in familiar:
            ease *= _EASE_IF_FAMILIAR
        elif not found.common:
            ease *= _EASE_IF_RARE
        return -log(1 - chance.fraction()) / ease

    unseen = sorted(solutions, key=time_to_see)
    while unseen:
        word = unseen.pop(0).word
        yield word, False
        for other in [other for other in unseen if other.common and _is_kin(word, other.word)]:
            if chance.fraction() < _SEES_A_RELATIVE:
                unseen.remove(other)
                yield other.word, True


def _is_kin(word: str, other: str) -> bool:
    grows_from_it = other.startswith(word) and len(other) <= len(word) + 3
    return grows_from_it or sorted(word) == sorted(other)


def _timed(finds: Sequence[tuple[str, bool]], terms: Terms, chance: Chance) -> list[TimedWord]:
    """The gaps grow as the board empties. On a bonus clock, each word comes before time is up."""
    moments, now = [], 0.0
    for number, (_, is_in_a_burst) in enumerate(finds):
        slowing = _FIRST_GAP + (_LAST_GAP - _FIRST_GAP) * number / len(finds)
        now += (_BURST_GAP if is_in_a_burst else slowing) * (0.4 + 1.2 * chance.fraction())
        moments.append(now)
    end = now + _LAST_GAP * chance.fraction()

    def time_earned(words: int) -> float:
        return (terms.time_left_ms(0, words) or 0) * _LAST_FIND_BY

    return [
        TimedWord(word, round(min(moment / end * time_earned(len(finds)), time_earned(number))))
        for number, ((word, _), moment) in enumerate(zip(finds, moments, strict=True))
    ]
