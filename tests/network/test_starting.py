"""A slow laptop's servers are given time to start."""

import signal
import time
from contextlib import contextmanager

import psutil

from tests.support.commands import eventually
from tests.support.server import serving
from tests.support.systems import not_on_windows

UVICORNS_OWN_LIMIT_SECONDS = 5


@not_on_windows("it stops a process by a signal")
def test_a_worker_that_is_slow_to_answer_is_not_killed(wordstats):
    with serving("--workers", 2) as server:

        def workers():
            children = psutil.Process(server.process.pid).children()
            return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

        eventually(lambda: len(workers()) == 2)
        slow = workers()
        for worker in slow:
            worker.send_signal(signal.SIGSTOP)
        try:
            time.sleep(UVICORNS_OWN_LIMIT_SECONDS + 2)
            assert workers() == slow
        finally:
            for worker in filter(psutil.Process.is_running, slow):
                worker.send_signal(signal.SIGCONT)


def test_a_seats_link_is_shown_only_once_its_server_is_made(wordstats, monkeypatch):
    @contextmanager
    def announced(*_):
        print("server made")
        yield

    def no_game(*_):
        raise SystemExit(0)

    monkeypatch.setattr("wordstats.web.serving.serving_a_seat", announced)
    monkeypatch.setattr("wordstats.cli.plain.oxo_network._NetworkDisplay", no_game)
    output = wordstats("oxo", "--host", "--bind", "127.0.0.1", "--port", 0, "--player", "a")
    assert output.index("server made") < output.index("this link")
