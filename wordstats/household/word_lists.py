"""Adding, finding and removing players' own word lists."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError, MoveError
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import counted, listed
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.word_list import WordList
from wordstats.model import Game, Player
from wordstats.model.base import time_of_change
from wordstats.model.word_list import ListName, StoredList
from wordstats.rules.names import clean_name
from wordstats.rules.settings import DICTIONARIES, ENGLISH, READY_MADE
from wordstats.rules.weeks import monday_of
from wordstats.rules.weights import Weights
from wordstats.store import deletions
from wordstats.store import word_lists as stored
from wordstats.store.players import all_players

if TYPE_CHECKING:
    from wordstats.rules.set_work import EditEffect
    from wordstats.store.assignments import SetWork
    from wordstats.store.list_edits import EditedList

_LIKE_A_PATH = re.compile(r"\\|(^|/)\.{0,2}(/|$)")  # But "w/c 4 Jan" is a name.
_CHANGED_MEANWHILE = (
    "This list has been changed since you opened it, so nothing was saved. Open it again."
)


class ListInfo(NamedTuple):
    name: str
    words: int
    language: str | None


def clean_list_name(typed: str) -> str:
    """Its capitals are kept, though they make no difference to finding it."""
    name = clean_name(typed)
    if name.lower() in DICTIONARIES or _LIKE_A_PATH.search(name):
        raise InputError(f"A list cannot be called {name}. Choose a plain name, such as week1.")
    return name


class WordLists:
    """A guest may use those that are open to them. Only the owner adds and removes them."""

    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_is_in()
        self._db, self._library, self._actor = household.db, household.library, actor
        self._clock = household.clock

    @property
    def _today(self) -> date:
        return self._clock.now().date()

    def all(self) -> list[ListInfo]:
        query = select(ListName, StoredList.size, StoredList.language).join(StoredList)
        with self._db.reading() as session:
            allowed = self._open_to_actor(session)
            places = {name: at for at, name in enumerate(stored.list_names(session))}
            rows = sorted(session.execute(query), key=lambda row: places.get(row[0].name, 0))
            return [
                ListInfo(named.title, size, language)
                for named, size, language in rows
                if allowed is None or named.name in allowed
            ]

    def _open_to_actor(self, session: Session) -> set[str] | None:
        """None for all of them."""
        if self._actor.is_owner:
            return None
        return self._set_work(session).lists_open_to(self._actor.own_id())

    def _set_work(self, session: Session) -> "SetWork":
        from wordstats.store.assignments import SetWork

        return SetWork(session, self._today)

    def to_spell(self, info: ListInfo) -> int:
        """Its words, with those that no board can hold. A long list is too slow to count anew."""
        with self._db.reading() as session:
            digest = stored.list_named(session, info.name).digest
            word_list = stored.stored_list(self._db, session, digest)
        return word_list.lines().count(b"\n") if word_list.is_short else info.words

    def set_now(self) -> list[str]:
        """The names of the actor's lists for this week, the latest first. With no profile, it is
        the list for everyone."""
        from wordstats.rules.set_work import EVERYONE

        with self._db.reading() as session:
            work, player_id = self._set_work(session), self._actor.player_id
            running = work.now_for(player_id) if player_id else [work.running(EVERYONE)]
            return list(dict.fromkeys(each.title for each in running if each))

    def this_week(self) -> str | None:
        return next(iter(self.set_now()), None)

    def set_this_week(self, name: str | None) -> None:
        """For everyone, from today."""
        self._actor.check_owner()
        with self._db.writing() as session:
            self._make_this_week(session, name)

    def _make_this_week(self, session: Session, name: str | None) -> None:
        from wordstats.rules.set_work import EVERYONE
        from wordstats.store import assignments

        if name is None:
            assignments.stop(session, EVERYONE, self._today)
        else:
            named = stored.list_named(session, name)
            assignments.assign(session, named, EVERYONE, self._today, self._today)

    def name_for_this_week(self, today: date) -> str:
        """One to suggest, which no list has: the date of Monday, or at a weekend the next.
        If that week has a list, this is likely to be for the week after."""
        self._actor.check_owner()
        monday = monday_of(today + timedelta(days=2))
        with self._db.reading() as session:
            taken = stored.list_names(session)
        while (name := f"{monday.day} {monday:%b %Y}").lower() in taken:
            monday += timedelta(weeks=1)
        return name

    def dictionary(self, name: str) -> Dictionary:
        """Suited to the actor's profile, if they have one."""
        with self._db.reading() as session:
            allowed = self._open_to_actor(session)
            dictionary = stored.dictionary_named(self._db, session, self._library, name, allowed)
            if allowed is not None:
                self._check_is_not_being_tested(session, dictionary)
            player = session.get(Player, self._actor.player_id) if self._actor.player_id else None
            return dictionary.suited_to(player.vocabulary) if player else dictionary

    def _check_is_not_being_tested(self, session: Session, words: Dictionary) -> None:
        from wordstats.store.spelling_tests import check_not_being_tested

        if words.word_list and words.word_list.is_short:  # A copy of the list is put away too.
            tested = (item.word for item in words.word_list.items())
            check_not_being_tested(self._db, session, self._actor.own_id(), self._today, tested)

    def own_list(self, name: str) -> WordList:
        return own_list_of(self.dictionary(name))

    def add(
        self,
        name: str,
        word_list: WordList,
        *,
        replace: bool = False,
        are_corrections: bool = False,
        this_week: bool = False,
        ignores_accents: bool | None = None,
    ) -> str:
        self._actor.check_owner()
        title = clean_list_name(name)
        with self._db.writing(is_long=True) as session:
            [named] = self._add_all(session, [(title, word_list)], replace, are_corrections)
            if ignores_accents is not None:
                self._ignore_accents(session, named, ignores_accents)
            if this_week:
                self._make_this_week(session, title)
            return named.title

    def add_all(
        self,
        lists: Sequence[tuple[str, WordList]],
        *,
        replace: bool = False,
        are_corrections: bool = False,
        ignores_accents: bool = False,
    ) -> list[str]:
        """Such as a term's weeks: all of them, or none."""
        self._actor.check_owner()
        lists = [(clean_list_name(name), word_list) for name, word_list in lists]
        if len({title.lower() for title, _ in lists}) < len(lists):
            raise InputError("Two of those lists have the same name. Give each its own.")
        with self._db.writing(is_long=True) as session:
            added = self._add_all(session, lists, replace, are_corrections)
            for named in added:
                self._ignore_accents(session, named, named.ignores_accents or ignores_accents)
            return [named.title for named in added]

    def _add_all(
        self,
        session: Session,
        lists: Sequence[tuple[str, WordList]],
        replace: bool,
        are_corrections: bool,
    ) -> list[ListName]:
        clashes = [
            named.title
            for title, word_list in lists
            if not replace
            and (named := stored.find_list(session, title))
            and named.digest != word_list.digest
            # The same words keep the alphabet that they were stored with.
            and not _have_same_words(stored.stored_list(self._db, session, named.digest), word_list)
        ]
        if clashes:
            there = "are already lists" if clashes[1:] else "is already a list"
            raise InputError(f"There {there} called {listed(clashes)}.", Remedy(Step.REPLACE_LIST))
        return [self._add(session, *each, replace, are_corrections) for each in lists]

    def _add(
        self,
        session: Session,
        title: str,
        word_list: WordList,
        replace: bool,
        are_corrections: bool,
    ) -> ListName:
        named = stored.find_list(session, title)
        if named is None:
            stored.keep_list(session, word_list)
            self._displace_language(session, title.lower(), word_list)
            named = ListName(name=title.lower(), typed_name=title, digest=word_list.digest)
            session.add(named)
            session.flush()
        elif replace:
            self._replace(session, named, word_list, are_corrections)
        return named

    def change(
        self,
        name: str,
        *,
        new_name: str | None = None,
        word_list: WordList | None = None,
        if_digest: str | None = None,
        are_corrections: bool = False,
        ignores_accents: bool | None = None,
    ) -> str:
        """None leaves a thing as it is. `if_digest` is that of the words that were edited."""
        self._actor.check_owner()
        with self._db.writing(is_long=True) as session:
            named = stored.list_named(session, name)
            if word_list and if_digest and named.digest not in (if_digest, word_list.digest):
                raise MoveError(_CHANGED_MEANWHILE)
            if new_name is not None:
                self._rename(session, named, clean_list_name(new_name))
            if word_list:
                self._replace(session, named, word_list, are_corrections)
            if ignores_accents is not None:
                self._ignore_accents(session, named, ignores_accents)
            return named.title

    def _ignore_accents(self, session: Session, named: ListName, ignores_accents: bool) -> None:
        from wordstats.store.marking import mark_for_accents

        if named.ignores_accents != ignores_accents:
            named.ignores_accents = ignores_accents
            named.accents_chosen_at = time_of_change(self._clock.now(), named.accents_chosen_at)
            mark_for_accents(session, named, self._today)

    def _rename(self, session: Session, named: ListName, title: str) -> None:
        """Its set work, and whoever plays with the list, follow it."""
        from wordstats.store.assignments import follow_rename

        old_name, new_name = named.name, title.lower()
        if title == named.title:
            return
        if (holder := stored.find_list(session, title)) and holder is not named:
            raise InputError(f"There is already a list called {holder.title}. Choose another name.")
        named.name, named.typed_name = new_name, title
        follow_rename(session, old_name, named)
        if new_name == old_name:
            return
        word_list = stored.stored_list(self._db, session, named.digest)
        self._displace_language(session, new_name, word_list)
        _rename_sessions(session, old_name, new_name)
        practised = update(Game).filter_by(practice_list=old_name)
        session.execute(practised.values(practice_list=new_name))
        _move_players(session, old_name, word_list.weights, new_name, word_list.weights)

    def effect_of(
        self, name: str, new: WordList, *, are_corrections: bool = False
    ) -> "EditEffect | None":
        """What giving a list these words would do to its results. None if it replaces nothing."""
        self._actor.check_owner()
        with self._db.reading() as session:
            named = stored.find_list(session, name)
            if named is None or named.digest == new.digest:
                return None
            return self._edited(session, named, new, are_corrections).effect(named, self._today)

    def _edited(
        self, session: Session, named: ListName, new: WordList, are_corrections: bool
    ) -> "EditedList":
        from wordstats.store.list_edits import EditedList

        edited = EditedList(session, self._library, stored.list_in(session, named.digest), new)
        if are_corrections:
            edited.take_as_corrections()
        return edited

    def _replace(
        self, session: Session, named: ListName, new: WordList, are_corrections: bool
    ) -> None:
        from wordstats.store.undo.entries import ChangeKind, undoable

        if named.digest == new.digest:
            return
        old = stored.stored_list(self._db, session, named.digest)
        edited = self._edited(session, named, new, are_corrections)
        sizes = f"from {counted(old.size, 'word')} to {new.size:,}"
        with undoable(session, self._clock.now(), ChangeKind.REPLACE_LIST, named.title, sizes):
            stored.keep_list(session, new)
            had_it = self._choosers(session, named)
            named.digest = new.digest
            edited.follow(named, self._today)
            # Its new words may be for another group, so they do not come by way of a setting.
            for player in had_it - self._choosers(session, named):
                english = self._library.dictionary().weights
                player.adjust_settings(player.settings.using(ENGLISH, english, old.weights))
            _move_players(session, named.name, old.weights, named.name, new.weights)
            stored.drop_unused_lists(session)

    def _choosers(self, session: Session, named: ListName) -> set[Player]:
        """Those whose dictionary it is, and who are free to choose it."""
        timetable = self._set_work(session)
        using = (p for p in all_players(session) if p.settings.dictionary == named.name)
        return {player for player in using if named.name in timetable.lists_for(player.id)}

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
            name = stored.free_name(session, name.lower(), word_list.digest)
        return self.add(name, word_list)

    def remove(self, name: str) -> list[str]:
        """Games and set work keep their words. Returns the players who are back on English."""
        from wordstats.store.assignments import follow_removal
        from wordstats.store.undo.entries import ChangeKind, undoable

        self._actor.check_owner()
        with self._db.writing(is_long=True) as session:
            named = stored.list_named(session, name)
            old = stored.stored_list(self._db, session, named.digest)
            english, size = self._library.dictionary().weights, counted(old.size, "word")
            with undoable(session, self._clock.now(), ChangeKind.REMOVE_LIST, named.title, size):
                moved = _move_players(session, named.name, old.weights, ENGLISH, english)
                deletions.remember_list(session, named)
                follow_removal(session, named.name, self._today)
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


def _have_same_words(one: WordList, other: WordList) -> bool:
    """In one language, and in any order."""
    items = ((item._replace(place=0) for item in each.items()) for each in (one, other))
    return one.language == other.language and all(
        ours == theirs for ours, theirs in zip_longest(*items)
    )


def own_list_of(dictionary: Dictionary) -> WordList:
    if dictionary.word_list is None:
        raise InputError(
            f"That needs a list of your own, not {dictionary.name}. Name one, or a file."
        )
    return dictionary.word_list


def _rename_sessions(session: Session, old: str, new: str) -> None:
    from wordstats.model.spelling import SpellingSession

    session.execute(delete(SpellingSession).filter_by(list_name=new))  # A removed list's.
    session.execute(update(SpellingSession).filter_by(list_name=old).values(list_name=new))
