"""The computer as a rival: it finds a board's words as a person would."""

from collections.abc import Container, Iterable, Iterator, Sequence
from math import log

from wordstats.engine.solver import Solution
from wordstats.rules.chance import Chance
from wordstats.rules.rivals import RivalWords, TimedWord
from wordstats.rules.terms import Terms

# Of the common points within reach, what it aims for at each fixed level.
SHARES = {"easy": 0.10, "medium": 0.22, "hard": 0.42}

_FORM_VARIES_BY = 0.2
_NUDGE, _MOST_NUDGED = 0.05, 0.5  # Shares of par.
# How much sooner a word is seen than a common one of three letters.
_EASE_FOR_EACH_LETTER_MORE, _EASE_IF_FAMILIAR, _EASE_IF_RARE = 0.5, 2.5, 0.03
_SEES_A_RELATIVE = 0.6
_BURST_GAP, _FIRST_GAP, _LAST_GAP = 0.25, 0.6, 1.9  # Against one another.
_LAST_FIND_BY = 0.97  # Of its time.


def aim_against(par: float, wins: Iterable[bool]) -> float:
    """To be even: the player's par, nudged up by each of their wins and down by each other game,
    the oldest first. Par alone lags behind someone who is getting better."""
    nudge = 0.0
    for won in wins:
        nudge = min(max(nudge + (_NUDGE if won else -_NUDGE), -_MOST_NUDGED), _MOST_NUDGED)
    return par * (1 + nudge)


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
        for other in [other for other in unseen if other.common and _suggests(word, other.word)]:
            if chance.fraction() < _SEES_A_RELATIVE:
                unseen.remove(other)
                yield other.word, True


def _suggests(word: str, other: str) -> bool:
    """Wider than a review's family: whoever sees "car" tries "cart" next, in any language."""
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
