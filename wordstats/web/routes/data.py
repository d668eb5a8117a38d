"""The owner's backups, exports and imports."""

import io
import time
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from starlette.responses import Response

from wordstats.common.errors import StorageError
from wordstats.common.text import shown
from wordstats.household import backups, transfer, upkeep
from wordstats.household.backups import BackupSummary
from wordstats.store.transfer.spreadsheet import ENCODING
from wordstats.web.concurrency import long_work
from wordstats.web.context import Context
from wordstats.web.files import Download, file_to_download, uploaded
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api/data", tags=["data"])

_SQLITE = "application/vnd.sqlite3"
_MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_A_FILE = {"schema": {"type": "string", "format": "binary"}}


class Backups(Reply):
    """On PostgreSQL, which wordstats does not back up, `folder` is null."""

    folder: str | None
    backups: list[BackupSummary]
    warnings: list[str]


class Imported(Reply):
    """The counts are by the sections of an export. `undo_id` is null if nothing came."""

    summary: str
    notes: list[str]
    added: dict[str, int]
    updated: dict[str, int]
    skipped: dict[str, int]
    undo_id: int | None


def _announced(download: Download) -> Download:
    """The page shows a progress bar until this cookie changes."""
    download.set_cookie("wordstats_download", str(time.time_ns()), samesite="strict")
    return download


@router.get("/backups")
def automatic_backups(context: Context) -> Backups:
    """For the owner: the automatic backups, newest first, and anything that is wrong."""
    context.actor.check_owner()
    location = context.household.db.location
    if location.file is None:
        return Backups(None, [], [])
    state = backups.state_of(location)
    try:
        context.household.db.check_is_in_place()
    except StorageError as error:
        state.warnings.insert(0, str(error))
    return Backups(shown(state.folder, 300), state.backups, state.warnings)


@router.get("/backup", response_class=Response, responses={200: {"content": {_SQLITE: _A_FILE}}})
@long_work
def download_backup(context: Context) -> Response:
    """For the owner: a fresh copy of the database, which can be restored."""
    context.actor.check_owner()
    with file_to_download() as file:
        upkeep.write_backup(context.household, file)
    return _announced(
        Download(file, f"wordstats-backup-{context.household.clock.now().date()}.db", _SQLITE)
    )


@router.get("/export", response_class=Response, responses={200: {"content": {"*/*": _A_FILE}}})
@long_work
def download_export(
    context: Context,
    only: Annotated[str | None, Query(description="One player; by default, everyone.")] = None,
    format: Literal["json", "csv", "xlsx"] = "json",
) -> Response:
    """For the owner: the players and their history, as a file."""
    context.actor.check_owner()
    with file_to_download() as file:
        text = io.TextIOWrapper(file, ENCODING if format == "csv" else "utf-8", newline="")
        transfer.write_export(context.household, text, player=only, format=format)
        text.detach()
    name = f"wordstats-{only or 'everyone'}-{context.household.clock.now().date()}.{format}"
    return _announced(Download(file, name, _MEDIA_TYPES[format]))


@router.post(
    "/import", openapi_extra={"requestBody": {"content": {"application/octet-stream": _A_FILE}}}
)
async def import_export(
    context: Context,
    name: Annotated[str, Query(description="What to call the file.")] = "The file",
    dry_run: bool = False,
    restore_deleted: bool = False,
) -> Imported:
    """For the owner: add the players and history of a JSON export, which is the body."""
    context.actor.check_owner()
    async with uploaded(context.request) as path:
        work = partial(
            transfer.import_from,
            context.household,
            path,
            dry_run=dry_run,
            restore_deleted=restore_deleted,
            name=shown(name, 100),
        )
        report = await context.services.limiter.run_long(context.request, work)
    merges = [
        f"If {newcomer} and {namesake} are one person, merge them under Players."
        for newcomer, namesake in report.namesakes
    ]
    return Imported(
        summary=report.summary(dry_run=dry_run),
        notes=[*report.lines, *merges],
        added=dict(+report.added),
        updated=dict(+report.updated),
        skipped=dict(+report.skipped),
        undo_id=report.undo_id,
    )
