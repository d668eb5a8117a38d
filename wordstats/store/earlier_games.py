"""Working out, for games from releases up to 2.0, the facts that those did not keep.

Migration 0010 runs this, and so does the import of an export up to version 4. It must go on
working on that revision's tables, so it uses no model.
"""

from bisect import bisect
from datetime import timedelta

import sqlalchemy as sa

_DAY = timedelta(days=1)
_MARGIN = timedelta(minutes=10)  # No game lasts longer.
_GAMES = sa.table(
    "games",
    sa.column("id", sa.Integer()),
    sa.column("state", sa.String()),
    sa.column("started_at", sa.DateTime()),
    sa.column("ended_at", sa.DateTime()),
    sa.column("local_date", sa.Date()),
)
_RESUMED = sa.text("UPDATE games SET resumed_on = :day WHERE id = :id").bindparams(
    sa.bindparam("day", type_=sa.Date())
)

# A board was dealt for a child if one had it in a game that deals, and no adult had it dealt alone.
_CHILDS_BOARDS = """
    UPDATE boards SET is_for_child = :yes
    WHERE game_id > :after AND type IN ('fair', 'rich') AND fingerprint IN (
        SELECT fingerprint FROM boards JOIN games ON games.id = boards.game_id
        WHERE vocabulary = 'child' AND mode IN ('normal', 'computer', 'turns', 'match')
            AND COALESCE(exclusion, '') NOT IN ('joined late', 'replay')
        EXCEPT SELECT fingerprint FROM boards JOIN games ON games.id = boards.game_id
        WHERE daily_on IS NOT NULL OR (vocabulary = 'adult' AND mode IN ('normal', 'computer'))
    )
"""
_ADULTS_ON_THEM = """
    UPDATE games SET exclusion = :reason
    WHERE id > :after AND exclusion IS NULL AND vocabulary = 'adult'
        AND id IN (SELECT game_id FROM boards WHERE number = 0 AND is_for_child)
"""
_RANKED_BY_POINTS = (
    "UPDATE games SET ranking = 'points' WHERE id > :after AND mode IN ('match', 'turns')"
)
# Refused words and long words came in the same release. A fair board with no long word is older.
_FIRST_OF_THAT_RELEASE = """
    SELECT MIN(started_at) FROM games WHERE id > :after AND (
        id IN (SELECT game_id FROM refused_words)
        OR id IN (SELECT game_id FROM boards WHERE long_word IS NOT NULL)
    )
"""
_OLDER_THAN_REFUSALS = f"""
    started_at <= (
        SELECT MAX(started_at) FROM games
        WHERE id > :after AND deal = 'fair'
            AND id IN (SELECT game_id FROM boards WHERE type = 'fair')
            AND (({_FIRST_OF_THAT_RELEASE}) IS NULL OR started_at < ({_FIRST_OF_THAT_RELEASE}))
    )
"""


def work_out(connection: sa.Connection, *, after: int = 0, is_from_1_0: bool) -> None:
    """For the games whose ids are above `after`."""
    values = {"after": after, "yes": True, "no": False, "reason": "a child's board"}
    unknown = "UPDATE games SET keeps_refusals = :no WHERE id > :after"
    if not is_from_1_0:
        unknown += f" AND {_OLDER_THAN_REFUSALS}"
    for statement in (_CHILDS_BOARDS, _ADULTS_ON_THEM, _RANKED_BY_POINTS, unknown):
        connection.execute(sa.text(statement), values)
    _date_resumed_games(connection, after)


def _date_resumed_games(connection: sa.Connection, after: int) -> None:
    """The player's time zone is not known, so only whole days count.

    A clock that ran out unseen was given the time at which somebody next used wordstats. So a game
    that ran its time is known to have been resumed only if another was begun in between.
    """
    games = _GAMES.c
    starts = sorted(connection.scalars(sa.select(games.started_at)))
    times = sa.select(games.id, games.state, games.local_date, games.started_at, games.ended_at)
    times = times.where(games.id > after, games.ended_at.is_not(None))
    for game_id, state, day, started_at, ended_at in connection.execute(times).all():
        if (days := (ended_at - started_at) // _DAY) < 1:
            continue
        between = bisect(starts, ended_at - _MARGIN) - bisect(starts, started_at + _MARGIN)
        if between or state != "time_up":
            connection.execute(_RESUMED, {"id": game_id, "day": day + days * _DAY})
