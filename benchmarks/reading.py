"""What it costs to read a word file, or to refuse it: the command and its child together."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks.measuring import report
from benchmarks.word_files import COSTLY, HONEST, ODD
from wordstats.common.files import Folders
from wordstats.lexicon import english

# The two peaks are added, though they may not come at the same time.
_MEASURED_COMMAND = """
import atexit, resource, wordstats.__main__
def print_peak():
    own = next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1]
    print(int(own) + resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
atexit.register(print_peak)
wordstats.__main__.main()
"""


def cost_of_preview(path: Path) -> tuple[bool, float, float]:
    """Whether it was read, the seconds, and the megabytes. Needs Linux."""
    command = [sys.executable, "-P", "-c", _MEASURED_COMMAND, "words", "add", path, "--preview"]
    start = time.perf_counter()
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if "Traceback" in result.stderr:
        raise RuntimeError(result.stderr)
    return result.returncode == 0, seconds, int(result.stdout.split()[-1]) * 1024 / 1e6


def run() -> None:
    for name, make in (COSTLY | ODD).items():
        _measure(name, make(), is_small=True)
    words = sorted({entry.word + end for entry in english.entries() for end in ("", "ish")})
    for name, make_from in HONEST.items():
        _measure(f"{len(words):,} words as {name}", make_from(words), is_small=False)


def _measure(name: str, content: bytes, *, is_small: bool) -> None:
    path = Folders.from_environment().data / "list"
    path.write_bytes(content)
    was_read, seconds, megabytes = cost_of_preview(path)
    what = f"{name} ({len(content) / 1e3:,.0f} kB)"
    result = f"{'read' if was_read else 'refused'} in {seconds:.1f} s and {megabytes:.0f} MB"
    if is_small:
        report(what, result, "3 s, 300 MB", seconds < 3 and megabytes < 300)
    else:
        report(what, result, "read", was_read)
