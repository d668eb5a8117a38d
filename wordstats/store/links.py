"""Closing links, passing them on in a merge, and reading the sign-up policy."""

from datetime import datetime

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import Session

from wordstats.model.link import Link, LinkState, Role, SignupPolicy

CAME_IN = (LinkState.OPEN, LinkState.SIGNED_OUT)
OPEN_CARD = Link.code_hash.is_not(None) & (Link.state == LinkState.OPEN)
_POLICY_ID = 1


def signup_policy(session: Session) -> SignupPolicy:
    """Add it to the session to keep a change. Until then it is open."""
    return session.get(SignupPolicy, _POLICY_ID) or SignupPolicy(id=_POLICY_ID, is_open=True)


def close_links(
    session: Session, which: ColumnElement[bool], why: LinkState, now: datetime
) -> None:
    """One that was signed out of is closed again, so that signing out first is no way round.
    So is a removed player's that is revoked, or undoing the removal would open it."""
    states = [LinkState.OPEN, LinkState.ASKED, LinkState.SIGNED_OUT]
    closable = Link.state.in_([*states, LinkState.REMOVED] if why is LinkState.REVOKED else states)
    session.execute(update(Link).where(which, closable).values(state=why, closed_at=now))


def pass_links_on(session: Session, old_id: int, kept_id: int) -> None:
    """For a merge."""
    for link in session.scalars(select(Link).filter_by(player_id=old_id)).all():
        link.player_id, link.merged_ids = kept_id, f"{link.merged_ids or ''} {old_id}".strip()
    session.flush()


def shut_out_player(session: Session, player_id: int, now: datetime) -> None:
    theirs = (Link.role == Role.PLAYER) & (Link.player_id == player_id)
    devices = list(session.scalars(select(Link.device).where(theirs, Link.state.in_(CAME_IN))))
    close_links(
        session, Link.device.in_(devices) & (Link.role == Role.INVITATION), LinkState.ENDED, now
    )
    # Only a request: that says nothing against the device that it came from.
    close_links(session, theirs & (Link.state == LinkState.ASKED), LinkState.DECLINED, now)
    close_links(session, theirs, LinkState.REMOVED, now)
