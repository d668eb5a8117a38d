"""Turns on one device. Words go to /api/games, under the `game_id` of each turn."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from wordstats.common.errors import InputError, ShutOutError
from wordstats.common.json_objects import Inline
from wordstats.household.actor import Actor
from wordstats.household.players import Players
from wordstats.household.typed_codes import card_with_code
from wordstats.play.contest import Results
from wordstats.play.turns import display as round_display
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import MAX_PLAYERS, RoundRequest, round_form
from wordstats.play.turns.snapshot import RoundSnapshot
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.match import guess_note
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.game_view import GameView
from wordstats.web.match_view import StandingView
from wordstats.web.replies import Reply
from wordstats.web.routes.players import Named
from wordstats.web.routes.settings import FormField
from wordstats.web.sign_in_page import device_of

router = APIRouter(prefix="/api/rounds", tags=["turns"])


class NewRound(Body):
    others: list[str | int] = Field([], description="Their names or ids, in the order of play.")
    cards: list[str] = Field(
        [],
        description="The codes of players who are not signed in. Any not in `others` play last.",
    )
    ranking: str | None = None
    minutes: int | None = None
    size: int | None = None


class CardCode(Body):
    code: str


class WhichTurn(Body):
    game_id: int


class RoundView(Reply):
    """It has no standings and no words until it is over, when `due` is null."""

    round: Annotated[RoundSnapshot, Inline(hide=["results"])]
    cutting_short: str = round_display.CUTTING_SHORT

    @property
    def results(self) -> Annotated[Results, Inline(hide=["standings"])]:
        return self.round.results or Results([], [], [])

    @property
    def standings(self) -> list[StandingView]:
        return [StandingView(standing) for standing in self.results.standings]

    @property
    def guess_note(self) -> str:
        return guess_note(self.results.standings)

    @property
    def headline(self) -> str:
        return round_display.headline(self.round)

    @property
    def ranking_rule(self) -> str:
        return self.round.ranking.rule

    @property
    def handing_over(self) -> str:
        return round_display.handing_over(self.round.due) if self.round.due else ""


class RoundForm(Reply):
    form: list[FormField]
    max_players: int = MAX_PLAYERS


def _round(context: RequestContext, round_id: int) -> RoundHandle:
    return RoundHandle(context.household, context.actor, round_id)


@router.get("/form")
def read_form(context: Context) -> RoundForm:
    """`max_players`, and under `form` what can be chosen, in the shape of that of the settings."""
    return RoundForm([FormField.of(row) for row in round_form(context.household, context.actor)])


def _holder_of(context: RequestContext, code: str) -> int:
    """A wrong code is bad input here: whoever is signed in is still signed in."""
    context.actor.check_is_in()
    try:
        card = card_with_code(
            context.household, code, device_of(context.request, context.household)
        )
    except ShutOutError as error:
        raise InputError(str(error)) from None
    assert card.player_id, "a card is closed when its player is removed"
    return card.player_id


@router.post("/card")
def read_card(context: Context, card: CardCode) -> Named:
    """Whose card it is, for a round. It signs nobody in or out."""
    holder = Actor.guest(_holder_of(context, card.code))
    return Named(Players(context.household, holder).own())


@router.post("", status_code=201)
def begin_round(context: Context, new: NewRound) -> RoundView:
    """The player goes first. A guest may name only profiles that their browser holds, or whose
    `cards` they give. A card's holder then signs in with it for their own turn."""
    holders = [_holder_of(context, code) for code in new.cards]
    others = (*new.others, *(holder for holder in holders if holder not in new.others))
    request = RoundRequest(others, new.ranking, GameRequest(minutes=new.minutes, size=new.size))
    together = replace(context.actor, held=(*context.actor.held, *holders))
    begun = RoundHandle.begin(context.household, together, request)
    seen = _round(context, begun.id).snapshot
    return RoundView(replace(seen, notices=begun.snapshot.notices))


@router.get("/{round_id}")
def read_round(context: Context, round_id: int) -> RoundView:
    """There is no score or word in it until `due` is null."""
    return RoundView(_round(context, round_id).look())


@router.post("/{round_id}/start")
def start_turn(context: Context, round_id: int, turn: WhichTurn) -> GameView:
    """Run the clock of the turn that is `due`. Play it as that turn's player."""
    timer = UtcTimer(context.household.clock)
    return GameView(_round(context, round_id).turn(turn.game_id, timer).start())


@router.post("/{round_id}/skip")
def skip_turn(context: Context, round_id: int, turn: WhichTurn) -> RoundView:
    """Go on without the turn that is `due`. If it had begun, its words so far count."""
    return RoundView(_round(context, round_id).skip(turn.game_id))


@router.post("/{round_id}/end")
def end_round(context: Context, round_id: int) -> RoundView:
    """Skip every turn that is left."""
    return RoundView(_round(context, round_id).end())


@router.post("/{round_id}/again", status_code=201)
def another_round(context: Context, round_id: int) -> RoundView:
    """The same people, terms and ranking, on a new board."""
    return RoundView(_round(context, round_id).again().snapshot)
