"""Sparing each test's new database the work that an earlier one has done."""

from sqlalchemy import Engine, event
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.util import LRUCache


def share_compiled_statements():
    """Each engine would compile every statement again, which is a third of a short test.

    SQLAlchemy's caches have the engine's dialect in their keys, so two of a kind must be equal.
    """
    cache = LRUCache(5000)

    def kind(dialect):
        return type(dialect), dialect.paramstyle

    DefaultDialect.__eq__ = lambda self, other: (
        isinstance(other, DefaultDialect) and kind(self) == kind(other)
    )
    DefaultDialect.__hash__ = lambda self: hash(kind(self))

    @event.listens_for(Engine, "engine_connect")
    def use_the_shared_cache(connection):
        connection.execution_options(compiled_cache=cache)


def skip_flushing(connection):
    """Stands in for `flush_every_commit`. Only a power cut could tell the difference."""
    connection.execute("PRAGMA synchronous = OFF")
