"""A request that arrives twice does its work once, and a bad one is told why."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.games import BOARD

COPIES = 4


def at_once(client, path, body):
    """The replies to several copies of one request, each from a thread of its own."""
    together = threading.Barrier(COPIES)

    def post(_):
        together.wait()
        return client.post(path, json=body).raise_for_status().json()

    with ThreadPoolExecutor(COPIES) as pool:
        return list(pool.map(post, range(COPIES)))


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/guessing", {"look": "apples"}),
        ("/api/oxo", {"opponent": "computer", "mark": "O"}),
        ("/api/oxo", {"by_link": True}),
        ("/api/games", {"key": "k"}),
        ("/api/games", {"daily": True}),
    ],
)
def test_simultaneous_requests_make_one_game(owner, path, body):
    assert {reply["id"] for reply in at_once(owner, path, body)} == {1}


def test_simultaneous_moves_are_paid_for_once(owner):
    owner.post("/api/games", json={"board": BOARD})
    at_once(owner, "/api/games/1/words", {"word": "plaster"})
    at_once(owner, "/api/games/1/reroll", {"rerolls": 0})
    assert {game["score"] for game in at_once(owner, "/api/games/1/quit", None)} == {7 - 5}
    assert {game["id"] for game in at_once(owner, "/api/games/1/again", {"key": "k"})} == {2}

    owner.post("/api/guessing", json={"look": "apples", "word": "pear"})
    assert {game["misses"] for game in at_once(owner, "/api/guessing/1/hint", {"hints": 0})} == {1}


@pytest.mark.parametrize("has_length", [True, False])
def test_a_body_that_is_too_large_is_told_so(owner, has_length):
    body = b'{"seed": "' + b"x" * 20_000 + b'"}'
    content = body if has_length else iter([body])
    reply = owner.post("/api/games", content=content, headers={"content-type": "application/json"})
    assert ("content-length" in reply.request.headers) == has_length
    assert reply.status_code == 413
    assert "16,384 bytes" in reply.json()["detail"]


@pytest.mark.parametrize("date", ["soon", "2026-02-30", "20260-01-01"])
def test_a_bad_date_in_a_filter_is_refused_in_our_own_words(owner, date):
    reply = owner.get("/api/stats/games", params={"since": date})
    assert reply.is_client_error
    assert reply.json()["detail"] == f"'{date}' is not a date. Write it as YYYY-MM-DD."
