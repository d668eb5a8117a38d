"""What a player should hear of, whichever page they are on."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.signups import JoinRequest, Signups
from wordstats.model.assignment import Assignment
from wordstats.model.match import Match
from wordstats.play.match import finding
from wordstats.store.spelling_tests import open_tests


class MatchNews(NamedTuple):
    id: int
    text: str


class News(NamedTuple):
    matches: list[MatchNews]
    requests: list[JoinRequest]  # Only the owner hears them.
    tests: list[int]  # See `hiding_tests`.
    may_be_tested: bool  # Whether any work has been set here.


def news_for(household: Household, actor: Actor) -> News:
    actor.check_is_in()
    requests = Signups(household, actor).requests() if actor.is_owner else []
    matches = _matches(household, actor) if actor.player_id else []
    with household.db.reading() as session:
        has_work = bool(session.scalar(select(Assignment.id).filter_by(is_set=True).limit(1)))
    return News(matches, requests, hiding_tests(household, actor) if has_work else [], has_work)


def hiding_tests(household: Household, actor: Actor) -> list[int]:
    """The ids of the open tests whose words are hidden from the actor."""
    if actor.is_owner or actor.player_id is None:
        return []
    today = household.clock.now().date()
    with household.db.reading() as session:
        return [work.id for work in open_tests(session, actor.player_id, today)]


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
