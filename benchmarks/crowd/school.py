"""A server, and classes that each play one match on it."""

import asyncio
import http.client
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache, partial
from typing import NamedTuple

from benchmarks.crowd.browser import Browser, Guest
from benchmarks.crowd.pages import Json, MatchPage, Script
from wordstats import Household, Players, solve
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER
from wordstats.rules.grid import Grid

CLASS_SIZE = 30
SECONDS_A_WORD = (1, 5)
SHARE_OF_SLIPS = 0.2
_RANKING_SECONDS = 5  # For which it is looked at.
_GIVE_UP_SECONDS = 120


class Timetable(NamedTuple):
    minutes: int
    joining_seconds: float  # Everyone arrives within these.
    starting_seconds: float  # And then every host presses Start within these.


class Lesson(NamedTuple):
    started_at: float
    pages: list[MatchPage]


@contextmanager
def server(*options: str) -> Iterator[int]:
    """Its port."""
    serve = [sys.executable, "-P", "-m", "wordstats", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen([*serve, *options], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield int(re.findall(rb":(\d+)/", process.stdout.readline())[0])
        finally:
            process.terminate()


def link_for(household: Household, name: str) -> tuple[int, str]:
    """A new player's id, and the path of a link that signs them in."""
    player = Players(household).add(name)
    return player.id, f"/?token={Access(household, OWNER).issue(Role.PLAYER, player.id)}"


def sign_in(household: Household, port: int, name: str) -> Guest:
    """All come from one address, so the last of a large crowd must wait their turn."""
    player_id, path = link_for(household, name)
    while True:
        with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", path)
            reply = connection.getresponse()
        if reply.status != http.HTTPStatus.TOO_MANY_REQUESTS:
            return Guest(player_id, reply.headers["set-cookie"].partition(";")[0])
        time.sleep(1)


def typing(household: Household, seed: int, game: Json) -> Script:
    """Words of the board, with a slip among them now and then."""
    chance = random.Random(seed)
    words = _words_on(household, tuple(tile for row in game["rows"] for tile in row), game["size"])
    return [
        (chance.uniform(*SECONDS_A_WORD), word[::-1] if chance.random() < SHARE_OF_SLIPS else word)
        for word in chance.sample(words, min(len(words), 100))
    ]


@cache
def _words_on(household: Household, tiles: tuple[str, ...], size: int) -> list[str]:
    return [found.word for found in solve(Grid(tiles, size), household.library.english())]


async def school_day(
    household: Household, port: int, guests: list[Guest], kind: type[MatchPage], day: Timetable
) -> list[Lesson]:
    pages = [
        kind(Browser(port, guest), partial(typing, household, guest.player_id)) for guest in guests
    ]
    classes = [pages[first : first + CLASS_SIZE] for first in range(0, len(pages), CLASS_SIZE)]
    try:
        async with asyncio.timeout(day.minutes * 60 + sum(day[1:]) + _GIVE_UP_SECONDS):
            await asyncio.gather(*(_fill_lobby(one, day) for one in classes))
            await asyncio.sleep(2)
            gap = day.starting_seconds / len(classes)
            return await asyncio.gather(*(_play(one, n * gap) for n, one in enumerate(classes)))
    finally:
        for page in pages:
            await page.close()


async def _fill_lobby(pages: list[MatchPage], day: Timetable) -> None:
    host, *others = pages
    match_id = await host.host({"minutes": day.minutes})
    chance = random.Random(match_id)

    async def arrive(page: MatchPage) -> None:
        await asyncio.sleep(chance.uniform(0, day.joining_seconds))
        await page.join(match_id)

    await asyncio.gather(*map(arrive, others))


async def _play(pages: list[MatchPage], delay: float) -> Lesson:
    await asyncio.sleep(delay)
    started_at = time.perf_counter()
    await pages[0].start()
    for page in pages:
        await page.has_ended.wait()
    await asyncio.sleep(_RANKING_SECONDS)
    return Lesson(started_at, pages)
