"""Players' own word lists, and house rules."""

from datetime import datetime

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from wordstats.model.base import Base
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.weights import Weights


class StoredList(Base):
    """Never changed, and kept while it has a name, was set, or was played with."""

    __tablename__ = "word_lists"

    digest: Mapped[str] = mapped_column(primary_key=True)
    language: Mapped[str | None]
    alphabet: Mapped[Alphabet | None]  # None if it is `latin_for` its language.
    weights: Mapped[Weights]
    size: Mapped[int]
    packed: Mapped[bytes] = mapped_column(deferred=True)


class ListName(Base):
    __tablename__ = "list_names"

    name: Mapped[str] = mapped_column(primary_key=True)  # In small letters, to look it up by.
    typed_name: Mapped[str | None] = mapped_column("title")
    digest: Mapped[str] = mapped_column(ForeignKey("word_lists.digest"))
    ignores_accents: Mapped[bool] = mapped_column(default=False, server_default=false())
    accents_chosen_at: Mapped[datetime | None]  # Of two computers' choices, the later stands.

    @property
    def title(self) -> str:
        """Its name as the teacher wrote it, which is how it is shown."""
        return self.typed_name or self.name


class HouseRule(Base):
    __tablename__ = "house_rules"

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int | None] = mapped_column(  # None for everyone.
        ForeignKey("players.id", ondelete="CASCADE"), index=True
    )
    word: Mapped[str]  # With its accents, as it was typed.
    allowed: Mapped[bool]
    language: Mapped[str | None]  # Its code, or None for every language.
