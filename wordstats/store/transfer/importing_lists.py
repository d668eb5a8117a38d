"""Merging an export's word lists. A list is known by its words, whatever it is called."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from wordstats.model import Game
from wordstats.model.deletion import Kind
from wordstats.model.word_list import ListName, StoredList
from wordstats.rules.settings import DICTIONARIES, READY_MADE
from wordstats.store.players import all_players
from wordstats.store.transfer.checked_export import CheckedExport
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.records import ListRecord
from wordstats.store.transfer.report import ImportReport
from wordstats.store.word_lists import free_name, keep_list


class FileLists(NamedTuple):
    digests: set[str]
    names: dict[str, str]  # What each of the file's dictionaries is called here.
    skipped_names: set[str]  # Of those that were deleted here.
    newly_stored: set[str]  # Digests. Even a list that was deleted may be a new game's.
    this_week: str | None  # Up to version 5: its name here, if it is a list that is new here.


def import_lists(
    session: Session, file: CheckedExport, deleted: Deleted, report: ImportReport
) -> FileLists:
    stored_before = set(session.scalars(select(StoredList.digest)))
    digests, wanted = set[str](), dict[str, str]()
    this_week = None
    for record in file.records(ListRecord):
        keep_list(session, record.word_list)
        digests.add(record.digest)
        this_week = this_week or record.this_week
        for name in record.names:
            if name in DICTIONARIES or wanted.setdefault(name, record.digest) != record.digest:
                raise file.damaged(f"two dictionaries are called {name}")
    here = set(session.scalars(select(ListName.name)))
    new = set(wanted.values()).difference(session.scalars(select(ListName.digest)))
    skipped = {digest for digest in new if deleted.skips(Kind.WORD_LIST, digest)}
    kept = {name: digest for name, digest in wanted.items() if digest not in skipped}
    called = _named(session, kept, report)
    this_week = called[this_week] if this_week in called and called[this_week] not in here else None
    names = {name: name for name in (*DICTIONARIES, *READY_MADE)} | called
    return FileLists(
        digests, names, wanted.keys() - kept.keys(), digests - stored_before, this_week
    )


def drop_unneeded_lists(session: Session, lists: FileLists) -> None:
    """Of those that came with the file, any that neither a name nor a game here needs."""
    needed = select(ListName.digest).union(select(Game.word_list))
    for digest in lists.newly_stored.difference(session.scalars(needed)):
        session.execute(delete(StoredList).filter_by(digest=digest))


def _named(session: Session, wanted: dict[str, str], report: ImportReport) -> dict[str, str]:
    """A list that has a name here gets no other, or each sync would give it one more."""
    names_of, taken = defaultdict(list), set[str]()
    for row in session.scalars(select(ListName).order_by(ListName.name)):
        names_of[row.digest].append(row.name)
        taken.add(row.name)
    already_named, called = set(names_of), {}
    # A list would win over a language of its name, which someone here is playing in.
    languages = {player.settings.dictionary for player in all_players(session)} - taken
    # Free names go first, so that none is used up on another list.
    for name, digest in sorted(wanted.items(), key=lambda pair: pair[0] in taken):
        if name in names_of[digest]:
            called[name] = name
        elif digest in already_named or (name in taken and names_of[digest]):
            called[name] = own = names_of[digest][0]
            report.note("Lists that have another name here", f"{own} ({name} in the file)")
        else:
            wish = f"{name}-2" if name in languages else name
            called[name] = own = free_name(session, wish, digest)
            session.add(ListName(name=own, digest=digest))
            names_of[digest].append(own)
            report.added["word_lists"] += 1
            if own != name:
                report.note("Renamed, since another list here has the name", f"{name} to {own}")
    return called
