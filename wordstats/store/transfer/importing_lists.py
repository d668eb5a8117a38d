"""Merging an export's word lists. A list is known by its words, whatever it is called."""

import base64
import zlib
from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.lexicon.word_list import WordList
from wordstats.model.word_list import ListName
from wordstats.rules.latin import latin_for
from wordstats.rules.settings import DICTIONARIES, READY_MADE
from wordstats.store.players import all_players
from wordstats.store.transfer.export_file import ExportFile
from wordstats.store.transfer.records import ListRecord
from wordstats.store.transfer.report import ImportReport
from wordstats.store.word_lists import free_name, keep_list


def import_lists(
    session: Session, file: ExportFile, report: ImportReport
) -> tuple[set[str], dict[str, str]]:
    """Returns the file's digests, and what each of its dictionaries is called here."""
    digests, wanted = set[str](), dict[str, str]()
    this_week = None
    for record in file.records("word_lists", ListRecord):
        keep_list(session, _unpacked(file, record))
        digests.add(record.digest)
        this_week = this_week or record.this_week
        for name in record.names:
            if name in DICTIONARIES or wanted.setdefault(name, record.digest) != record.digest:
                raise file.damaged(f"two dictionaries are called {name}")
    here = {row.name: row.is_this_week for row in session.scalars(select(ListName))}
    called = _named(session, wanted, report)
    # What has been chosen here stands, even if that is to have no list.
    if this_week in called and called[this_week] not in here and not any(here.values()):
        session.get_one(ListName, called[this_week]).is_this_week = True
    return digests, {name: name for name in (*DICTIONARIES, *READY_MADE)} | called


def _unpacked(file: ExportFile, record: ListRecord) -> WordList:
    try:
        return WordList.unpacked(
            base64.b64decode(record.packed),
            record.alphabet or latin_for(record.language),
            record.digest,
        )
    except (zlib.error, UnicodeError, TypeError):
        raise file.damaged("a word list cannot be unpacked") from None
    except ValueError as error:
        raise file.damaged(f"a word list: {error}") from None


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
