"""For the owner: a class's names, and its sign-in cards."""

from collections.abc import Collection
from typing import Annotated

from fastapi import APIRouter

from wordstats.common.json_objects import Inline
from wordstats.common.notices import Notice
from wordstats.household.cards import Cards, SignInCard
from wordstats.household.enrolment import Enrolment, pupils_in
from wordstats.lexicon.reading.account import REGISTER_ROLES
from wordstats.lexicon.reading.register import Register, read_register
from wordstats.rules.enrolment import EnrolmentPreview, Namesakes
from wordstats.web.addresses import link_to
from wordstats.web.concurrency import long_work
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply
from wordstats.web.routes.links import qr_rows
from wordstats.web.routes.players import Named
from wordstats.web.uploads import TableView, Upload, stop_if_in_doubt

router = APIRouter(prefix="/api", tags=["class"])


class RegisterSource(Upload):
    """`group` is one class for all of them. `namesakes` answers a preview's `questions` by name,
    and `merge_repeats` takes each name that is `repeated` in a class as one child."""

    group: str | None = None
    vocabulary: str | None = None
    namesakes: dict[str, Namesakes] | None = None
    merge_repeats: bool = False

    def register(self, window: Collection[int] = ()) -> Register:
        return read_register(self.source(), self.choices(REGISTER_ROLES), window=window)


class NewPupils(RegisterSource):
    accept: bool = False


class WhoseCards(Body):
    players: list[int] | None = None
    group: int | None = None


class NamesPreview(Reply):
    roll: Annotated[
        EnrolmentPreview,
        Inline(only=["already_here", "repeated", "problems"], add=["questions", "summary"]),
    ]
    table: TableView
    count: int
    has_classes: bool

    @property
    def new(self) -> list[str]:
        return [pupil.name for pupil in self.roll.new]

    @property
    def notes(self) -> list[Notice]:
        return [*self.table.reading.notes, *map(Notice, self.roll.warnings)]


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
def preview_names(context: Context, source: RegisterSource) -> NamesPreview:
    """The names that are `new`, those `already_here`, the `table` and `notes` on how it was read,
    any `questions` about namesakes, and any `problems`. Nothing is stored."""
    enrolment = Enrolment(context.household, context.actor)
    register = source.register(source.window())
    pupils = pupils_in(register.pupils, source.group)
    return NamesPreview(
        enrolment.preview(pupils, source.vocabulary, source.namesakes, source.merge_repeats),
        TableView(register.reading, source.first_row),
        count=len(register.pupils),
        has_classes=any(pupil.detail for pupil in register.pupils),
    )


@router.post("/class", status_code=201)
@long_work
def add_names(context: Context, new: NewPupils) -> AddedNames:
    """Adds every new name, or none. A reading that is in doubt is taken only with `accept`.
    The reply has those `added`, and an `account`."""
    enrolment, register = Enrolment(context.household, context.actor), new.register()
    stop_if_in_doubt(register.reading, accept=new.accept)
    pupils = pupils_in(register.pupils, new.group)
    enrolled = enrolment.add(pupils, new.vocabulary, new.namesakes, new.merge_repeats)
    return AddedNames(list(map(Named, enrolled.added)), enrolled.account)


@router.post("/cards")
@long_work
def cards_to_print(context: Context, whose: WhoseCards) -> list[CardView]:
    """For these `players`, or a `group`, or everyone but the owner. A card is made only for
    someone who has none. Each has its `code`, its `url`, and that as the rows of a `qr` code."""
    cards = Cards(context.household, context.actor).to_print(whose.players, whose.group)
    return [_card_view(context, card) for card in cards]


@router.post("/cards/{player_id}/replace")
def replace_card(context: Context, player_id: int) -> CardView:
    """The old card stops working, and the devices that it signed in are signed out."""
    return _card_view(context, Cards(context.household, context.actor).replace(player_id))
