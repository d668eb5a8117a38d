"""The queue of words to store. It decides only how many of them share a commit."""

import asyncio
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from wordstats.common.errors import ServerFullError, StorageError
from wordstats.household.household import Household
from wordstats.play.word_game.batch import JudgedWord, SentWord, submit_words
from wordstats.web.concurrency import THREADS_ON_POSTGRESQL

MOST_WAITING = 1000
_LARGEST_BATCH = 50  # Other writers get the lock in between.
# In a crowd, a word waits this long for others, and shares the cost of a transaction.
_GATHERING_SECONDS = 0.04

_Waiting = tuple[SentWord, Future[JudgedWord]]


class WriteBatcher:
    def __init__(self, household: Household) -> None:
        self._household = household
        # SQLite has one writer anyway. On PostgreSQL, one player must never wait for another.
        threads, self._batch_size = (
            (THREADS_ON_POSTGRESQL, 1) if household.db.locks_players else (1, _LARGEST_BATCH)
        )
        self._writers = ThreadPoolExecutor(threads, "words")
        self._waiting: deque[_Waiting] = deque()
        self._gathering_until = 0.0

    async def submit(self, sent: SentWord) -> JudgedWord:
        """When this returns, an accepted word is on the disk."""
        if len(self._waiting) >= MOST_WAITING:
            raise ServerFullError()
        answer = Future[JudgedWord]()
        answer.set_running_or_notify_cancel()  # It is stored even if its sender leaves.
        self._waiting.append((sent, answer))
        self._writers.submit(self._store_next_batch)
        return await asyncio.wrap_future(answer)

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
        try:
            results = submit_words(self._household, [sent for sent, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, StorageError):
                for one in batch:  # So that a fault in one game fails no other.
                    self._store([one])
                return
            for _, answer in batch:
                answer.set_exception(error)
            return
        for (_, answer), result in zip(batch, results, strict=True):
            if isinstance(result, Exception):
                answer.set_exception(result)
            else:
                answer.set_result(result)
