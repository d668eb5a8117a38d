"""Pushing a match to the pages that show it.

One task reads each match for all who follow it. It reads the database, and is told nothing, so
it also sees what other workers and terminals do.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from starlette.concurrency import run_in_threadpool
from starlette.responses import StreamingResponse

from wordstats.common.errors import ServerFullError, WordstatsError
from wordstats.household.actor import Actor
from wordstats.household.clock import Clock, moment_on
from wordstats.household.household import Household
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.reading import MatchCache, MatchReading
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.moves import look_at_all
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.match import Stage
from wordstats.web.concurrency import ConcurrencyLimiter
from wordstats.web.game_view import GameView
from wordstats.web.match_view import MatchView, ScoresView, standings_in
from wordstats.web.replies import Reply

MOST_FOLLOWERS = 2000
MOST_FOR_A_PLAYER = 10  # In one match.
_SECONDS_BETWEEN_READS = {Stage.LOBBY: 0.5, Stage.RUNNING: 1.0, Stage.OVER: 1.0}
_SECONDS_BETWEEN_BEATS = 1.8  # A page that hears nothing for 5 seconds asks for itself.
_SECONDS_BETWEEN_CHECKS = 4  # That a follower has not been shut out.
_BEAT = b"event: beat\ndata: {}\n\n"

IsStillIn = Callable[[], Awaitable[bool]]


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


class MatchEvent(Reply):
    match: MatchView
    game: GameView | None


@dataclass(eq=False)
class _Follower:
    actor: Actor
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    game: Snapshot | None = None  # Theirs, from when the match starts until it has been sent.


@dataclass
class _Broadcast:
    followers: set[_Follower] = field(default_factory=set)
    hurried: asyncio.Event = field(default_factory=asyncio.Event)
    reading: MatchReading | None = None
    task: asyncio.Task[None] | None = None
    has_ended: bool = False

    def wake_all(self) -> None:
        for follower in self.followers:
            follower.woken.set()


class Broadcasts:
    def __init__(
        self, household: Household, matches: MatchCache, limiter: ConcurrencyLimiter
    ) -> None:
        self._household, self._clock = household, household.clock
        self._matches, self._limiter = matches, limiter
        self._by_match: dict[int, _Broadcast] = {}

    async def read(self, match_id: int) -> MatchReading:
        reading = await self._limiter.run_short_read(self._matches.if_cached, match_id)
        return reading or await self._loaded(match_id)

    def hurry(self, match_id: int) -> None:
        """Read it now, since it has just changed."""
        if broadcast := self._by_match.get(match_id):
            broadcast.hurried.set()

    def stream(self, match: MatchHandle, actor: Actor, is_still_in: IsStillIn) -> EventStream:
        following = sum(len(broadcast.followers) for broadcast in self._by_match.values())
        others = self._by_match[match.id].followers if match.id in self._by_match else ()
        own = sum(other.actor.player_id == actor.player_id for other in others)
        if following >= MOST_FOLLOWERS or own >= MOST_FOR_A_PLAYER:
            raise ServerFullError()
        events = self._events(match, _Follower(actor), is_still_in)
        return EventStream(events, headers={"x-accel-buffering": "no"})  # For a proxy.

    async def _loaded(self, match_id: int) -> MatchReading:
        return await run_in_threadpool(self._matches.read, match_id)

    async def _events(
        self, match: MatchHandle, follower: _Follower, is_still_in: IsStillIn
    ) -> AsyncIterator[bytes]:
        if (broadcast := self._by_match.get(match.id)) is None:
            broadcast = self._by_match[match.id] = _Broadcast()
            broadcast.task = asyncio.create_task(self._follow(match.id, broadcast))
        elif broadcast.reading:
            follower.woken.set()
        broadcast.followers.add(follower)
        now = asyncio.get_running_loop().time
        checked_at, sent = now(), None
        change_key: object = None
        try:
            while await follower.woken.wait() and not broadcast.has_ended:
                follower.woken.clear()
                if now() - checked_at > _SECONDS_BETWEEN_CHECKS:
                    if not await is_still_in():
                        return
                    checked_at = now()
                reading = broadcast.reading
                assert reading
                key_before = change_key
                if sent is None or sent.match is not reading.match:
                    change_key = match.change_key(reading)
                has_news = change_key != key_before
                if sent is not reading and match.may_meet_strangers(reading.match):
                    try:
                        await run_in_threadpool(match.check_is_open, reading)
                    except WordstatsError:
                        return
                    has_news |= bool(match.strangers_in(reading))  # The scores would name them.
                if has_news:
                    if match.only_watched(reading):
                        await run_in_threadpool(match.remember_watching, reading)
                    yield _match_event(match, reading, follower)
                else:
                    yield _BEAT if sent is reading else _scores_event(reading, self._clock)
                sent = reading
        finally:
            broadcast.followers.discard(follower)

    async def _follow(self, match_id: int, broadcast: _Broadcast) -> None:
        now, woken_at = asyncio.get_running_loop().time, 0.0
        try:
            while broadcast.followers:
                broadcast.hurried.clear()
                before, reading = broadcast.reading, await self.read(match_id)
                if before and before.stage is Stage.LOBBY and reading.stage is Stage.RUNNING:
                    await self._hand_out_games(reading, list(broadcast.followers))
                broadcast.reading = reading
                if reading is not before or now() - woken_at > _SECONDS_BETWEEN_BEATS:
                    broadcast.wake_all()
                    woken_at = now()
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._pause_after(reading)):
                        await broadcast.hurried.wait()
        except WordstatsError:
            pass  # Each page then asks for itself, and is told why.
        finally:
            del self._by_match[match_id]
            broadcast.has_ended = True
            broadcast.wake_all()

    def _pause_after(self, reading: MatchReading) -> float:
        pause = _SECONDS_BETWEEN_READS[reading.stage]
        if reading.stage is not Stage.RUNNING:
            return pause
        return min(pause, (reading.match.time_left_ms(moment_on(self._clock)) + 2) / 1000)

    async def _hand_out_games(self, reading: MatchReading, followers: list[_Follower]) -> None:
        """So that a class need not ask for its boards one by one."""
        games = {standing.player_id: standing.game_id for standing in reading.results.standings}
        wanted = {
            follower: WordGame(self._household, follower.actor, game_id, UtcTimer(self._clock))
            for follower in followers
            if (game_id := games.get(follower.actor.player_id or 0))
        }
        snapshots = await run_in_threadpool(look_at_all, self._household, list(wanted.values()))
        for follower, snapshot in zip(wanted, snapshots, strict=True):
            follower.game = snapshot


def _match_event(match: MatchHandle, reading: MatchReading, follower: _Follower) -> bytes:
    game, follower.game = follower.game, None
    view = MatchView.of(match.seen_in(reading), reading)
    return _event("match", MatchEvent(match=view, game=GameView(game) if game else None))


@lru_cache(maxsize=64)
def _scores_event(reading: MatchReading, clock: Clock) -> bytes:
    left_ms = reading.match.time_left_ms(moment_on(clock))
    return _event("scores", ScoresView(time_left_ms=left_ms, standings=standings_in(reading)))


def _event(name: str, data: Reply) -> bytes:
    return f"event: {name}\ndata: {data.to_bytes().decode()}\n\n".encode()
