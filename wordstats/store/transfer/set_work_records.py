"""Groups, set work and tries in an export. Whatever passes these checks is safe to store."""

from typing import NamedTuple, Self

from pydantic import BaseModel, model_validator

from wordstats.model.assignment import ReadBy
from wordstats.store.transfer.fields import (
    Day,
    Digest,
    Id,
    Ids,
    Listed,
    Name,
    ShortText,
    Time,
    Typed,
)


class GroupRecord(BaseModel):
    uuid: Id
    other_uuids: Ids = []
    name: Name
    archived_on: Day | None
    renamed_at: Time | None


class MembershipRecord(BaseModel):
    group: Id
    player: Id
    joined_on: Day
    left_on: Day | None

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.left_on and self.left_on < self.joined_on:
            raise ValueError("it ends before it begins")
        return self


class WorkRecord(BaseModel):
    uuid: Id
    other_uuids: Ids = []
    list_name: ShortText
    title: ShortText
    digest: Digest | None
    is_list_removed: bool
    is_set: bool
    group: Id | None
    starts_on: Day
    ends_on: Day | None
    test_read_by: ReadBy | None
    test_opened_at: Time | None
    test_closed_at: Time | None

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if not self.digest and (self.is_set or self.test_opened_at):
            raise ValueError("it was set or tested, but has no words")
        if self.test_closed_at and not self.test_opened_at:
            raise ValueError("its test was closed, but never opened")
        return self


class TryRow(NamedTuple):
    """A try that has been checked. There are so many that each is kept as plain values."""

    uuid: str
    player: str
    assignment: str | None
    list_name: str
    is_test: bool
    word: str
    typed: str
    is_right: bool
    made_at: str  # This and the next are as both databases take them.
    local_date: str


class SpellingRecord(BaseModel):
    uuid: Id
    player: Id
    assignment: Id | None = None  # None up to version 5.
    list_name: ShortText
    is_test: bool = False
    word: Listed
    typed: Typed  # Empty for a pass.
    is_right: bool
    made_at: Time
    local_date: Day

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if not self.typed and (self.is_right or not self.is_test):
            raise ValueError("nothing was typed, and it is not a pass in a test")
        return self

    def row(self) -> TryRow:
        return TryRow(
            self.uuid,
            self.player,
            self.assignment,
            self.list_name,
            self.is_test,
            self.word,
            self.typed,
            self.is_right,
            self.made_at.isoformat(" ", "microseconds").removesuffix("+00:00"),
            self.local_date.isoformat(),
        )
