from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.confirm import confirm
from wordstats.cli.options import argument, new_app, open_household, switch
from wordstats.cli.output import print_json, print_sections, say
from wordstats.cli.plain.terminal import at_terminal
from wordstats.cli.progress import bar_if_slow
from wordstats.common.errors import InputError
from wordstats.household.undo import KEPT_FOR, Undo, Undoable
from wordstats.statistics.sections import Table, columns

app = new_app()


@app.command()
def undo(
    ctx: typer.Context,
    entry_id: Annotated[
        int | None, argument("[ID]", "Its number in `--list`. By default, the latest.")
    ] = None,
    show_list: Annotated[bool, switch("--list", "Show what can be undone.")] = False,
    yes: options.Yes = False,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Take back a removal, a merge or an import. What was played since is kept.

    Example: wordstats undo --list
    """
    if show_list and entry_id is not None:
        raise InputError("Give an ID to undo, or --list to look, but not both.")
    if as_json and not show_list:
        raise InputError("Nothing was undone: --json goes with --list.")
    changes = Undo(open_household(ctx, db))
    if not show_list:
        with bar_if_slow("Checking"):
            change = changes.next(entry_id)
        _undo(changes, change, yes)
    elif as_json:
        print_json([_as_json(change) for change in changes.all()])
    else:
        print_sections([_table(changes.all())])


def _undo(changes: Undo, change: Undoable, yes: bool) -> None:
    """A script is not asked, so that a bare `wordstats undo` works there."""
    if (warning := changes.warning(change)) and at_terminal() and not yes:
        say(warning)
        confirm(f'Undo "{change.title}"?', yes=False)
    with bar_if_slow("Undoing"):
        undone = changes.undo(change.id)
    say(undone.summary, *undone.notes)
    if undone.way_back:
        say(undone.way_back)


def _as_json(change: Undoable) -> dict[str, object]:
    times = {"made_at": change.made_at.isoformat(), "expires_on": change.expires_on.isoformat()}
    return change._asdict() | times


def _table(changes: list[Undoable]) -> Table:
    rows = [
        (str(each.id), f"{each.made_at:%Y-%m-%d %H:%M}", each.description, str(each.expires_on))
        for each in changes
    ]
    advice = (
        "To take one back: wordstats undo ID"
        if rows
        else f"Nothing has been removed, merged or imported in the last {KEPT_FOR.days} days."
    )
    return Table("What can be undone", columns(">ID", "When", "What", "Until"), rows, [advice])
