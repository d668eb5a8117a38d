"""Who a request is from. A browser holds any number of credentials, and each tab acts by one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session, aliased

from wordstats.common.errors import ForbiddenError, ShutOutError
from wordstats.common.notices import Remedy, Step
from wordstats.household.actor import Actor, SeatAccess
from wordstats.household.household import Household
from wordstats.household.tokens import hashed
from wordstats.model import Player
from wordstats.model.link import Link, LinkState, Role
from wordstats.model.match import Match
from wordstats.rules.match import Stage
from wordstats.store.database import storable_id
from wordstats.store.links import CAME_IN, signup_policy
from wordstats.store.raw_query import RawQuery

SHUT_OUT = (LinkState.REVOKED, LinkState.REPLACED, LinkState.REMOVED)
_WHY_NOT = {
    LinkState.REVOKED: "The link that let you in has been withdrawn.",
    LinkState.REPLACED: "That card has been replaced by a new one.",
    LinkState.REMOVED: "Your profile has been removed.",
    LinkState.ASKED: "You have not been let in yet.",
    LinkState.DECLINED: "You were not let in.",
    LinkState.SIGNED_OUT: "You have signed out.",
    LinkState.ENDED: "That link has ended.",
}
_SOMEONE = {
    LinkState.REVOKED: "The link that let someone in on this device has been withdrawn.",
    LinkState.REPLACED: "A card that was used on this device has been replaced by a new one.",
    LinkState.REMOVED: "A profile that was on this device has been removed.",
}
NO_LINK = "This needs a link. Ask whoever runs this server for one."
_SIGNED_OUT = "This page's player is no longer signed in on this device."
_NEEDS_THE_CARD = f"{_SIGNED_OUT} To come back, they need their card."
_GONE = "This page's player has been removed, or merged with another."
_TOLD_FOR = timedelta(days=7)  # Long enough for a tablet that a class has once a week.


class Credential(NamedTuple):
    """A link or a credential that a visitor has, as it stands."""

    id: int
    parent_id: int | None
    role: Role
    state: LinkState
    closed_at: datetime | None
    device: str | None
    player_id: int | None
    oxo_game_id: int | None
    match_id: int | None
    chosen_order: int
    merged_ids: str | None
    is_card: bool
    is_by_card: bool  # It came from a card.

    @property
    def root_id(self) -> int:
        return self.parent_id or self.id

    @property
    def is_for_a_profile(self) -> bool:
        """Someone has played by it, whether or not they still can."""
        return self.role in (Role.OWNER, Role.PLAYER) and self.state in (*CAME_IN, *SHUT_OUT)

    def was_for(self, player_id: int) -> bool:
        return player_id == self.player_id or str(player_id) in (self.merged_ids or "").split()


_PARENT = aliased(Link)
CREDENTIALS = select(
    *(getattr(Link, name) for name in Credential._fields[:-2]),
    Link.code_hash.is_not(None),
    _PARENT.code_hash.is_not(None),
).outerjoin_from(Link, _PARENT, Link.parent_id == _PARENT.id)
_HELD = RawQuery(
    CREDENTIALS.where((Link.token_hash == bindparam("hash")) | (Link.device == bindparam("hash")))
)
_STAGE_FIELDS = (
    "created_at",
    "host_seen_at",
    "started_at",
    "ended_at",
    "called_off",
    "stored_settings",
)
_MATCH = RawQuery(
    select(*(getattr(Match, name) for name in _STAGE_FIELDS)).where(Match.id == bindparam("id"))
)
_PLAYER = RawQuery(select(Player.id).where(Player.id == bindparam("id")))


@dataclass(frozen=True)
class Visitor:
    credentials: tuple[Credential, ...]  # Closed ones too. The one that was chosen last is first.
    is_browser: bool  # If not, they sent one token, and hold nothing else.

    def open(self, *roles: Role) -> list[Credential]:
        """In these roles, or by default in any but a seat's."""
        roles = roles or (Role.OWNER, Role.PLAYER, Role.INVITATION)
        return [
            held for held in self.credentials if held.state is LinkState.OPEN and held.role in roles
        ]

    @property
    def is_owner(self) -> bool:
        return bool(self.open(Role.OWNER))

    @property
    def card(self) -> Credential | None:
        """That of whoever is signed in by card. There is never more than one."""
        return next((held for held in self.open(Role.PLAYER) if held.is_by_card), None)

    @property
    def latest(self) -> Credential | None:
        """That of whoever signed in, or was switched to, last."""
        return next((held for held in self.credentials if held.is_for_a_profile), None)

    @property
    def shut_out(self) -> list[Credential]:
        """Not a card's from earlier: its pupil has left, and the next is not to be told."""
        return [
            held
            for held in self.credentials
            if held.state in SHUT_OUT
            and held.role is not Role.SEAT
            and (not held.is_by_card or held == self.latest)
        ]

    @property
    def request_number(self) -> int | None:
        return next((held.id for held in self.credentials if held.state is LinkState.ASKED), None)

    @property
    def player_ids(self) -> tuple[int, ...]:
        """The profiles that they hold. For the owner, who may use any, the chosen one."""
        held = self.open(Role.OWNER) or self.open(Role.PLAYER)
        return tuple(dict.fromkeys(one.player_id for one in held if one.player_id))


