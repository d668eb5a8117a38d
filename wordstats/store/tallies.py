"""Running counts of played words, changed in the same transaction as the words themselves."""

from collections.abc import Mapping

from sqlalchemy import delete, func, select, text
from sqlalchemy.orm import Session

from wordstats.model import Game, PlayedWord, Player, WordTally, WordTotal

# As text, because SQLAlchemy spells this differently for each database and SQL does not.
_ADD_TO_TALLY = text(
    "INSERT INTO word_tallies (player_id, word, times) VALUES (:player_id, :word, :times) "
    "ON CONFLICT (player_id, word) DO UPDATE SET times = word_tallies.times + excluded.times "
    "RETURNING times"
)
_ADD_TO_TOTAL = text(
    "INSERT INTO word_totals (word, times) VALUES (:word, :times) "
    "ON CONFLICT (word) DO UPDATE SET times = word_totals.times + excluded.times"
)


def adjust(session: Session, player: Player, changes: Mapping[str, int]) -> None:
    """Count each word so many times more (or fewer) for a player."""
    connection = session.connection()
    for word, times in changes.items():
        values = {"player_id": player.id, "word": word, "times": times}
        now = connection.execute(_ADD_TO_TALLY, values).scalar_one()
        connection.execute(_ADD_TO_TOTAL, values)
        if now in (0, times):
            player.unique_words += 1 if now else -1
    if min(changes.values(), default=0) < 0:
        session.execute(delete(WordTally).filter_by(player_id=player.id, times=0))
        session.execute(delete(WordTotal).filter_by(times=0))


def recount(session: Session, player: Player) -> dict[str, int]:
    """What a player's tallies should be, from the games themselves."""
    counts = (
        select(PlayedWord.word, func.count())
        .join(Game)
        .where(Game.player_id == player.id)
        .group_by(PlayedWord.word)
    )
    return {word: times for word, times in session.execute(counts)}  # noqa: C416


def kept(session: Session, player: Player) -> dict[str, int]:
    tallies = select(WordTally.word, WordTally.times).filter_by(player_id=player.id)
    return {word: times for word, times in session.execute(tallies)}  # noqa: C416
