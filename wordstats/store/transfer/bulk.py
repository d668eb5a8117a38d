"""Storing rows that come by the million, where SQLAlchemy's care would triple the time."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from wordstats.model.base import Base
from wordstats.store.undo.recording import announce_insert


def insert_rows(
    connection: Connection,
    model: type[Base],
    columns: Sequence[str],
    rows: Sequence[tuple[Any, ...]],
) -> None:
    """Their values go to the driver as they are."""
    if not rows:
        return
    table = model.__tablename__
    announce_insert(connection, table)
    placeholders = ", ".join(
        ["?" if connection.dialect.paramstyle == "qmark" else "%s"] * len(columns)
    )
    connection.exec_driver_sql(
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({placeholders})", rows
    )
