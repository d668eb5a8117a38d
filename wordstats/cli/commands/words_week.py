"""The part of `words` that looks after stored lists from week to week."""

from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household, switch
from wordstats.cli.output import say
from wordstats.common.errors import InputError
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists

app = new_app()


@app.command()
def week(
    ctx: typer.Context,
    name: Annotated[str | None, argument("NAME", "The list. Leave it out to see which.")] = None,
    clear: Annotated[bool, switch("--clear", "Have no list for this week.")] = False,
    db: options.Db = None,
) -> None:
    """Make a list this week's, so that it is on everyone's menu and home page.

    Example: wordstats words week week1
    """
    if clear and name is not None:
        raise InputError("Give a list's name or --clear, not both.")
    lists = WordLists(open_household(ctx, db), OWNER)
    if clear or name is not None:
        lists.set_this_week(name)
    if this_week := lists.this_week():
        say(f"This week's list is {this_week}.")
    else:
        say("No list is this week's. To choose one: wordstats words week NAME")


@app.command()
def rename(
    ctx: typer.Context,
    name: Annotated[str, argument("NAME", "The list.")],
    new_name: Annotated[str, argument("NEW_NAME", "What to call it.")],
    db: options.Db = None,
) -> None:
    """Rename a list. Pupils' tries of its words go with it.

    Example: wordstats words rename week1 "autumn 1"
    """
    renamed = WordLists(open_household(ctx, db), OWNER).change(name, new_name=new_name)
    say(f"Renamed to {renamed}.")
