import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.days import day_typed
from wordstats.cli.options import argument, inherited, new_app, open_household, option, switch
from wordstats.cli.output import print_json, print_sections, print_side_by_side, say, say_sections
from wordstats.errors import InputError
from wordstats.household.actor import OWNER
from wordstats.household.history import scope_of
from wordstats.household.household import Household
from wordstats.statistics.base import Page
from wordstats.statistics.sections import Section, Table
from wordstats.statistics.views.registry import GROUPS, VIEWS, view_named
from wordstats.text import shown, whole_number

app = new_app()


@app.command()
def stats(
    ctx: typer.Context,
    view: Annotated[
        str,
        typer.Argument(
            metavar="VIEW",
            help=" ".join(f"{group}: {', '.join(views)}." for group, views in GROUPS.items())
            + " Or game ID.",
            autocompletion=lambda: [*VIEWS, "game"],
        ),
    ] = "summary",
    target: Annotated[
        str | None, argument("ID|NAME", "The game for `game`, or the other player for `versus`.")
    ] = None,
    player: options.PlayerName = None,
    all_players: Annotated[bool, switch("--all-players", "Everyone's games together.")] = False,
    size: Annotated[int | None, option("--size", "N", "Only games on boards of this size.")] = None,
    minutes: Annotated[int | None, option("--minutes", "N", "Only games of this length.")] = None,
    since: Annotated[
        str | None, option("--since", "YYYY-MM-DD", "Only games from this day on.")
    ] = None,
    search: Annotated[str | None, option("--search", "LETTERS", "Only words with these.")] = None,
    limit: Annotated[int | None, option("--limit", "N", "Rows a page; JSON has all.")] = None,
    page: Annotated[int | None, option("--page", "N", "Which page, from 1.")] = None,
    as_json: options.Json = False,
    plain: options.Plain = False,
    db: options.Db = None,
) -> None:
    """Study your scores and words.

    Example: wordstats stats games --player alice --limit 10 --page 2
    """
    household = open_household(ctx, db)
    scope = scope_of(
        household,
        OWNER,
        player,
        everyone=all_players,
        opponent=target if view == "versus" else None,
        size=size,
        minutes=minutes,
        since=None if since is None else day_typed(since),
        search=search,
    )
    plain = plain or bool(inherited(ctx, "plain"))
    show = say_sections if plain else print_sections
    if view == "game":
        _show_game(household, target, scope_of(household, OWNER, player).player_id, as_json, show)
        return
    kind = view_named(view)
    if view == "versus" and target is None:
        raise InputError("Name the other player, or computer: wordstats stats versus NAME")
    if view != "versus" and target is not None:
        raise InputError(f"`stats {view}` takes no '{shown(target)}'. To name a player: --player")
    whole_list = as_json and page is None and view != "summary"
    length = limit if limit is not None or whole_list else kind.page_length
    statistics = kind(household.db, scope, Page(1 if page is None else page, length))
    if as_json:
        print_json(statistics.to_json())
        return
    sections = statistics.sections()
    if view == "summary" and len(sections) > 1 and sys.stdout.isatty() and not plain:
        figures, games, words = sections  # One above another, they are taller than a screen.
        print_side_by_side(figures, words)
        print_sections([games])
    else:
        show(_offering_to(player, section) for section in sections)
    if any(isinstance(section, Table) and section.more for section in sections):
        say(f"There is more: add --page {statistics.page.next().number}, or a higher --limit.")


def _offering_to(player: str | None, section: Section) -> Section:
    """The command that starts the game on offer must name whom this one named."""
    if not (player and section.offer):
        return section
    request = {**section.offer.request, "player": player}
    return replace(section, offer=replace(section.offer, request=request))


def _show_game(
    household: Household,
    target: str | None,
    viewer_id: int | None,
    as_json: bool,
    show: Callable[[Iterable[Section]], None],
) -> None:
    from wordstats.statistics.review import display as review_display
    from wordstats.statistics.review.review import review_game

    if (game_id := whole_number(target or "")) is None:
        raise InputError("Give the number of a game, as `wordstats stats games` lists it.")
    review = review_game(household.db, household.library, game_id, viewer_id)
    if as_json:
        print_json(review_display.to_json(review))
    else:
        show(review_display.sections(review))
