"""Reading the tries at Spell. Whoever calls these has settled who may see them."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import date
from itertools import islice

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordstats.lexicon.dictionary import Dictionary
from wordstats.model.assignment import Assignment
from wordstats.model.spelling import SpellingTry
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.spelling.checking import comparable
from wordstats.rules.spelling.mastery import WordRecord
from wordstats.store.assignments import SetWork
from wordstats.store.database import Database

_NOT_SHOWN = "another word"


def records_at(
    session: Session, timetable: SetWork, work: Assignment, alphabet: Alphabet, player_id: int
) -> dict[str, WordRecord]:
    """One pupil's practice at one piece of work, by the `comparable` form of each word tried."""
    tried = SpellingTry
    query = select(tried.word, tried.typed, tried.is_right, tried.local_date)
    query = query.where(timetable.practice_at(work), tried.player_id == player_id)
    records: dict[str, WordRecord] = {}
    for word, typed, is_right, day in session.execute(query.order_by(tried.made_at, tried.id)):
        key = comparable(word, alphabet)
        records[key] = records.get(key, WordRecord()).after(typed, is_right, day)
    return records


class ListTries:
    """The tries at one list: one player's, or by default everyone's."""

    def __init__(
        self,
        db: Database,
        list_name: str,
        alphabet: Alphabet,
        player_id: int | None = None,
        since: date | None = None,
        may_show: Callable[[str], bool] | None = None,
    ) -> None:
        """A wrong try that fails `may_show` counts, but not with what was typed."""
        tried = SpellingTry
        query = select(tried.player_id, tried.word, tried.typed, tried.is_right, tried.local_date)
        query = query.filter_by(list_name=list_name).order_by(tried.made_at, tried.id)
        if player_id is not None:
            query = query.filter_by(player_id=player_id)
        if since:
            query = query.where(tried.local_date >= since)
        self._alphabet = alphabet
        # By the comparable word, so that putting a capital right in the list loses nothing.
        self._records: dict[str, dict[int, WordRecord]] = defaultdict(dict)
        self._as_written: dict[str, str] = {}
        with db.reading() as session:
            for player, word, typed, is_right, day in session.connection().execute(query):
                key = comparable(word, alphabet)
                is_shown = is_right or may_show is None or may_show(typed)
                before = self._records[key].get(player, WordRecord())
                self._records[key][player] = before.after(
                    typed if is_shown else _NOT_SHOWN, is_right, day
                )
                self._as_written[key] = word

    @property
    def words(self) -> list[str]:
        """Those that have been tried, whether or not the list still has them."""
        return [self._as_written[key] for key in sorted(self._as_written)]

    def at(self, word: str) -> Mapping[int, WordRecord]:
        """The record of each player who has tried it."""
        return self._records.get(comparable(word, self._alphabet), {})

    def words_to_report(self, words: Dictionary) -> list[str]:
        """All of a spelling list. Of one that is more like a dictionary, those that were tried."""
        assert words.word_list
        written = (item.written for item in words.word_list.items())
        if words.word_list.is_short:
            return list(written)
        return list(islice(filter(self.at, written), len(self._as_written)))


def word_records(db: Database, words: Dictionary, player_id: int) -> dict[str, WordRecord]:
    """One pupil's record at each word of a list, in the list's order."""
    tries = ListTries(db, words.name, words.alphabet, player_id)
    return {
        word: tries.at(word).get(player_id, WordRecord()) for word in tries.words_to_report(words)
    }


def lists_practised(db: Database, player_id: int | None) -> list[str]:
    """Their names, the latest first. A list may since have been removed, or have been a file."""
    names = select(SpellingTry.list_name).group_by(SpellingTry.list_name)
    if player_id is not None:
        names = names.filter_by(player_id=player_id)
    latest_first = func.max(SpellingTry.made_at).desc(), SpellingTry.list_name
    with db.reading() as session:
        return list(session.scalars(names.order_by(*latest_first)))
