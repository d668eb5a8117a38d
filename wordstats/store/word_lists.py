"""Keeping word lists, and finding the dictionary that a name or a game means."""

from collections.abc import Container, Iterable
from functools import partial
from itertools import count

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from wordstats.common.errors import NotFoundError
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import is_printable, listed, shown
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.library import Library
from wordstats.lexicon.word_list import WordList
from wordstats.model import Game
from wordstats.model.word_list import ListName, StoredList
from wordstats.rules.latin import latin_for
from wordstats.rules.settings import DICTIONARIES, LANGUAGE_NAMES, READY_MADE
from wordstats.store.database import Database


def list_names(session: Session) -> list[str]:
    return _in_order(session.scalars(select(ListName.name)))


def _in_order(names: Iterable[str]) -> list[str]:
    from wordstats.rules.name_order import in_name_order  # A game has no need of it.

    return in_name_order(names)


def find_list(session: Session, name: str) -> ListName | None:
    return session.get(ListName, name.lower()) if is_printable(name) else None


def list_named(session: Session, name: str, among: Container[str] | None = None) -> ListName:
    """A list that is not `among` those names is as good as not there."""
    if (named := find_list(session, name)) and (among is None or named.name in among):
        return named
    if name.lower() in READY_MADE:
        raise NotFoundError(f"{name.capitalize()} is a ready-made language, not a stored list.")
    if among is not None:  # Usually a child, whose list has just been removed.
        raise NotFoundError(f"'{shown(name)}' is not one of your lists now. Choose another.")
    titles = _in_order(each.title for each in session.scalars(select(ListName)))
    known = f" Choose {listed(titles, 'or')}." if titles else ""
    raise NotFoundError(f"No word list is called '{shown(name)}'.{known}", Remedy(Step.ADD_LIST))


def stored_list(db: Database, session: Session, digest: str) -> WordList:
    def packed() -> bytes:
        with db.reading() as later:
            return later.scalars(select(StoredList.packed).filter_by(digest=digest)).one()

    row = session.get_one(StoredList, digest)
    return WordList(digest, row.alphabet or latin_for(row.language), row.weights, row.size, packed)


def list_in(session: Session, digest: str) -> WordList:
    """With its words read at once, so it may be one that this transaction stored or will drop."""
    row = session.get_one(StoredList, digest)
    alphabet = row.alphabet or latin_for(row.language)
    return WordList(digest, alphabet, row.weights, row.size, partial(bytes, row.packed))


def keep_list(session: Session, word_list: WordList) -> None:
    if not session.get(StoredList, word_list.digest):
        session.add(
            StoredList(
                digest=word_list.digest,
                language=word_list.language,
                alphabet=word_list.stated_alphabet,
                weights=word_list.weights,
                size=word_list.size,
                packed=word_list.packed(),
            )
        )
        session.flush()


def free_name(session: Session, name: str, digest: str) -> str:
    """`name`, or name-2 and so on if another list has it. It keeps its capitals."""
    for number in count(1):
        candidate = name if number == 1 else f"{name[:34]}-{number}"
        holder = session.get(ListName, candidate.lower())
        if candidate.lower() not in DICTIONARIES and (holder is None or holder.digest == digest):
            break
    return candidate


def drop_unused_lists(session: Session) -> None:
    from wordstats.model.assignment import Assignment
    from wordstats.model.spelling import SpellingSession

    uses = ListName.digest, Game.word_list, Assignment.digest, SpellingSession.list_digest
    unused = [StoredList.digest.not_in(select(use).where(use.is_not(None))) for use in uses]
    session.execute(delete(StoredList).where(*unused))


def dictionary_named(
    db: Database, session: Session, library: Library, name: str, among: Container[str] | None = None
) -> Dictionary:
    """Never a file. A stored list wins over a ready-made language of its name. On trust, boards
    are still dealt and reviewed by the English list."""
    name = name.lower()
    if name in DICTIONARIES or (name in READY_MADE and not session.get(ListName, name)):
        return library.dictionary(name)
    if name not in list_names(session):
        _refuse_a_misspelt_language(name)
    named = list_named(session, name, among)
    dictionary = library.dictionary(name, stored_list(db, session, named.digest))
    return dictionary.as_stored(named.title, named.ignores_accents)


def _refuse_a_misspelt_language(name: str) -> None:
    from difflib import get_close_matches

    if get_close_matches(name[:40], LANGUAGE_NAMES, cutoff=0.8) or name in READY_MADE.values():
        languages = listed(LANGUAGE_NAMES, "or")
        raise NotFoundError(f"No language is called '{shown(name)}'. Choose {languages}.")


def dictionary_of(db: Database, session: Session, library: Library, game: Game) -> Dictionary:
    word_list = stored_list(db, session, game.word_list) if game.word_list else None
    return library.dictionary(game.dictionary, word_list, game.vocabulary_now)
