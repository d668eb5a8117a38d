"""Matches. Words go to /api/games, under the `game_id` that a match gives each player."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wordstats.play.handle import Action
from wordstats.play.match.handle import MAX_PLAYERS, MatchHandle
from wordstats.play.match.request import MatchRequest, match_form
from wordstats.play.match.snapshot import MatchSnapshot
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.match import Ranking, Stage, Standing, guess_note, verdict_on
from wordstats.web.addresses import link_to
from wordstats.web.context import Body, Call, Caller
from wordstats.web.forms import form_json
from wordstats.web.game_facts import ListFacts
from wordstats.web.wording import worded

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


class StandingView(BaseModel):
    rank: int
    player_id: int
    player: str
    you: bool
    score: int
    words: int
    only_words: list[str]
    merit: int
    par: int | None
    par_is_guess: bool
    result: str
    detail: str

    @classmethod
    def of(cls, standing: Standing, *, you: bool) -> "StandingView":
        return cls(**standing._asdict(), you=you, result=standing.result, detail=standing.detail)


class MatchView(BaseModel):
    id: int
    host: str
    title: str
    stage: Stage
    minutes: int
    size: int
    min_length: int
    dictionary: str
    scoring: str
    ranking: Ranking
    ranking_rule: str
    guess_note: str
    verdict: str  # Empty until it is over.
    max_players: int = MAX_PLAYERS
    time_left_ms: int
    joined: bool
    can_start: bool
    game_id: int | None
    standings: list[StandingView]
    rematch_id: int | None
    terms: str
    may: tuple[Action, ...]
    notices: list[str]
    called_off: bool
    rows: list[tuple[str, ...]] | None
    alphabet: Alphabet | None
    best_finds: list[dict[str, Any]]
    unfound: list[str]
    list_board: ListFacts | None
    list_finds: list[dict[str, Any]]
    put_out: list[dict[str, Any]]
    is_put_out: bool
    own_game_id: int | None

    @classmethod
    def of(cls, match: MatchSnapshot) -> "MatchView":
        facts = {
            **vars(match),
            **match.terms._asdict(),
            "terms": match.terms.line(),
            "rows": match.grid.rows if match.grid else None,
            "alphabet": match.grid.alphabet if match.grid else None,
            "best_finds": [find._asdict() for find in match.best_finds],
            "list_finds": [find._asdict() for find in match.list_finds],
            "put_out": [player._asdict() for player in match.put_out],
            "notices": worded(match.notices),
            "standings": [StandingView.of(s, you=s is match.own) for s in match.standings],
        }
        return cls(
            **facts,
            guess_note=guess_note(match.standings),
            ranking_rule=match.ranking.rule,
            verdict=verdict_on(match.standings) if match.stage is Stage.OVER else "",
            joined=match.own is not None,
            can_start=Action.START in match.may,
            game_id=match.own.game_id if match.own else None,
        )


def _match(call: Call, match_id: int) -> MatchHandle:
    return MatchHandle(call.household, call.actor, match_id)


@router.get("")
def open_matches(call: Caller) -> list[MatchView]:
    """The player's own, and others that can still be joined."""
    return [MatchView.of(match) for match in MatchHandle.joinable(call.household, call.actor)]


@router.get("/form")
def read_form(call: Caller) -> list[dict[str, Any]]:
    """What a host can choose, in the shape of the `form` of the settings."""
    return form_json(match_form(call.household, call.actor))


@router.post("", status_code=201)
def open_lobby(call: Caller, new: NewMatch) -> MatchView:
    """Whatever is left out comes from the host's settings. The host is in it until they leave."""
    request = MatchRequest(**new.model_dump())
    return MatchView.of(MatchHandle.begin(call.household, call.actor, request).snapshot)


@router.get("/{match_id}")
def read_match(call: Caller, match_id: int) -> MatchView:
    """Scores are live, and `merit` is what the `ranking` goes by. `only_words` is empty until the
    match is over. In a lobby, asking also shows that you are there: a guest who hosts one, and
    stops asking, is replaced."""
    return MatchView.of(_match(call, match_id).look())


@router.post("/{match_id}/join")
def join(call: Caller, match_id: int) -> MatchView:
    return MatchView.of(_match(call, match_id).join())


@router.post("/{match_id}/leave")
def leave(call: Caller, match_id: int) -> MatchView:
    """Only from the lobby."""
    return MatchView.of(_match(call, match_id).leave())


@router.post("/{match_id}/start")
def start(call: Caller, match_id: int) -> MatchView:
    """For the host, or the owner."""
    return MatchView.of(_match(call, match_id).start())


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
