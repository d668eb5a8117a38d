"""Classes and other groups of pupils."""

from datetime import date, datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from wordstats.model.base import Base, new_uuid, time_of_change


class Group(Base):
    """No two that are in use have one name, but an archived group's name is free again."""

    __tablename__ = "groups"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    uuid: Mapped[str] = mapped_column(unique=True, default=new_uuid)
    name: Mapped[str]
    archived_on: Mapped[date | None]
    renamed_at: Mapped[datetime | None]  # Of two computers' names for it, the later stands.

    def rename(self, name: str, now: datetime) -> None:
        if name != self.name:
            self.name, self.renamed_at = name, time_of_change(now, self.renamed_at)


class Membership(Base):
    """It is kept when the pupil leaves, since it says which work was set for them."""

    __tablename__ = "memberships"

    group_id: Mapped[int] = mapped_column(
        ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True
    )
    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    joined_on: Mapped[date] = mapped_column(primary_key=True)
    left_on: Mapped[date | None]  # The first day on which they were not in it.
