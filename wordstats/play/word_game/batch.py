"""Storing words, several to a transaction."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from wordstats.common.errors import StorageError, WordstatsError
from wordstats.household.actor import Actor
from wordstats.household.clock import Clock, moment_on
from wordstats.household.household import Household
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.rules.judging import Verdict
from wordstats.rules.timing import Moment
from wordstats.store.game_cache import GameCache


class JudgedWord(NamedTuple):
    verdict: Verdict
    game: Snapshot


class TakesWords(Protocol):
    """What a batch needs of a `WordGame`."""

    id: int

    @property
    def actor(self) -> Actor: ...

    @property
    def clock(self) -> Clock: ...

    def apply_word(self, games: GameCache, word: str, arrived: Moment) -> JudgedWord: ...


class SentWord(NamedTuple):
    game: TakesWords
    word: str
    arrived: Moment | None = None  # By default, when it is submitted.


def submit_words(
    household: Household, words: Sequence[SentWord]
) -> list[JudgedWord | WordstatsError]:
    """In one transaction, so with one flush of the disk. If it raises, none was stored."""
    results: list[JudgedWord | WordstatsError] = []
    arrivals = [sent.arrived or moment_on(household.clock) for sent in words]
    with GameCache.writing(household.db, [sent.game.id for sent in words]) as games:
        for (game, word, _), arrived in zip(words, arrivals, strict=True):
            try:
                results.append(game.apply_word(games, word, arrived))
            except StorageError:
                raise
            except WordstatsError as refusal:
                results.append(refusal)
    return results
