"""Locking whoever a game belongs to, when only the database knows who that is."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import InstrumentedAttribute, Session

from wordstats.store.database import MAX_ID, Database


@contextmanager
def writing_for_owners(
    db: Database,
    owner: InstrumentedAttribute[Any],
    game: InstrumentedAttribute[int],
    game_id: int,
    wait: float | None,
) -> Iterator[Session]:
    """As `db.writing`, for each player in the column `owner` where `game` is `game_id`."""
    if db.locks_players and 0 < game_id <= MAX_ID:
        owners = select(owner).where(game == game_id, owner.is_not(None))
        with db.reading() as session:
            players = set(session.scalars(owners))
        with db.writing(players, wait=wait) as session:
            # It may have changed hands before the locks were had, as when two players are merged.
            if set(session.scalars(owners)) == players:
                yield session
                return
    with db.writing(wait=wait) as session:
        yield session
