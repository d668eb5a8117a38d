"""For the owner: a class's names, and its sign-in cards."""

from typing import Annotated

from fastapi import APIRouter

from wordstats.common.json_objects import Inline
from wordstats.household.cards import Cards, SignInCard
from wordstats.household.enrolment import Enrolment, EnrolmentPreview, register_in
from wordstats.web.addresses import link_to
from wordstats.web.concurrency import long_work
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply
from wordstats.web.routes.links import qr_rows
from wordstats.web.routes.players import Named

router = APIRouter(prefix="/api", tags=["class"])


class PastedNames(Body):
    text: str = ""


class NewPupils(PastedNames):
    vocabulary: str | None = None


class WhoseCards(Body):
    players: list[int] | None = None


class NamesPreview(Reply):
    preview: Annotated[EnrolmentPreview, Inline()]
    notes: list[str]


class AddedNames(Reply):
    added: list[Named]
    account: list[str]


class CardView(Reply):
    card: Annotated[SignInCard, Inline(hide=["token"])]
    url: str

    @property
    def qr(self) -> list[str]:
        return qr_rows(self.url)


def _card_view(context: RequestContext, card: SignInCard) -> CardView:
    return CardView(card, link_to(context.base_url, card.token))


@router.post("/class/preview")
@long_work
def preview_names(context: Context, pasted: PastedNames) -> NamesPreview:
    """The names in `text` that are `new`, those `already_here`, `notes` on how it was read, and
    any `problems`. Nothing is stored."""
    enrolment, register = Enrolment(context.household, context.actor), register_in(pasted.text)
    return NamesPreview(enrolment.preview(register.names), register.notes)


@router.post("/class", status_code=201)
@long_work
def add_names(context: Context, pupils: NewPupils) -> AddedNames:
    """Adds every new name in `text`, or none. The reply has those `added`, and an `account`."""
    enrolment = Enrolment(context.household, context.actor)
    enrolled = enrolment.add(register_in(pupils.text).names, pupils.vocabulary)
    return AddedNames(list(map(Named, enrolled.added)), enrolled.account)


@router.post("/cards")
@long_work
def cards_to_print(context: Context, whose: WhoseCards) -> list[CardView]:
    """For these `players`, or everyone but the owner. A card is made only for someone who has
    none. Each has its `code`, its `url`, and that as the rows of a `qr` code."""
    cards = Cards(context.household, context.actor).to_print(whose.players)
    return [_card_view(context, card) for card in cards]


@router.post("/cards/{player_id}/replace")
def replace_card(context: Context, player_id: int) -> CardView:
    """The old card stops working, and the devices that it signed in are signed out."""
    return _card_view(context, Cards(context.household, context.actor).replace(player_id))
