"""What a player should hear of, whichever page they are on."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.signups import JoinRequest, Signups
from wordstats.model.match import Match
from wordstats.play.match import finding


class MatchNews(NamedTuple):
    id: int
    text: str


class News(NamedTuple):
    matches: list[MatchNews]
    requests: list[JoinRequest]  # Only the owner hears them.


def news_for(household: Household, actor: Actor) -> News:
    actor.check_is_in()
    requests = Signups(household, actor).requests() if actor.is_owner else []
    return News(_matches(household, actor) if actor.player_id else [], requests)


def _matches(household: Household, actor: Actor) -> list[MatchNews]:
    """Those that they are in or host, and the rematch of the last that they played."""
    player_id, now, news = actor.own_id(), household.clock.now(), []
    with household.db.reading() as session:
        rematch = _rematch_for(session, player_id)
        if rematch and not finding.is_open_to(session, rematch, actor.viewer):
            rematch = None
        for match, put_out in finding.live_matches_of(session, player_id, rematch, now):
            is_running = match.started_at is not None
            if put_out is None and match is rematch:
                text = "A rematch is under way." if is_running else "A rematch is open."
            elif put_out is False or match.host_id == player_id:
                text = f"{match.title} is {'under way' if is_running else 'waiting to start'}."
            else:
                continue
            news.append(MatchNews(match.id, text))
    return news


def _rematch_for(session: Session, player_id: int) -> Match | None:
    played = finding.last_played_by(session, player_id)
    return finding.last_in_line(session, played) if played and played.rematch_id else None
