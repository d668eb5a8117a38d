"""Correcting the record: deleting a word game, or moving it to another player."""

from sqlalchemy import delete
from sqlalchemy.orm import Session

from wordstats.common.errors import MoveError
from wordstats.common.text import counted
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.overdue import catch_up
from wordstats.model import Game
from wordstats.model.match import MatchEntry
from wordstats.store import deletions, tallies
from wordstats.store.games import game_with_id
from wordstats.store.players import player_named
from wordstats.store.replays import flag_replays, remember_deleted
from wordstats.store.rounds import unseal_finished_rounds
from wordstats.store.undo.entries import ChangeKind, undoable


def describe_game(household: Household, actor: Actor, game_id: int) -> str:
    actor.check_owner()
    with household.db.reading() as session:
        game = game_with_id(session, game_id)
        return f"game {game.id} ({_facts(game)})"


def _facts(game: Game) -> str:
    words = counted(game.word_count, "word")
    when = f"the daily board of {game.daily_on}" if game.daily_on else game.local_date
    return f"{game.player.name}, {when}, {words}, score {game.score}"


def delete_game(household: Household, actor: Actor, game_id: int) -> None:
    actor.check_owner()
    now, kind = household.clock.now(), ChangeKind.DELETE_GAME
    with household.db.writing() as session:
        game = _game_to_correct(household, session, game_id)
        words = game.played
        with undoable(session, now, kind, str(game.id), _facts(game), player=game.player):
            deletions.remember_game(session, game)
            remember_deleted(session, game)
            session.delete(game)
            unseal_finished_rounds(session)
        tallies.recount(session, words)


def move_game(household: Household, actor: Actor, game_id: int, name: str) -> str:
    """Give a game to the player who really played it. Returns their name as it is kept."""
    actor.check_owner()
    now, kind = household.clock.now(), ChangeKind.MOVE_GAME
    with household.db.writing() as session:
        game = _game_to_correct(household, session, game_id)
        giver, taker = game.player, player_named(session, name)
        if game.is_sealed:
            raise MoveError("That game is a turn in a round. Finish or end the round first.")
        name = taker.name
        with undoable(session, now, kind, str(game.id), _facts(game), player=giver, other=name):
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
    catch_up(household, game)
    if game.is_in_a_match:
        raise MoveError(
            "That game is part of a match that is still running. Wait until it is over."
        )
    return game
