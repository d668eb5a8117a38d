"""Merging an export's tries at Spell. A try never changes, so it is either here or new."""

from collections.abc import Iterable, Mapping

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from wordstats.batches import batches
from wordstats.model import Player
from wordstats.model.spelling import SpellingTry
from wordstats.store.transfer.records import SpellingRecord
from wordstats.store.transfer.report import ImportReport

_BATCH = 500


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
