"""Bringing a database up to date, all or nothing."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, Engine

from wordstats.store.backup_folder import BEFORE_UPGRADE, BackupFolder
from wordstats.store.causes import failure, not_the_datas_fault
from wordstats.store.failures import damaged
from wordstats.store.location import Location
from wordstats.store.schema import REVISIONS, stored_revision


def alembic_config(connection: Connection | None = None) -> Config:
    package = Path(__file__).parent.parent
    installed = package / "_migrations"
    folder = installed if installed.is_dir() else package.parent / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(engine: Engine, location: Location, *, backs_up: bool = True) -> None:
    with ExitStack() as stack, migration_transaction(engine, location) as connection:
        # Read again under the lock: another process may have done the work meanwhile.
        revision = stored_revision(connection, location)
        if revision == REVISIONS[-1]:
            return
        if backs_up and revision and location.file:
            stack.enter_context(_backed_up(location.file))
        config = alembic_config(connection)
        config.attributes["upgraded_from"] = revision
        command.upgrade(config, "head")


@contextmanager
def _backed_up(database: Path) -> Iterator[None]:
    folder, now = BackupFolder(database), datetime.now().astimezone()
    with folder.locked():
        folder.adopt_earlier_copies(now.date())
        backup = folder.add(BEFORE_UPGRADE, now, is_checked=False)  # Someone is waiting.
    try:
        yield
    except Exception:
        folder.remove(backup)  # The database is as it was, and each new try would add a copy.
        raise


@contextmanager
def migration_transaction(engine: Engine, location: Location) -> Iterator[Connection]:
    with engine.execution_options(writes=True, is_long=True).connect() as connection:
        try:
            if location.file:
                # SQLite alters a table by replacing it, which would cascade to every child row.
                connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
            with connection.begin() as transaction:
                yield connection
                if not (location.file and _has_orphans(connection)):
                    return
                transaction.rollback()
            if _has_orphans(connection):
                raise damaged(location, "it has rows that belong to nothing")
            raise failure(location, not_the_datas_fault("an upgrade would have lost rows"))
        finally:
            connection.invalidate()  # With its foreign keys off, it must not be used again.


def _has_orphans(connection: Connection) -> bool:
    return connection.exec_driver_sql("PRAGMA foreign_key_check").first() is not None
