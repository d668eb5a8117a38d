"""A rematch that an earlier release let someone win without ever seeing it."""

import pytest
from sqlalchemy import select

from tests.support.history import roll_back
from wordstats.household.transfer import export_to, import_from
from wordstats.model.link import Link, Role
from wordstats.model.oxo import Occupant, OxoGame, OxoSeat
from wordstats.rules.oxo import Mark
from wordstats.store.database import Database


@pytest.mark.parametrize(
    ("friends_mark", "moves", "has_looked", "is_dropped"),
    [
        (Mark.X, "", False, True),
        (Mark.O, "b2", False, True),
        (Mark.X, "", True, False),
        (Mark.X, "b2", False, False),
        (Mark.O, "b2 a1", False, False),
    ],
)
def test_it_is_dropped_for_good(
    household, db_place, alice, clock, file, friends_mark, moves, has_looked, is_dropped
):
    now = clock.now()

    def resigned():
        friend = OxoSeat(mark=friends_mark, occupant=Occupant.REMOTE, label="bob")
        friend.seen_at = now if has_looked else None
        host = OxoSeat(mark=friends_mark.other, occupant=Occupant.PERSON, player_id=alice.id)
        game = OxoGame.between([host, friend], "seed", now)
        game.stored_moves = moves
        game.resign(host.mark, now)
        return game

    with household.db.writing() as session:
        session.add_all([first := resigned(), rematch := resigned()])
        session.flush()
        first.rematch_id = rematch.id
        session.add(Link(token_hash="x", role=Role.SEAT, created_at=now, oxo_game_id=rematch.id))
    export_to(household, file)
    roll_back(household.db, "0010")
    Database(db_place).close()
    assert import_from(household, file).skipped["oxo_games"] == is_dropped
    with household.db.reading() as session:
        left = session.scalars(select(OxoGame.rematch_id).order_by(OxoGame.id)).all()
    assert left == ([None] if is_dropped else [rematch.id, None])
