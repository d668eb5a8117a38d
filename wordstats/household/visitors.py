"""Who a request is from. A browser holds any number of credentials, and each tab acts by one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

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
from wordstats.store.links import signup_policy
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
NO_LINK = "This needs a link. Ask whoever runs this server for one."
_NOT_YOU = "This page's player is no longer signed in on this device, so nothing was saved."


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

    @property
    def root_id(self) -> int:
        return self.parent_id or self.id


_CREDENTIALS = RawQuery(
    select(*(getattr(Link, name) for name in Credential._fields)).where(
        (Link.token_hash == bindparam("hash")) | (Link.device == bindparam("hash"))
    )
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
    def request_number(self) -> int | None:
        return next((held.id for held in self.credentials if held.state is LinkState.ASKED), None)

    @property
    def player_ids(self) -> tuple[int, ...]:
        """The profiles that they hold. For the owner, who may use any, the chosen one."""
        held = self.open(Role.OWNER) or self.open(Role.PLAYER)
        return tuple(dict.fromkeys(one.player_id for one in held if one.player_id))


def identify(household: Household, tokens: Sequence[str], *, is_browser: bool) -> Visitor:
    rows = {row for token in tokens for row in _CREDENTIALS.rows(household.db, hash=hashed(token))}
    credentials = [_as_it_stands(household, Credential(*row)) for row in rows]
    credentials.sort(key=lambda held: (held.chosen_order, held.id), reverse=True)
    return Visitor(tuple(credentials), is_browser)


def actor_for(household: Household, visitor: Visitor, shown: int | None) -> Actor:
    """`shown` is the player whom the sender's page shows. The actor is them, or nobody."""
    if not visitor.open():
        raise turned_away(household, visitor)
    player_id = next(iter(visitor.player_ids), None) if shown is None else shown
    if visitor.is_owner:
        if shown is not None and not _exists(household, shown):
            raise ForbiddenError(_NOT_YOU, Remedy(Step.CHOOSE_PLAYER))
        return Actor(player_id, is_owner=True, is_pinned=shown is not None)
    if player_id is None:
        return Actor.guest(None)
    held = next((one for one in visitor.open(Role.PLAYER) if one.player_id == player_id), None)
    if held is None:
        raise ForbiddenError(_NOT_YOU, Remedy(Step.CHOOSE_PLAYER))
    return Actor(
        player_id,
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


def turned_away(household: Household, visitor: Visitor) -> ShutOutError | ForbiddenError:
    """Why a visitor cannot come in. A stranger is not told the owner's name."""
    closed = [held for held in visitor.credentials if held.state is not LinkState.OPEN]
    shut_out = [held for held in closed if held.state in SHUT_OUT and held.role is not Role.SEAT]
    if visitor.open(Role.SEAT) and not shut_out:
        return ForbiddenError("That link does not open this page.")
    if not closed:
        return ShutOutError(NO_LINK)
    if not shut_out and any(held.role is Role.OWNER for held in closed):
        return ShutOutError("This browser has signed out. Open the owner's link to come back.")
    why = next((held.state for held in closed if held.state in SHUT_OUT), closed[0].state)
    with household.db.reading() as session:
        return ShutOutError(f"{_WHY_NOT[why]} Ask {whom_to_ask(session)} to let you in.")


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
