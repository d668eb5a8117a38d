"""Set work: which list, for whom, and from which day."""

from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordstats.model.base import Base, new_uuid
from wordstats.model.group import Group
from wordstats.model.word_list import StoredList


class ReadBy(StrEnum):
    TEACHER = "teacher"
    DEVICE = "device"


class Assignment(Base):
    """Every try at Spell belongs to one. It keeps its words whatever becomes of the list.

    A list that is practised without being set has one too, which is for nobody.
    """

    __tablename__ = "assignments"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    uuid: Mapped[str] = mapped_column(unique=True, default=new_uuid)
    list_name: Mapped[str] = mapped_column(index=True)  # As `ListName.name`.
    title: Mapped[str]  # As `ListName.title`.
    # None if the list had gone before this was recorded. Its words are then those that were tried.
    digest: Mapped[str | None] = mapped_column(ForeignKey(StoredList.digest))
    # If so, a later list of the same name has nothing to do with it.
    is_list_removed: Mapped[bool] = mapped_column(default=False, server_default=false())
    is_set: Mapped[bool]
    # None for everyone, if it is set.
    group_id: Mapped[int | None] = mapped_column(ForeignKey(Group.id, ondelete="SET NULL"))
    starts_on: Mapped[date]
    ends_on: Mapped[date | None]  # Only if it was stopped. Otherwise the next one ends it.
    # Its test, if it has had one. The answers are tries.
    test_read_by: Mapped[ReadBy | None]
    test_opened_at: Mapped[datetime | None]
    test_closed_at: Mapped[datetime | None]

    group: Mapped[Group | None] = relationship()

    @property
    def is_test_open(self) -> bool:
        return self.test_opened_at is not None and self.test_closed_at is None
