"""Adding, finding and removing players' own word lists."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError, MoveError
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import counted
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.word_list import WordList
from wordstats.model import Game, Player
from wordstats.model.word_list import ListName, StoredList
from wordstats.rules.names import clean_name
from wordstats.rules.settings import DICTIONARIES, ENGLISH, READY_MADE
from wordstats.rules.weights import Weights
from wordstats.store import deletions
from wordstats.store import word_lists as stored
from wordstats.store.players import all_players

_CHANGED_MEANWHILE = (
    "This list has been changed since you opened it, so nothing was saved. Open it again."
)


class ListInfo(NamedTuple):
    name: str
    words: int
    language: str | None


def clean_list_name(typed: str) -> str:
    name = clean_name(typed).lower()
    if name in DICTIONARIES or re.search(r"[/\\]|^\.\.?$", name):
        raise InputError(f"A list cannot be called {name}. Choose a plain name, such as week1.")
    return name


class WordLists:
    """Anyone in the household may use them. Only the owner adds and removes them."""

    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_is_in()
        self._db, self._library, self._actor = household.db, household.library, actor
        self._clock = household.clock

    def all(self) -> list[ListInfo]:
        query = select(ListName.name, StoredList.size, StoredList.language).join(StoredList)
        with self._db.reading() as session:
            return sorted(ListInfo(*row) for row in session.execute(query))

    def to_spell(self, info: ListInfo) -> int:
        """Its words, with those that no board can hold. A long list is too slow to count anew."""
        word_list = self.own_list(info.name)
        return word_list.lines().count(b"\n") if word_list.is_short else info.words

    def this_week(self) -> str | None:
        """The name of the list that everyone's menu offers."""
        with self._db.reading() as session:
            return session.scalar(select(ListName.name).filter_by(is_this_week=True))

    def set_this_week(self, name: str | None) -> None:
        self._actor.check_owner()
        with self._db.writing() as session:
            _make_this_week(session, name)

    def name_for_this_week(self, today: date) -> str:
        """One to suggest, which no list has: the date of Monday, or at a weekend the next.
        If that week has a list, this is likely to be for the week after."""
        self._actor.check_owner()
        day = today + timedelta(days=2)
        monday = day - timedelta(days=day.weekday())
        with self._db.reading() as session:
            taken = stored.list_names(session)
        while (name := f"{monday.day} {monday:%b %Y}".lower()) in taken:
            monday += timedelta(weeks=1)
        return name

    def dictionary(self, name: str) -> Dictionary:
        """Suited to the actor's profile, if they have one."""
        with self._db.reading() as session:
            dictionary = stored.dictionary_named(self._db, session, self._library, name)
            player = session.get(Player, self._actor.player_id) if self._actor.player_id else None
            return dictionary.suited_to(player.vocabulary) if player else dictionary

    def own_list(self, name: str) -> WordList:
        return own_list_of(self.dictionary(name))

    def add(
        self, name: str, word_list: WordList, *, replace: bool = False, this_week: bool = False
    ) -> str:
        self._actor.check_owner()
        name = clean_list_name(name)
        with self._db.writing(is_long=True) as session:
            old = session.get(ListName, name)
            if old and old.digest != word_list.digest and not replace:
                kept = stored.stored_list(self._db, session, old.digest)
                if (kept.language, kept.lines()) != (word_list.language, word_list.lines()):
                    raise InputError(
                        f"There is already a list called {name}.", Remedy(Step.REPLACE_LIST)
                    )
                word_list = kept  # The same words, which keep the alphabet they were stored with.
            if old:
                self._replace(session, old, word_list)
            else:
                stored.keep_list(session, word_list)
                self._displace_language(session, name, word_list)
                session.add(ListName(name=name, digest=word_list.digest))
            if this_week:
                _make_this_week(session, name)
        return name

    def change(
        self,
        name: str,
        *,
        new_name: str | None = None,
        word_list: WordList | None = None,
        if_digest: str | None = None,
    ) -> str:
        """Its name, its words or both. `if_digest` is that of the words that were edited."""
        self._actor.check_owner()
        with self._db.writing(is_long=True) as session:
            named = _named(session, name)
            new_name = named.name if new_name is None else clean_list_name(new_name)
            if new_name != named.name and new_name in stored.list_names(session):
                raise InputError(f"There is already a list called {new_name}. Choose another name.")
            if word_list and if_digest and named.digest not in (if_digest, word_list.digest):
                raise MoveError(_CHANGED_MEANWHILE)
            self._rename(session, named, new_name)
            if word_list:
                self._replace(session, named, word_list)
        return new_name

    def _rename(self, session: Session, named: ListName, new_name: str) -> None:
        """Pupils' tries, and whoever plays with the list, follow it."""
        if (old_name := named.name) == new_name:
            return
        word_list = stored.stored_list(self._db, session, named.digest)
        self._displace_language(session, new_name, word_list)
        named.name = new_name
        _rename_in_spelling(session, old_name, new_name)
        practised = update(Game).filter_by(practice_list=old_name)
        session.execute(practised.values(practice_list=new_name))
        _move_players(session, old_name, word_list.weights, new_name, word_list.weights)

    def _replace(self, session: Session, named: ListName, new: WordList) -> None:
        from wordstats.store.undo.entries import ChangeKind, undoable

        if named.digest == new.digest:
            return
        old = stored.stored_list(self._db, session, named.digest)
        sizes = f"from {counted(old.size, 'word')} to {new.size:,}"
        with undoable(session, self._clock.now(), ChangeKind.REPLACE_LIST, named.name, sizes):
            stored.keep_list(session, new)
            named.digest = new.digest
            _move_players(session, named.name, old.weights, named.name, new.weights)
            stored.drop_unused_lists(session)

    def _displace_language(self, session: Session, name: str, word_list: WordList) -> None:
        """Whoever had chosen the ready-made language of this name now has the list."""
        if name not in READY_MADE:
            return
        for player in all_players(session):
            if player.settings.dictionary == name:
                old = self._library.dictionary(name).weights
                player.adjust_settings(player.settings.using(name, word_list.weights, old))

    def add_under_a_free_name(self, name: str, word_list: WordList) -> str:
        with self._db.reading() as session:
            name = stored.free_name(session, name, word_list.digest)
        return self.add(name, word_list)

    def remove(self, name: str) -> list[str]:
        """Past games keep their words. Returns the players who are back on the English list."""
        from wordstats.store.undo.entries import ChangeKind, undoable

        self._actor.check_owner()
        with self._db.writing(is_long=True) as session:
            named = _named(session, name)
            old = stored.stored_list(self._db, session, named.digest)
            english, size = self._library.dictionary().weights, counted(old.size, "word")
            with undoable(session, self._clock.now(), ChangeKind.REMOVE_LIST, named.name, size):
                moved = _move_players(session, named.name, old.weights, ENGLISH, english)
                deletions.remember_list(session, named)
                session.delete(named)
                stored.drop_unused_lists(session)
            return [player.name for player in moved]


def _move_players(
    session: Session, old: str, old_weights: Weights, new: str, new_weights: Weights
) -> list[Player]:
    """From one dictionary to another."""
    moved = [player for player in all_players(session) if player.settings.dictionary == old]
    for player in moved:
        player.adjust_settings(player.settings.using(new, new_weights, old_weights))
    return moved


def _named(session: Session, name: str) -> ListName:
    stored.digest_named(session, name)
    return session.get_one(ListName, name.lower())


def _make_this_week(session: Session, name: str | None) -> None:
    session.execute(update(ListName).values(is_this_week=False))
    if name is not None:
        _named(session, name).is_this_week = True


def own_list_of(dictionary: Dictionary) -> WordList:
    if dictionary.word_list is None:
        raise InputError(
            f"That needs a list of your own, not {dictionary.name}. Name one, or a file."
        )
    return dictionary.word_list


def _rename_in_spelling(session: Session, old: str, new: str) -> None:
    """Tries and sessions know their list only by its name."""
    from wordstats.model.spelling import SpellingSession, SpellingTry

    session.execute(delete(SpellingSession).filter_by(list_name=new))  # A removed list's.
    for model in (SpellingSession, SpellingTry):
        session.execute(update(model).filter_by(list_name=old).values(list_name=new))
