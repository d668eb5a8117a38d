"""The end of a match. It is stored before anyone is shown it, and after every word in time."""

import time
from contextlib import suppress

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import LockedError
from wordstats.household.arrivals import POLL_SECONDS, arrivals_of
from wordstats.household.clock import moment_on
from wordstats.household.household import Household
from wordstats.model import Game
from wordstats.model.match import Match, MatchEntry
from wordstats.play.match import finding
from wordstats.store.owners import writing_for_owners

_PATIENCE_SECONDS = 0.5  # Long enough for a turn at the lock of a busy server.


def try_to_end(household: Household, match: Match) -> None:
    """For a reader who has found it due. If the database stays busy, a later one will try."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while _awaits_a_word(household, match):
        if time.monotonic() > deadline:
            return
        time.sleep(POLL_SECONDS)
    players = select(MatchEntry.player_id).filter_by(match_id=match.id)
    with (
        suppress(LockedError),
        writing_for_owners(household.db, players, _PATIENCE_SECONDS) as session,
    ):
        end_if_due(household, session, finding.match_with_id(session, match.id))


def end_if_due(household: Household, session: Session, match: Match) -> None:
    """With all of its games, so that no word can change the ranking."""
    now = moment_on(household.clock)
    if not match.is_due_to_end(now) or _awaits_a_word(household, match):
        return
    running = select(Game).where(Game.id.in_(_game_ids(match)), Game.in_a_match())
    for game in session.scalars(running).all():
        game.run_clock(now)
        game.run_out()  # If the system clock went forward and back, only some may have seen it.
    match.end(now)


def _awaits_a_word(household: Household, match: Match) -> bool:
    waiting = arrivals_of(household).first_for(_game_ids(match))
    return any(map(match.was_in_time, waiting.values()))


def _game_ids(match: Match) -> set[int]:
    return {entry.game_id for entry in match.entries if entry.game_id}
