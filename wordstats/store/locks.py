"""PostgreSQL's locks for writers: on the whole database, or on a few players."""

from collections.abc import Collection

_EVERYTHING = 0x776F7264  # Any number will do, if every wordstats uses the same one.
_STALLED_AFTER_SECONDS = 0.25

# While a writer queues for everything, all who come later queue behind it. That is what gets it
# a turn on a busy server, but it must not do so behind a writer who has stalled.
_LOCK_EVERYTHING = f"""
    DO $$ BEGIN
        WHILE NOT pg_try_advisory_xact_lock({_EVERYTHING}) LOOP
            IF clock_timestamp() > statement_timestamp() + interval '{{wait}}' THEN
                RAISE lock_not_available;
            END IF;
            PERFORM pg_stat_clear_snapshot();
            IF EXISTS (
                SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
                WHERE locktype = 'advisory' AND objid = {_EVERYTHING} AND granted
                    AND datname = current_database() AND state = 'idle in transaction'
                    AND state_change < clock_timestamp() - interval '{_STALLED_AFTER_SECONDS}s'
            ) THEN
                PERFORM pg_sleep(0.02);
            ELSE
                BEGIN
                    PERFORM pg_advisory_xact_lock({_EVERYTHING});
                EXCEPTION WHEN lock_not_available THEN
                END;
            END IF;
        END LOOP;
    END $$
"""


def locking(players: Collection[int], seconds: float) -> list[str]:
    """SQL that takes a writer's locks, until its transaction ends. No players means everything."""
    if not players:
        return [
            time_limit("lock_timeout", min(seconds, _STALLED_AFTER_SECONDS)),
            _LOCK_EVERYTHING.format(wait=_duration(seconds)),
        ]
    return [
        time_limit("lock_timeout", seconds),
        # In one order, so that no two writers each hold what the other waits for.
        *(f"SELECT pg_advisory_xact_lock({_EVERYTHING}, {id_:d})" for id_ in sorted(players)),
        f"SELECT pg_advisory_xact_lock_shared({_EVERYTHING})",
    ]


def time_limit(setting: str, seconds: float) -> str:
    return f"SET LOCAL {setting} = '{_duration(seconds)}'"


def _duration(seconds: float) -> str:
    return f"{max(round(seconds * 1000), 1)}ms"  # To PostgreSQL, 0 means for ever.
