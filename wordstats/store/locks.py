"""Locks for writers: a queue within one process, and PostgreSQL's own between processes."""

import threading
from collections import deque
from collections.abc import Collection

_EVERYTHING = 0x776F7264  # Any number will do, if every wordstats uses the same one.
_STALLED_AFTER_SECONDS = 0.25

# While a writer queues for everything, all who come later queue behind it. That is what gets it
# the lock on a busy server, but it must not do so behind a writer who has stalled.
_LOCK_EVERYTHING = f"""
    DO $$ BEGIN
        WHILE NOT pg_try_advisory_xact_lock({_EVERYTHING}) LOOP
            IF clock_timestamp() > statement_timestamp() + interval '{{wait}}' THEN
                RAISE lock_not_available;
            END IF;
            PERFORM pg_stat_clear_snapshot();
            IF EXISTS (
                SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
                WHERE locktype = 'advisory' AND objid = {_EVERYTHING} AND granted
                    AND datname = current_database() AND state = 'idle in transaction'
                    AND state_change < clock_timestamp() - interval '{_STALLED_AFTER_SECONDS}s'
            ) THEN
                PERFORM pg_sleep(0.02);
            ELSE
                BEGIN
                    PERFORM pg_advisory_xact_lock({_EVERYTHING});
                EXCEPTION WHEN lock_not_available THEN
                END;
            END IF;
        END LOOP;
    END $$
"""


def locking(players: Collection[int], seconds: float) -> list[str]:
    """SQL that takes a writer's locks, until its transaction ends. No players means everything."""
    if not players:
        return [
            time_limit("lock_timeout", min(seconds, _STALLED_AFTER_SECONDS)),
            _LOCK_EVERYTHING.format(wait=_duration(seconds)),
        ]
    return [
        time_limit("lock_timeout", seconds),
        # In one order, so that no two writers each hold what the other waits for.
        *(f"SELECT pg_advisory_xact_lock({_EVERYTHING}, {id_:d})" for id_ in sorted(players)),
        f"SELECT pg_advisory_xact_lock_shared({_EVERYTHING})",
    ]


def time_limit(setting: str, seconds: float) -> str:
    return f"SET LOCAL {setting} = '{_duration(seconds)}'"


def _duration(seconds: float) -> str:
    return f"{max(round(seconds * 1000), 1)}ms"  # To PostgreSQL, 0 means for ever.


class FairLock:
    """First come, first served. With a plain lock, a thread that writes again and again gets it
    back each time before anyone who is waiting has woken."""

    def __init__(self) -> None:
        self._changing = threading.Lock()
        self._queue: deque[threading.Event] = deque()  # The first has the lock.

    def acquire(self, timeout: float) -> bool:
        waiter = threading.Event()
        with self._changing:
            self._queue.append(waiter)
            if len(self._queue) == 1:
                return True
        has_lock = False
        try:
            has_lock = waiter.wait(timeout)
        finally:
            if not has_lock:
                self._leave(waiter)
        return has_lock

    def release(self) -> None:
        self._leave(self._queue[0])

    def _leave(self, waiter: threading.Event) -> None:
        with self._changing:
            self._queue.remove(waiter)
            if self._queue:
                self._queue[0].set()
