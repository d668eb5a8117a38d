"""For the owner: opening and closing sign-ups, and answering those who ask to be let in."""

from typing import NamedTuple

from sqlalchemy import select

from wordstats.common.errors import MoveError
from wordstats.common.notices import Notice
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import add_in_browser
from wordstats.model.link import Link, LinkState
from wordstats.store.database import row_with_id
from wordstats.store.links import close_links, signup_policy
from wordstats.store.players import label_of, players_called


class JoinRequest(NamedTuple):
    number: int
    name: str
    is_new: bool  # A new profile, on a device where one needs the owner's yes.


class Signups:
    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_owner()
        self._household, self._db = household, household.db

    def is_open(self) -> bool:
        with self._db.reading() as session:
            return signup_policy(session).is_open

    def set_open(self, is_open: bool) -> None:
        """Those who are in stay in, and may still ask to come in on another device."""
        with self._db.writing() as session:
            session.add(policy := signup_policy(session))
            policy.is_open = is_open

    def requests(self) -> list[JoinRequest]:
        asking = select(Link).filter_by(state=LinkState.ASKED).order_by(Link.id)
        with self._db.reading() as session:
            return [
                JoinRequest(
                    link.id,
                    label_of(session, link.player) if link.player else link.note or "",
                    not link.player,
                )
                for link in session.scalars(asking)
            ]

    def answer(self, number: int, *, let_in: bool) -> None:
        """The same answer twice, as from two of the owner's pages, is one answer."""
        answered = LinkState.OPEN if let_in else LinkState.DECLINED
        with self._db.writing() as session:
            link = row_with_id(session, Link, number, Notice("There is no such request."))
            if link.state is answered:
                return
            if link.state is not LinkState.ASKED:
                raise MoveError("That request has been answered or withdrawn. They can ask again.")
            holders = [] if link.player_id else players_called(session, link.note or "")
            is_taken = bool(holders)
            if is_taken or not let_in:
                now = self._household.clock.now()
                close_links(session, Link.id == number, LinkState.DECLINED, now)
            else:
                if link.player_id is None:
                    today = self._household.clock.now().date()
                    made = add_in_browser(
                        session, link.note or "", today, vocabulary=link.vocabulary
                    )
                    link.player_id = made.id
                link.state = LinkState.OPEN
        if len(holders) > 1 and let_in:
            raise MoveError(
                f"{len(holders)} players are called {holders[0].name}, so nobody was let in. "
                "Give the right one their card, or a link to their profile."
            )
        if is_taken and let_in:
            raise MoveError("Someone has taken that name since. They can ask again with another.")
