"""What a visitor does about who they are: arriving, adding a profile, asking for one, switching."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import starmap
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, exists, func, select, update
from sqlalchemy.orm import Session

from wordstats.common.errors import ForbiddenError, InputError, MoveError
from wordstats.common.notices import Remedy, Step
from wordstats.household.actor import NOT_SIGNED_IN_HERE, Actor
from wordstats.household.household import Household
from wordstats.household.players import Profile, add_in_browser
from wordstats.household.settings_form import FormRow
from wordstats.household.tokens import hashed, random_token
from wordstats.household.visible_players import (
    held_player_id,
    player_meant,
    players_like,
    visible_to_any,
)
from wordstats.household.visitors import SHUT_OUT, Credential, Visitor, whom_to_ask
from wordstats.lexicon.guest_names import check_guest_name
from wordstats.model import Player
from wordstats.model.link import Link, LinkState, Role
from wordstats.model.match import ABANDONED_AFTER, Match, MatchEntry
from wordstats.rules.names import clean_name
from wordstats.rules.settings import ADULT, CHILD, DEFAULT_SETTINGS, VOCABULARY
from wordstats.rules.vocabulary import youngest
from wordstats.store.groups import HAS_LEFT
from wordstats.store.links import CAME_IN, OPEN_CARD, close_links, signup_policy
from wordstats.store.players import all_players, in_name_order, labels

MAX_PROFILES = 60  # On one device.
MAX_ASKING = 100


class Allowed(StrEnum):
    """What a visitor may do about who is playing."""

    MANAGE = "manage"  # Players, links and the door.
    ADD_PLAYER = "add_player"  # Without asking.
    ASK = "ask"
    COME_BACK = "come_back"  # By asking, under a name that they would not be told is taken.
    TYPE_CODE = "type_code"  # From a sign-in card.
    SIGN_OUT = "sign_out"


@dataclass(frozen=True)
class OfferedPlayer:
    id: int
    name: str  # With their class, if it is someone else's too.


class SentRequest(NamedTuple):
    """A request to be let in, as its sender sees it."""

    number: int  # The owner sees it too, and so can tell two requests for one name apart.
    name: str
    state: LinkState  # Asked, declined, or open once they have been let in.
    player_id: int | None


class SignIn:
    """`cookie` is None until the browser needs one. Afterwards, send it whatever is there."""

    def __init__(self, household: Household, visitor: Visitor, cookie: str | None) -> None:
        self._household, self._db, self._visitor = household, household.db, visitor
        # A value that this server did not give out could be one that somebody else knows.
        known = cookie and any(held.device == hashed(cookie) for held in visitor.credentials)
        self.cookie = cookie if known else None

    def enter(self, link: Credential) -> None:
        """Give the browser a credential for an open link, unless it has as much already."""
        if self._visitor.is_owner and link.role in (Role.PLAYER, Role.INVITATION):
            return
        with self._db.writing() as session:
            if link.role is Role.OWNER and not self._visitor.is_owner:
                self._change_cookie(session)
            held = next((one for one in self._visitor.credentials if _serves_for(one, link)), None)
            if held and _reopen(session, held.id):
                return
            facts = {name: getattr(link, name) for name in ("player_id", "oxo_game_id", "match_id")}
            self._add_credential(session, link.role, link.root_id, **facts)

    def add_profile(
        self, name: str, email: str | None = None, vocabulary: str | None = None
    ) -> tuple[Profile, str]:
        """A guest's new profile, and a token with which a program can act as it."""
        self._check_name(name)
        with self._db.writing() as session:
            invitation_id = self._invitation(session, name)
            if self._vocabulary_here(session) == CHILD:
                if (vocabulary or CHILD).lower() == ADULT:
                    raise ForbiddenError(
                        "A child plays on this device, so an adult's profile needs a yes from "
                        f"{whom_to_ask(session)}.",
                        Remedy(Step.ASK_TO_BE_LET_IN, name=name),
                    )
                vocabulary = vocabulary or CHILD
            today = self._household.clock.now().date()
            profile = add_in_browser(session, name, today, email, vocabulary, among=self._visible)
            self._end_welcome(session)
            token, _ = self._add_credential(
                session, Role.PLAYER, invitation_id, player_id=profile.id
            )
            if card := self._visitor.card:  # Adding someone to take turns with is not leaving.
                _choose(session, card.id)
        return profile, token

    def ask(self, name: str, vocabulary: str | None = None) -> tuple[SentRequest, str]:
        """Ask the owner for a profile. The token works once they agree. A new profile takes
        `vocabulary`."""
        if self._visitor.is_owner:
            raise ForbiddenError("The owner can switch to any profile, without asking.")
        with self._db.reading() as session:
            usual = DEFAULT_SETTINGS.changed(vocabulary=self._vocabulary_here(session))
            settings = usual.changed(vocabulary=vocabulary)
            is_known = bool(self._seen(session, name))
        if not is_known:
            check_guest_name(name)
        with self._db.writing() as session:
            if not (is_known or self._has_unseen(session)):
                _check_signups_open(session)
            mine = Link.id.in_([held.id for held in self._visitor.credentials])
            now = self._household.clock.now()
            close_links(session, mine & (Link.state == LinkState.ASKED), LinkState.ENDED, now)
            waiting = select(func.count()).where(Link.state == LinkState.ASKED)
            if (session.scalar(waiting) or 0) >= MAX_ASKING:
                raise MoveError(f"Too many are waiting. Ask {whom_to_ask(session)} to answer them.")
            # The owner is told whose the name is. Its sender sees only what they may, or typed.
            meant = self._seen(session, name) or players_like(session, name)
            asked: dict[str, Any] = {"player_id": meant[0].id} if len(meant) == 1 else {}
            if not (asked and is_known):
                asked |= {"note": clean_name(name), "vocabulary": settings.vocabulary}
            root_id = self._roots(session)[0].id
            token, link = self._add_credential(
                session, Role.PLAYER, root_id, state=LinkState.ASKED, **asked
            )
            return _asking(link), token

    def asking(self, number: int) -> SentRequest:
        if all(held.id != number for held in self._visitor.credentials):
            raise ForbiddenError("That is not your request.")
        with self._db.reading() as session:
            return _asking(session.get_one(Link, number))

    def switch(self, player: str | int) -> None:
        """For pages that open from now on. Those that are open keep their player."""
        owner = self._visitor.open(Role.OWNER)
        with self._db.writing() as session:
            if owner:
                # The link remembers too, for the next browser and the next start of the server.
                ids = {link_id for held in owner for link_id in (held.id, held.root_id)}
                chosen = player_meant(session, player)
                theirs = Link.id.in_(ids) | ((Link.role == Role.OWNER) & Link.is_printed)
                changing = update(Link).where(theirs, Link.player_id.is_distinct_from(chosen.id))
                session.execute(changing.values(player_id=chosen.id, merged_ids=None))
                return
            chosen_id = held_player_id(session, player, self._visitor.player_ids)
            for held in self._visitor.open(Role.PLAYER):
                if chosen_id and held.player_id == chosen_id:
                    _choose(session, held.id)
                    return
        raise ForbiddenError(NOT_SIGNED_IN_HERE)

    def sign_out(self, actor: Actor) -> None:
        """A guest's profile leaves the device, which can still welcome the next player."""
        if not self._visitor.is_browser:
            raise ForbiddenError("Only a browser can sign out. A link is revoked instead.")
        if actor.is_owner:
            leaving = self._visitor.open(Role.OWNER)
        else:
            leaving = [p for p in self._visitor.open(Role.PLAYER) if p.player_id == actor.own_id()]
        self._sign_out(leaving, actor.came_by)

    def sign_out_card(self) -> None:
        """Whoever came in by card leaves. The device's other profiles stay."""
        if self._visitor.is_browser and (card := self._visitor.card):
            self._sign_out([card], card.root_id)

    def _sign_out(self, leaving: list[Credential], root_id: int | None) -> None:
        by_card = all(held.is_by_card for held in leaving)
        with self._db.writing() as session:
            credentials = Link.id.in_([held.id for held in leaving if held.parent_id])
            close_links(session, credentials, LinkState.SIGNED_OUT, self._household.clock.now())
            welcomes = [held for held in self._visitor.open(Role.INVITATION) if not held.match_id]
            # One that came from any card serves for the next card too.
            serves = (w.root_id == root_id or (w.is_by_card and by_card) for w in welcomes)
            if root_id and not any(serves):
                _, welcome = self._add_credential(session, Role.INVITATION, root_id)
                welcome.chosen_order = 0  # Nobody has opened that invitation just now.

    def profiles(self) -> list[OfferedPlayer]:
        """Those that the visitor can switch to. The owner is not offered pupils who have left."""
        among: ColumnElement[bool] = Player.id.in_(self._visitor.player_ids)
        with self._db.reading() as session:
            if not self._visitor.is_owner:
                listed = labels(session, among).items()
            else:
                offered = set(session.scalars(select(Player.id).where(among | ~HAS_LEFT)))
                listed = {i: name for i, name in labels(session).items() if i in offered}.items()
            return in_name_order(session, starmap(OfferedPlayer, listed), attrgetter("name"))

    def may(self) -> list[Allowed]:
        may = [Allowed.SIGN_OUT] if self._visitor.is_browser else []
        if self._visitor.is_owner:
            return [Allowed.MANAGE, Allowed.ADD_PLAYER, *may]
        with suppress(ForbiddenError), self._db.reading() as session:
            if self._visitor.is_browser and session.scalar(select(exists().where(OPEN_CARD))):
                may.append(Allowed.TYPE_CODE)
            self._invitation(session, "")
            may.append(Allowed.ADD_PLAYER)
            if self._has_unseen(session):
                may.append(Allowed.COME_BACK)
        return [Allowed.ASK, *may]

    def owner_needs_a_name(self) -> bool:
        with self._db.reading() as session:
            return self._visitor.is_owner and signup_policy(session).owner is None

    def whom_to_ask(self) -> str:
        with self._db.reading() as session:
            return whom_to_ask(session)

    def vocabulary_form(self) -> FormRow:
        """What a profile that is made here can have."""
        with self._db.reading() as session:
            if self._vocabulary_here(session) != CHILD:
                return FormRow(VOCABULARY, VOCABULARY.choices, ADULT)
            why = f"A child plays on this device. For an adult's words, ask {whom_to_ask(session)}."
        return FormRow(replace(VOCABULARY, help=why), [CHILD], CHILD)

    def _vocabulary_here(self, session: Session) -> str:
        """A new name must not be a child's way to an adult's words, even after signing out."""
        if self._visitor.is_owner:
            return ADULT
        ids = [held.player_id for held in self._visitor.credentials if held.state in CAME_IN]
        return youngest(player.vocabulary for player in all_players(session, Player.id.in_(ids)))

    def _invitation(self, session: Session, name: str) -> int:
        """The one under which they may add a profile."""
        credentials = self._still_open(session)
        if not self._visitor.is_browser and credentials[0].role is not Role.INVITATION:
            raise ForbiddenError("You already have a profile.")
        # It may be a pupil who is here already, whose name this device must not be told of.
        may_ask = Remedy(Step.ASK_TO_BE_LET_IN, name=name) if self._has_unseen(session) else None
        _check_signups_open(session, may_ask)
        if len(self._visitor.player_ids) >= MAX_PROFILES:
            raise ForbiddenError(f"A device holds {MAX_PROFILES} players. Sign one out first.")
        shut_at = [
            held.closed_at
            for held in self._visitor.credentials
            if held.role is Role.PLAYER and held.state in SHUT_OUT and held.closed_at
        ]
        invitations = [root for root in self._roots(session) if root.role is Role.INVITATION]
        for root in () if self._was_put_out(session) else invitations:
            # Once someone on a device has been shut out, only a newer invitation is good there.
            if all(moment < root.created_at for moment in shut_at):
                return root.id
        raise ForbiddenError(
            f"A new player on this device needs a yes from {whom_to_ask(session)}.",
            Remedy(Step.ASK_TO_BE_LET_IN, name=name),
        )

    def _roots(self, session: Session) -> list[Link]:
        """The links by which this device is in. The invitation that it opened last is first."""
        ids = [held.root_id for held in self._still_open(session)]
        opened = {
            held.root_id: held.chosen_order
            for held in reversed(self._visitor.credentials)
            if held.role is Role.INVITATION
        }
        return sorted(
            session.scalars(select(Link).where(Link.id.in_(ids))),
            key=lambda root: (root.role is Role.INVITATION, opened.get(root.id, 0), root.id),
            reverse=True,
        )

    def _was_put_out(self, session: Session) -> bool:
        """Of a match lately, anyone on this device. A new name must not be the way back in."""
        player_ids = [held.player_id for held in self._visitor.credentials if held.state in CAME_IN]
        lately = Match.created_at > self._household.clock.now() - ABANDONED_AFTER
        entries = select(MatchEntry.match_id).join(Match).where(lately, MatchEntry.put_out)
        return bool(session.scalar(entries.where(MatchEntry.player_id.in_(player_ids)).limit(1)))

    def _still_open(self, session: Session) -> list[Credential]:
        """Asked again under the lock, so that nothing comes of a link that was just revoked."""
        credentials = self._visitor.open()
        ids = select(Link.id).where(Link.id.in_([held.id for held in credentials]))
        still = set(session.scalars(ids.filter_by(state=LinkState.OPEN)))
        if not still:
            raise _withdrawn(session)
        return [held for held in credentials if held.id in still]

    @property
    def _visible(self) -> ColumnElement[bool]:
        return visible_to_any(self._visitor.player_ids)

    def _seen(self, session: Session, name: str) -> list[Player]:
        return players_like(session, name, self._visible)

    def _has_unseen(self, session: Session) -> bool:
        return bool(session.scalar(select(Player.id).where(~self._visible).limit(1)))

    def _check_name(self, name: str) -> None:
        with self._db.reading() as session:
            holder = next(iter(self._seen(session, name)), None)
            if holder and holder.id in self._visitor.player_ids:
                cause = f"{holder.name} is already signed in on this device."
                raise InputError(cause, Remedy(Step.CHOOSE_PLAYER))
            if holder:
                raise InputError(
                    f"There is already a player called {holder.name}. If that is not you, "
                    "choose another name.",
                    Remedy(Step.ASK_TO_BE_LET_IN, name=holder.name),
                )
        check_guest_name(name)

    def _end_welcome(self, session: Session) -> None:
        """This browser has used its invitation. The link stays open to others."""
        ids = [held.id for held in self._visitor.open(Role.INVITATION) if held.parent_id]
        if self._visitor.is_browser:
            close_links(session, Link.id.in_(ids), LinkState.ENDED, self._household.clock.now())

    def _add_credential(
        self, session: Session, role: Role, root_id: int, **facts: Any
    ) -> tuple[str, Link]:
        if session.get_one(Link, root_id).state is not LinkState.OPEN:
            raise _withdrawn(session)
        token, self.cookie = random_token(), self.cookie or random_token()
        link = Link(
            token_hash=hashed(token),
            role=role,
            created_at=self._household.clock.now(),
            parent_id=root_id,
            device=hashed(self.cookie),
            chosen_order=_next_choice(session),
            **facts,
        )
        session.add(link)
        session.flush()
        return token, link

    def _change_cookie(self, session: Session) -> None:
        """A guest may have copied the one that this browser had before it was the owner's."""
        old, self.cookie = self.cookie, random_token()
        if old:
            theirs = update(Link).filter_by(device=hashed(old))
            session.execute(theirs.values(device=hashed(self.cookie)))


