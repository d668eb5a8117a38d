from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import prepare
from wordstats.cli.options import location_of, new_app, open_household, switch
from wordstats.cli.output import say
from wordstats.cli.progress import bar_if_slow
from wordstats.common.errors import StorageError
from wordstats.common.files import Folders
from wordstats.common.text import counted, shown
from wordstats.household import backups, upkeep
from wordstats.household.backup_schedule import notice_if_missing
from wordstats.store.failures import damaged

app = new_app()


@app.command()
def doctor(
    ctx: typer.Context,
    rebuild: Annotated[bool, switch("--rebuild", "Make the tallies and the cache afresh.")] = False,
    db: options.Db = None,
) -> None:
    """Show where the files are, and check the database and its tallies.

    Example: wordstats doctor --rebuild
    """
    folders = Folders.from_environment()
    # Before opening it, since this matters most when it will not open.
    location = location_of(ctx, db)
    say(f"Database: {location}", f"Cache: {shown(folders.cache, 300)}")
    if loss := notice_if_missing(location):  # Opening it would make an empty one.
        raise StorageError(loss)
    household = open_household(ctx, db)
    with bar_if_slow("Checking the database"):
        faults = upkeep.integrity_faults(household)
    if faults:
        raise damaged(location, shown(faults[0], 100))
    say("Integrity: ok" if location.file else "Integrity: left to the database server")
    if rebuild:
        with bar_if_slow("Rebuilding"):
            upkeep.rebuild_tallies(household)
            upkeep.file_loose_tries(household)
        kept = household.library.cache.clear()
        prepare(household.library.dictionary())
        say("Rebuilt the tallies and the cache.")
        if kept:
            say(
                f"Kept {counted(kept, 'file')} of the cache that a server or a game has open. "
                "Each is checked whenever it is opened."
            )
    if loose := upkeep.count_loose_tries(household):
        raise StorageError(
            f"The results leave out {counted(loose, 'try', 'tries')} at spelling, filed under no "
            "list. Mend that: wordstats doctor --rebuild"
        )
    with bar_if_slow("Checking the tallies"):
        are_right = upkeep.tallies_are_right(household)
    if not are_right:
        raise StorageError(
            "The tallies differ from the games. Mend them: wordstats doctor --rebuild"
        )
    say("Tallies: ok")
    if location.file:
        state = backups.state_of(location)
        say(f"Backups: {len(state.backups)} in {shown(state.folder, 300)}", *state.warnings)
