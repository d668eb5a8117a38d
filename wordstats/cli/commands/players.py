from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.confirm import confirm, saying_how_to_undo
from wordstats.cli.options import argument, inherited, new_app, open_household, option
from wordstats.cli.options import switch as flag
from wordstats.cli.output import print_json, print_sections, say
from wordstats.cli.tables import players_table
from wordstats.common.errors import InputError
from wordstats.household.actor import OWNER
from wordstats.household.enrolment import Enrolment
from wordstats.household.household import Household
from wordstats.household.players import Players

app = new_app()

Name = Annotated[str, argument("NAME", "The player.")]
Email = Annotated[str | None, option("--email", "ADDRESS", "Optional; give '' to remove it.")]


@app.callback(invoke_without_command=True)
def players(ctx: typer.Context, as_json: options.Json = False, db: options.Db = None) -> None:
    """List, add, edit, rename, switch, merge and remove players.

    Example: wordstats players add alice
    """
    if ctx.invoked_subcommand is None:
        list_players(ctx, as_json, db)


@app.command("list")
def list_players(ctx: typer.Context, as_json: options.Json = False, db: options.Db = None) -> None:
    """List the players.

    Example: wordstats players list --json
    """
    players = Players(open_household(ctx, db), OWNER)
    if not (as_json or inherited(ctx, "as_json")):
        print_sections([players_table(players)])
        return
    current = players.current()
    print_json(
        [
            {
                "name": player.name,
                "email": player.email,
                "unique_words": player.unique_words,
                "current": player == current,
            }
            for player in players.all()
        ]
    )


@app.command()
def add(
    ctx: typer.Context,
    names: Annotated[list[str], argument("NAME...", "One player, or a whole class.")],
    email: Email = None,
    vocabulary: options.Vocabulary = None,
    db: options.Db = None,
) -> None:
    """Add players, who start with the current player's settings, and an adult's words.

    Example: wordstats players add ann bob cy --vocabulary child
    """
    if len(names) > 1 and email is not None:
        raise InputError("An email belongs to one player. Give one name, or leave out --email.")
    household = open_household(ctx, db)
    if len(names) == 1:
        say(Players(household, OWNER).add(names[0], email, vocabulary=vocabulary).welcome)
        return
    names = [name.removesuffix(",") for name in names if name != ","]
    say(*Enrolment(household, OWNER).add(names, vocabulary).account)


@app.command()
def edit(
    ctx: typer.Context,
    name: Name,
    email: Email = None,
    new_name: Annotated[str | None, option("--name", "NAME", "A new name.")] = None,
    db: options.Db = None,
) -> None:
    """Change a player's email or name.

    Example: wordstats players edit alice --email alice@example.org
    """
    if email is None and new_name is None:
        raise InputError("Say what to change, with --email or --name.")
    player = Players(open_household(ctx, db), OWNER).edit(name, new_name=new_name, email=email)
    say(f"Saved: {player.name}, {player.email or 'no email'}.")


@app.command()
def rename(
    ctx: typer.Context,
    name: Name,
    new_name: Annotated[str, argument("NEW_NAME", "What to call them.")],
    db: options.Db = None,
) -> None:
    """Rename a player. Their games go with them.

    Example: wordstats players rename alice Alicia
    """
    player = Players(open_household(ctx, db), OWNER).edit(name, new_name=new_name)
    say(f"Renamed to {player.name}.")


@app.command()
def switch(ctx: typer.Context, name: Name, db: options.Db = None) -> None:
    """Make someone the current player.

    Example: wordstats players switch alice
    """
    players = Players(open_household(ctx, db), OWNER)
    say(f"The current player is {players.choose(players.named(name).name).name}.")


@app.command()
def remove(
    ctx: typer.Context,
    name: Name,
    forever: Annotated[
        bool, flag("--forever", "Erase their data, so that it cannot be undone.")
    ] = False,
    yes: options.Yes = False,
    db: options.Db = None,
) -> None:
    """Remove a player and all that is theirs, after asking. It can be undone for 30 days.

    Example: wordstats players remove alice
    """
    household = open_household(ctx, db)
    if forever:
        _erase(household, name, yes)
        return
    players = Players(household, OWNER)
    player = players.named(name)
    confirm(f"Remove {player.name}, with {players.belongings(player.id)}?", yes=yes)
    with saying_how_to_undo(household):
        players.remove(player.id)
        say(f"Removed {player.name}.")


def _erase(household: Household, name: str, yes: bool) -> None:
    from wordstats.household.erasure import Erasure

    erasure = Erasure(household, OWNER)
    found = erasure.named(name)
    confirm(f"Erase {found.name}, with {found.contents}? This cannot be undone.", yes=yes)
    erased = erasure.erase(player_id=found.player_id, entry_id=found.entry_id)
    say(f"Erased {erased.name}.", *erased.notes)


@app.command()
def merge(
    ctx: typer.Context,
    name: Annotated[str, argument("FROM", "The profile that goes.")],
    into: Annotated[str, argument("INTO", "The one that stays, with its name and settings.")],
    yes: options.Yes = False,
    db: options.Db = None,
) -> None:
    """Join two profiles of one person, with all their games, after asking.

    Example: wordstats players merge alice2 alice
    """
    household = open_household(ctx, db)
    players = Players(household, OWNER)
    old, kept = players.named(name), players.named(into)
    if old.id != kept.id:
        confirm(f"Merge {old.name}, with {players.belongings(old.id)}, into {kept.name}?", yes=yes)
    with saying_how_to_undo(household):
        players.merge(old.id, kept.id)
        say(f"Merged {old.name} into {kept.name}.")
