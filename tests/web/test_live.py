"""A real server: what it pushes, and what it does while it is kept waiting."""

import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.support.commands import eventually
from tests.support.games import BOARD
from tests.support.server import serving, serving_here
from wordstats.web.broadcasts import MOST_FOR_A_PLAYER
from wordstats.web.http_protocol import MAX_HEAD_BYTES


@pytest.fixture
def start():
    return serving_here


@pytest.fixture
def server(wordstats, start):
    with start() as server:
        yield server


@pytest.fixture
def enrol(server):
    with ExitStack() as clients:
        owner = clients.enter_context(server.client())

        def enrol(name):
            owner.post("/api/players", json={"name": name})
            url = owner.post("/api/links", json={"player": name}).json()["url"]
            return clients.enter_context(server.client(url.partition("token=")[2]))

        yield enrol


@contextmanager
def following(client, match_id=1):
    """Each event's name and data."""

    def events(lines):
        for line in lines:
            if line.startswith("event: "):
                yield line.removeprefix("event: "), json.loads(next(lines).removeprefix("data: "))

    with client.stream("GET", f"/api/matches/{match_id}/live") as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        yield events(response.iter_lines())


def next_of(kind, events):
    return next(data for name, data in events if name == kind)


def test_a_follower_is_sent_its_own_view_its_board_and_then_scores(server, enrol, wordstats):
    ann, ben = enrol("ann"), enrol("ben")
    ann.post("/api/matches", json={})
    with following(ann) as hers, following(ben) as his, serving() as other_worker:
        assert "start" in next_of("match", hers)["match"]["may"]
        assert next_of("match", his)["match"]["may"] == ["join"]
        assert next_of("beat", his) == {}
        ben.post("/api/matches/1/join")
        assert any(each["you"] for each in next_of("match", his)["match"]["standings"])
        with other_worker.client(server.owner_token) as owner:
            owner.post("/api/matches/1/start").raise_for_status()
        started = next_of("match", his)
        game = started["game"]
        assert (game["player"], game["id"]) == ("ben", started["match"]["game_id"])
        assert "play" in game["may"]
        board = " ".join(tile for row in game["rows"] for tile in row)
        word = next(w["word"] for w in wordstats.json("solve", board)["words"] if w["common"])
        ben.post(f"/api/games/{game['id']}/words", json={"word": word})
        while (leader := next_of("scores", hers)["standings"][0])["score"] == 0:
            pass
        assert (leader["player"], leader["words"], leader["only_words"]) == ("ben", 1, [])


def test_an_onlooker_is_sent_no_name_from_another_class(server, enrol, wordstats):
    ann, zelda = enrol("ann"), enrol("zelda")
    wordstats("groups", "add", "4A", "ann")
    wordstats("groups", "add", "4B", "zelda")
    with server.client() as owner:
        owner.post("/api/matches", json={}).raise_for_status()
        with following(ann) as events:
            next_of("match", events)
            zelda.post("/api/matches/1/join")
            news = next(data for name, data in events if name != "beat")
            assert "Another player" in str(news)
            owner.post("/api/matches/1/call-off")
            assert "zelda" not in str([news, *events])


def test_a_stream_ends_for_someone_who_is_shut_out(enrol, wordstats):
    ann = enrol("ann")
    ann.post("/api/matches", json={})
    with following(ann) as events:
        next_of("match", events)
        wordstats("links", "revoke", "--all")
        assert {name for name, _ in events} <= {"beat"}
    assert ann.get("/api/matches/1/live").status_code == 401


@pytest.mark.slow
@pytest.mark.parametrize("start", [serving], ids=["a process"])
def test_a_stream_is_refused_plainly_and_never_holds_up_the_servers_stop(server, enrol):
    ann = enrol("ann")
    assert ann.get("/api/matches/1/live").status_code == 404
    ann.post("/api/matches", json={})
    with ExitStack() as streams:
        tabs = [streams.enter_context(following(ann)) for _ in range(MOST_FOR_A_PLAYER)]
        for events in tabs:
            next_of("match", events)
        refused = streams.enter_context(ann.stream("GET", "/api/matches/1/live"))
        assert refused.status_code == 503
        assert b"too busy" in refused.read()
        server.process.terminate()
        assert server.process.communicate()[1] == b""


def test_a_held_write_lock_stalls_no_reader_and_loses_no_word(enrol, sqlite_file):
    ann, ben = enrol("ann"), enrol("ben")
    for client in (ann, ben):
        client.post("/api/games", json={"board": BOARD})
    ann.post("/api/matches", json={})
    reads = ["me", "news", "menu", "games/1", "matches", "matches/1", "stats/games"]
    for path in reads:
        ann.get(f"/api/{path}")
    with (
        closing(sqlite3.connect(sqlite_file, isolation_level=None)) as other,
        ThreadPoolExecutor(90) as pool,
    ):
        # These make a reader want to write: a game has run out, and the host is due to be seen.
        other.execute("UPDATE games SET clock_origin = '2001-01-01 00:00:00.000000' WHERE id = 1")
        other.execute("UPDATE matches SET host_seen_at = datetime('now', '-10 seconds')")
        other.execute("BEGIN IMMEDIATE")
        words = [
            pool.submit(ben.post, "/api/games/2/words", json={"word": "real"}) for _ in range(45)
        ]
        joins = [pool.submit(ben.post, "/api/matches/1/join") for _ in range(45)]
        wait(words + joins, timeout=1)
        assert {ann.get(f"/api/{path}").status_code for path in reads} == {200}
        out_of_time = ann.get("/api/games/1").json()
        assert (out_of_time["time_left_ms"], out_of_time["over"]) == (0, False)
        assert not any(writer.done() for writer in words + joins)
        other.execute("ROLLBACK")
        assert sum(word.result().json()["accepted"] for word in words) == 1
    assert eventually(lambda: ann.get("/api/games/1").json()["over"])


def test_headers_that_never_end_are_refused(server):
    port = int(server.url.rpartition(":")[2])
    with socket.create_connection(("127.0.0.1", port), timeout=60) as line:
        line.sendall(b"GET / HTTP/1.1\r\nx: ".ljust(MAX_HEAD_BYTES + 1, b"a"))
        assert line.recv(100).startswith(b"HTTP/1.1 400")
