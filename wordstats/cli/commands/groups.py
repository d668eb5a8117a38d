from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.confirm import confirm, saying_how_to_undo
from wordstats.cli.options import argument, inherited, new_app, open_household, option, switch
from wordstats.cli.output import print_json, print_sections, say
from wordstats.cli.plain.choosing import name_meant
from wordstats.cli.plain.terminal import Terminal
from wordstats.common.errors import InputError
from wordstats.common.text import counted, some_of
from wordstats.household.groups import GroupInfo, Groups
from wordstats.household.players import Players
from wordstats.household.year_end import Move, YearEnd
from wordstats.statistics.sections import Table, columns

app = new_app()

Name = Annotated[str, argument("NAME", "The group.")]
Archived = Annotated[bool, switch("--archived", "The archived groups instead.")]
_NAMES_SHOWN = 40


@app.callback(invoke_without_command=True)
def groups(ctx: typer.Context, as_json: options.Json = False, db: options.Db = None) -> None:
    """Put pupils in classes and other groups.

    Example: wordstats groups add 4A ann bob
    """
    if ctx.invoked_subcommand is None:
        list_groups(ctx, as_json=as_json, db=db)


@app.command("list")
def list_groups(
    ctx: typer.Context,
    archived: Archived = False,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """List the groups and their players.

    Example: wordstats groups list --json
    """
    found = [g for g in Groups(open_household(ctx, db)).all() if bool(g.archived) == archived]
    if as_json or inherited(ctx, "as_json"):
        print_json([_as_json(group) for group in found])
    else:
        print_sections([_table(found, archived)])


def _as_json(group: GroupInfo) -> dict[str, object]:
    archived = {"archived": str(group.archived)} if group.archived else {}
    return {"name": group.name, "players": group.players, **archived}


def _table(found: list[GroupInfo], archived: bool) -> Table:
    rows = [
        (
            f"{group.name}, until {group.archived}" if archived else group.name,
            len(group.players),
            some_of(group.players, _NAMES_SHOWN) if group.players else "",
        )
        for group in found
    ]
    none = (
        "No group is archived." if archived else "No groups. To make one: wordstats groups add NAME"
    )
    title = "Archived groups" if archived else "Groups"
    return Table(title, columns("Name", ">Size", "Players"), rows, [] if rows else [none])


@app.command()
def add(
    ctx: typer.Context,
    name: Name,
    players: Annotated[list[str] | None, argument("[PLAYER...]", "Who is to be in it.")] = None,
    new: Annotated[bool, switch("--new", "They are new, even if others have their names.")] = False,
    vocabulary: options.Vocabulary = None,
    db: options.Db = None,
) -> None:
    """Make a group, or add to one. A name that no player has makes a new player.

    Example: wordstats groups add 4A ann bob "Sam Lee" --vocabulary child
    """
    household = open_household(ctx, db)
    names = [typed.removesuffix(",") for typed in players or () if typed != ","]
    if not new:
        with Terminal() as terminal:
            names = [name_meant(Players(household), typed, terminal, names) for typed in names]
    say(*Groups(household).add(name, names, are_new=new, vocabulary=vocabulary).account)


@app.command("take-out")
def take_out(
    ctx: typer.Context,
    name: Name,
    players: Annotated[list[str], argument("PLAYER...", "Who is to leave it.")],
    db: options.Db = None,
) -> None:
    """Take players out of a group. They keep their profiles and results.

    Example: wordstats groups take-out 4A bob
    """
    group = Groups(open_household(ctx, db)).change(name, leave=players)
    say(f"{group.name} has {counted(len(group.players), 'player')} left in it.")


@app.command()
def rename(
    ctx: typer.Context,
    name: Name,
    new_name: Annotated[str, argument("NEW_NAME", "What to call it.")],
    db: options.Db = None,
) -> None:
    """Rename a group.

    Example: wordstats groups rename 4A Oak
    """
    say(f"Renamed to {Groups(open_household(ctx, db)).change(name, name=new_name).name}.")


@app.command("move-up")
def move_up(
    ctx: typer.Context,
    names: Annotated[list[str], argument("FROM TO...", "Each group, and then its pupils' next.")],
    mix: Annotated[bool, switch("--mix", "Join a group that has pupils already.")] = False,
    db: options.Db = None,
) -> None:
    """Move groups' pupils up, all at once. The old groups are archived with their results.

    Example: wordstats groups move-up 4A 5A 5A 6A
    """
    if len(names) % 2:
        raise InputError("Give the names in pairs: a group, and then the one that it moves up to.")
    household = open_household(ctx, db)
    moves = list(map(Move, names[::2], names[1::2]))
    with saying_how_to_undo(household):
        say(*YearEnd(household).move_up(moves, may_mix=mix).account)


@app.command()
def archive(
    ctx: typer.Context,
    names: Annotated[list[str], argument("NAME...", "One group, or several.")],
    db: options.Db = None,
) -> None:
    """Put a group away. Its pupils leave it, its work stops, and its results are kept.

    Example: wordstats groups archive 6A
    """
    household = open_household(ctx, db)
    with saying_how_to_undo(household):
        say(*YearEnd(household).archive(*names).account)


@app.command("bring-back")
def bring_back(
    ctx: typer.Context,
    name: Name,
    new_name: Annotated[str | None, option("--name", "NAME", "A new name.")] = None,
    db: options.Db = None,
) -> None:
    """Bring back an archived group, with its pupils.

    Example: wordstats groups bring-back 6A
    """
    say(YearEnd(open_household(ctx, db)).bring_back(name, new_name))


@app.command()
def remove(ctx: typer.Context, name: Name, yes: options.Yes = False, db: options.Db = None) -> None:
    """Remove a group, after asking. Its pupils and their results stay. It can be undone.

    Example: wordstats groups remove Reds
    """
    household = open_household(ctx, db)
    group = Groups(household).one(name)
    which = f"the archived group {group.name}" if group.archived else f"the group {group.name}"
    confirm(f"Remove {which}, and the record of what was set for it?", yes=yes)
    with saying_how_to_undo(household):
        YearEnd(household).remove(group.id)
        say(f"Removed {which}.")
