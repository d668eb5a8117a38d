"""The app on a real pseudo-terminal: its first picture, a key, and a re-roll."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from statistics import median
from typing import Any

import pexpect

from benchmarks.interpreted import uncompiled_checkout
from benchmarks.measuring import alternately, ms, percentile, report
from wordstats import Household, Players, WordGame

_EMPTY_APP = """
import sqlalchemy.orm
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("common words")
Empty().run()
"""
_PLAY = ("-m", "wordstats", "play")


@contextmanager
def _drawn(*arguments: str, rows: int = 24, columns: int = 80, folder: str = ".") -> Iterator[Any]:
    environment = {**os.environ, "TERM": "xterm-256color"}
    child = pexpect.spawn(
        sys.executable, list(arguments), env=environment, cwd=folder, dimensions=(rows, columns)
    )
    child.delaybeforesend = child.delayafterread = None
    try:
        child.expect_exact("common words")
        yield child
    finally:
        child.close(force=True)


def _time_to_draw(*arguments: str) -> float:
    start = time.perf_counter()
    with _drawn(*arguments):
        return time.perf_counter() - start


def _time_to_show(child: Any, keys: str, text: str, rest: float = 0.05) -> float:
    with suppress(pexpect.TIMEOUT):
        child.expect_exact("\0", timeout=rest)
    start = time.perf_counter()
    child.send(keys)
    child.expect_exact(text)
    return time.perf_counter() - start


def run() -> None:
    with Household.open() as household:
        WordGame.new(household, Players(household).choose("benchmark").id).quit()
    ours, empty = alternately(
        15, partial(_time_to_draw, *_PLAY), partial(_time_to_draw, "-c", _EMPTY_APP)
    )
    result = f"{ours / empty:.2f}x the empty app, {ms(ours)} against {ms(empty)}"
    report("board on screen", result, "1.2x", ours <= 1.2 * empty)

    for columns, rows in ((80, 24), (140, 45)):
        with _drawn(*_PLAY, "--board", "plaster" * 9 + "s", rows=rows, columns=columns) as child:
            times = []
            for _ in range(10):
                times += [
                    _time_to_show(child, "plaster"[n], "PLASTER"[: n + 1] + "\x1b")
                    for n in range(7)
                ]
                child.send("\x15")
        slowest = percentile(times, 0.95)
        result = f"median {ms(median(times))}, 95th percentile {ms(slowest)}"
        report(f"a key on 8x8 at {columns}x{rows}", result, "30 ms", slowest < 0.030)

    with uncompiled_checkout() as folder, _drawn(*_PLAY, "--size", "8", folder=folder) as child:
        times = []
        for _ in range(7):
            child.send("e")  # It clears the last message, which would else not be drawn again.
            times.append(_time_to_show(child, "\x12", "New board", rest=1.5))
    report("an 8x8 re-roll, interpreted, median", ms(median(times)))
