"""Timing and reporting."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from statistics import median

MEASURED_COMMAND = """
import atexit, wordstats.__main__
atexit.register(lambda: print(*(l for l in open("/proc/self/status") if "VmHWM" in l)))
wordstats.__main__.main()
"""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[min(int(len(times) * share), len(times) - 1)]


def alternately(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """The median of each measure. They take turns, so a slow spell falls on all alike."""
    times = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def python(*arguments: str, status: int = 0) -> str:
    """The output of a new Python process, which must exit with this status."""
    result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    if result.returncode != status or "Traceback" in result.stderr:
        raise RuntimeError(f"exit status {result.returncode}: {result.stderr}")
    return result.stdout


def ms(time_taken: float) -> str:
    return f"{time_taken * 1000:.{0 if time_taken >= 0.1 else 1 if time_taken >= 0.001 else 3}f} ms"


def report(what: str, result: str, target: str = "", met: bool = True) -> None:
    verdict = f"  [{target}: {'met' if met else 'MISSED'}]" if target else ""
    print(f"  {what}: {result}{verdict}", flush=True)


def command_cost(*arguments: str, status: int = 0) -> tuple[float, int]:
    """The seconds and the peak bytes of memory of one wordstats command. Needs Linux."""
    start = time.perf_counter()
    output = python("-P", "-c", MEASURED_COMMAND, *arguments, status=status)
    return time.perf_counter() - start, int(output.split()[-2]) * 1024
