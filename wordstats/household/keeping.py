"""Taking players' data out, bringing it in, and looking after it."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from wordstats.batches import Progress
from wordstats.errors import InputError, StorageError
from wordstats.files import full_path, replacing
from wordstats.household.history import settle_overdue
from wordstats.household.household import Household
from wordstats.rules.settings import check_choice
from wordstats.store import tallies
from wordstats.store.backup import copy_database
from wordstats.store.players import player_named
from wordstats.text import counted, listed, shown

FORMATS = ("json", "csv")
_NOUNS = {
    "players": ("player", ""),
    "games": ("word game", ""),
    "guessing_games": ("game of Apples or Hangman", "games of Apples or Hangman"),
    "oxo_games": ("game of Noughts and Crosses", "games of Noughts and Crosses"),
    "word_lists": ("word list", ""),
    "house_rules": ("house rule", ""),
}


def contents(counts: Mapping[str, int]) -> str:
    parts = [counted(counts[key], *noun) for key, noun in _NOUNS.items() if counts.get(key)]
    return listed(parts) if parts else "nothing"


def export_to(
    household: Household,
    path: str | Path,
    *,
    player: str | None = None,
    format: str | None = None,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> Mapping[str, int]:
    """Everyone's history, or one player's. With no `format`, a name ending in .csv means CSV."""
    from wordstats.store.transfer import exporting, spreadsheet

    format = format or ("csv" if str(path).lower().endswith(".csv") else "json")
    check_choice("The format", format, FORMATS)
    write, encoding = {
        "json": (exporting.write_json, "utf-8"),
        "csv": (spreadsheet.write_csv, spreadsheet.ENCODING),
    }[format]
    settle_overdue(household)
    with household.db.reading() as session:
        player_id = None if player is None else player_named(session, player).id
        with (
            _new_file(household, path, overwrite) as target,
            replacing(target) as draft,
            draft.open("w", encoding=encoding, newline="") as file,
        ):
            return write(exporting.Archive(session, player_id, progress), file)


def import_from(
    household: Household,
    path: str | Path,
    progress: Progress | None = None,
    tell: Callable[[str], None] = lambda note: None,
) -> Mapping[str, int]:
    """Returns how many of each thing were new. `tell` hears of anything that was renamed."""
    from wordstats.store.transfer.export_file import ExportFile
    from wordstats.store.transfer.importing import Merge

    file = ExportFile(path)
    with household.db.writing() as session:
        merge = Merge(session, file)
        merge.run(progress)
    for note in merge.notes:
        tell(note)
    return merge.added


def back_up(household: Household, path: str | Path, *, overwrite: bool = False) -> None:
    """Safe while others are playing."""
    if (source := household.db.location.file) is None:
        raise InputError(
            "Only SQLite is backed up this way. Use pg_dump, or: wordstats export FILE"
        )
    with _new_file(household, path, overwrite) as target:
        copy_database(source, target)


def integrity_faults(household: Household) -> list[str]:
    """What SQLite finds wrong with its file. A database server sees to its own."""
    if household.db.location.file is None:
        return []
    with household.db.reading() as session:
        ask = session.connection().exec_driver_sql
        faults = [str(line) for line in ask("PRAGMA integrity_check(5)").scalars() if line != "ok"]
        orphans = {row[0] for row in ask("PRAGMA foreign_key_check")}
    return faults + [f"rows of {table} belong to nothing" for table in sorted(orphans)]


def tallies_are_right(household: Household) -> bool:
    with household.db.reading() as session:
        return tallies.are_right(session)


def rebuild_tallies(household: Household) -> None:
    with household.db.writing() as session:
        tallies.recount(session)


@contextmanager
def _new_file(household: Household, path: str | Path, overwrite: bool) -> Iterator[Path]:
    target, name = full_path(path).resolve(), shown(path, 200)
    own = household.db.location.file
    if own and target in (Path(f"{own.resolve()}{part}") for part in ("", "-wal", "-shm")):
        raise InputError(f"{name} is the database itself. Choose another name.")
    if target.exists() and not target.is_file():
        raise InputError(f"{name} is not a file. Give the name of a file to write.")
    if target.exists() and not overwrite:
        raise InputError(f"{name} already exists. Choose another name, or add --force.")
    try:
        yield target
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(
            f"Cannot write {name}: {cause}. Free some space, or choose another place."
        ) from error
