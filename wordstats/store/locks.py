"""PostgreSQL's locks for writers: on the whole database, or on a few players."""

from collections.abc import Collection

from sqlalchemy import Connection

_EVERYTHING = 0x776F7264  # Any number will do, if every wordstats uses the same one.


def take_locks(connection: Connection, players: Collection[int], seconds: float) -> None:
    """Held until the transaction ends. With no players, no other writer is at work."""
    # In one order, so that no two writers each hold what the other waits for.
    locks = [f"pg_advisory_xact_lock({_EVERYTHING}, {id_:d})" for id_ in sorted(set(players))]
    locks.append(f"pg_advisory_xact_lock{'_shared' if players else ''}({_EVERYTHING})")
    connection.exec_driver_sql(
        f"SET LOCAL lock_timeout = '{seconds}s'; SELECT " + "; SELECT ".join(locks)
    )
