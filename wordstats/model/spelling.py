"""Spell: every try, and the session that is under way."""

from datetime import date, datetime

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordstats.common.errors import MoveError
from wordstats.model.assignment import Assignment
from wordstats.model.base import Base, new_uuid
from wordstats.model.player import Player
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.spelling.checking import CheckedTry
from wordstats.rules.spelling.queue import SpellingCard, WordQueue


class SpellingTry(Base):
    """It names its word, so that it outlasts any change to the list."""

    __tablename__ = "spelling_tries"
    __table_args__ = (Index(None, "assignment_id", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    uuid: Mapped[str] = mapped_column(unique=True, default=new_uuid)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    # None only for a moment, while one from an earlier release is being filed by its `list_name`.
    assignment_id: Mapped[int | None] = mapped_column(ForeignKey(Assignment.id, ondelete="CASCADE"))
    list_name: Mapped[str]
    is_test: Mapped[bool] = mapped_column(default=False, server_default=false())
    word: Mapped[str]
    typed: Mapped[str]
    is_right: Mapped[bool]
    made_at: Mapped[datetime]
    local_date: Mapped[date]


class SpellingSession(Base):
    """Where a pupil has got to. The next session on the same list replaces it."""

    __tablename__ = "spelling_sittings"
    __table_args__ = (UniqueConstraint("player_id", "list_name"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))
    list_name: Mapped[str]
    list_digest: Mapped[str]
    alphabet: Mapped[Alphabet]
    local_date: Mapped[date]
    has_every_word: Mapped[bool]  # Secure ones too, because that was asked for.
    stored_cards: Mapped[list[list[str]]] = mapped_column("cards", JSON)
    answers: Mapped[list[str]] = mapped_column(JSON)

    player: Mapped[Player] = relationship(lazy="joined", innerjoin=True)

    @property
    def cards(self) -> list[SpellingCard]:
        return [SpellingCard(*fields) for fields in self.stored_cards]

    def replayed(self) -> tuple[WordQueue, list[CheckedTry]]:
        """How the words stand after its answers, and whether each was right."""
        cards, tries = self.cards, []
        queue = WordQueue.of(len(cards))
        for typed in self.answers:
            tries.append(CheckedTry(cards[queue.waiting[0]].word, typed, self.alphabet))
            queue = queue.after(tries[-1].is_right)
        return queue, tries

    @property
    def is_over(self) -> bool:
        return not self.replayed()[0].waiting

    def check_going_on(self) -> None:
        if self.is_over:
            raise MoveError("Those words are all done. Start again to practise more.")

    def answer(self, typed: str, now: datetime) -> SpellingTry:
        """The try to keep."""
        self.check_going_on()
        self.answers = [*self.answers, typed]
        checked = self.replayed()[1][-1]
        return SpellingTry(
            player_id=self.player_id,
            list_name=self.list_name,
            word=checked.word,
            typed=typed,
            is_right=checked.is_right,
            made_at=now,
            local_date=now.date(),
        )
