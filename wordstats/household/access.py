"""Who is let in to the server, and as whom."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, update

from wordstats.errors import ForbiddenError
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Profile, add_guest
from wordstats.model import Player
from wordstats.model.link import Link, Role
from wordstats.notices import Notice, Remedy, Step
from wordstats.store.database import row_with_id

__all__ = ["Access", "LinkInfo", "Role", "Visitor"]

# Built once, since every request asks it.
_BY_HASH = select(Link.id, Link.parent_id, Link.role, Link.player_id, Link.oxo_game_id).where(
    Link.token_hash == bindparam("hash")
)


@dataclass(frozen=True)
class Visitor:
    id: int
    parent_id: int | None
    role: Role
    player_id: int | None
    oxo_game_id: int | None

    @property
    def actor(self) -> Actor:
        return Actor(self.player_id, self.role is Role.OWNER, self.oxo_game_id)


class LinkInfo(NamedTuple):
    id: int
    role: Role
    player: str | None
    created_at: datetime


class Access:
    def __init__(self, household: Household, actor: Actor) -> None:
        self._household, self._actor = household, actor
        self._db = household.db

    def issue(
        self, role: Role, player_id: int | None = None, oxo_game_id: int | None = None
    ) -> str:
        """A new token. Only its hash is kept, so it can be shown just this once."""
        self._actor.check_owner()
        token, link = self._new_link(role, player_id, oxo_game_id)
        with self._db.writing() as session:
            session.add(link)
        return token

    def identify(self, token: str) -> Visitor | None:
        with self._db.reading() as session:
            row = session.connection().execute(_BY_HASH, {"hash": _hashed(token)}).first()
        visitor = Visitor(*row) if row else None
        orphaned = visitor and visitor.role is Role.PLAYER and visitor.player_id is None
        return None if orphaned else visitor

    def trade(self, visitor: Visitor) -> str:
        """A token for one browser's cookie. It dies when the link is revoked."""
        token, link = self._new_link(visitor.role, visitor.player_id, visitor.oxo_game_id, visitor)
        with self._db.writing() as session:
            session.add(link)
        return token

    def accept_invitation(
        self, visitor: Visitor, name: str, email: str | None
    ) -> tuple[Profile, str]:
        """Create a guest's profile, and the token with which they act as it."""
        if visitor.role is not Role.INVITATION:
            raise ForbiddenError("You already have a profile.")
        with self._db.writing() as session:
            profile = add_guest(session, name, email)
            token, link = self._new_link(Role.PLAYER, profile.id, None, visitor)
            session.add(link)
            # A browser's invitation is good for one profile; the link itself stays open to others.
            session.execute(delete(Link).where(Link.id == visitor.id, Link.parent_id.is_not(None)))
        return profile, token

    def act_as(self, owner: Visitor, player_id: int) -> None:
        self._actor.check_owner()
        with self._db.writing() as session:
            session.execute(update(Link).filter_by(id=owner.id).values(player_id=player_id))

    def links(self) -> list[LinkInfo]:
        self._actor.check_owner()
        query = select(Link.id, Link.role, Player.name, Link.created_at).outerjoin(Player)
        with self._db.reading() as session:
            rows = session.execute(query.where(Link.parent_id.is_(None)).order_by(Link.id.desc()))
            return [LinkInfo(*row) for row in rows]

    def revoke(self, link_id: int) -> None:
        """Shut out the link, and everyone who came in by it."""
        self._actor.check_owner()
        with self._db.writing() as session:
            missing = Notice("There is no such link.", Remedy(Step.SEE_LINKS))
            session.delete(row_with_id(session, Link, link_id, missing))

    def revoke_all(self) -> None:
        self._actor.check_owner()
        with self._db.writing() as session:
            session.execute(delete(Link))

    def _new_link(
        self, role: Role, player_id: int | None, game_id: int | None, by: Visitor | None = None
    ) -> tuple[str, Link]:
        token = secrets.token_urlsafe(24)
        return token, Link(
            token_hash=_hashed(token),
            role=role,
            created_at=self._household.clock.now(),
            parent_id=by and (by.parent_id or by.id),
            player_id=player_id,
            oxo_game_id=game_id,
        )


def _hashed(token: str) -> str:
    # A token is 192 random bits, so a quick hash is as safe as a slow one.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
