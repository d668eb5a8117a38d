"""Matches. Words go to /api/games, under the `game_id` that a match gives each player."""

from fastapi import APIRouter
from pydantic import BaseModel

from wordstats.play.match.handle import MAX_PLAYERS, Matches, MatchSnapshot, Stage
from wordstats.web.context import Body, Call, Caller

router = APIRouter(prefix="/api/matches", tags=["matches"])


class NewMatch(Body):
    minutes: int | None = None
    size: int | None = None
    min_length: int | None = None
    dictionary: str | None = None


class StandingView(BaseModel):
    rank: int
    player: str
    you: bool
    score: int
    words: int
    only_words: list[str]


class MatchView(BaseModel):
    id: int
    host: str
    stage: Stage
    minutes: int
    size: int
    min_length: int
    dictionary: str
    max_players: int = MAX_PLAYERS
    time_left_ms: int
    joined: bool
    can_start: bool
    game_id: int | None
    standings: list[StandingView]
    rematch_id: int | None

    @classmethod
    def of(cls, match: MatchSnapshot, call: Call, player_id: int) -> "MatchView":
        own = next((entry for entry in match.standings if entry.player_id == player_id), None)
        standings = [StandingView(**entry._asdict(), you=entry is own) for entry in match.standings]
        return cls(
            **{**vars(match), **vars(match.settings), "standings": standings},
            joined=own is not None,
            can_start=match.stage is Stage.LOBBY and call.only_for in (None, match.host_id),
            game_id=own.game_id if own else None,
        )


@router.get("")
def open_matches(call: Caller) -> list[MatchView]:
    """Those that can still be joined."""
    player_id = call.player().id
    return [MatchView.of(match, call, player_id) for match in Matches(call.household).joinable()]


@router.post("", status_code=201)
def open_lobby(call: Caller, new: NewMatch) -> MatchView:
    """Whatever is left out comes from the host's settings. The host is in it until they leave."""
    return read_match(
        call, Matches(call.household).open_lobby(call.player().id, **new.model_dump())
    )


@router.get("/{match_id}")
def read_match(call: Caller, match_id: int) -> MatchView:
    """Scores are live. `only_words` is empty until the match is over."""
    player_id = call.player().id
    return MatchView.of(Matches(call.household).look(match_id), call, player_id)


@router.post("/{match_id}/join")
def join(call: Caller, match_id: int) -> MatchView:
    Matches(call.household).join(match_id, call.player().id)
    return read_match(call, match_id)


@router.post("/{match_id}/leave")
def leave(call: Caller, match_id: int) -> MatchView:
    """Only from the lobby."""
    Matches(call.household).leave(match_id, call.player().id)
    return read_match(call, match_id)


@router.post("/{match_id}/start")
def start(call: Caller, match_id: int) -> MatchView:
    """For the host, or the owner."""
    Matches(call.household).start(match_id, call.only_for)
    return read_match(call, match_id)


@router.post("/{match_id}/rematch")
def rematch(call: Caller, match_id: int) -> MatchView:
    """The new lobby: the same one for everyone who asks."""
    return read_match(call, Matches(call.household).rematch(match_id, call.player().id))
