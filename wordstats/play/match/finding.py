"""Finding matches: those to list, and the lobby that a rematch should lead to."""

from datetime import datetime, timedelta

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session, joinedload

from wordstats.common.errors import NotFoundError
from wordstats.model import Player
from wordstats.model.base import UtcTime
from wordstats.model.match import ABANDONED_AFTER, Match, MatchEntry
from wordstats.rules.match import Stage
from wordstats.rules.viewer import Viewer
from wordstats.store.database import storable_id
from wordstats.store.groups import groups_of, visible_to

_LISTED_FOR = timedelta(hours=1)  # After its host was last in the lobby.
_NO_SUCH_MATCH = "There is no such match. Look for open ones on the home page."


# These are built once, since pages ask them every few seconds.
_ATTENDED = func.coalesce(Match.host_seen_at, Match.created_at)
_RECENT = (
    select(Match)
    .where(
        (Match.started_at.is_(None) & (bindparam("attended_since", type_=UtcTime) < _ATTENDED))
        | (Match.started_at > bindparam("started_since"))
    )
    .order_by(Match.id)
)
_BY_ID = select(Match).where(Match.id == bindparam("id"))
_WITH_PLAYERS = _BY_ID.options(joinedload(Match.entries).joinedload(MatchEntry.player))
_OWN_ENTRY = (MatchEntry.match_id == Match.id) & (MatchEntry.player_id == bindparam("player"))
_OF_CONCERN = (
    _RECENT.add_columns(MatchEntry.put_out)
    .outerjoin(MatchEntry, _OWN_ENTRY)
    .where(
        MatchEntry.player_id.is_not(None)
        | (Match.host_id == bindparam("player"))
        | (Match.id == bindparam("also"))
    )
)
_ENTERED = Match.entries.any((MatchEntry.player_id == bindparam("player")) & ~MatchEntry.put_out)
_LAST_PLAYED = (
    select(Match)
    .where(_ENTERED | (Match.host_id == bindparam("player")), Match.started_at.is_not(None))
    .order_by(Match.id.desc())
    .limit(1)
)


def match_with_id(session: Session, match_id: int) -> Match:
    if match := session.scalar(_BY_ID, {"id": storable_id(match_id)}):
        return match
    raise NotFoundError(_NO_SUCH_MATCH)


def check_is_open_to(session: Session, match: Match, viewer: Viewer) -> None:
    """Another class's match is refused just as if there were none."""
    if not is_open_to(session, match, viewer):
        raise NotFoundError(_NO_SUCH_MATCH)


def is_open_to(session: Session, match: Match, viewer: Viewer) -> bool:
    """A group's match is for its pupils, and any other for those who can see its host. Once it is
    over, someone who took no part must also be able to see all who did."""
    if not viewer.is_guest or match.is_shared_with(viewer.player_id):
        return True
    if match.entry_of(viewer.player_id) and match.stored_stage is not Stage.OVER:
        return True  # To be told that they were put out.
    must_see = set()
    if match.group_id:
        if match.group_id not in session.scalars(groups_of(viewer.player_id or 0)).all():
            return False
    elif match.host_id and not match.by_owner:
        must_see.add(match.host_id)
    if match.stored_stage is Stage.OVER or not (match.group_id or match.host_id or match.by_owner):
        must_see |= {entry.player_id for entry in match.entries}
    seen = select(Player.id).where(Player.id.in_(must_see), visible_to(viewer.player_id))
    return not must_see or must_see == set(session.scalars(seen))


def load_players(session: Session, match: Match) -> None:
    """In one query, where each entry would otherwise make its own."""
    session.scalars(_WITH_PLAYERS, {"id": match.id}).unique().all()


def live_matches(session: Session, now: datetime) -> list[Match]:
    """Lobbies and running matches, oldest first."""
    recent = session.scalars(_RECENT, _since(now))
    return [match for match in recent if match.stage(now) is not Stage.OVER]


def live_matches_of(
    session: Session, player_id: int, also: Match | None, now: datetime
) -> list[tuple[Match, bool | None]]:
    """Those that they joined or host, each with whether they are put out: None if not joined."""
    asked = {"player": player_id, "also": also.id if also else 0, **_since(now)}
    rows = session.execute(_OF_CONCERN, asked)
    return [(match, put_out) for match, put_out in rows if match.stage(now) is not Stage.OVER]


def _since(now: datetime) -> dict[str, datetime]:
    return {"attended_since": now - ABANDONED_AFTER, "started_since": now - _LISTED_FOR}


def listed_for(session: Session, viewer: Viewer, now: datetime) -> list[Match]:
    """Of those that are open to them: their own, all that are running, and each host's latest lobby
    for each group, so none can crowd the list."""
    player_id = viewer.player_id
    matches = [match for match in live_matches(session, now) if is_open_to(session, match, viewer)]
    fresh = [m for m in matches if not m.started_at and now - m.last_attended < _LISTED_FOR]
    latest = list({(match.host_id, match.group_id): match for match in fresh}.values())
    return [
        match
        for match in matches
        if match.started_at
        or match in latest
        or match.host_id == player_id
        or match.has_in(player_id)
    ]


def lobbies_of(
    session: Session, host_id: int | None, group_id: int | None, now: datetime
) -> list[Match]:
    """The newest first."""
    theirs = (
        m for m in live_matches(session, now) if (m.host_id, m.group_id) == (host_id, group_id)
    )
    lobbies = [match for match in theirs if not match.started_at]
    return lobbies[::-1] if host_id else []


def is_a_rematch(session: Session, match: Match) -> bool:
    return session.scalar(select(Match.id).filter_by(rematch_id=match.id).limit(1)) is not None


def last_in_line(session: Session, match: Match) -> Match:
    """The match itself, or its rematch, or that one's."""
    while match.rematch_id:
        match = session.get_one(Match, match.rematch_id)
    return match


def last_played_by(session: Session, player_id: int) -> Match | None:
    return session.scalar(_LAST_PLAYED, {"player": player_id})
