"""What lets someone in to the server: links, the credentials made from them, and who may join."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordstats.model.base import Base
from wordstats.model.oxo import OxoGame
from wordstats.model.player import Player


class Role(StrEnum):
    OWNER = "owner"  # May use any profile.
    INVITATION = "invitation"  # May create a profile, or ask for one that exists.
    PLAYER = "player"  # Acts as one profile.
    SEAT = "seat"  # Plays one side of one game of Noughts and Crosses.


class LinkState(StrEnum):
    """Only an open one lets anyone in. The rest are kept, to say why not."""

    OPEN = "open"
    ASKED = "asked"  # Waiting for the owner's answer.
    DECLINED = "declined"
    SIGNED_OUT = "signed_out"
    ENDED = "ended"  # Used up, or over with its match.
    REVOKED = "revoked"
    REPLACED = "replaced"  # A lost card, by a new one.
    REMOVED = "removed"  # Its player was.


class Link(Base):
    """A link that the owner handed out; or, if it has a parent, something that came from one:
    a browser's credential, a lobby's link, or a guest's link to a seat. A parent has no parent."""

    __tablename__ = "links"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    token_hash: Mapped[str] = mapped_column(unique=True)
    salt: Mapped[str | None]  # With the key, which is not in the database, it gives the token.
    code_hash: Mapped[str | None] = mapped_column(index=True)  # Only a sign-in card has a code.
    role: Mapped[Role]
    state: Mapped[LinkState] = mapped_column(default=LinkState.OPEN, server_default="open")
    created_at: Mapped[datetime]
    closed_at: Mapped[datetime | None]
    parent_id: Mapped[int | None] = mapped_column(
        ForeignKey("links.id", ondelete="CASCADE"), index=True
    )
    device: Mapped[str | None] = mapped_column(index=True)  # The hash of the browser's cookie.
    # Of a browser's credentials, the highest is the one that was chosen last.
    chosen_order: Mapped[int] = mapped_column(default=0, server_default="0")
    is_printed: Mapped[bool] = mapped_column(
        default=False, server_default=false()
    )  # By a server, as it starts.
    note: Mapped[str | None]  # What the owner says it is for; or the new name that is asked for.
    vocabulary: Mapped[str | None]  # Of the new profile that is asked for.
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))
    # The ids that its player had before merges, parted by spaces. An open page still sends one.
    merged_ids: Mapped[str | None]
    oxo_game_id: Mapped[int | None] = mapped_column(ForeignKey(OxoGame.id, ondelete="CASCADE"))
    match_id: Mapped[int | None]  # A lobby's link ends with this match.

    player: Mapped[Player | None] = relationship()

    @property
    def root_id(self) -> int:
        return self.parent_id or self.id


class SignupPolicy(Base):
    """What the pages call the door. It has one row at most."""

    __tablename__ = "door"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    is_open: Mapped[bool]  # To new players.
    # The owner's own profile, whichever they are using: whom someone shut out is told to ask.
    owner_id: Mapped[int | None] = mapped_column(
        "keeper_id", ForeignKey("players.id", ondelete="SET NULL")
    )

    owner: Mapped[Player | None] = relationship(lazy="joined")


class WrongTries(Base):
    """Wrong codes typed lately. Each puts off the moment when all of them are forgotten."""

    __tablename__ = "wrong_tries"

    counted_by: Mapped[str] = mapped_column(primary_key=True)  # A device, or an opening; hashed.
    forgiven_at: Mapped[datetime]
