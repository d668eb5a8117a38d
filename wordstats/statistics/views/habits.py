"""Patterns in what a player misses. One is stated only when chance is unlikely to explain it."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from wordstats.rules.word_forms import with_ending
from wordstats.statistics.views.blind_spots import Sighting

_LONG = 6
_FEWEST_CHANCES = 10
_ENDINGS = {
    "plurals": ("s", "the -s form"),
    "ed": ("ed", "the -ed form"),
    "ing": ("ing", "the -ing form"),
    "er": ("er", "the -er form"),
}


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
    long_offered = long_found = short_offered = short_found = 0
    for offered, played in games:
        long = {word for word in offered if len(word) >= _LONG}
        short = offered - long
        long_offered += len(long)
        long_found += len(long & played)
        short_offered += len(short)
        short_found += len(short & played)
    if min(long_offered, short_offered) < _FEWEST_CHANCES:
        return
    _, long_rate_at_most = _likely_range(long_found, long_offered)
    short_rate_at_least, _ = _likely_range(short_found, short_offered)
    if long_rate_at_most < short_rate_at_least / 2:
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
