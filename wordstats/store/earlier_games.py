"""Working out, for games from releases up to 2.0, the facts that those did not keep.

Migration 0010 runs this, and so does the import of an export up to version 4. It must go on
working on that revision's tables, so it uses no model.
"""

from datetime import timedelta

import sqlalchemy as sa

_DAY = timedelta(days=1)
_GAMES = sa.table(
    "games",
    sa.column("id", sa.Integer()),
    sa.column("mode", sa.String()),
    sa.column("looking", sa.String()),
    sa.column("started_at", sa.DateTime()),
    sa.column("ended_at", sa.DateTime()),
    sa.column("local_date", sa.Date()),
)
_RESUMED = sa.text("UPDATE games SET resumed_on = :day WHERE id = :id").bindparams(
    sa.bindparam("day", type_=sa.Date())
)

# The first game on a board, or another of its round or match, tells whom it was dealt for.
_CHILDS_BOARDS = """
    UPDATE boards SET is_for_child = :yes
    WHERE game_id > :after AND type IN ('fair', 'rich') AND fingerprint IN (
        SELECT fingerprint FROM boards JOIN games ON games.id = boards.game_id
        WHERE vocabulary = 'child' AND mode IN ('normal', 'computer', 'turns', 'match')
            AND COALESCE(exclusion, '') NOT IN ('joined late', 'replay')
        EXCEPT SELECT fingerprint FROM boards JOIN games ON games.id = boards.game_id
        WHERE daily_on IS NOT NULL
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
    """The player's time zone is not known, so only whole days count. A game whose clock ran out
    unseen was given the time at which somebody noticed, which says nothing."""
    games = _GAMES.c
    times = sa.select(games.id, games.local_date, games.started_at, games.ended_at)
    times = times.where(games.id > after, games.ended_at.is_not(None))
    times = times.where(games.mode != "match", games.looking.is_(None))
    for game_id, day, started_at, ended_at in connection.execute(times).all():
        if (days := (ended_at - started_at) // _DAY) > 0:
            connection.execute(_RESUMED, {"id": game_id, "day": day + days * _DAY})
