"""Matches. Words go to /api/games, under the `game_id` that a match gives each player."""

from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import APIRouter, BackgroundTasks
from pydantic import Field

from wordstats.common.errors import WordstatsError
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.reading import MatchReading
from wordstats.play.match.request import MatchRequest, match_form
from wordstats.web.addresses import link_to
from wordstats.web.broadcasts import EventStream, MatchEvent
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.match_view import MatchView, ScoresView
from wordstats.web.replies import Reply
from wordstats.web.routes.settings import FormField

router = APIRouter(prefix="/api/matches", tags=["matches"])

_LIVE_REPLIES: dict[int | str, dict[str, Any]] = {
    200: {"model": MatchEvent | ScoresView},
    # Or FastAPI would say that a refusal is a stream too.
    "default": {
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
    },
}


class NewMatch(Body):
    minutes: int | None = None
    size: int | None = None
    min_length: int | None = None
    dictionary: str | None = None
    scoring: str | None = None
    ranking: str | None = None
    words: str | None = Field(None, description="A list to hide, on the smallest board or `size`.")
    group: int | None = Field(None, description="For the owner: the only group that may join.")


class WhichPlayer(Body):
    player_id: int


class LobbyLink(Reply):
    url: str
    admits_newcomers: bool


def _match(context: RequestContext, match_id: int) -> MatchHandle:
    return MatchHandle(context.household, context.actor, match_id)


def _view(match: MatchHandle, reading: MatchReading) -> MatchView:
    return MatchView.of(match.seen_in(reading), reading)


async def _read(context: RequestContext, match: MatchHandle) -> MatchReading:
    reading = await context.services.broadcasts.read(match.id)
    if not match.is_sure_to_be_open(reading):
        await context.services.limiter.run_short_read(match.check_is_open, reading)
    return reading


@router.get("")
def open_matches(context: Context) -> list[MatchView]:
    """The player's own, and others that they can still join. A guest gets only those for one of
    their groups, or whose host they can see."""
    matches = MatchHandle.joinable(context.household, context.actor)
    return [_view(match, context.services.matches.read(match.id)) for match in matches]


@router.get("/form")
def read_form(context: Context) -> list[FormField]:
    """What a host can choose, in the shape of the `form` of the settings."""
    return [FormField.of(row) for row in match_form(context.household, context.actor)]


@router.post("", status_code=201)
def open_lobby(context: Context, new: NewMatch) -> MatchView:
    """Whatever is left out comes from the host's settings. The host is in it until they leave."""
    request = MatchRequest(**new.model_dump())
    return MatchView.of(MatchHandle.begin(context.household, context.actor, request).snapshot)


@router.get("/{match_id}")
async def read_match(context: Context, match_id: int, afterwards: BackgroundTasks) -> MatchView:
    """Scores are live, and `merit` is what the `ranking` goes by. `only_words` is empty until the
    match is over. In a lobby, asking also shows that you are there: a guest who hosts one, and
    stops asking, is replaced."""
    broadcasts, limiter = context.services.broadcasts, context.services.limiter
    match = _match(context, match_id)
    reading = await _read(context, match)
    if match.is_due_to_attend(reading):
        if await limiter.run(match.attend, reading, writes=False):  # It waits only a moment.
            reading = await broadcasts.read(match_id)
        elif reading.match.host_id == context.actor.player_id:
            afterwards.add_task(_attend_in_turn, context, match, reading)
    if match.only_watched(reading):
        await limiter.run(match.remember_watching, reading, writes=False)  # It writes only once.
    return _view(match, reading)


async def _attend_in_turn(
    context: RequestContext, match: MatchHandle, reading: MatchReading
) -> None:
    """Or a busy server would take the lobby from a host who is there."""
    with suppress(WordstatsError):
        await context.services.limiter.run(
            partial(match.attend, reading, patiently=True), writes=True
        )


@router.get(
    "/{match_id}/live",
    response_class=EventStream,
    responses=_LIVE_REPLIES,
)
async def follow_match(context: Context, match_id: int) -> EventStream:
    """Server-sent events. `match` has the `match`, whenever more than its standings have changed,
    and as it starts also your `game`. `scores` has only `standings` and `time_left_ms`. `beat`
    says that nothing has changed. If the stream ends, read the match to find out why. Following
    a lobby does not show that you are there."""
    match, broadcasts = _match(context, match_id), context.services.broadcasts
    match.seen_in(await _read(context, match))  # So that a refusal is a plain one.
    return broadcasts.stream(match, context.actor, context.is_still_in)


@router.post("/{match_id}/join")
def join(context: Context, match_id: int) -> MatchView:
    return MatchView.of(_match(context, match_id).join())


@router.post("/{match_id}/leave")
def leave(context: Context, match_id: int) -> MatchView:
    """Only from the lobby."""
    return MatchView.of(_match(context, match_id).leave())


@router.post("/{match_id}/start")
async def start(context: Context, match_id: int) -> MatchView:
    """For the host, or the owner."""
    started = await context.services.limiter.run(_match(context, match_id).start, writes=True)
    context.services.broadcasts.hurry(match_id)
    return MatchView.of(started)


@router.post("/{match_id}/rematch")
def rematch(context: Context, match_id: int) -> MatchView:
    """The new lobby: the same one for everyone who asks."""
    return MatchView.of(_match(context, match_id).rematch().snapshot)


@router.post("/{match_id}/call-off")
def call_off(context: Context, match_id: int) -> MatchView:
    """Close a lobby without playing. For the host, or the owner."""
    return MatchView.of(_match(context, match_id).call_off())


@router.post("/{match_id}/put-out")
def put_out(context: Context, match_id: int, which: WhichPlayer) -> MatchView:
    """For the host, or the owner. That player cannot join again, nor join a rematch."""
    return MatchView.of(_match(context, match_id).put_out(which.player_id))


@router.post("/{match_id}/let-back")
def let_back(context: Context, match_id: int, which: WhichPlayer) -> MatchView:
    return MatchView.of(_match(context, match_id).let_back(which.player_id))


@router.post("/{match_id}/link")
def lobby_link(context: Context, match_id: int) -> LobbyLink:
    """The `url` that joins it, and whether that `admits_newcomers`. It stays the same until an
    invitation is made or revoked, and ends with the match."""
    token, admits_newcomers = _match(context, match_id).entrance()
    page = link_to(context.base_url, token) if token else f"{context.base_url}/?who=1"
    return LobbyLink(f"{page}#/match/{match_id}/join", admits_newcomers)
