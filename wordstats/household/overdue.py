"""Ending the games whose time ran out while nobody was looking."""

from collections.abc import Mapping
from datetime import UTC, datetime

from sqlalchemy import select

from wordstats.common.errors import LockedError
from wordstats.household.arrivals import arrivals_of
from wordstats.household.clock import moment_on
from wordstats.household.household import Household
from wordstats.model import Game
from wordstats.rules.terms import Terms
from wordstats.rules.timing import Moment, is_overdue
from wordstats.store.database import IN_PASSING_SECONDS
from wordstats.store.rounds import unseal_finished_rounds

# Unlike "is not null", this lets SQLite use the index.
_RUN_BY_A_SERVER = Game.clock_origin > datetime(1900, 1, 1, tzinfo=UTC)


def catch_up(household: Household, game: Game) -> None:
    """Bring a server's clock up to date for someone who is not playing. It stops at the first
    move that is still waiting, so a game never ends ahead of a word that arrived in time."""
    if game.clock_origin:
        now = moment_on(household.clock)
        game.run_clock(now, arrivals_of(household).first_for([game.id]).get(game.id))


def settle_overdue(household: Household, *, patiently: bool = False) -> bool:
    """End the games whose time ran out on a server while nobody was connected.

    Readers do this in passing, so unless `patiently` it leaves any that are locked for the next
    time. Returns whether it left none.
    """
    overdue = _overdue(household)
    wait = None if patiently else IN_PASSING_SECONDS
    if not overdue:
        return True
    if not household.db.locks_players:
        return _settle(household, overdue, wait)
    # Ending a turn may open the whole of its round, so that takes every lock.
    turns = {game_id: None for game_id, player_id in overdue.items() if player_id is None}
    others = {game_id: player_id for game_id, player_id in overdue.items() if player_id}
    settled = [not turns or _settle(household, turns, wait)]
    if others and not _settle(household, others, IN_PASSING_SECONDS):
        wait = None if patiently else 0  # One at a time, so that only a stalled player's is left.
        settled += [_settle(household, dict([game]), wait) for game in others.items()]
    return all(settled)


def _overdue(household: Household) -> dict[int, int | None]:
    """Each game's id, and its player's unless it is sealed."""
    zero = Game.clock_origin, Game.clock_uptime, Game.clock_boot
    so_far = Game.time_used_ms, Game.word_count
    clocks = select(Game.id, Game.player_id, Game.is_sealed, *zero, *so_far, *Game.term_columns())
    with household.db.reading() as session:
        games = session.execute(clocks.where(_RUN_BY_A_SERVER)).all()
    now, overdue = moment_on(household.clock), {}
    for game in games:
        start = Moment(game.clock_origin, game.clock_uptime, game.clock_boot)
        if is_overdue(Terms.of(game), start, now, game.time_used_ms, game.word_count):
            overdue[game.id] = None if game.is_sealed else game.player_id
    return overdue


def _settle(household: Household, overdue: Mapping[int, int | None], wait: float | None) -> bool:
    games = select(Game).where(Game.id.in_(overdue))
    players = [] if None in overdue.values() else list(filter(None, overdue.values()))
    if players:  # A game may have been given to someone else since.
        games = games.where(Game.player_id.in_(players))
    try:
        with household.db.writing(players, wait=wait) as session:
            settled = session.scalars(games).all()
            for game in settled:
                catch_up(household, game)
            if not players:
                unseal_finished_rounds(session)
    except LockedError:
        if wait is None:
            raise
        return False
    return all(game.state.is_over for game in settled)
