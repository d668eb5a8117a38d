"""Spell: every try, and the session that is under way."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordstats.common.errors import MoveError
from wordstats.lexicon.word_list import WordList
from wordstats.model.assignment import Assignment
from wordstats.model.base import Base, new_uuid
from wordstats.model.player import Player
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.spelling.checking import CheckedTry, comparable
from wordstats.rules.spelling.queue import Answer, SpellingCard, WordQueue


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

    @classmethod
    def of(
        cls, player_id: int, list_name: str, checked: CheckedTry, now: datetime
    ) -> "SpellingTry":
        return cls(
            player_id=player_id,
            list_name=list_name,
            word=checked.word,
            typed=checked.typed,
            is_right=checked.is_right,
            made_at=now,
            local_date=now.date(),
        )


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
    stored_answers: Mapped[list[list[Any]]] = mapped_column("answers", JSON)

    player: Mapped[Player] = relationship(lazy="joined", innerjoin=True)

    @property
    def cards(self) -> list[SpellingCard]:
        return [SpellingCard(*fields) for fields in self.stored_cards]

    @property
    def answers(self) -> list[Answer]:
        return [Answer(*fields) for fields in self.stored_answers]

    @property
    def is_from_an_earlier_release(self) -> bool:
        """Its answers do not name their words. Its tries are kept, so it can be begun afresh."""
        return any(isinstance(answer, str) for answer in self.stored_answers)

    @property
    def queue(self) -> WordQueue:
        return WordQueue.of([card.word for card in self.cards], self.answers)

    @property
    def is_over(self) -> bool:
        return not self.queue.waiting

    def check_going_on(self) -> None:
        if self.is_over:
            raise MoveError("Those words are all done. Start again to practise more.")

    def word_to_spell(self) -> str:
        self.check_going_on()
        return self.cards[self.queue.waiting[0]].word

    def checked(self, word: str, typed: str, ignores_accents: bool = False) -> CheckedTry:
        shown = next((card.shown for card in self.cards if card.word == word), "")
        return CheckedTry(word, typed, self.alphabet, ignores_accents, shown=shown)

    def ask(self, cards: list[SpellingCard], word_list: WordList) -> list[str]:
        """Its answers go with the words that stay, and a right one with a corrected word.
        Returns the words that it did not have."""
        self.list_digest, self.alphabet = word_list.digest, word_list.alphabet
        before = {comparable(word, self.alphabet) for word, *_ in self.stored_cards or ()}
        words = {comparable(card.word, self.alphabet): card.word for card in cards}
        new = [word for key, word in words.items() if key not in before]

        def followed(answer: Answer) -> Answer:
            if same := words.get(comparable(answer.word, self.alphabet)):
                return answer._replace(word=same)
            right = (w for w in new if self.checked(w, answer.typed).is_right)
            return next((Answer(word, answer.typed, True) for word in right), answer)

        self.stored_cards = list(map(list, cards))
        self.stored_answers = [list(followed(answer)) for answer in self.answers]
        return new

    def answer(self, checked: CheckedTry, now: datetime) -> SpellingTry:
        """The try to keep."""
        self.stored_answers = [
            *self.stored_answers,
            [checked.word, checked.typed, checked.is_right],
        ]
        return SpellingTry.of(self.player_id, self.list_name, checked, now)
