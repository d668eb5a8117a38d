"""Browsing statistics from the plain menu."""

from wordstats.cli.output import print_sections, say
from wordstats.cli.plain.terminal import Terminal
from wordstats.errors import InputError, NotFoundError
from wordstats.household.actor import OWNER
from wordstats.household.history import scope_of
from wordstats.household.household import Household
from wordstats.statistics.review import display as review_display
from wordstats.statistics.review.review import review_game
from wordstats.statistics.views.registry import VIEWS, view_named
from wordstats.text import whole_number


def browse_statistics(household: Household, terminal: Terminal) -> None:
    scope = scope_of(household, OWNER)
    view = view_named("summary")(household.db, scope)
    print_sections(view.sections())
    views = ", ".join(VIEWS).replace("versus", "versus NAME")
    say(f"Type a game's number, more for the next page, or a view: {views}.")
    while typed := terminal.answer("Statistics; Enter goes back > ").lower():
        try:
            if (game_id := whole_number(typed)) is not None:
                review = review_game(household.db, household.library, game_id)
                print_sections(review_display.sections(review))
                continue
            if typed in ("q", "quit", "/quit", "back"):
                return
            if typed == "more":
                view = type(view)(household.db, view.scope, view.page.next())
            else:
                name, _, opponent = typed.partition(" ")
                view = view_named(name)(
                    household.db, scope_of(household, OWNER, opponent=opponent or None)
                )
            print_sections(view.sections())
        except (InputError, NotFoundError) as error:
            say(str(error))
