"""Handing out links to the server, and taking them back."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import func, select, true
from sqlalchemy.orm import Session

from wordstats.common.errors import NotFoundError
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Players, Profile
from wordstats.household.tokens import hashed, random_token, token_from
from wordstats.model import Player
from wordstats.model.link import Link, LinkState, Role
from wordstats.model.oxo import OxoGame
from wordstats.rules.names import clean_name
from wordstats.store.database import row_with_id
from wordstats.store.links import CAME_IN, close_links, signup_policy
from wordstats.store.players import labels

__all__ = ["Access", "LinkInfo", "Role", "standing_token"]

_MISSING = Notice("There is no such link.", Remedy(Step.SEE_LINKS))


class LinkInfo(NamedTuple):
    id: int
    role: Role
    player: str | None
    created_at: datetime
    purpose: str
    came_in: list[str]
    token: str | None  # None if it cannot be shown again. The owner's never is.


class Access:
    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_owner()
        self._household, self._actor, self._db = household, actor, household.db

    def issue(self, role: Role, player_id: int | None = None, note: str | None = None) -> str:
        """A new link's token. `note` says what it is for."""
        note = clean_name(note) if note else None
        with self._db.writing() as session:
            return _add_link(self._household, session, role=role, player_id=player_id, note=note)

    def for_a_server(self) -> tuple[str, Profile]:
        """The owner's link, the same at every start, and the profile that they last chose."""
        players = Players(self._household, self._actor)
        printed = select(Link.player_id).filter_by(role=Role.OWNER, is_printed=True)
        with self._db.reading() as session:
            chosen_id = session.scalar(printed.order_by(Link.id.desc()).limit(1))
        owner = players.with_id(chosen_id) if chosen_id else players.choose()
        with self._db.writing() as session:
            token = standing_token(self._household, session, role=Role.OWNER, is_printed=True)
            link = session.scalars(select(Link).filter_by(token_hash=hashed(token))).one()
            if link.player_id != owner.id:
                link.player_id, link.merged_ids = owner.id, None
            session.add(policy := signup_policy(session))
            policy.owner_id = policy.owner_id or owner.id
        return token, owner

    def invitation_to_show(self) -> str | None:
        """The printed invitation. Once any has been revoked, none is made unasked, since a new
        one would let back those who were shut out."""
        with self._db.reading() as session:
            printed = select(Link.id).filter_by(role=Role.INVITATION, is_printed=True)
            stands = session.scalar(printed.filter_by(state=LinkState.OPEN).limit(1))
            revoked, reset = (_last_revoked(session, r) for r in (Role.INVITATION, Role.OWNER))
        # Revoking every link, the owner's too, is a fresh start.
        if revoked and not stands and not (reset and reset >= revoked):
            return None
        return self.printed_invitation()

    def printed_invitation(self) -> str:
        """The same each time. If it has been revoked, this makes a new one."""
        with self._db.writing() as session:
            return standing_token(self._household, session, role=Role.INVITATION, is_printed=True)

    def lobby_token(self, match_id: int) -> str | None:
        """It comes from the newest invitation, and is None if there is none."""
        newest = select(Link.id).filter_by(
            role=Role.INVITATION, state=LinkState.OPEN, parent_id=None
        )
        with self._db.writing() as session:
            if parent_id := session.scalar(newest.order_by(Link.id.desc()).limit(1)):
                facts = {"role": Role.INVITATION, "parent_id": parent_id, "match_id": match_id}
                return standing_token(self._household, session, **facts)
        return None

    def links(self) -> list[LinkInfo]:
        """Those that the owner handed out, and that still open something. The newest is first.
        Sign-in cards are listed apart."""
        finished = select(OxoGame.id).where(OxoGame.ended_at.is_not(None))
        links = select(Link).filter_by(parent_id=None, code_hash=None, state=LinkState.OPEN)
        links = links.where(Link.oxo_game_id.is_(None) | Link.oxo_game_id.not_in(finished))
        links = links.order_by(Link.id.desc())
        with self._db.reading() as session:
            names = labels(session)
            return [self._info(session, link, names) for link in session.scalars(links).all()]

    def revoke(self, link_id: int) -> None:
        """Shut out the link, and every way in that came from it."""
        now = self._household.clock.now()
        with self._db.writing() as session:
            link = row_with_id(session, Link, link_id, _MISSING)
            if link.state is not LinkState.OPEN:
                raise NotFoundError(*_MISSING)
            close_links(
                session, (Link.id == link_id) | (Link.parent_id == link_id), LinkState.REVOKED, now
            )

    def revoke_all(self) -> None:
        with self._db.writing() as session:
            close_links(session, true(), LinkState.REVOKED, self._household.clock.now())

    def _info(self, session: Session, link: Link, names: dict[int, str]) -> LinkInfo:
        guests = select(Player.id).join(Link, Link.player_id == Player.id).distinct()
        guests = guests.where(Link.parent_id == link.id, Link.role == Role.PLAYER)
        guests = guests.where(Link.state.in_(CAME_IN))
        came_in = [names[player_id] for player_id in session.scalars(guests)]
        player = names.get(link.player_id or 0)
        purpose = _purpose(link, player)
        if game := link.oxo_game_id and session.get(OxoGame, link.oxo_game_id):
            seats = game.local_seat, game.remote_seat
            host, friend = (names.get(seat.player_id or 0, seat.name) for seat in seats)
            purpose = f"A seat against {host} at Noughts and Crosses"
            came_in = [friend] if game.remote_seat.is_taken else []
        return LinkInfo(
            id=link.id,
            role=link.role,
            player=player,
            created_at=link.created_at,
            purpose=purpose,
            came_in=sorted(came_in, key=str.casefold),
            token=_token_of(self._household, link)
            if link.role in (Role.INVITATION, Role.PLAYER)
            else None,
        )


def standing_token(household: Household, session: Session, **facts: Any) -> str:
    """That of an open link with these facts. One is made only if there is none to show again."""
    links = select(Link).filter_by(state=LinkState.OPEN, **facts).where(Link.salt.is_not(None))
    for link in session.scalars(links.order_by(Link.id.desc())):
        if token := _token_of(household, link):
            return token
    return _add_link(household, session, **facts)


def _last_revoked(session: Session, role: Role) -> datetime | None:
    latest = select(func.max(Link.closed_at))
    return session.scalar(latest.filter_by(role=role, state=LinkState.REVOKED, parent_id=None))


def _add_link(household: Household, session: Session, **facts: Any) -> str:
    salt = random_token()
    token = token_from(salt, household.home)
    session.add(
        Link(token_hash=hashed(token), salt=salt, created_at=household.clock.now(), **facts)
    )
    return token


def _token_of(household: Household, link: Link) -> str | None:
    token = token_from(link.salt, household.home) if link.salt else None
    return token if token and hashed(token) == link.token_hash else None


def _purpose(link: Link, player: str | None) -> str:
    if link.role is Role.OWNER:
        return "The owner's own link"
    if link.is_printed:
        return "The invitation that the server prints"
    purpose = "An invitation" if link.role is Role.INVITATION else f"A link for {player}"
    return f"{purpose}: {link.note}" if link.note else purpose
