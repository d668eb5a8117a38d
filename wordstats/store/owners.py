"""Locking whoever a game belongs to, when only the database knows who that is."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Select
from sqlalchemy.orm import Session

from wordstats.store.database import Database


@contextmanager
def writing_for_owners(
    db: Database, owners: Select[Any], wait: float | None = None, *, keeps_session: bool = False
) -> Iterator[Session]:
    """As `db.writing`, for the players that `owners` selects. A null there locks everything."""
    if db.locks_players:
        with db.reading() as session:
            players = set(session.scalars(owners))
        if None not in players:
            with db.writing(players, wait=wait, keeps_session=keeps_session) as session:
                # It may have changed hands before the locks were had, as when players are merged.
                if set(session.scalars(owners)) == players:
                    yield session
                    return
    with db.writing(wait=wait, keeps_session=keeps_session) as session:
        yield session
