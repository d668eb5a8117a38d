"""Several processes that write to one PostgreSQL database."""

import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from sqlalchemy import select, text

from tests.support.commands import eventually, run_process
from tests.support.games import BOARD, answers, start
from tests.support.shared import ROOT
from wordstats import Household, Players
from wordstats.household.upkeep import rebuild_tallies, tallies_are_right
from wordstats.model import WordTotal
from wordstats.play.word_game.timers import UtcTimer


class Worker:
    def __init__(self, process):
        self.process = process

    def send(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def reply(self):
        return self.process.stdout.readline().strip()


@pytest.fixture
def household(postgres_url, library):
    with Household.open(postgres_url) as household:
        yield household


@pytest.fixture
def games(household):
    """On one board, as in a match."""
    players = [Players(household).add(name) for name in ("alice", "bob", "cy")]
    timer = UtcTimer(household.clock)
    return [start(household, player, timer, board=BOARD) for player in players]


@pytest.fixture
def hire(postgres_url):
    command = [sys.executable, "-m", "tests.support.writer", postgres_url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}

    def hire(count):
        workers = []
        for _ in range(count):
            process = stack.enter_context(subprocess.Popen(command, cwd=ROOT, **pipes))
            stack.callback(process.kill)
            workers.append(Worker(process))
        assert [worker.reply() for worker in workers] == ["ready"] * count
        return workers

    with ExitStack() as stack:
        yield hire


def totals(household):
    with household.db.reading() as session:
        return dict(session.execute(select(WordTotal.word, WordTotal.times)).all())


def are_waiting(household, event):
    with household.db.reading() as session:
        asked = text("SELECT count(*) FROM pg_stat_activity WHERE wait_event = :event")
        return session.scalar(asked, {"event": event})


@pytest.mark.parametrize("fate", ["wakes", "dies"])
def test_a_stalled_writer_on_postgresql_holds_up_nobody_else(household, games, hire, fate):
    (alice, bob, cy), (stalled, retrying) = games, hire(2)
    stalled.send("stall", f"{alice.id} plaster")
    assert stalled.reply() == "stalled"
    retrying.send(f"{alice.id} plaster")
    eventually(lambda: are_waiting(household, "advisory"))

    def lock_everything():
        with household.db.writing(wait=120):
            pass

    with ThreadPoolExecutor() as threads:
        try:
            needs_everything = threads.submit(lock_everything)
            eventually(lambda: are_waiting(household, "PgSleep"))
            household.db.lock_wait_seconds = 0
            assert bob.submit("plaster").accepted
            assert cy.submit("plaster").accepted
            assert (totals(household), alice.look().score) == ({"plaster": 2}, 0)
            assert not needs_everything.done()
        finally:
            stalled.send("go on") if fate == "wakes" else stalled.process.kill()
        needs_everything.result()
    replies = stalled.reply(), retrying.reply()
    assert replies == (("accepted", "refused") if fate == "wakes" else ("", "accepted"))
    assert (totals(household), alice.look().score) == ({"plaster": 3}, 7)
    assert tallies_are_right(household)


def test_a_word_sent_to_several_workers_on_postgresql_counts_once(household, games, hire):
    words = answers(household, games[0])[:25]
    moves = [f"{game.id} {word}" for word in words for game in games]
    # Two race for each move. The third meets them in other games, and at other words.
    orders = [moves, moves, random.Random(0).sample(moves, len(moves))]
    workers = hire(len(orders))
    for worker, order in zip(workers, orders, strict=True):
        worker.send(*order)
    accepted = Counter()
    for number, sent in enumerate(zip(*orders, strict=True)):
        for worker, move in zip(workers, sent, strict=True):
            reply = worker.reply()
            assert reply in ("accepted", "refused")
            accepted[move] += reply == "accepted"
        if number in (10, 20):
            rebuild_tallies(household)
    assert accepted == dict.fromkeys(moves, 1)
    assert totals(household) == dict.fromkeys(words, len(games))
    assert [game.look().score for game in games] == [len("".join(words))] * len(games)
    assert tallies_are_right(household)


def test_serve_fits_its_workers_to_the_connections_of_postgresql(wordstats, postgres_url):
    too_many = run_process("serve", "--port", 0, "--workers", 17, "--db", postgres_url, timeout=120)
    assert (too_many.returncode, too_many.stdout, too_many.stderr.count(b"\n")) == (1, b"", 1)
    assert b"Start 16 at most" in too_many.stderr
