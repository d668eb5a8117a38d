"""Runs migrations, for wordstats itself (which passes a connection) or the alembic command."""

from alembic import context
from sqlalchemy import Connection

from wordstats.common.files import Folders
from wordstats.model.metadata import METADATA
from wordstats.store.connections import make_engine
from wordstats.store.location import Location
from wordstats.store.migrating import migration_transaction


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=METADATA, render_as_batch=True)
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    location = Location.parse(Folders.from_environment().database_place())
    if location.file:
        location.file.parent.mkdir(parents=True, exist_ok=True)
    with migration_transaction(make_engine(location), location) as own:
        run(own)
