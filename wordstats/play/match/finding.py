"""Finding matches: those to list, and the lobby that a rematch should lead to."""

from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordstats.model.match import ABANDONED_AFTER, Match, MatchEntry
from wordstats.rules.match import Stage

_LISTED_FOR = timedelta(hours=1)  # After its host was last in the lobby.


def live_matches(session: Session, now: datetime) -> list[Match]:
    """Lobbies and running matches, oldest first."""
    attended = func.coalesce(Match.host_seen_at, Match.created_at)
    waiting = Match.started_at.is_(None) & (attended > now - ABANDONED_AFTER)
    matches = select(Match).where(waiting | (Match.started_at > now - _LISTED_FOR))
    return [
        m for m in session.scalars(matches.order_by(Match.id)) if m.stage(now) is not Stage.OVER
    ]


def listed_for(session: Session, player_id: int | None, now: datetime) -> list[Match]:
    """Their own, all that are running, and each host's latest lobby, so none can crowd the list."""
    matches = live_matches(session, now)
    fresh = [m for m in matches if not m.started_at and now - m.last_attended < _LISTED_FOR]
    latest = list({match.host_id: match for match in fresh}.values())
    return [
        match
        for match in matches
        if match.started_at
        or match in latest
        or match.host_id == player_id
        or match.has_in(player_id)
    ]


def lobbies_of(session: Session, host_id: int | None, now: datetime) -> list[Match]:
    """The newest first."""
    lobbies = [m for m in live_matches(session, now) if not m.started_at and m.host_id == host_id]
    return lobbies[::-1] if host_id else []


def is_a_rematch(session: Session, match: Match) -> bool:
    return session.scalar(select(Match.id).filter_by(rematch_id=match.id).limit(1)) is not None


def last_in_line(session: Session, match: Match) -> Match:
    """The match itself, or its rematch, or that one's."""
    while match.rematch_id:
        match = session.get_one(Match, match.rematch_id)
    return match


def last_played_by(session: Session, player_id: int) -> Match | None:
    entered = Match.entries.any((MatchEntry.player_id == player_id) & ~MatchEntry.put_out)
    matches = select(Match).where(
        entered | (Match.host_id == player_id), Match.started_at.is_not(None)
    )
    return session.scalar(matches.order_by(Match.started_at.desc(), Match.id.desc()).limit(1))
