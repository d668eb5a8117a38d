"""Long work on a real server, with routes that go on until the test lets them end."""

import socket
import sys
import threading
from contextlib import ExitStack, closing

import httpx2
import pytest
from sqlalchemy import text

from wordstats.household.access import Role
from wordstats.network.urls import LOOPBACK
from wordstats.web import serving
from wordstats.web.addresses import Listener
from wordstats.web.concurrency import long_work
from wordstats.web.context import Context

PATIENCE = 60


class Work:
    def __init__(self):
        self.begun, self.ended, self.finished = threading.Semaphore(0), threading.Semaphore(0), []
        self.names = []
        self.may_end = threading.Event()

    def do(self, db, name, writes):
        self.names.append(name)
        try:
            if writes:
                with db.writing() as session:
                    session.execute(text("UPDATE players SET name = 'half' WHERE name = 'alice'"))
            self.begun.release()
            while not self.may_end.wait(0.01):
                with db.reading() as session:
                    session.execute(text("SELECT 1"))
            if writes:
                with db.writing() as session:
                    session.execute(text("UPDATE players SET name = 'whole' WHERE name = 'half'"))
            self.finished.append(name)
        finally:
            self.ended.release()


@pytest.fixture
def work(app):
    work = Work()

    @app.get("/api/slow")
    @long_work
    def slow(context: Context, name: str, writes: bool = False) -> str:
        work.do(context.household.db, name, writes)
        return name

    return work


@pytest.fixture
def port(app, work):
    listener = Listener(LOOPBACK, 0, 0)
    with serving._on_a_thread(serving._config(app), listener):
        yield listener.port
        work.may_end.set()


@pytest.fixture
def ask(port, access, alice):
    """Sends the owner's request, and leaves its connection open."""
    token = access.issue(Role.OWNER, alice.id)
    with ExitStack() as connections:

        def ask(query):
            connection = connections.enter_context(socket.create_connection((LOOPBACK, port)))
            head = f"Host: {LOOPBACK}\r\nAuthorization: Bearer {token}\r\n\r\n"
            connection.sendall(f"GET /api/slow?{query} HTTP/1.1\r\n{head}".encode())
            return connection

        yield ask


@pytest.fixture
def bob(port, guest):
    headers = {"authorization": guest("bob").headers["authorization"]}
    url = f"http://{LOOPBACK}:{port}"
    with closing(httpx2.Client(base_url=url, headers=headers, trust_env=False, timeout=60)) as bob:
        yield bob


def test_a_pupil_is_served_while_the_owners_long_requests_run(work, ask, bob):
    asked = [ask(f"name={number}") for number in range(5)]
    assert work.begun.acquire(timeout=PATIENCE)
    for path in ("/api/lists", "/api/stats/summary", "/api/paper/reports"):
        assert bob.get(path).status_code == 200
    assert len(work.names) == 1
    work.may_end.set()
    assert all(b" 200 " in connection.recv(100) for connection in asked)


def test_threads_switch_quickly_only_during_long_work(work, ask):
    usual = sys.getswitchinterval()
    connection = ask("name=one")
    assert work.begun.acquire(timeout=PATIENCE)
    assert sys.getswitchinterval() < usual
    work.may_end.set()
    assert b" 200 " in connection.recv(100)
    assert sys.getswitchinterval() == pytest.approx(usual)


def test_running_work_stops_when_its_client_goes(work, ask):
    connection = ask("name=dropped")
    assert work.begun.acquire(timeout=PATIENCE)
    connection.close()
    assert work.ended.acquire(timeout=PATIENCE)
    assert work.finished == []


def test_waiting_work_never_starts_if_its_client_goes(work, ask, bob):
    ask("name=first")
    assert work.begun.acquire(timeout=PATIENCE)
    dropped = ask("name=dropped")
    bob.get("/api/lists")  # By its answer, the server has seen all that was sent before.
    dropped.close()
    bob.get("/api/lists")
    last = ask("name=last")
    work.may_end.set()
    assert b" 200 " in last.recv(100)
    assert work.names == ["first", "last"]


def test_work_that_has_begun_to_write_is_finished(work, ask, bob, household):
    connection = ask("name=import&writes=true")
    assert work.begun.acquire(timeout=PATIENCE)
    connection.close()
    bob.get("/api/lists")
    work.may_end.set()
    assert work.ended.acquire(timeout=PATIENCE)
    with household.db.reading() as session:
        assert set(session.scalars(text("SELECT name FROM players"))) == {"whole", "bob"}
