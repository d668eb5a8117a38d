"""Changes that can be undone."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy.orm import Mapped, mapped_column

from wordstats.model.base import Base


class ChangeKind(StrEnum):
    REMOVE_PLAYER = "remove_player"
    MERGE_PLAYERS = "merge_players"
    DELETE_GAME = "delete_game"
    MOVE_GAME = "move_game"
    REMOVE_LIST = "remove_list"
    REPLACE_LIST = "replace_list"
    REMOVE_GROUP = "remove_group"
    ARCHIVE_GROUP = "archive_group"
    MOVE_UP = "move_up"
    DELETE_TRY = "delete_try"
    IMPORT = "import"


class UndoEntry(Base):
    __tablename__ = "undo_entries"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[ChangeKind]
    made_at: Mapped[datetime]
    name: Mapped[str]  # Of the player, list or file; or the game's number.
    title: Mapped[str]  # Such as "Removed alice".
    contents: Mapped[str]  # What went or came with it, in words.
    player_uuid: Mapped[str | None]  # Whose profile or game it was.
    # The highest `chosen_order` afterwards, which shows whether anyone has been chosen since.
    last_chosen: Mapped[int]
    packed: Mapped[bytes] = mapped_column(deferred=True)  # As `store/undo/change.py` writes it.