def identify(household: Household, tokens: Sequence[str], *, is_browser: bool) -> Visitor:
    rows = {row for token in tokens for row in _HELD.rows(household.db, hash=hashed(token))}
    credentials = [_as_it_stands(household, Credential(*row)) for row in rows]
    credentials.sort(key=lambda held: (held.chosen_order, held.id), reverse=True)
    return _with_one_card(Visitor(tuple(credentials), is_browser))


def _with_one_card(visitor: Visitor) -> Visitor:
    """A card is good only until anyone else signs in on the device, or is switched to. That is
    worked out here and not stored, so no way of signing in can forget it."""
    latest = visitor.latest
    credentials = [
        held._replace(state=LinkState.SIGNED_OUT)
        if held.is_by_card
        and (held.role, held.state) == (Role.PLAYER, LinkState.OPEN)
        and held is not latest
        else held
        for held in visitor.credentials
    ]
    return Visitor(tuple(credentials), visitor.is_browser)


def actor_for(household: Household, visitor: Visitor, shown: int | None) -> Actor:
    """`shown` is the player whom the sender's page shows. The actor is them, under whichever
    profile they have been merged into, or nobody."""
    if not visitor.open():
        raise turned_away(household, visitor, shown)
    if visitor.is_owner:
        player_id = next(iter(visitor.player_ids), None) if shown is None else shown
        if shown is not None and not _exists(household, shown):
            player_id = next((c.player_id for c in visitor.credentials if c.was_for(shown)), None)
            if player_id is None:
                raise ForbiddenError(_GONE, Remedy(Step.CHOOSE_PLAYER))
        return Actor(player_id, is_owner=True, is_pinned=shown is not None)
    profiles = (one for one in visitor.open(Role.PLAYER) if one.player_id)
    held = next((one for one in profiles if shown is None or one.was_for(shown)), None)
    if held is None:
        if shown is None:
            return Actor.guest(None)
        raise ForbiddenError(_why_not(household, visitor, shown), Remedy(Step.CHOOSE_PLAYER))
    return Actor(
        held.player_id,
        is_owner=False,
        is_pinned=shown is not None,
        came_by=held.root_id,
        held=visitor.player_ids,
    )


