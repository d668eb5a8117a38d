"""Ending the games whose time ran out while nobody was looking."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import select

from wordstats.common.errors import LockedError
from wordstats.household.household import Household
from wordstats.model import Game
from wordstats.rules.terms import Terms, milliseconds_between
from wordstats.store.database import IN_PASSING_SECONDS
from wordstats.store.rounds import unseal_finished_rounds


def settle_overdue(household: Household, *, patiently: bool = False) -> bool:
    """End the games whose time ran out on a server while nobody was connected.

    Readers do this in passing, so unless `patiently` it leaves any that are locked for the next
    time. Returns whether it left none.
    """
    now = household.clock.now()
    overdue = _overdue(household, now)
    wait = None if patiently else IN_PASSING_SECONDS
    if not overdue:
        return True
    if not household.db.locks_players:
        return _settle(household, overdue, now, wait)
    # Ending a turn may open the whole of its round, so that takes every lock.
    turns = {game_id: None for game_id, player_id in overdue.items() if player_id is None}
    others = {game_id: player_id for game_id, player_id in overdue.items() if player_id}
    settled = [not turns or _settle(household, turns, now, wait)]
    if others and not _settle(household, others, now, IN_PASSING_SECONDS):
        wait = None if patiently else 0  # One at a time, so that only a stalled player's is left.
        settled += [_settle(household, dict([game]), now, wait) for game in others.items()]
    return all(settled)


def _overdue(household: Household, now: datetime) -> dict[int, int | None]:
    """Each game's id, and its player's unless it is sealed."""
    whose = Game.id, Game.player_id, Game.is_sealed
    clocks = select(*whose, Game.clock_origin, Game.word_count, *Game.term_columns())
    overdue = {}
    with household.db.reading() as session:
        for game_id, player_id, is_sealed, origin, words, *terms in session.execute(
            clocks.where(Game.clock_origin < now)
        ):
            left = Terms(*terms).time_left_ms(milliseconds_between(origin, now), words)
            if left is not None and left <= 0:
                overdue[game_id] = None if is_sealed else player_id
    return overdue


def _settle(
    household: Household, overdue: Mapping[int, int | None], now: datetime, wait: float | None
) -> bool:
    games = select(Game).where(Game.id.in_(overdue))
    players = [] if None in overdue.values() else list(filter(None, overdue.values()))
    if players:  # A game may have been given to someone else since.
        games = games.where(Game.player_id.in_(players))
    try:
        with household.db.writing(players, wait=wait) as session:
            for game in session.scalars(games):
                game.catch_up(now)
            if not players:
                unseal_finished_rounds(session)
    except LockedError:
        if wait is None:
            raise
        return False
    return True
