from typing import TYPE_CHECKING, Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import chosen
from wordstats.cli.launch import launch
from wordstats.cli.options import new_app, open_household, switch
from wordstats.cli.plain.spelling import choose_list, play_spelling
from wordstats.cli.plain.terminal import Terminal, at_terminal
from wordstats.household.actor import OWNER, Actor
from wordstats.play.spelling.request import SpellingRequest, lists_on_offer

if TYPE_CHECKING:
    from wordstats.tui.shell import Shell

app = new_app()


@app.command()
def spell(
    ctx: typer.Context,
    words: options.WordsName = None,
    player: options.PlayerName = None,
    every_word: Annotated[bool, switch("--every-word", "Ask the secure words too.")] = False,
    plain: options.Plain = False,
    db: options.Db = None,
) -> None:
    """Practise a list's spellings: look, cover, write. By default, the list set for you.

    Example: wordstats spell --words week1 --player alice
    """
    household = open_household(ctx, db)
    own_list = chosen(household, words)
    request = SpellingRequest(own_list, every_word) if own_list else None
    if not request:
        lists_on_offer(household, OWNER)  # With no list at all, nobody is asked who they are.

    def in_app(app: "Shell") -> None:
        from wordstats.tui.pages.spelling import SpellingPage, open_spelling

        if request:
            app.show(SpellingPage(request))
        else:
            open_spelling(app, every_word=every_word)

    def in_lines(terminal: Terminal, actor: Actor) -> None:
        wanted = request
        if wanted is None:
            # Every piped line is a try, so none may be asked for.
            name = choose_list(household, actor, terminal, may_ask=at_terminal())
            wanted = SpellingRequest.for_list(household, actor, name, every_word)
        play_spelling(household, actor, wanted, terminal)

    launch(ctx, household, player, in_app, in_lines, plain=plain)
