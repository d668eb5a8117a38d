"""Bringing a database up to date, all or nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, Engine

from wordstats.store.backup import copy_database
from wordstats.store.failures import failure
from wordstats.store.location import Location
from wordstats.store.schema import REVISIONS, stored_revision


def alembic_config(connection: Connection | None = None) -> Config:
    package = Path(__file__).parent.parent
    installed = package / "_migrations"
    folder = installed if installed.is_dir() else package.parent / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(engine: Engine, location: Location) -> None:
    with migration_transaction(engine, location) as connection:
        # Read again under the lock: another process may have done the work meanwhile.
        revision = stored_revision(connection, location)
        if revision == REVISIONS[-1]:
            return
        if revision and (file := location.file):
            copy_database(file, file.with_name(f"{file.name}.{revision}.backup"))
        command.upgrade(alembic_config(connection), "head")


@contextmanager
def migration_transaction(engine: Engine, location: Location) -> Iterator[Connection]:
    with engine.execution_options(writes=True, is_long=True).connect() as connection:
        try:
            if location.file:
                # SQLite alters a table by replacing it, which would cascade to every child row.
                connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
            with connection.begin():
                yield connection
                if location.file and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise failure(location, "has rows that belong to nothing. Restore a backup.")
        finally:
            connection.invalidate()  # With its foreign keys off, it must not be used again.
