from typing import TYPE_CHECKING, Annotated

import typer

from wordstats.cli import options
from wordstats.cli.launch import launch, to_resume
from wordstats.cli.options import new_app, open_household, option, switch
from wordstats.cli.plain.oxo import play_oxo
from wordstats.cli.plain.terminal import Terminal
from wordstats.play.oxo import OxoTable
from wordstats.play.oxo_request import OxoRequest

if TYPE_CHECKING:
    from wordstats.tui.app import WordstatsApp

app = new_app()


@app.command()
def oxo(
    ctx: typer.Context,
    player: options.PlayerName = None,
    vs: Annotated[str | None, option("--vs", "NAME|computer", "By default, a guest.")] = None,
    level: Annotated[str | None, option("--level", "easy|medium|perfect", "Or medium.")] = None,
    mark: Annotated[str | None, option("--as", "x|o", "Your mark; X moves first.")] = None,
    seed: options.Seed = None,
    resume: options.Resume = False,
    new: Annotated[bool, switch("--new", "Start afresh, leaving any unfinished game.")] = False,
    plain: options.Plain = False,
    db: options.Db = None,
) -> None:
    """Noughts and Crosses. An unfinished game against the same opponent is carried on.

    Example: wordstats oxo --vs computer --level perfect
    """
    request = OxoRequest(vs, level, mark, seed)
    household = open_household(ctx, db)
    resumed = to_resume(household, player, OxoTable.latest_unfinished) if resume else None

    def table_for(player_id: int) -> OxoTable:
        return resumed or (OxoTable.new if new else OxoTable.open)(household, player_id, request)

    def in_app(app: "WordstatsApp") -> None:
        from wordstats.tui.pages.oxo import OxoPage

        app.show(OxoPage(table_for(app.player.id)))

    def in_lines(terminal: Terminal, player_id: int) -> None:
        play_oxo(table_for(player_id), terminal)

    launch(ctx, household, player, in_app, in_lines, plain=plain)
