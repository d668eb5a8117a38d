"""Merging an export's word lists. A list is known by its words, whatever it is called."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from wordstats.lexicon.word_list import WordList
from wordstats.model import Game
from wordstats.model.assignment import Assignment
from wordstats.model.base import is_later
from wordstats.model.deletion import Kind
from wordstats.model.word_list import ListName, StoredList
from wordstats.rules.settings import DICTIONARIES, READY_MADE
from wordstats.store.marking import mark_for_accents
from wordstats.store.players import all_players
from wordstats.store.transfer.checked_export import CheckedExport
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.records import FIRST_VERSION_WITH_SET_WORK, ListRecord
from wordstats.store.transfer.report import ImportReport
from wordstats.store.word_lists import free_name, keep_list, list_in


class FileLists(NamedTuple):
    digests: set[str]
    names: dict[str, str]  # What each of the file's dictionaries is called here.
    as_in_the_file: dict[str, ListName]  # By their names here.
    skipped_names: set[str]  # Of those that were deleted here.
    newly_stored: set[str]  # Digests. Even a list that was deleted may be a new game's.
    corrected: dict[str, WordList]  # The old words of each list here that has taken the file's.
    this_week: str | None  # Up to version 5, and only if it is a list that is new here.


def import_lists(
    session: Session, file: CheckedExport, deleted: Deleted, report: ImportReport
) -> FileLists:
    stored_before = set(session.scalars(select(StoredList.digest)))
    digests, wanted = set[str](), dict[str, ListName]()
    this_week = ""
    for record in file.records(ListRecord):
        keep_list(session, record.word_list)
        digests.add(record.digest)
        this_week = this_week or record.this_week or ""
        for name in record.names:
            named = wanted.setdefault(name, _list_name(record, name))
            if name in DICTIONARIES or named.digest != record.digest:
                raise file.damaged(f"two dictionaries are called {name}")
    corrected = {}
    if file.version >= FIRST_VERSION_WITH_SET_WORK:
        corrected = _take_corrections(session, wanted, deleted, report)
    here = set(session.scalars(select(ListName.name)))
    new = {named.digest for named in wanted.values()}.difference(
        session.scalars(select(ListName.digest))
    )
    skipped = {digest for digest in new if deleted.skips(Kind.WORD_LIST, digest)}
    kept = {name: named for name, named in wanted.items() if named.digest not in skipped}
    called = _named(session, kept, report)
    return FileLists(
        digests,
        names={name: name for name in (*DICTIONARIES, *READY_MADE)} | called,
        as_in_the_file={
            own: wanted[name] for name, own in called.items() if own == name or own not in wanted
        },
        skipped_names=wanted.keys() - kept.keys(),
        newly_stored=digests - stored_before,
        corrected=corrected,
        this_week=None if called.get(this_week) in here else called.get(this_week),
    )


def agree_on_accents(
    session: Session, lists: FileLists, report: ImportReport, today: date, *, may_decide: bool
) -> None:
    """Once the tries are in, since those from either computer may need marking again."""
    for name, theirs in lists.as_in_the_file.items():
        ours = session.get_one(ListName, name)
        differs = ours.ignores_accents != theirs.ignores_accents
        if may_decide and is_later(theirs.accents_chosen_at, ours.accents_chosen_at):
            ours.ignores_accents = theirs.ignores_accents
            ours.accents_chosen_at = theirs.accents_chosen_at
            if differs and name not in lists.corrected:
                report.updated["word_lists"] += 1
        if differs:
            rule = "ignored" if ours.ignores_accents else "required"
            report.note(f"Lists that differed about accents, which are {rule} here", ours.title)
            mark_for_accents(session, ours, today)


def drop_unneeded_lists(session: Session, lists: FileLists) -> None:
    """Of those that came with the file or gave way to it, any that nothing here needs."""
    needed = select(ListName.digest).union(select(Game.word_list), select(Assignment.digest))
    spare = lists.newly_stored | {old.digest for old in lists.corrected.values()}
    for digest in spare.difference(session.scalars(needed)):
        session.execute(delete(StoredList).filter_by(digest=digest))


def _list_name(record: ListRecord, name: str) -> ListName:
    return ListName(
        name=name,
        typed_name=record.titles.get(name),
        digest=record.digest,
        ignores_accents=name in record.ignores_accents,
        accents_chosen_at=record.accents_chosen_at.get(name),
    )


def _take_corrections(
    session: Session, wanted: dict[str, ListName], deleted: Deleted, report: ImportReport
) -> dict[str, WordList]:
    corrected = {}
    for ours in session.scalars(select(ListName).order_by(ListName.name)).all():
        theirs = wanted.get(ours.name)
        if not (theirs and deleted.is_corrected_there(ours.digest, theirs.digest)):
            continue
        corrected[ours.name] = old = list_in(session, ours.digest)
        weights = session.get_one(StoredList, theirs.digest).weights
        ours.digest = theirs.digest
        for player in all_players(session):
            if player.settings.dictionary == ours.name:
                player.adjust_settings(player.settings.using(ours.name, weights, old.weights))
        report.updated["word_lists"] += 1
        report.note("Lists that were edited on the other computer, and are here too", ours.title)
    return corrected


def _named(session: Session, wanted: dict[str, ListName], report: ImportReport) -> dict[str, str]:
    """A list that has a name here gets no other, or each sync would give it one more."""
    names_of, taken = defaultdict(list), set[str]()
    for row in session.scalars(select(ListName).order_by(ListName.name)):
        names_of[row.digest].append(row.name)
        taken.add(row.name)
    already_named, called = set(names_of), {}
    # A list would win over a language of its name, which someone here is playing in.
    languages = {player.settings.dictionary for player in all_players(session)} - taken
    # Free names go first, so that none is used up on another list.
    for name, theirs in sorted(wanted.items(), key=lambda pair: pair[0] in taken):
        digest = theirs.digest
        if name in names_of[digest]:
            called[name] = name
        elif digest in already_named or (name in taken and names_of[digest]):
            called[name] = own = names_of[digest][0]
            report.note("Lists that have another name here", f"{own} ({name} in the file)")
        else:
            wish = f"{theirs.title}-2" if name in languages else theirs.title
            title = free_name(session, wish, digest)
            called[name] = own = title.lower()
            if own != name:
                theirs.name, theirs.typed_name = own, title
                report.note("Renamed, since another list here has the name", f"{name} to {own}")
            session.add(theirs)
            names_of[digest].append(own)
            report.added["word_lists"] += 1
    return called
