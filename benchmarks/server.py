"""Many players at once on one worker and SQLite, over loopback, for a fixed time."""

import asyncio
import json
import re
import subprocess
import sys
import time
from typing import Any, NamedTuple

from benchmarks.measuring import ms, percentile, report
from wordstats import Household, Players, WordGame, solve
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER
from wordstats.play.word_game.timers import UtcTimer

CROWDS = (200, 300, 400, 500, 600, 800)
WORDS_EACH, SECONDS_A_WORD = 6, 3
TARGET_SECONDS = 0.1
_GIVE_UP_SECONDS = 30


class Seat(NamedTuple):
    token: str
    game: WordGame
    words: list[str]


def _seat(household: Household, name: str) -> Seat:
    player = Players(household).add(name)
    game = WordGame.new(household, player.id, timer=UtcTimer(household.clock))
    grid = game.start().grid
    assert grid
    words = [solution.word for solution in solve(grid, household.library.english())]
    return Seat(Access(household, OWNER).issue(Role.PLAYER, player.id), game, words[:WORDS_EACH])


async def _play(port: int, seat: Seat, first_at: float) -> list[float]:
    """Each wait counts from when the word was due, so a slow reply cannot hide the next one's."""
    await asyncio.sleep(first_at - time.perf_counter() - 0.5)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    waits = []
    for turn, word in enumerate(seat.words):
        due = first_at + turn * SECONDS_A_WORD
        await asyncio.sleep(due - time.perf_counter())
        body = json.dumps({"word": word})
        writer.write(
            f"POST /api/games/{seat.game.snapshot.id}/words HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {seat.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        waits.append(time.perf_counter() - due)
        assert json.loads(reply)["accepted"]
    writer.close()
    return waits


async def _crowd(port: int, seats: list[Seat]) -> list[Any]:
    start, limit = time.perf_counter() + 1, WORDS_EACH * SECONDS_A_WORD + _GIVE_UP_SECONDS
    games = [
        asyncio.wait_for(_play(port, seat, start + SECONDS_A_WORD * number / len(seats)), limit)
        for number, seat in enumerate(seats)
    ]
    return await asyncio.gather(*games, return_exceptions=True)


def run() -> None:
    serve = [sys.executable, "-m", "wordstats", "serve", "--port", "0", "--no-browser"]
    with Household.open() as household, subprocess.Popen(serve, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = int(re.findall(rb":(\d+)/", server.stdout.readline())[0])
            for crowd in CROWDS:
                seats = [_seat(household, f"player {n} of {crowd}") for n in range(crowd)]
                results = asyncio.run(_crowd(port, seats))
                waits = [wait for result in results if isinstance(result, list) for wait in result]
                errors = sum(isinstance(result, BaseException) for result in results)
                lost = sum(len(seat.words) - len(seat.game.look().words) for seat in seats)
                slowest = percentile(waits or [_GIVE_UP_SECONDS], 0.95)
                holds = slowest < TARGET_SECONDS and not errors and not lost
                result = f"95th percentile {ms(slowest)}, {errors} errors, {lost} words lost"
                report(f"{crowd} players", result, "100 ms" if crowd == CROWDS[0] else "", holds)
                if not holds:
                    break
        finally:
            server.terminate()
