"""Matches. Words go to /api/games, under the `game_id` that a match gives each player."""

from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import APIRouter, BackgroundTasks, Request
from pydantic import Field

from wordstats.errors import WordstatsError
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.reading import MatchReading
from wordstats.play.match.request import MatchRequest, match_form
from wordstats.web.addresses import link_to
from wordstats.web.broadcasts import EventStream
from wordstats.web.context import QUICK, Body, Call, Caller, quick_call
from wordstats.web.forms import form_json
from wordstats.web.match_view import MatchView

router = APIRouter(prefix="/api/matches", tags=["matches"])


class NewMatch(Body):
    minutes: int | None = None
    size: int | None = None
    min_length: int | None = None
    dictionary: str | None = None
    scoring: str | None = None
    ranking: str | None = None
    words: str | None = Field(None, description="A list to hide, on the smallest board or `size`.")


class Someone(Body):
    player_id: int


def _match(call: Call, match_id: int) -> MatchHandle:
    return MatchHandle(call.household, call.actor, match_id)


def _view(call: Call, reading: MatchReading) -> MatchView:
    return MatchView.of(_match(call, reading.match.id).seen_in(reading), reading)


@router.get("")
def open_matches(call: Caller) -> list[MatchView]:
    """The player's own, and others that can still be joined."""
    readings = map(call.hub.readings.read, MatchHandle.joinable(call.household, call.actor))
    return [_view(call, reading) for reading in readings]


@router.get("/form")
def read_form(call: Caller) -> list[dict[str, Any]]:
    """What a host can choose, in the shape of the `form` of the settings."""
    return form_json(match_form(call.household, call.actor))


@router.post("", status_code=201)
def open_lobby(call: Caller, new: NewMatch) -> MatchView:
    """Whatever is left out comes from the host's settings. The host is in it until they leave."""
    request = MatchRequest(**new.model_dump())
    return MatchView.of(MatchHandle.begin(call.household, call.actor, request).snapshot)


@router.get("/{match_id}", openapi_extra=QUICK)
async def read_match(request: Request, match_id: int, afterwards: BackgroundTasks) -> MatchView:
    """Scores are live, and `merit` is what the `ranking` goes by. `only_words` is empty until the
    match is over. In a lobby, asking also shows that you are there: a guest who hosts one, and
    stops asking, is replaced."""
    call = await quick_call(request)
    match, reading = _match(call, match_id), await call.hub.broadcasts.read(match_id)
    if match.is_due_to_attend(reading):
        if await call.hub.lanes.run(match.attend, reading, writes=False):  # It waits only a moment.
            reading = await call.hub.broadcasts.read(match_id)
        elif reading.match.host_id == call.actor.player_id:
            afterwards.add_task(_attend_in_turn, call, match, reading)
    return _view(call, reading)


async def _attend_in_turn(call: Call, match: MatchHandle, reading: MatchReading) -> None:
    """Or a busy server would take the lobby from a host who is there."""
    with suppress(WordstatsError):
        await call.hub.lanes.run(partial(match.attend, reading, patiently=True), writes=True)


@router.get("/{match_id}/live", response_class=EventStream, openapi_extra=QUICK)
async def follow_match(request: Request, match_id: int) -> EventStream:
    """Server-sent events. `match` has the `match`, whenever more than its standings have changed,
    and as it starts also your `game`. `scores` has only `standings` and `time_left_ms`. `beat`
    says that nothing has changed. If the stream ends, read the match to find out why. Following
    a lobby does not show that you are there."""
    call = await quick_call(request)
    match = _match(call, match_id)
    match.seen_in(await call.hub.broadcasts.read(match_id))  # So that a refusal is a plain one.
    return call.hub.broadcasts.stream(match, call.actor, call.is_still_in)


@router.post("/{match_id}/join")
def join(call: Caller, match_id: int) -> MatchView:
    return MatchView.of(_match(call, match_id).join())


@router.post("/{match_id}/leave")
def leave(call: Caller, match_id: int) -> MatchView:
    """Only from the lobby."""
    return MatchView.of(_match(call, match_id).leave())


@router.post("/{match_id}/start", openapi_extra=QUICK)
async def start(request: Request, match_id: int) -> MatchView:
    """For the host, or the owner."""
    call = await quick_call(request)
    started = await call.hub.lanes.run(_match(call, match_id).start, writes=True)
    call.hub.broadcasts.hurry(match_id)
    return MatchView.of(started)


@router.post("/{match_id}/rematch")
def rematch(call: Caller, match_id: int) -> MatchView:
    """The new lobby: the same one for everyone who asks."""
    return MatchView.of(_match(call, match_id).rematch().snapshot)


@router.post("/{match_id}/call-off")
def call_off(call: Caller, match_id: int) -> MatchView:
    """Close a lobby without playing. For the host, or the owner."""
    return MatchView.of(_match(call, match_id).call_off())


@router.post("/{match_id}/put-out")
def put_out(call: Caller, match_id: int, someone: Someone) -> MatchView:
    """For the host, or the owner. That player cannot join again, nor join a rematch."""
    return MatchView.of(_match(call, match_id).put_out(someone.player_id))


@router.post("/{match_id}/let-back")
def let_back(call: Caller, match_id: int, someone: Someone) -> MatchView:
    return MatchView.of(_match(call, match_id).let_back(someone.player_id))


@router.post("/{match_id}/link")
def lobby_link(call: Caller, match_id: int) -> dict[str, Any]:
    """The `url` that joins it, and whether that `admits_newcomers`. It stays the same until an
    invitation is made or revoked, and ends with the match."""
    token, admits_newcomers = _match(call, match_id).entrance()
    page = link_to(call.base_url, token) if token else f"{call.base_url}/?who=1"
    return {"url": f"{page}#/match/{match_id}/join", "admits_newcomers": admits_newcomers}
