"""Which players are pupils, and so have a card and a report."""

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from wordstats.model import Player
from wordstats.model.group import Membership
from wordstats.model.link import Link
from wordstats.rules.settings import ADULT
from wordstats.store.links import OPEN_CARD, signup_policy
from wordstats.store.players import all_players


def pupils_among(session: Session, *which: ColumnElement[bool]) -> list[Player]:
    """Not the owner, and not another teacher, whom an import may have brought. Where there are
    groups, that is anyone with an adult's words who has never been in one, and has no card."""
    owner = signup_policy(session).owner
    players = [p for p in all_players(session, *which) if p is not owner and not p.is_stand_in]
    known = set(session.scalars(select(Membership.player_id)))
    if not known:
        return players
    known.update(filter(None, session.scalars(select(Link.player_id).where(OPEN_CARD))))
    return [player for player in players if player.id in known or player.vocabulary != ADULT]
