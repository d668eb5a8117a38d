"""A pupil's waits while the owner's page, reloaded twice, asks for a whole school's reports."""

import json
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from itertools import cycle
from typing import Any

from benchmarks.crowd.school import server
from benchmarks.measuring import ms, percentile, report
from wordstats import Household, Players, solve
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists
from wordstats.lexicon import english
from wordstats.lexicon.parsed_list import list_of
from wordstats.lexicon.reading.account import Entry
from wordstats.rules.grid import Grid

PUPILS = 1_500
SECONDS = 6
_HOST = "127.0.0.1"


class Pupil:
    def __init__(self, household: Household, port: int, token: str) -> None:
        self._household, self._port, self._token = household, port, token
        self.refusals = 0

    def waits(self) -> tuple[list[float], list[float]]:
        """For words, and for the menu page."""
        words, pages = [], []
        end = time.monotonic() + SECONDS
        for word in cycle(self._words):
            words.append(self._wait_for("POST", f"/api/games/{self._game}/words", {"word": word}))
            pages.append(self._wait_for("GET", "/api/menu"))
            time.sleep(0.05)
            if time.monotonic() > end:
                break
        return words, pages

    def start_a_game(self) -> None:
        game = self._ask("POST", "/api/games", {"untimed": True})
        grid = Grid(tuple(tile for row in game["rows"] for tile in row), game["size"])
        self._game = game["id"]
        self._words = [found.word for found in solve(grid, self._household.library.english())]

    def _wait_for(self, method: str, path: str, body: object = None) -> float:
        start = time.perf_counter()
        self._ask(method, path, body)
        return time.perf_counter() - start

    def _ask(self, method: str, path: str, body: object) -> Any:
        headers = {"authorization": f"Bearer {self._token}", "content-type": "application/json"}
        with closing(HTTPConnection(_HOST, self._port)) as connection:
            connection.request(method, path, json.dumps(body) if body else None, headers)
            reply = connection.getresponse()
            self.refusals += reply.status >= HTTPStatus.BAD_REQUEST
            return json.load(reply)


@contextmanager
def _three_requests_for_reports(port: int, token: str) -> Iterator[None]:
    head = f"Host: {_HOST}\r\nAuthorization: Bearer {token}\r\n\r\n"
    with ExitStack() as connections:
        for _ in range(3):
            connection = connections.enter_context(socket.create_connection((_HOST, port)))
            connection.sendall(f"GET /api/paper/reports?all_players=1 HTTP/1.1\r\n{head}".encode())
        time.sleep(0.2)
        yield


def _report(when: str, pupil: Pupil) -> None:
    pupil.refusals = 0
    for what, waits in zip(("a word", "the menu"), pupil.waits(), strict=True):
        slow = percentile(waits, 0.95)
        result = f"median {ms(percentile(waits, 0.5))}, 95th percentile {ms(slow)}"
        report(f"{what}, {when}", f"{result}, most {ms(max(waits))}", "100 ms", slow < 0.1)
    report(f"refusals, {when}", str(pupil.refusals), "none", not pupil.refusals)


def run() -> None:
    with Household.open() as household:
        teacher, first, *_ = [Players(household).add(f"pupil {n}") for n in range(PUPILS)]
        rows = [Entry(entry.word) for entry in list(english.entries())[::500]]
        WordLists(household, OWNER).add("week", list_of(rows, None), this_week=True)
        access = Access(household, OWNER)
        with server() as port:
            pupil = Pupil(household, port, access.issue(Role.PLAYER, first.id))
            pupil.start_a_game()
            _report("on an idle server", pupil)
            pupil.start_a_game()
            with _three_requests_for_reports(port, access.issue(Role.OWNER, teacher.id)):
                _report("during the reports", pupil)
            _report("once the owner has gone", pupil)
