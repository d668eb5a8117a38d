"""Running counts of played words, changed in the same transaction as the words themselves."""

import sqlite3
from collections.abc import Collection
from typing import Any

from sqlalchemy import Date, Select, bindparam, delete, func, insert, select, text, update
from sqlalchemy.orm import Session

from wordstats.model import Game, PlayedWord, Player, WordTally, WordTotal
from wordstats.store.shared_rows import change_shared_row, check_has_everything

# As text, because SQLAlchemy spells this differently for each database and SQL does not.
_ADD = """
    INSERT INTO {table} ({key}, times, first_on, spelling) VALUES ({values}, 1, :day, :spelling)
    ON CONFLICT ({key}) DO UPDATE SET
        times = {table}.times + 1,
        first_on = CASE WHEN excluded.first_on < {table}.first_on
            THEN excluded.first_on ELSE {table}.first_on END,
        spelling = CASE WHEN {table}.spelling IS NULL OR excluded.spelling > {table}.spelling
            THEN excluded.spelling ELSE {table}.spelling END
"""
_ADD_TO_TALLY, _ADD_TO_TOTAL = (
    text(_ADD.format(table=table, key=key, values=values)).bindparams(bindparam("day", type_=Date))
    for table, key, values in [
        ("word_tallies", "player_id, word", ":player_id, :word"),
        ("word_totals", "word", ":word"),
    ]
)
# It goes before the tally, whose absence shows that the word is new to the player.
_ADD_TO_VOCABULARY = text("""
    UPDATE players SET unique_words = unique_words + 1 WHERE id = :player_id
    AND NOT EXISTS (SELECT 1 FROM word_tallies WHERE player_id = :player_id AND word = :word)
""")
_COUNTS = ("word", "times", "first_on", "spelling")


def count_word(session: Session, game: Game, played: PlayedWord) -> None:
    """A sealed game's words are counted when its round is over."""
    if game.is_sealed:
        return
    connection = session.connection()
    values = {
        "player_id": game.player_id,
        "word": played.word,
        "day": game.local_date,
        "spelling": played.spelling,
    }
    if isinstance(driver := connection.connection.driver_connection, sqlite3.Connection):
        _count_directly(driver, {**values, "day": game.local_date.isoformat()})
        return
    connection.execute(_ADD_TO_VOCABULARY, values)
    connection.execute(_ADD_TO_TALLY, values)
    change_shared_row(session, played.word, _ADD_TO_TOTAL, values)


def _count_directly(driver: sqlite3.Connection, values: dict[str, object]) -> None:
    """The way round through SQLAlchemy is a sixth of what a word costs a server."""
    for statement in (_ADD_TO_VOCABULARY, _ADD_TO_TALLY, _ADD_TO_TOTAL):
        driver.execute(statement.text, values)


def recount(session: Session, words: Collection[str] | None = None) -> None:
    """Count these words (or all) again from the games, after games have come or gone."""
    session.flush()
    tallies, fresh = delete(WordTally), _from_games()
    if words is not None:
        tallies = tallies.where(WordTally.word.in_(words))
        fresh = fresh.where(PlayedWord.word.in_(words))
    session.execute(tallies)
    session.execute(insert(WordTally).from_select(("player_id", *_COUNTS), fresh))
    add_up(session)


def add_up(session: Session) -> None:
    """Work out again what follows from the players' tallies."""
    check_has_everything(session)
    session.flush()
    session.execute(delete(WordTotal))
    session.execute(insert(WordTotal).from_select(_COUNTS, _from_tallies()))
    session.execute(update(Player).values(unique_words=_different_words().scalar_subquery()))


def kept(session: Session, player_id: int) -> dict[str, int]:
    tallies = select(WordTally.word, WordTally.times).filter_by(player_id=player_id)
    return {word: times for word, times in session.execute(tallies)}  # noqa: C416


def are_right(session: Session) -> bool:
    """Whether every kept count equals a recount."""
    pairs: list[tuple[Select[*tuple[Any, ...]], Select[*tuple[Any, ...]]]] = [
        (select(*(WordTally.__table__.c[name] for name in ("player_id", *_COUNTS))), _from_games()),
        (select(*(WordTotal.__table__.c[name] for name in _COUNTS)), _from_tallies()),
        (
            select(Player.id, Player.unique_words),
            select(Player.id, _different_words().scalar_subquery()),
        ),
    ]
    return all(set(session.execute(ours)) == set(session.execute(fresh)) for ours, fresh in pairs)


def _from_games() -> Select[*tuple[Any, ...]]:
    key = Game.player_id, PlayedWord.word
    counts = func.count(), func.min(Game.local_date), func.max(PlayedWord.spelling)
    return select(*key, *counts).join_from(PlayedWord, Game).where(~Game.is_sealed).group_by(*key)


def _from_tallies() -> Select[*tuple[Any, ...]]:
    counts = func.sum(WordTally.times), func.min(WordTally.first_on), func.max(WordTally.spelling)
    return select(WordTally.word, *counts).group_by(WordTally.word)


def _different_words() -> Select[int]:
    return select(func.count()).where(WordTally.player_id == Player.id)
