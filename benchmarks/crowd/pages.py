"""What a match's page asks of the server, from joining to the ranking.

The intervals are those of the scripts in js/match/, js/word-game/view.js and js/shell/news.js.
`make bench ARGS=real_pages` counts a real browser's requests beside these.
"""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

from benchmarks.crowd.browser import Browser, RefusedError

Json = dict[str, Any]
Script = Sequence[tuple[float, str]]  # Each word, and the seconds after the last that it is typed.

_LINK_SECONDS = 2.5
_NEWS_SECONDS = 60


class MatchPage(ABC):
    def __init__(self, browser: Browser, script_for: Callable[[Json], Script]) -> None:
        """`script_for` is given the game, once its board shows."""
        self.browser = browser
        self.match: Json = {}
        self.game_id = 0
        self.joining = 0.0  # Seconds until the lobby showed.
        self.board_at = self.ranking_at = self.ends_at = 0.0
        self.waits: list[float] = []
        self.accepted: list[str] = []
        self.failures: list[BaseException] = []
        self.has_ended = asyncio.Event()
        self._script_for = script_for
        self._tasks: list[asyncio.Task[None]] = []
        self._stage = self._link = ""
        self._quiet_ticks = 0

    async def host(self, terms: Json) -> int:
        match_id: int = (await self.browser.ask("POST", "/api/matches", terms))["id"]
        await self._arrive()
        await self._open(match_id)
        return match_id

    async def join(self, match_id: int) -> None:
        began = time.perf_counter()
        await self._arrive()
        await self.browser.ask("POST", f"/api/matches/{match_id}/join")
        await self._open(match_id)
        self.joining = time.perf_counter() - began

    async def start(self) -> None:
        await self._show(await self.browser.ask("POST", f"{self._path}/start"))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.browser.close()

    @abstractmethod
    def _follow(self) -> None: ...

    @abstractmethod
    def _watch_game(self) -> None: ...

    @property
    def _path(self) -> str:
        return f"/api/matches/{self.match['id']}"

    async def _arrive(self) -> None:
        await self.browser.ask("GET", "/api/me")
        self._begin(self._get("/api/news"))

    async def _open(self, match_id: int) -> None:
        self._every(lambda: _NEWS_SECONDS, lambda: self._get("/api/news"))
        await self._show(await self.browser.ask("GET", f"/api/matches/{match_id}"))
        self._follow()
        if "put_out" in self.match["may"]:
            self._begin(self._ask_for_the_link())
            self._every(lambda: _LINK_SECONDS, self._ask_for_the_link)

    async def _ask_for_the_link(self) -> None:
        if self._stage == "lobby":
            url = (await self.browser.ask("POST", f"{self._path}/link"))["url"]
            if url != self._link:
                self._link = url
                await self.browser.ask("POST", "/api/qr", {"text": url})

    async def _look(self) -> None:
        await self._show(await self.browser.ask("GET", self._path))

    async def _show(self, match: Json, game: Json | None = None) -> None:
        stages = ["", "lobby", "running", "over"]
        if stages.index(match["stage"]) <= stages.index(self._stage):
            return
        self.match, self._stage = match, match["stage"]
        if self._stage == "running":
            self.game_id = match["game_id"]
            game = game or await self.browser.ask("GET", f"/api/games/{self.game_id}")
            assert game
            self.board_at = time.perf_counter()
            self.ends_at = self.board_at + game["time_left_ms"] / 1000
            self._begin(self._type(game))
            self._watch_game()
        elif self._stage == "over":
            self.ranking_at = time.perf_counter()
            await self._get(f"/api/games/{self.game_id}/late")
            self.has_ended.set()

    async def _type(self, game: Json) -> None:
        """A wait counts from when the word was typed, so a slow reply cannot hide the next's."""
        typed_at = self.board_at
        for pause, word in self._script_for(game):
            if (typed_at := typed_at + pause) > self.ends_at:
                return
            await asyncio.sleep(typed_at - time.perf_counter())
            path = f"/api/games/{self.game_id}/words"
            reply = await self.browser.ask("POST", path, {"word": word})
            self.waits.append(time.perf_counter() - typed_at)
            self._quiet_ticks = 0
            if reply["accepted"]:
                self.accepted.append(reply["word"])

    async def _get(self, path: str) -> None:
        await self.browser.ask("GET", path)

    def _every(self, seconds: Callable[[], float], step: Callable[[], Awaitable[None]]) -> None:
        async def poll() -> None:
            while True:
                await asyncio.sleep(seconds())
                await step()

        self._begin(poll())

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        def note_failure(task: asyncio.Task[None]) -> None:
            if not task.cancelled() and (failure := task.exception()):
                self.failures.append(failure)
                self.has_ended.set()

        self._tasks.append(task := asyncio.create_task(work))
        task.add_done_callback(note_failure)


class PollingPage(MatchPage):
    """The page where a filter holds its stream back."""

    def _follow(self) -> None:
        self._every(lambda: {"lobby": 0.5, "running": 1, "over": 1.5}[self._stage], self._look)

    def _watch_game(self) -> None:
        async def watch() -> None:
            """After eight quiet ticks, and as soon as the clock shows zero."""
            while await asyncio.sleep(0.4, self._stage == "running"):
                self._quiet_ticks += 1
                if self._quiet_ticks >= 8 or time.perf_counter() > self.ends_at:
                    self._quiet_ticks = 0
                    game = await self.browser.ask("GET", f"/api/games/{self.game_id}")
                    if game["over"] or self._stage != "running":
                        return

        self._begin(watch())


class PushedPage(MatchPage):
    """The page while its stream holds. A stream that fails counts as an error."""

    def _follow(self) -> None:
        self._begin(self._listen())
        self._every(lambda: 8 if "start" in self.match["may"] else 16, self._attend)

    def _watch_game(self) -> None:
        """The stream says all that there is to know."""

    async def _attend(self) -> None:
        if self._stage == "lobby":
            await self._look()

    async def _listen(self) -> None:
        async for name, data in self.browser.events(f"{self._path}/live"):
            if name == "match":
                event = json.loads(data)
                await self._show(event["match"], event["game"])
        raise RefusedError("The stream ended.")
