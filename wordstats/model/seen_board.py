"""A board that a player knows, though they have no finished game on it."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from wordstats.model.base import Base


class SeenBoard(Base):
    """They were shown its words, or their game on it was deleted."""

    __tablename__ = "seen_boards"
    __table_args__ = ({"sqlite_with_rowid": False},)

    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    fingerprint: Mapped[str] = mapped_column(primary_key=True)
    seen_at: Mapped[datetime]
    # False after an unfinished game was deleted. That can be undone, so its words stay hidden.
    knows_its_words: Mapped[bool] = mapped_column(default=True)
