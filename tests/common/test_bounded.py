"""The work is made of the standard library's functions, which a child process can import."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest

from wordstats.common import bounded
from wordstats.common.bounded import read_bounded
from wordstats.common.cancellation import Cancellation, Cancelled
from wordstats.common.errors import InputError

REPORTS = "from wordstats.common.bounded_child import *; import time\n"
BACKTRACKING = partial(re.match, "(a+)+$", "a" * 99 + "!")


def read(work, size=0, progress=None):
    if isinstance(work, str):
        work = partial(exec, REPORTS + work, {})
    return read_bounded(work, size, "Too costly.", progress)


def spinning(seconds):
    return f"while time.process_time() < {seconds}: pass"


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = set(psutil.Process().children())
    yield
    assert set(psutil.Process().children()) <= before


def test_the_work_is_done_in_another_process():
    assert read(os.getpid) != os.getpid()


def test_progress_comes_back_and_printing_does_no_harm():
    shares = []
    read("report_progress(0.5); print('x', flush=True); report_progress(1)", 0, shares.append)
    assert shares == [0.5, 1]


def test_an_error_comes_back_as_itself():
    with pytest.raises(ValueError, match="invalid literal"):
        read(partial(int, "cat"))


@pytest.mark.parametrize(
    "work",
    [
        BACKTRACKING,
        "held = b'x' * 250_000_000; time.sleep(20)",
        os.abort,
        partial(bytes, 6_000_000),
        "check_result_size(6_000_000)",
        "report_found(10**9); held = b'x' * 250_000_000; time.sleep(20)",
    ],
    ids=["time", "memory", "a crash", "its result", "a packed result", "more items than bytes"],
)
def test_work_that_costs_too_much_is_refused(work):
    with pytest.raises(InputError, match=r"^Too costly\.$"):
        read(work)


def test_memory_is_bounded_where_the_system_sets_no_limit():
    pytest.importorskip("resource")
    lift = "import resource as r; r.setrlimit(r.RLIMIT_DATA, [r.getrlimit(r.RLIMIT_DATA)[1]] * 2)"
    with pytest.raises(InputError, match="Too costly"):
        read(f"{lift}; held = b'x' * 250_000_000; time.sleep(20)")


def test_what_is_found_earns_time_and_memory():
    read(f"report_found(500_000); held = b'x' * 250_000_000\n{spinning(1.8)}", size=1_000_000)


def test_waiting_for_a_busy_computer_is_not_counted():
    assert read(partial(time.sleep, 2)) is None


def test_a_child_that_is_stuck_is_ended(monkeypatch):
    monkeypatch.setattr(bounded, "_MOST_IDLE_CHECKS", 5)
    with pytest.raises(InputError, match="Too costly"):
        read(partial(time.sleep, 600))


def test_a_slow_computer_is_given_longer(monkeypatch):
    monkeypatch.setattr(bounded, "_seconds_for_trial", lambda: 1)
    assert read(spinning(1.8)) is None


def test_cancelling_ends_the_child():
    cancellation = Cancellation()
    work = partial(read, "report_progress(0); time.sleep(600)", 0, lambda _: cancellation.cancel())
    with pytest.raises(Cancelled):
        cancellation.run(work)


def test_a_child_that_cannot_start_is_not_blamed_on_the_file(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "_base_executable", str(tmp_path / "missing"))
    with pytest.raises(InputError, match="could not start"):
        read(os.getpid)


@pytest.mark.parametrize("work", ["time.sleep(600)", "re.match('(a+)+$', 'a' * 99 + '!')"])
def test_the_child_ends_if_its_parent_is_killed(work):
    work = f"{REPORTS}import os, re; report_progress(os.getpid()); {work}"
    script = (
        "from functools import partial; from wordstats.common.bounded import read_bounded\n"
        f"read_bounded(partial(exec, {work!r}, {{}}), 0, '', partial(print, flush=True))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    with suppress(psutil.NoSuchProcess):
        while child.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.05)
