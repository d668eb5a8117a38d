"""Turns on one device. Words go to /api/games, under the `game_id` of each turn."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wordstats.play.handle import Action
from wordstats.play.turns import display as round_display
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import MAX_PLAYERS, RoundRequest, round_form
from wordstats.play.turns.snapshot import RoundSnapshot, TurnStatus
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.match import Ranking, guess_note
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.forms import form_json
from wordstats.web.game_facts import GameView
from wordstats.web.match_view import StandingView
from wordstats.web.wording import worded

router = APIRouter(prefix="/api/rounds", tags=["turns"])


class NewRound(Body):
    others: list[str] = Field([], description="The other players' names, in the order of play.")
    ranking: str | None = None
    minutes: int | None = None
    size: int | None = None


class WhichTurn(Body):
    game_id: int


class TurnView(BaseModel):
    player_id: int
    player: str
    game_id: int
    status: TurnStatus
    is_here: bool


class RoundView(BaseModel):
    id: int
    headline: str
    language: str | None
    terms: str
    ranking: Ranking
    ranking_rule: str
    turns: list[TurnView]
    due: TurnView | None
    handing_over: str
    cutting_short: str = round_display.CUTTING_SHORT
    standings: list[StandingView]
    guess_note: str
    best_finds: list[dict[str, Any]]
    unfound: list[str]
    list_finds: list[dict[str, Any]]
    may: tuple[Action, ...]
    notices: list[str]

    @classmethod
    def of(cls, now: RoundSnapshot) -> "RoundView":
        standings, best_finds, unfound, list_finds = now.results or ([], [], [], [])
        return cls(
            id=now.id,
            headline=round_display.headline(now),
            language=now.language,
            terms=now.terms,
            ranking=now.ranking,
            ranking_rule=now.ranking.rule,
            turns=[TurnView(**turn._asdict()) for turn in now.turns],
            due=TurnView(**now.due._asdict()) if now.due else None,
            handing_over=round_display.handing_over(now.due) if now.due else "",
            standings=[StandingView.of(standing, you=False) for standing in standings],
            guess_note=guess_note(standings),
            best_finds=[find._asdict() for find in best_finds],
            unfound=unfound,
            list_finds=[find._asdict() for find in list_finds],
            may=now.may,
            notices=worded(now.notices),
        )


def _round(context: RequestContext, round_id: int) -> RoundHandle:
    return RoundHandle(context.household, context.actor, round_id)


@router.get("/form")
def read_form(context: Context) -> dict[str, Any]:
    """`max_players`, and under `form` what can be chosen, in the shape of that of the settings."""
    return {
        "max_players": MAX_PLAYERS,
        "form": form_json(round_form(context.household, context.actor)),
    }


@router.post("", status_code=201)
def begin_round(context: Context, new: NewRound) -> RoundView:
    """The player goes first. A guest may name only profiles that their browser holds."""
    game = GameRequest(minutes=new.minutes, size=new.size)
    request = RoundRequest(tuple(new.others), new.ranking, game)
    return RoundView.of(RoundHandle.begin(context.household, context.actor, request).snapshot)


@router.get("/{round_id}")
def read_round(context: Context, round_id: int) -> RoundView:
    """There is no score or word in it until `due` is null."""
    return RoundView.of(_round(context, round_id).look())


@router.post("/{round_id}/start")
def start_turn(context: Context, round_id: int, turn: WhichTurn) -> GameView:
    """Run the clock of the turn that is `due`. Play it as that turn's player."""
    timer = UtcTimer(context.household.clock)
    return GameView.of(_round(context, round_id).turn(turn.game_id, timer).start())


@router.post("/{round_id}/skip")
def skip_turn(context: Context, round_id: int, turn: WhichTurn) -> RoundView:
    """Go on without the turn that is `due`. If it had begun, its words so far count."""
    return RoundView.of(_round(context, round_id).skip(turn.game_id))


@router.post("/{round_id}/end")
def end_round(context: Context, round_id: int) -> RoundView:
    """Skip every turn that is left."""
    return RoundView.of(_round(context, round_id).end())


@router.post("/{round_id}/again", status_code=201)
def another_round(context: Context, round_id: int) -> RoundView:
    """The same people, terms and ranking, on a new board."""
    return RoundView.of(_round(context, round_id).again().snapshot)
