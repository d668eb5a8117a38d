from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from wordstats.cli import options
from wordstats.cli.launch import launch, to_resume
from wordstats.cli.options import new_app, open_household, option, switch
from wordstats.cli.plain.choosing import name_meant
from wordstats.cli.plain.oxo import play_oxo
from wordstats.cli.plain.terminal import Terminal
from wordstats.common.errors import InputError
from wordstats.household.actor import Actor
from wordstats.household.players import Players
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest

if TYPE_CHECKING:
    from wordstats.tui.shell import Shell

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
    host: Annotated[bool, switch("--host", "Play someone on another computer, by a link.")] = False,
    join: Annotated[
        str | None, option("--join", "LINK", "Take the seat that a link opens.")
    ] = None,
    bind: options.Bind = None,
    port: options.Port = None,
    plain: options.Plain = False,
    db: options.Db = None,
) -> None:
    """Noughts and Crosses. An unfinished game against the same opponent is carried on.

    Example: wordstats oxo --vs computer --level perfect
    """
    request = OxoRequest(
        opponent=vs, level=level, mark=mark, seed=seed, by_link=host, await_same_guest=host
    )
    if join is not None and (request != OxoRequest() or resume or new):
        raise InputError("The host has set the game up. Give --join no option but --player.")
    if not host and (bind, port) != (None, None):
        raise InputError("--bind and --port say where to listen. Add --host.")
    if resume and new:
        raise InputError("A game is carried on or it is new. Choose one of --resume and --new.")
    household = open_household(ctx, db)
    resumed = to_resume(household, player, OxoHandle.unfinished, request) if resume else None

    named = None if resumed or request.computer_level else vs

    def table_for(actor: Actor, opponent: str | None = vs) -> OxoHandle:
        opener = OxoHandle.begin if new else OxoHandle.open
        return resumed or opener(household, actor, replace(request, opponent=opponent))

    def in_app(app: "Shell") -> None:
        from wordstats.tui.pages.names import with_names_meant
        from wordstats.tui.pages.oxo import OxoPage

        others = [named] if named else []
        with_names_meant(app, others, lambda names: app.show(OxoPage(table_for(app.actor, *names))))

    def in_lines(terminal: Terminal, actor: Actor) -> None:
        if host:
            from wordstats.cli.plain.oxo_network import host_game

            host_game(household, actor, table_for(actor), terminal, bind, port)
        elif join is not None:
            from wordstats.cli.plain.oxo_network import join_game

            join_game(household, actor, join, terminal)
        elif named:
            players = Players(household, actor)
            opponent = name_meant(players, named, terminal, taken=[players.own().name])
            play_oxo(table_for(actor, opponent), terminal)
        else:
            play_oxo(table_for(actor), terminal)

    launch(ctx, household, player, in_app, in_lines, plain=plain or host or join is not None)
