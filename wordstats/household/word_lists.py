"""Adding, finding and removing players' own word lists."""

import re
from typing import NamedTuple

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from wordstats.errors import InputError
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.word_list import WordList
from wordstats.model.word_list import ListName, StoredList
from wordstats.notices import Remedy, Step
from wordstats.rules.names import clean_name
from wordstats.rules.settings import DICTIONARIES, ENGLISH
from wordstats.store import word_lists as stored
from wordstats.store.players import all_players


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

    def all(self) -> list[ListInfo]:
        query = select(ListName.name, StoredList.size, StoredList.language).join(StoredList)
        with self._db.reading() as session:
            return sorted(ListInfo(*row) for row in session.execute(query))

    def this_week(self) -> str | None:
        """The name of the list that heads everyone's menu."""
        with self._db.reading() as session:
            return session.scalar(select(ListName.name).filter_by(is_this_week=True))

    def set_this_week(self, name: str | None) -> None:
        self._actor.check_owner()
        with self._db.writing() as session:
            session.execute(update(ListName).values(is_this_week=False))
            if name is not None:
                _named(session, name).is_this_week = True

    def dictionary(self, name: str) -> Dictionary:
        with self._db.reading() as session:
            return stored.dictionary_named(self._db, session, self._library, name)

    def own_list(self, name: str) -> WordList:
        return own_list_of(self.dictionary(name))

    def add(self, name: str, word_list: WordList, *, replace: bool = False) -> str:
        self._actor.check_owner()
        name = clean_list_name(name)
        with self._db.writing() as session:
            old = session.get(ListName, name)
            if old and old.digest != word_list.digest and not replace:
                raise InputError(
                    f"There is already a list called {name}.", Remedy(Step.REPLACE_LIST)
                )
            stored.keep_list(session, word_list)
            session.merge(ListName(name=name, digest=word_list.digest))
            stored.drop_unused_lists(session)
        return name

    def add_under_a_free_name(self, name: str, word_list: WordList) -> str:
        with self._db.reading() as session:
            name = stored.free_name(session, name, word_list.digest)
        return self.add(name, word_list)

    def remove(self, name: str) -> list[str]:
        """Past games keep their words. Returns the players who are back on the English list."""
        self._actor.check_owner()
        with self._db.writing() as session:
            stored.digest_named(session, name)
            old = stored.dictionary_named(self._db, session, self._library, name)
            moved = [p for p in all_players(session) if p.settings.dictionary == old.name]
            for player in moved:
                english = self._library.dictionary()
                player.adjust_settings(player.settings.using(ENGLISH, english.weights, old.weights))
            session.delete(session.get_one(ListName, old.name))
            stored.drop_unused_lists(session)
            return [player.name for player in moved]


def _named(session: Session, name: str) -> ListName:
    stored.digest_named(session, name)
    return session.get_one(ListName, name.lower())


def own_list_of(dictionary: Dictionary) -> WordList:
    if dictionary.word_list is None:
        raise InputError(
            f"That needs a list of your own, not {dictionary.name}. Name one, or a file."
        )
    return dictionary.word_list
