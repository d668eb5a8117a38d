"""The words that a session of Spell asks, from the pupil's record at their work."""

from collections.abc import Iterable, Mapping
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.household.word_lists import own_list_of
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.library import Library
from wordstats.lexicon.word_list import Item
from wordstats.model.assignment import Assignment
from wordstats.model.fit_words import may_repeat_from
from wordstats.model.spelling import SpellingTry
from wordstats.rules.spelling.checking import comparable
from wordstats.rules.spelling.mastery import WordRecord
from wordstats.rules.spelling.queue import WORDS_A_SESSION, SpellingCard, words_to_ask
from wordstats.store.assignments import SetWork, work_to_practise
from wordstats.store.word_lists import keep_list


def work_on(session: Session, words: Dictionary, player_id: int, today: date) -> Assignment:
    """What the pupil's tries belong to. It keeps the words, even if they are only a file's."""
    word_list = own_list_of(words)
    keep_list(session, word_list)
    return work_to_practise(session, player_id, words.name, words.title, word_list.digest, today)


def practice_on(
    session: Session, words: Dictionary, player_id: int, today: date
) -> dict[str, WordRecord]:
    """The pupil's record at that work, by the `comparable` form of each word tried."""
    work, tried = work_on(session, words, player_id, today), SpellingTry
    query = select(tried.word, tried.typed, tried.is_right, tried.local_date)
    query = query.where(SetWork(session, today).practice_at(work), tried.player_id == player_id)
    records: dict[str, WordRecord] = {}
    for word, typed, is_right, day in session.execute(query.order_by(tried.made_at, tried.id)):
        key = comparable(word, words.alphabet)
        records[key] = records.get(key, WordRecord()).after(typed, is_right, day)
    return records


class Cards:
    """`words` are suited to the pupil, and `records` are theirs, by each `comparable` word."""

    def __init__(
        self, library: Library, words: Dictionary, records: Mapping[str, WordRecord]
    ) -> None:
        self._library, self._words, self._records = library, words, records

    def to_begin(self, today: date, *, every_word: bool) -> list[SpellingCard]:
        items = self._candidates(self._records)
        if not items:
            raise InputError("That list has no word for a child. Use another list.")
        records = {word: self._records.get(self._key(word), WordRecord()) for word in items}
        return [self._card(items[w]) for w in words_to_ask(records, today, every_word=every_word)]

    def in_place_of(self, old: Iterable[str]) -> list[SpellingCard]:
        """After the list has changed: those that it still has, and then as many others as there
        is room for. A corrected word is among those, since it is new."""
        kept = set(map(self._key, old))
        items = self._candidates({*kept, *self._records})
        keys = {word: self._key(word) for word in items}
        staying = [word for word in items if keys[word] in kept]
        new = [word for word in items if keys[word] not in kept and keys[word] not in self._records]
        chosen = {*staying, *new[: WORDS_A_SESSION - len(staying)]}
        return [self._card(item) for word, item in items.items() if word in chosen]

    def _candidates(self, known: Iterable[str]) -> dict[str, Item]:
        """The `known` words, and the next few others: a list may have millions."""
        items: dict[str, Item] = {}
        to_come, others_wanted = set(known), WORDS_A_SESSION
        for item in own_list_of(self._words).in_order():
            is_known = (key := self._key(item.written)) in to_come
            to_come.discard(key)
            if (is_known or others_wanted) and self._suits(f"{item.written} {item.shown}"):
                items[item.written] = item
                others_wanted -= not is_known
            if not to_come and not others_wanted:
                break
        return items

    def _card(self, item: Item) -> SpellingCard:
        clue = self._words.clue(item.word)
        return SpellingCard(item.written, item.shown, clue if self._suits(clue) else "")

    def _key(self, word: str) -> str:
        return comparable(word, self._words.alphabet)

    def _suits(self, text: str) -> bool:
        return may_repeat_from(self._library, self._words, text)
