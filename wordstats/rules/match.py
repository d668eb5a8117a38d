"""Ranking the players of a match."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

Merit = TypeVar("Merit", int, tuple[int, float])


class Stage(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"


class Find(NamedTuple):
    word: str
    finders: list[str]


class Effort(NamedTuple):
    """What one player has done so far."""

    player_id: int
    player: str
    game_id: int | None
    score: int
    words: int
    played: Collection[str] = ()  # The words themselves, once they may be shown.


class Standing(NamedTuple):
    rank: int
    player_id: int
    player: str
    game_id: int | None
    score: int
    words: int
    only_words: list[str]  # Found by nobody else.


def rank_among(merits: Iterable[Merit], own: Merit) -> int:
    """Those who tie share the higher place."""
    return 1 + sum(other > own for other in merits)


def longest_first(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: (-len(word), word))


def ranking(efforts: Sequence[Effort]) -> list[Standing]:
    scores = [effort.score for effort in efforts]
    finders = Counter(word for effort in efforts for word in effort.played)
    standings = [
        Standing(
            rank=rank_among(scores, effort.score),
            player_id=effort.player_id,
            player=effort.player,
            game_id=effort.game_id,
            score=effort.score,
            words=effort.words,
            only_words=longest_first(word for word in effort.played if finders[word] == 1),
        )
        for effort in efforts
    ]
    return sorted(standings, key=lambda standing: (standing.rank, standing.player.casefold()))


def best_finds(efforts: Sequence[Effort], count: int) -> list[Find]:
    """The longest words that anyone found; of equal ones, those that fewest did."""
    finders: dict[str, list[str]] = {}
    for effort in efforts:
        for word in effort.played:
            finders.setdefault(word, []).append(effort.player)
    best = sorted(finders, key=lambda word: (-len(word), len(finders[word]), word))
    return [Find(word, sorted(finders[word], key=str.casefold)) for word in best[:count]]
