"""For the owner: a class's names, and its sign-in cards."""

from typing import Any

from fastapi import APIRouter

from wordstats.household.cards import Cards, SignInCard
from wordstats.household.enrolment import Enrolment
from wordstats.rules.register import read_register
from wordstats.web.addresses import link_to
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.routes.links import qr_rows

router = APIRouter(prefix="/api", tags=["class"])


class PastedNames(Body):
    text: str = ""


class NewPupils(PastedNames):
    vocabulary: str | None = None


class WhoseCards(Body):
    players: list[int] | None = None


def _card_json(context: RequestContext, card: SignInCard) -> dict[str, Any]:
    url = link_to(context.base_url, card.token)
    facts = {"player_id": card.player_id, "name": card.name, "code": card.code}
    return {**facts, "url": url, "qr": qr_rows(url)}


@router.post("/class/preview")
def preview_names(context: Context, pasted: PastedNames) -> dict[str, list[str]]:
    """The names in `text` that are `new`, those `already_here`, `notes` on how it was read, and
    any `problems`. Nothing is stored."""
    enrolment, register = Enrolment(context.household, context.actor), read_register(pasted.text)
    return {**enrolment.preview(register.names)._asdict(), "notes": register.notes}


@router.post("/class", status_code=201)
def add_names(context: Context, pupils: NewPupils) -> dict[str, Any]:
    """Adds every new name in `text`, or none. The reply has those `added`, and an `account`."""
    enrolment = Enrolment(context.household, context.actor)
    enrolled = enrolment.add(read_register(pupils.text).names, pupils.vocabulary)
    added = [{"id": player.id, "name": player.name} for player in enrolled.added]
    return {"added": added, "account": enrolled.account}


@router.post("/cards")
def cards_to_print(context: Context, whose: WhoseCards) -> list[dict[str, Any]]:
    """For these `players`, or everyone but the owner. A card is made only for someone who has
    none. Each has its `code`, its `url`, and that as the rows of a `qr` code."""
    cards = Cards(context.household, context.actor).to_print(whose.players)
    return [_card_json(context, card) for card in cards]


@router.post("/cards/{player_id}/replace")
def replace_card(context: Context, player_id: int) -> dict[str, Any]:
    """The old card stops working, and the devices that it signed in are signed out."""
    return _card_json(context, Cards(context.household, context.actor).replace(player_id))
