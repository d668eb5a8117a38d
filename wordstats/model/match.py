"""Several players on one board and one clock."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordstats.model.base import Base
from wordstats.model.game import Game
from wordstats.model.player import Player
from wordstats.rules.settings import Settings
from wordstats.rules.terms import Terms, milliseconds_between


class MatchEntry(Base):
    __tablename__ = "match_entries"

    match_id: Mapped[int] = mapped_column(
        ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    )
    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    game_id: Mapped[int | None] = mapped_column(
        ForeignKey("games.id", ondelete="SET NULL"), index=True
    )

    player: Mapped[Player] = relationship(lazy="joined", innerjoin=True)
    game: Mapped[Game | None] = relationship()


class Match(Base):
    """The occasion. What lasts of it is each player's own game."""

    __tablename__ = "matches"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    host_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))
    stored_settings: Mapped[dict[str, Any]] = mapped_column("settings", JSON)
    letters: Mapped[str]  # The board, in its notation.
    created_at: Mapped[datetime] = mapped_column(index=True)
    started_at: Mapped[datetime | None]
    rematch_id: Mapped[int | None]

    host: Mapped[Player] = relationship(lazy="joined", innerjoin=True)
    entries: Mapped[list[MatchEntry]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True
    )

    @property
    def settings(self) -> Settings:
        return Settings.from_json(self.stored_settings)

    @property
    def terms(self) -> Terms:
        return Terms.under(self.settings)

    def entry_of(self, player_id: int) -> MatchEntry | None:
        return next((entry for entry in self.entries if entry.player_id == player_id), None)

    def time_left_ms(self, now: datetime) -> int:
        """A match has one clock for everyone, so nobody's words move it."""
        used_ms = milliseconds_between(self.started_at or now, now)
        return max(self.terms.time_left_ms(used_ms, words_found=0) or 0, 0)
