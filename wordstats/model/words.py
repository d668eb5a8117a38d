"""Words that were played, and running counts of them."""

from datetime import date

from sqlalchemy import BigInteger, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from wordstats.model.base import Base, WordText
from wordstats.rules.refusal import Reason


class PlayedWord(Base):
    __tablename__ = "played_words"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    word: Mapped[str] = mapped_column(WordText, primary_key=True)
    number: Mapped[int]  # Its turn in the game, from 0.
    board_number: Mapped[int]
    at_ms: Mapped[int] = mapped_column(BigInteger)  # Time into the game.
    spelling: Mapped[str | None] = mapped_column(WordText)  # With its accents, if it has any.

    @property
    def written(self) -> str:
        return self.spelling or self.word


class RefusedWord(Base):
    __tablename__ = "refused_words"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)  # Its turn among the refusals, from 0.
    word: Mapped[str]
    reason: Mapped[Reason]
    board_number: Mapped[int]
    at_ms: Mapped[int] = mapped_column(BigInteger)


class WordTally(Base):
    """How often one player has played a word."""

    __tablename__ = "word_tallies"
    __table_args__ = ({"sqlite_with_rowid": False},)

    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    word: Mapped[str] = mapped_column(WordText, primary_key=True)
    times: Mapped[int]
    first_on: Mapped[date | None]
    spelling: Mapped[str | None] = mapped_column(WordText)


class WordTotal(Base):
    """How often anyone has played a word."""

    __tablename__ = "word_totals"
    __table_args__ = ({"sqlite_with_rowid": False},)

    word: Mapped[str] = mapped_column(WordText, primary_key=True)
    times: Mapped[int]
    first_on: Mapped[date | None]
    spelling: Mapped[str | None] = mapped_column(WordText)


Index("ix_word_tallies_ranking", WordTally.player_id, WordTally.times.desc(), WordTally.word)
Index("ix_word_totals_ranking", WordTotal.times.desc(), WordTotal.word)
