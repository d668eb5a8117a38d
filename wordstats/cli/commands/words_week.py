"""The part of `words` that looks after stored lists from week to week."""

from typing import TYPE_CHECKING, Annotated

import typer

from wordstats.cli import options
from wordstats.cli.days import day_typed
from wordstats.cli.options import argument, new_app, open_household, option, switch
from wordstats.cli.output import say
from wordstats.common.errors import InputError
from wordstats.common.text import listed
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists

if TYPE_CHECKING:
    from wordstats.household.assignments import WorkInfo

app = new_app()


@app.command()
def week(
    ctx: typer.Context,
    name: Annotated[
        str | None, argument("NAME", "The list. Leave it out to see what is set.")
    ] = None,
    group: Annotated[
        list[str] | None, option("--group", "NAME", "For this group only. It can be repeated.")
    ] = None,
    first_day: Annotated[
        str | None, option("--from", "YYYY-MM-DD", "The day on which it starts; by default today.")
    ] = None,
    clear: Annotated[
        bool, switch("--clear", "Stop this week's list, or cancel the one that --from names.")
    ] = False,
    past: Annotated[bool, switch("--past", "Show the weeks that are over too.")] = False,
    db: options.Db = None,
) -> None:
    """Set a list for everyone or for a group, so that it is on their menu and home page.

    Example: wordstats words week week1
    """
    from wordstats.household.assignments import Assignments, WorkStage

    if clear and name is not None:
        raise InputError("Give a list's name or --clear, not both.")
    if first_day is not None and name is None and not clear:
        raise InputError("Name the list that starts on that day: wordstats words week NAME")
    starts_on, groups = None if first_day is None else day_typed(first_day), group or []
    assignments = Assignments(open_household(ctx, db), OWNER)
    if name is not None:
        say(*map(_sentence, assignments.set(name, groups, starts_on)))
        return
    if clear and starts_on:
        assignments.cancel_from(starts_on, groups)
    elif clear:
        assignments.stop(groups)
    works = assignments.all(groups)
    for work in works:
        if past:
            say(f"Work {work.id}: {_sentence(work)}")
        elif work.stage in (WorkStage.RUNNING, WorkStage.PLANNED):
            say(_sentence(work))
    if not any(work.stage is WorkStage.RUNNING for work in works):
        whose = f" for {listed(groups, 'or')}" if groups else ""
        say(f"No list is this week's{whose}. To choose one: wordstats words week NAME")


def _sentence(work: "WorkInfo") -> str:
    from wordstats.household.assignments import WorkStage

    whose = f" for {work.group}" if work.group else ""
    match work.stage:
        case WorkStage.RUNNING:
            return f"This week's list{whose} is {work.list}."
        case WorkStage.PLANNED:
            return f"From {work.starts_on} the list{whose} is {work.list}."
        case WorkStage.OVER:
            return f"From {work.starts_on} the list{whose} was {work.list}."
        case WorkStage.CANCELLED if not work.group:
            since = "Since then it has been cancelled, or its group has been removed."
            return f"On {work.starts_on}, {work.list} was set. {since}"
        case WorkStage.CANCELLED:
            return f"On {work.starts_on}, {work.list} was set{whose} and then taken back."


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