def _serves_for(held: Credential, link: Credential) -> bool:
    """A card's credential is used again, or every request would read a year of hand-overs."""
    is_good = held.state in CAME_IN if held.is_by_card else held.state is LinkState.OPEN
    facts = ["root_id", "role", "oxo_game_id", "match_id"]
    facts += ["player_id"] if link.role is Role.PLAYER else []
    return is_good and all(getattr(held, name) == getattr(link, name) for name in facts)


def _reopen(session: Session, link_id: int) -> bool:
    """Not one that has been shut out since the request arrived."""
    link = session.get_one(Link, link_id)
    if link.state not in CAME_IN:
        return False
    link.state, link.closed_at, link.chosen_order = LinkState.OPEN, None, _next_choice(session)
    return True


def _withdrawn(session: Session) -> ForbiddenError:
    return ForbiddenError(f"That link has been withdrawn. Ask {whom_to_ask(session)}.")


def _check_signups_open(session: Session, remedy: Remedy | None = None) -> None:
    if not signup_policy(session).is_open:
        raise ForbiddenError(
            f"No new players can join just now. Ask {whom_to_ask(session)}.", remedy
        )


def _asking(link: Link) -> SentRequest:
    name = link.note or (link.player.name if link.player else "")
    return SentRequest(
        link.id, name, link.state, link.player_id if link.state is LinkState.OPEN else None
    )


def _next_choice(session: Session) -> int:
    return (session.scalar(select(func.max(Link.chosen_order))) or 0) + 1


def _choose(session: Session, pass_id: int) -> None:
    session.execute(update(Link).filter_by(id=pass_id).values(chosen_order=_next_choice(session)))
