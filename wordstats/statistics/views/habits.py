"""Patterns in what a player misses. One is stated only when chance is unlikely to explain it."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from wordstats.rules.word_forms import with_ending

_LONG = 6
_FEWEST_CHANCES = 10
_ENDINGS = {
    "plurals": ("s", "the -s form"),
    "ed": ("ed", "the -ed form"),
    "ing": ("ing", "the -ing form"),
    "er": ("er", "the -er form"),
}


class Sighting(NamedTuple):
    """One game: the common words on its boards, and the words played."""

    offered: set[str]
    played: set[str]


class Habit(NamedTuple):
    habit: str
    chances: int
    missed: int
    sentence: str


def habits_in(games: Sequence[Sighting]) -> list[Habit]:
    return [*_missed_endings(games), *_missed_long_words(games)]


def _missed_endings(games: Sequence[Sighting]) -> Iterator[Habit]:
    for name, (ending, form) in _ENDINGS.items():
        taken = [
            longer in played
            for offered, played in games
            for longer in {grown for word in played for grown in with_ending(word, ending)}
            & offered
        ]
        chances, missed = len(taken), taken.count(False)
        if chances >= _FEWEST_CHANCES and _likely_range(missed, chances)[0] > 0.5:
            sentence = (
                f"You found a word but missed {form} of it {missed:,} times out of {chances:,}."
            )
            yield Habit(name, chances, missed, sentence)


def _missed_long_words(games: Sequence[Sighting]) -> Iterator[Habit]:
    long_offered = long_found = offered_in_all = found_in_all = 0
    for offered, played in games:
        long = {word for word in offered if len(word) >= _LONG}
        long_offered, long_found = long_offered + len(long), long_found + len(long & played)
        offered_in_all, found_in_all = (
            offered_in_all + len(offered),
            found_in_all + len(offered & played),
        )
    short_offered, short_found = offered_in_all - long_offered, found_in_all - long_found
    if min(long_offered, short_offered) < _FEWEST_CHANCES:
        return
    if (
        2 * _likely_range(long_found, long_offered)[1]
        < _likely_range(short_found, short_offered)[0]
    ):
        sentence = (
            f"You found {long_found:,} of {long_offered:,} words with {_LONG} letters or more, "
            f"but {short_found:,} of {short_offered:,} shorter ones."
        )
        yield Habit("long words", long_offered, long_offered - long_found, sentence)


def _likely_range(times: int, chances: int) -> tuple[float, float]:
    """Wilson's 95% interval for the true share."""
    z = 1.96
    middle = (times + z**2 / 2) / (chances + z**2)
    half = z * sqrt(times * (chances - times) / chances + z**2 / 4) / (chances + z**2)
    return middle - half, middle + half