def seat_actor_for(
    household: Household, visitor: Visitor, game_id: int | None, shown: int | None
) -> Actor:
    """By default, in the game whose link a browser opened last, or that a token was made for."""
    seats = visitor.open(Role.SEAT)
    if game_id is None and seats:
        game_id = (seats[0] if visitor.is_browser else min(seats)).oxo_game_id
    link_ids = tuple(held.id for held in seats if held.oxo_game_id == game_id)
    if game_id is None or not link_ids:
        if game_id is None and visitor.open():
            raise ForbiddenError("That link does not open this page.")
        if not visitor.credentials:
            raise ShutOutError(NO_LINK)
        raise ShutOutError("That game is no longer open to you. Ask its host for a new link.")
    player_ids = visitor.player_ids
    if shown is not None:
        player_ids = (actor_for(household, visitor, shown).own_id(),)
    player_id = player_ids[0] if len(player_ids) == 1 else None
    return Actor(player_id, is_owner=False, seat=SeatAccess(game_id, link_ids, player_ids))


def turned_away(
    household: Household, visitor: Visitor, shown: int | None = None
) -> ShutOutError | ForbiddenError:
    """Why a visitor cannot come in. A stranger is not told the owner's name."""
    closed = [held for held in visitor.credentials if held.state is not LinkState.OPEN]
    if visitor.open(Role.SEAT) and not visitor.shut_out:
        return ForbiddenError("That link does not open this page.")
    if not closed:
        return ShutOutError(NO_LINK)
    if not visitor.shut_out and any(held.role is Role.OWNER for held in closed):
        return ShutOutError("This browser has signed out. Open the owner's link to come back.")
    if shown is not None and _closed_for(household, visitor, shown):
        return ShutOutError(_why_not(household, visitor, shown))
    return ShutOutError(_reason(household, (visitor.shut_out or closed)[0].state))


def lately_shut_out(household: Household, visitor: Visitor) -> str | None:
    """For the page that asks who is playing, where someone will look for their name in vain."""
    since = household.clock.now() - _TOLD_FOR
    for held in () if visitor.is_owner else visitor.shut_out:
        is_back = held.player_id in visitor.player_ids
        if held.role is Role.PLAYER and not is_back and held.closed_at and held.closed_at > since:
            with household.db.reading() as session:
                return f"{_SOMEONE[held.state]} If that is you, ask {whom_to_ask(session)}."
    return None


def _closed_for(household: Household, visitor: Visitor, player_id: int) -> Credential | None:
    """The credential by which that player was here. A removed player's names nobody."""
    profiles = [held for held in visitor.credentials if held.is_for_a_profile]
    if theirs := next((held for held in profiles if held.was_for(player_id)), None):
        return theirs
    removed = next((held for held in profiles if held.state is LinkState.REMOVED), None)
    return removed if removed and not _exists(household, player_id) else None


def _why_not(household: Household, visitor: Visitor, player_id: int) -> str:
    held = _closed_for(household, visitor, player_id)
    if held and held.state in SHUT_OUT:
        return _reason(household, held.state)
    return _NEEDS_THE_CARD if held and held.is_by_card else _SIGNED_OUT


def _reason(household: Household, state: LinkState) -> str:
    with household.db.reading() as session:
        return f"{_WHY_NOT[state]} Ask {whom_to_ask(session)} to let you in."


def whom_to_ask(session: Session) -> str:
    owner = signup_policy(session).owner
    return owner.name if owner and not owner.is_stand_in else "whoever runs this server"


def _as_it_stands(household: Household, held: Credential) -> Credential:
    if held.match_id and held.state is LinkState.OPEN and _is_over(household, held.match_id):
        return held._replace(state=LinkState.ENDED)
    return held


def _is_over(household: Household, match_id: int) -> bool:
    if not (rows := _MATCH.rows(household.db, id=match_id)):
        return True
    match = Match(**dict(zip(_STAGE_FIELDS, rows[0], strict=True)))
    return match.stage(household.clock.now()) is Stage.OVER


def _exists(household: Household, player_id: int) -> bool:
    return bool(_PLAYER.rows(household.db, id=storable_id(player_id)))
