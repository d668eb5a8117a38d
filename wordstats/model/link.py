"""Tokens that let someone in to the server."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from wordstats.model.base import Base
from wordstats.model.oxo import OxoGame


class Role(StrEnum):
    OWNER = "owner"  # May use any profile.
    INVITATION = "invitation"  # May create a profile, and then acts as that one.
    PLAYER = "player"  # Acts as one profile.
    SEAT = "seat"  # Plays one side of one game of Noughts and Crosses.


class Link(Base):
    """A link that was handed out; or, if it has a parent, the cookie that one was traded for."""

    __tablename__ = "links"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    token_hash: Mapped[str] = mapped_column(unique=True)
    role: Mapped[Role]
    created_at: Mapped[datetime]
    parent_id: Mapped[int | None] = mapped_column(
        ForeignKey("links.id", ondelete="CASCADE"), index=True
    )
    # Once its player is removed, a player's link opens nothing.
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))
    oxo_game_id: Mapped[int | None] = mapped_column(ForeignKey(OxoGame.id, ondelete="CASCADE"))
