"""Keeping a game that another computer hosted."""

from sqlalchemy import select

from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.model.oxo import Occupant, OxoGame, OxoSeat
from wordstats.play.oxo.snapshot import OxoSnapshot
from wordstats.store.players import player_with_id


def record_away_game(household: Household, actor: Actor, game: OxoSnapshot) -> None:
    """It must be finished. It keeps the UUID that it has there."""
    assert game.outcome
    player_id, mark, now = actor.own_id(), game.yours[0], household.clock.now()
    with household.db.writing() as session:
        player_with_id(session, player_id)
        if known := session.scalar(select(OxoGame).filter_by(uuid=game.uuid)):
            if known.seat(mark.other).player_id != player_id:
                known.seat(mark).player_id = known.seat(mark).player_id or player_id
            return
        seats = [
            OxoSeat(mark=mark, occupant=Occupant.PERSON, player_id=player_id),
            OxoSeat(mark=mark.other, occupant=Occupant.REMOTE, label=game.seats[mark.other].name),
        ]
        copy = OxoGame(uuid=game.uuid, seed="", started_at=now, local_date=now.date(), seats=seats)
        copy.stored_moves = ""
        for number, move in enumerate(game.moves, 1):
            copy.move(copy.board.turn, move, number, now)
        if not copy.outcome and game.outcome.winner:
            copy.resign(game.outcome.winner.other, now)
        session.add(copy)
