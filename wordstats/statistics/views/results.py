"""A record of games won, lost and drawn."""

from collections import Counter
from typing import NamedTuple


class ResultCounts(NamedTuple):
    played: int
    won: int
    lost: int
    drawn: int


RESULT_TITLES = tuple(f">{name.capitalize()}" for name in ResultCounts._fields)


def result_of(margin: int) -> str:
    return "won" if margin > 0 else "lost" if margin < 0 else "drawn"


def results_of(times: Counter[str]) -> ResultCounts:
    return ResultCounts(times.total(), times["won"], times["lost"], times["drawn"])
