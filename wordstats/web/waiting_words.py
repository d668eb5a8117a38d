"""Words wait here for their turn. Those that arrive together are stored together."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable
from concurrent.futures import Future, ThreadPoolExecutor

from wordstats.common.errors import ServerFullError, StorageError
from wordstats.play.word_game.desk import JudgedWord, SentWord, WordDesk
from wordstats.web.concurrency import ConcurrencyLimiter

MOST_WAITING = 1000
_MOST_TOGETHER = 50  # Other writers get their turn in between.
# In a crowd, a word waits this long for company, and shares the cost of a transaction.
_GATHERING_SECONDS = 0.04

_Waiting = tuple[SentWord, Future[JudgedWord | None]]


class WaitingWords:
    def __init__(self, desk: WordDesk, limiter: ConcurrencyLimiter) -> None:
        self._desk, self._limiter = desk, limiter
        self._waiting: deque[_Waiting] = deque()
        self._writer = ThreadPoolExecutor(1, "words")
        self._gathering_until = 0.0

    async def judge(self, sent: SentWord) -> JudgedWord:
        """When this returns, an accepted word is on the disk."""
        judged = await self._in_company(sent) if self._desk.takes_words_together else None
        return judged or await self._limiter.run(self._desk.take, sent, writes=True)

    def _in_company(self, sent: SentWord) -> Awaitable[JudgedWord | None]:
        if len(self._waiting) >= MOST_WAITING:
            raise ServerFullError()
        answer = Future[JudgedWord | None]()
        answer.set_running_or_notify_cancel()  # It is stored even if its sender leaves.
        self._waiting.append((sent, answer))
        self._writer.submit(self._store_those_waiting)
        return asyncio.wrap_future(answer)

    def _store_those_waiting(self) -> None:
        if not self._waiting:
            return
        time.sleep(max(self._gathering_until - time.monotonic(), 0))
        began = time.monotonic()
        together = [self._waiting.popleft() for _ in range(min(len(self._waiting), _MOST_TOGETHER))]
        self._store(together)
        is_a_crowd = len(together) + len(self._waiting) > 1
        self._gathering_until = began + _GATHERING_SECONDS if is_a_crowd else 0

    def _store(self, together: list[_Waiting]) -> None:
        try:
            results = self._desk.take_together([sent for sent, _ in together])
        except Exception as error:
            if len(together) > 1 and not isinstance(error, StorageError):
                for one in together:  # So that a fault in one game fails no other.
                    self._store([one])
                return
            for _, answer in together:
                answer.set_exception(error)
            return
        for (_, answer), result in zip(together, results, strict=True):
            if isinstance(result, Exception):
                answer.set_exception(result)
            else:
                answer.set_result(result)
