"""Words a second on PostgreSQL, as writers are added: each locking its player, or everything.

Every player has the same board and finds the same words, as in a match, so all share the totals.
"""

import multiprocessing
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing.queues import Queue
from multiprocessing.synchronize import Barrier
from statistics import median
from typing import Any

import pytest
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from benchmarks.measuring import report
from tests.support import postgres
from wordstats import GameRequest, Household, Players, WordGame, solve
from wordstats.common import garbage
from wordstats.model import PlayedWord
from wordstats.store import tallies
from wordstats.store.database import Database

WRITERS = (1, 2, 4)
ROUNDS = 3
SECONDS = 2
WORDS_A_GAME = 40
# Whether everything is locked, and how many write. They take turns, so a slow spell falls on all.
TRIALS = [(whole, writers) for writers in WRITERS for whole in (False, True)] * ROUNDS


class _OneLock(Database):
    @contextmanager
    def writing(self, players: Collection[int] = (), **terms: Any) -> Iterator[Session]:
        with super().writing(**terms) as session:
            yield session


def _accepted_words(household: Household, player_id: int) -> Iterator[bool]:
    """It plays one word each time it is asked, and starts a game whenever it needs one."""
    request = GameRequest(board="pers/latg/sine/ters")
    words: list[str] = []
    while True:
        game = WordGame.new(household, player_id, request)
        grid = game.start().grid
        assert grid
        words = words or [found.word for found in solve(grid, household.library.english())]
        for word in words[:WORDS_A_GAME]:
            yield game.submit(word).accepted
        game.quit()


def _write(url: str, number: int, together: Barrier, counts: "Queue[int]") -> None:
    garbage.collect_rarely()
    with Household.open(url) as narrow, replace(narrow, db=_OneLock(url)) as whole:
        player = Players(narrow).add(f"writer {number}")
        plays = [_accepted_words(household, player.id) for household in (narrow, whole)]
        counts.put(sum(next(play) for play in plays))
        for is_whole, writers in TRIALS:
            together.wait()
            count, end = 0, time.perf_counter() + SECONDS
            while number < writers and time.perf_counter() < end:
                count += next(plays[is_whole])
            counts.put(count)


def _measure(url: str) -> None:
    with Household.open(url) as household:
        household.library.english()
        context = multiprocessing.get_context("spawn")
        together, counts = context.Barrier(max(WRITERS) + 1), context.Queue()
        processes = [
            context.Process(target=_write, args=(url, number, together, counts), daemon=True)
            for number in range(max(WRITERS))
        ]
        for process in processes:
            process.start()
        sent = sum(counts.get(timeout=120) for _ in processes)
        rates: dict[tuple[bool, int], list[float]] = {}
        for trial in TRIALS:
            together.wait(60)
            words = sum(counts.get(timeout=60) for _ in processes)
            rates.setdefault(trial, []).append(words / SECONDS)
            sent += words
        for process in processes:
            process.join()
        for writers in WRITERS:
            narrow, whole = (median(rates[is_whole, writers]) for is_whole in (False, True))
            result = f"{narrow:.0f} words a second, against {whole:.0f} under one lock"
            report(f"{writers} writing", f"{result} ({narrow / whole:.2f}x)")
        with household.db.reading() as session:
            stored = session.scalar(select(func.count()).select_from(PlayedWord))
            is_right = stored == sent and tallies.are_right(session)
        report("words", f"{sent} accepted, {stored} stored", "each counted once", is_right)


def run() -> None:
    try:
        with postgres.server(durable=True) as server:
            _measure(server.url)
    except pytest.skip.Exception as reason:
        report("not measured", str(reason))
