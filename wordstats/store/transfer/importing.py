"""Merging an export into a database. The caller's one transaction makes it all or nothing."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import func, insert, select
from sqlalchemy.orm import Session

from wordstats.common.batches import Progress, batches
from wordstats.model import Player
from wordstats.model.guessing import GuessingGame
from wordstats.model.metadata import METADATA
from wordstats.model.spelling import SpellingTry
from wordstats.rules.guessing import Puzzle, Status
from wordstats.store.transfer.copies import Copies, Copy, Course
from wordstats.store.transfer.export_file import ExportFile
from wordstats.store.transfer.importing_games import import_games
from wordstats.store.transfer.importing_lists import import_lists
from wordstats.store.transfer.importing_oxo import import_oxo
from wordstats.store.transfer.importing_players import import_players
from wordstats.store.transfer.importing_rules import FileHistory, import_rules
from wordstats.store.transfer.records import (
    FIRST_VERSION_WITH_RULE_LANGUAGES,
    EarlierRuleRecord,
    GameRecord,
    GuessingRecord,
    OxoRecord,
    RuleRecord,
    SpellingRecord,
)
from wordstats.store.transfer.report import ImportReport

Owned = TypeVar("Owned", EarlierRuleRecord, RuleRecord, GuessingRecord, SpellingRecord, GameRecord)

_BATCH = 500


def merge(session: Session, file: ExportFile, progress: Progress | None = None) -> ImportReport:
    """What is already here stays as it is, unless it is a game that went further elsewhere."""
    report = ImportReport()
    digests, list_names = import_lists(session, file, report)
    players = import_players(session, file, list_names, report)

    def owned(section: str, kind: type[Owned], progress: Progress | None = None) -> Iterator[Owned]:
        for record in file.records(section, kind, progress):
            if record.player is not None and record.player not in players:
                raise file.damaged("a record belongs to a player who is not in it")
            yield record

    import_guessing(session, owned("guessing_games", GuessingRecord), players, report)
    import_oxo(session, file.records("oxo_games", OxoRecord), players, report)
    import_spelling(session, owned("spelling_tries", SpellingRecord), players, list_names, report)
    games = _with_their_lists(owned("games", GameRecord, progress), digests, list_names, file)
    if file.version >= FIRST_VERSION_WITH_RULE_LANGUAGES:
        import_games(session, games, players, report)
        rules = owned("house_rules", RuleRecord)
    else:
        history = FileHistory(session, file)
        import_games(session, history.noting(games), players, report)
        rules = history.with_languages(owned("house_rules", EarlierRuleRecord))
    import_rules(session, rules, players, report)
    return report


def _with_their_lists(
    games: Iterable[GameRecord],
    digests: Collection[str],
    names: Mapping[str, str],
    file: ExportFile,
) -> Iterator[GameRecord]:
    for game in games:
        if game.word_list and game.word_list not in digests:
            raise file.damaged(f"the word list of game {game.id} is not in it")
        if game.practice_list and game.practice_list in names:
            game.practice_list = names[game.practice_list]
        yield game


@contextmanager
def undone(session: Session) -> Iterator[None]:
    """Ends the session's transaction, taking back all that was done inside."""
    sequences = _sequences(session)
    trial = session.begin_nested()
    try:
        yield
    finally:
        trial.rollback()
        for sequence in sequences:  # While this is still the only writer.
            session.connection().exec_driver_sql("SELECT setval(%s, %s, %s)", sequence)
    session.rollback()


def _sequences(session: Session) -> list[tuple[str, int, bool]]:
    """Where PostgreSQL's numbering of each table stands. A rollback does not put that back."""
    connection, sequences = session.connection(), []
    if connection.dialect.name == "postgresql":
        for table in METADATA.tables.values():
            if (column := table.autoincrement_column) is not None:
                name = connection.scalar(
                    select(func.pg_get_serial_sequence(table.name, column.name))
                )
                state = connection.exec_driver_sql(f"SELECT last_value, is_called FROM {name}")
                sequences.append((name, *state.one()))
    return sequences


def import_guessing(
    session: Session,
    records: Iterable[GuessingRecord],
    players: Mapping[str, Player],
    report: ImportReport,
) -> None:
    copies = Copies("guessing_games", session.scalars(select(GuessingGame.uuid)), report)
    for record in records:
        related = select(GuessingGame).where(
            GuessingGame.uuid.in_(copies.related_uuids(record.uuid))
        )
        games = {game.uuid: game for game in session.scalars(related)}
        here = {uuid: Copy(g.id, _course(g.puzzle), g.player) for uuid, g in games.items()}
        puzzle, owner = record.puzzle(), players[record.player]
        placing = copies.place(record.uuid, _course(puzzle), here, owner)
        if placing.is_new:
            facts = record.model_dump(exclude={"uuid", "player", "alphabet"})
            games[placing.uuid] = GuessingGame(**facts, uuid=placing.uuid, player_id=owner.id)
        if placing.is_new or placing.goes_further:
            games[placing.uuid].record(puzzle, record.ended_at or record.started_at)
            session.add(games[placing.uuid])


def _course(puzzle: Puzzle) -> Course:
    start = puzzle.secret, puzzle.allowance, puzzle.alphabet.letters
    ending = None if puzzle.status is Status.PLAYING else puzzle.status
    return Course(start, (puzzle.guesses, range(puzzle.hints)), ending)


def import_spelling(
    session: Session,
    records: Iterable[SpellingRecord],
    players: Mapping[str, Player],
    list_names: Mapping[str, str],
    report: ImportReport,
) -> None:
    """`list_names` says what each of the file's lists is called here."""
    here = set(session.scalars(select(SpellingTry.uuid)))
    rows = (
        record.model_dump(exclude={"player"})
        | {
            "player_id": players[record.player].id,
            "list_name": list_names.get(record.list_name, record.list_name),
        }
        for record in records
        if record.uuid not in here
    )
    for batch in batches(rows, _BATCH):
        session.execute(insert(SpellingTry), batch)
        report.added["spelling_tries"] += len(batch)
