"""Merging an export into a database. The caller's one transaction makes it all or nothing."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.batches import Progress
from wordstats.model import Player
from wordstats.model.word_list import HouseRule
from wordstats.store.transfer.export_file import ExportFile
from wordstats.store.transfer.importing_games import import_games
from wordstats.store.transfer.importing_guessing import import_guessing
from wordstats.store.transfer.importing_lists import import_lists
from wordstats.store.transfer.importing_oxo import import_oxo
from wordstats.store.transfer.importing_players import import_players
from wordstats.store.transfer.importing_spelling import import_spelling
from wordstats.store.transfer.records import (
    GameRecord,
    GuessingRecord,
    OxoRecord,
    RuleRecord,
    SpellingRecord,
)
from wordstats.store.transfer.report import ImportReport

Owned = TypeVar("Owned", RuleRecord, GuessingRecord, SpellingRecord, GameRecord)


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

    _import_rules(session, owned("house_rules", RuleRecord), players, report)
    import_guessing(session, owned("guessing_games", GuessingRecord), players, report)
    import_oxo(session, file.records("oxo_games", OxoRecord), players, report)
    import_spelling(session, owned("spelling_tries", SpellingRecord), players, list_names, report)
    games = _with_their_lists(owned("games", GameRecord, progress), digests, list_names, file)
    import_games(session, games, players, report)
    return report


def _import_rules(
    session: Session,
    records: Iterable[RuleRecord],
    players: Mapping[str, Player],
    report: ImportReport,
) -> None:
    here = {(r.player_id, r.word): r.allowed for r in session.scalars(select(HouseRule))}
    for record in records:
        player = players[record.player] if record.player else None
        player_id = player.id if player else None
        allowed = here.get((player_id, record.word))
        if allowed is None:
            session.add(HouseRule(player_id=player_id, word=record.word, allowed=record.allowed))
            here[player_id, record.word] = record.allowed
            report.added["house_rules"] += 1
        elif allowed != record.allowed:
            ours, theirs = ("allowed", "blocked") if allowed else ("blocked", "allowed")
            whom = player.name if player else "everyone"
            report.note(f"Left {ours} for {whom}, though {theirs} in the file", record.word)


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
