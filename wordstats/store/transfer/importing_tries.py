"""Merging an export's tries at Spell, in bulk."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from wordstats.common.batches import batches
from wordstats.model import Player
from wordstats.model.deletion import Kind
from wordstats.model.spelling import SpellingTry
from wordstats.store.overlaps import drop_second_answers
from wordstats.store.transfer.bulk import insert_rows
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.importing_work import FileWork
from wordstats.store.transfer.report import ImportReport
from wordstats.store.transfer.set_work_records import TryRow

_BATCH = 5000
_SECTION = Kind.SPELLING_TRY.value
_LOOKED_UP = 4  # The rest of a row is stored as it is.
_COLUMNS = "uuid", "player_id", "assignment_id", "list_name", *TryRow._fields[_LOOKED_UP:]


def import_tries(
    session: Session,
    tries: Iterable[TryRow],
    players: Mapping[str, Player],
    work: FileWork,
    deleted: Deleted,
    report: ImportReport,
) -> None:
    connection = session.connection()
    stored = select(SpellingTry.uuid, SpellingTry.player_id, SpellingTry.assignment_id)
    here = {uuid: (player_id, work_id) for uuid, player_id, work_id in connection.execute(stored)}
    ids = {uuid: player.id for uuid, player in players.items()}
    taken_over = defaultdict(list)  # Practice at a list that has since been set there.
    new_answers = set[str]()

    def compare(tried: TryRow) -> None:
        player_id, work_id = here[tried.uuid]
        if ids.get(tried.player, player_id) != player_id:
            ours = session.get_one(Player, player_id)
            report.note_moved(_SECTION, tried.uuid, ours, players[tried.player])
        elif work_id not in work.set_ids and (set_id := work.id_if_set(tried)):
            taken_over[set_id].append(tried.uuid)

    def new_rows() -> Iterator[tuple[Any, ...]]:
        for tried in tries:
            if tried.uuid in here:
                compare(tried)
            elif not deleted.skips(
                Kind.SPELLING_TRY, tried.uuid, with_its_player=tried.player not in ids
            ):
                if tried.is_test:
                    new_answers.add(tried.uuid)
                place = work.place_of(tried)
                yield tried.uuid, ids[tried.player], *place, *tried[_LOOKED_UP:]

    for batch in batches(new_rows(), _BATCH):
        insert_rows(connection, SpellingTry, _COLUMNS, batch)
        report.added[_SECTION] += len(batch)
    for work_id, uuids in taken_over.items():
        for some in batches(uuids, _BATCH):
            moving = update(SpellingTry).where(SpellingTry.uuid.in_(some))
            session.execute(moving.values(assignment_id=work_id))
        report.updated[_SECTION] += len(uuids)
    work.correct_tries()  # Which may make two answers out of one word's two spellings.
    for uuid, typed in drop_second_answers(session).items() if new_answers else ():
        if typed:
            report.note_game("Answered twice in one test, so the first answer stands", _SECTION, 0)
        if uuid in new_answers:
            report.added[_SECTION] -= 1
