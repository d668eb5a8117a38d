"""Past games: choosing whose to look at, and correcting the record."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime
from typing import TYPE_CHECKING, TypedDict, Unpack

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError, LockedError, MoveError
from wordstats.common.notices import Remedy, Step
from wordstats.household.actor import OWNER, Actor
from wordstats.household.household import Household
from wordstats.household.named_player import player_to_use
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Game, Player
from wordstats.rules.rivals import COMPUTER
from wordstats.rules.settings import CHILD
from wordstats.rules.terms import Terms, milliseconds_between
from wordstats.rules.vocabulary import youngest
from wordstats.store import tallies
from wordstats.store.database import IN_PASSING_SECONDS
from wordstats.store.games import flag_replays, game_with_id
from wordstats.store.players import current_player, find_player, player_named, player_with_id
from wordstats.store.rounds import unseal_finished_rounds

if TYPE_CHECKING:
    from wordstats.statistics.base import Scope


class Filters(TypedDict, total=False):
    size: int | None
    minutes: int | None
    since: date | None
    search: str | None
    words: Dictionary | None


def scope_for(
    household: Household,
    name: str | None = None,
    *,
    actor: Actor = OWNER,
    everyone: bool = False,
    opponent: str | None = None,
    **filters: Unpack[Filters],
) -> "Scope":
    """Whose statistics to show: by default the actor's, or failing that the current player's."""
    from wordstats.statistics.base import Scope

    if everyone and name is not None:
        raise InputError(
            "That is one player, or all.", Remedy(Step.CHOOSE_ONE, ("player", "everyone"))
        )
    if everyone:
        actor.check_owner()
    actor.check_is_in()
    if words := filters.get("words"):
        from wordstats.household.word_lists import own_list_of

        own_list_of(words)
    settle_overdue(household)
    scope = Scope(today=household.clock.now().date(), library=household.library, **filters)
    with household.db.reading() as session:
        if opponent is not None:
            scope = replace(scope, opponent=_opponent_named(session, opponent))
        player: Player | None
        if name is not None:
            player = player_to_use(session, actor, name)
        elif actor.player_id is not None:
            player = player_with_id(session, actor.player_id)
        else:
            player = current_player(session)
        teacher = _teacher(session, actor) if everyone else None
        viewer = session.get(Player, actor.player_id) if actor.player_id else None
    vocabulary = youngest(each.vocabulary for each in (player, viewer) if each)
    scope = replace(scope, vocabulary=vocabulary)
    if teacher and teacher.settings.vocabulary != CHILD:
        scope = replace(scope, teacher_id=teacher.id)
    if everyone or player is None:
        return scope
    return replace(scope, player_id=player.id, name=player.name)


def _teacher(session: Session, actor: Actor) -> Player | None:
    """A command acts as no profile, so there it is whoever runs the server."""
    from wordstats.store.links import signup_policy

    if actor.player_id is None:
        return signup_policy(session).owner
    return player_with_id(session, actor.player_id)


def lists_to_show(household: Household, actor: Actor) -> list[str]:
    """The names that a view of one list can go by: this week's first."""
    from wordstats.household.word_lists import WordLists

    lists = WordLists(household, actor)
    this_week = lists.this_week()
    return sorted((info.name for info in lists.all()), key=lambda name: name != this_week)


def _opponent_named(session: Session, name: str) -> "Scope":
    from wordstats.statistics.base import Scope

    if name.strip().lower() == COMPUTER and not find_player(session, name):
        return Scope(name=f"the {COMPUTER}")
    other = player_named(session, name)
    return Scope(other.id, other.name)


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


def has_played(household: Household, actor: Actor) -> bool:
    player_id = actor.own_id()
    with household.db.reading() as session:
        return bool(session.scalar(select(Game.id).filter_by(player_id=player_id).limit(1)))


def describe_game(household: Household, actor: Actor, game_id: int) -> str:
    actor.check_owner()
    with household.db.reading() as session:
        game = game_with_id(session, game_id)
        return f"game {game.id} ({game.player.name}, {game.local_date}, score {game.score})"


def delete_game(household: Household, actor: Actor, game_id: int) -> None:
    actor.check_owner()
    with household.db.writing() as session:
        game = _game_to_correct(household, session, game_id)
        words = game.played
        session.delete(game)
        unseal_finished_rounds(session)
        tallies.recount(session, words)


def move_game(household: Household, actor: Actor, game_id: int, name: str) -> str:
    """Give a game to the player who really played it. Returns their name as it is kept."""
    from wordstats.model.match import MatchEntry

    actor.check_owner()
    with household.db.writing() as session:
        game = _game_to_correct(household, session, game_id)
        giver, taker = game.player, player_named(session, name)
        if game.is_sealed:
            raise MoveError("That game is a turn in a round. Finish or end the round first.")
        game.player = taker
        if giver is not taker:
            game.round_id = None
            session.execute(delete(MatchEntry).filter_by(game_id=game.id))
        tallies.recount(session, game.played)
        for board in game.boards:
            flag_replays(session, giver.id, board.fingerprint)
            flag_replays(session, taker.id, board.fingerprint)
        return taker.name


def _game_to_correct(household: Household, session: Session, game_id: int) -> Game:
    game = game_with_id(session, game_id)
    game.catch_up(household.clock.now())
    if game.is_in_a_match:
        raise MoveError(
            "That game is part of a match that is still running. Wait until it is over."
        )
    return game
