"""The queue of timed moves. Each is stamped as it arrives, and kept until it is stored."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from wordstats.common.errors import LockedError, ServerFullError, StorageError, WordstatsError
from wordstats.household.arrivals import POLL_SECONDS, Arrival, arrivals_of, wait_for_turn
from wordstats.household.household import Household
from wordstats.play.word_game.batch import JudgedWord, SentWord, TakesWords, submit_words
from wordstats.play.word_game.moves import GameMoves
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.web.concurrency import THREADS_ON_POSTGRESQL
from wordstats.web.refusals import log

MOST_WAITING = 1000
_LARGEST_BATCH = 50  # Other writers get the lock in between.
# In a crowd, a word waits this long for others, and shares the cost of a transaction.
_GATHERING_SECONDS = 0.04

Result = TypeVar("Result")


class StillWaitingError(ServerFullError):
    """Unlike its parent, it leaves the move in the queue."""

    def __init__(self) -> None:
        message = "The server's database is busy. Your move is kept, with the time that it arrived."
        WordstatsError.__init__(self, message)


class _Waiting(NamedTuple):
    sent: SentWord
    arrival: Arrival
    answer: Future[JudgedWord]


class WriteBatcher:
    def __init__(self, household: Household) -> None:
        self._household, self._arrivals = household, arrivals_of(household)
        # SQLite has one writer anyway. On PostgreSQL, one player must never wait for another.
        threads, self._batch_size = (
            (THREADS_ON_POSTGRESQL, 1) if household.db.locks_players else (1, _LARGEST_BATCH)
        )
        self._writers = ThreadPoolExecutor(threads, "words")
        self._movers = ThreadPoolExecutor(threads, "moves")
        self._waiting: deque[_Waiting] = deque()
        self._other_moves: set[Arrival] = set()
        # Words whose senders were told to try again. A second try takes the first one's answer.
        self._unanswered: dict[Hashable, Future[JudgedWord]] = {}
        self._gathering_until = 0.0

    async def submit(self, sent: SentWord) -> JudgedWord:
        """When this returns, an accepted word is on the disk."""
        key = sent.game.id, sent.game.actor, sent.word
        answer = self._unanswered.pop(key, None) or self._enqueue(sent)
        try:
            return await self._within_the_lock_wait(answer)
        except StillWaitingError:
            self._unanswered[key] = answer
            answer.add_done_callback(lambda _: self._unanswered.pop(key, None))
            raise

    async def make(self, game: GameMoves, move: Callable[[], Snapshot]) -> Snapshot:
        """Any other move of `game` that must not be charged for its wait."""
        arrival, answer = self._arrive(game), _answer_to_come(Snapshot)

        def make_in_turn() -> Snapshot:
            wait_for_turn(self._household, [arrival])
            with game.as_of(arrival.moment):
                return move()

        def work() -> None:
            try:
                result: Snapshot | Exception = _until_unlocked(make_in_turn)
            except Exception as error:
                result = error
            self._other_moves.remove(arrival)
            self._finish(arrival, answer, result)

        self._other_moves.add(arrival)
        self._movers.submit(work)
        return await self._within_the_lock_wait(answer)

    def _arrive(self, game: TakesWords) -> Arrival:
        if len(self._waiting) + len(self._other_moves) >= MOST_WAITING:
            raise ServerFullError()
        return self._arrivals.add(game.id, game.clock)

    def _enqueue(self, sent: SentWord) -> Future[JudgedWord]:
        arrival, answer = self._arrive(sent.game), _answer_to_come(JudgedWord)
        self._waiting.append(
            _Waiting(SentWord(sent.game, sent.word, arrival.moment), arrival, answer)
        )
        self._writers.submit(self._store_next_batch)
        return answer

    async def _within_the_lock_wait(self, answer: Future[Result]) -> Result:
        try:
            async with asyncio.timeout(self._household.db.lock_wait_seconds):
                return await asyncio.wrap_future(answer)
        except TimeoutError:
            raise StillWaitingError() from None

    def _store_next_batch(self) -> None:
        if 0 < len(self._waiting) < self._batch_size:
            time.sleep(max(self._gathering_until - time.monotonic(), 0))
        began, batch = time.monotonic(), list[_Waiting]()
        with suppress(IndexError):
            while len(batch) < self._batch_size:
                batch.append(self._waiting.popleft())
        if not batch:  # An earlier batch took this word.
            return
        self._store(batch)
        is_a_crowd = len(batch) + len(self._waiting) > 1
        self._gathering_until = began + _GATHERING_SECONDS if is_a_crowd else 0

    def _store(self, batch: list[_Waiting]) -> None:
        while batch:
            results: list[JudgedWord | Exception]
            try:
                results = [*_until_unlocked(partial(self._store_those_ready, batch))]
            except Exception as error:
                if len(batch) > 1 and not isinstance(error, StorageError):
                    for one in batch:  # So that a fault in one game fails no other.
                        self._store([one])
                    return
                results = [error] * len(batch)
            for (_, arrival, answer), result in zip(batch, results, strict=False):
                self._finish(arrival, answer, result)
            batch = batch[len(results) :]

    def _store_those_ready(self, batch: list[_Waiting]) -> list[JudgedWord | WordstatsError]:
        ready = wait_for_turn(self._household, [one.arrival for one in batch])
        return submit_words(self._household, [one.sent for one in batch[:ready]])

    def _finish(self, arrival: Arrival, answer: Future[Result], result: Result | Exception) -> None:
        self._arrivals.remove(arrival)
        if isinstance(result, Exception):
            answer.set_exception(result)
        else:
            answer.set_result(result)


def _answer_to_come(_: type[Result]) -> Future[Result]:
    answer: Future[Result] = Future()
    answer.set_running_or_notify_cancel()  # The move is stored even if its sender leaves.
    return answer


def _until_unlocked(write: Callable[[], Result]) -> Result:
    """Or until the server is stopping."""
    while True:
        try:
            return write()
        except LockedError as error:
            if not threading.main_thread().is_alive():
                raise
            log.error("%s", error)
            time.sleep(POLL_SECONDS)
