from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household, switch
from wordstats.cli.output import print_sections, say
from wordstats.common.errors import InputError
from wordstats.common.files import Folders
from wordstats.common.text import counted
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER
from wordstats.household.cards import Cards
from wordstats.household.players import Players
from wordstats.household.signups import Signups
from wordstats.statistics.sections import Table, columns

app = new_app()

_TO_CHOOSE = "To choose: wordstats links address ADDRESS, or auto for the likeliest."
_CLOSED = "The door is closed: no new players can join. To open it: wordstats links open"


@app.callback(invoke_without_command=True)
def links(ctx: typer.Context, db: options.Db = None) -> None:
    """List, make and revoke the links that let people in to `wordstats serve`.

    Example: wordstats links
    """
    if ctx.invoked_subcommand is None:
        household = open_household(ctx, db)
        rows = [
            (
                link.id,
                link.role,
                link.purpose,
                ", ".join(link.came_in),
                f"{link.created_at.astimezone():%Y-%m-%d %H:%M}",
            )
            for link in Access(household, OWNER).links()
        ]
        notes = [] if rows else ["No links yet. `wordstats serve` makes them."]
        if cards := Cards(household, OWNER).count():
            notes.append(f"Also {counted(cards, 'sign-in card')}, on the owner's pages.")
        if not Signups(household, OWNER).is_open():
            notes.append(_CLOSED)
        titles = columns(">Link", "Kind", "For", "Who came in", "Made")
        print_sections([Table("Links", titles, rows, notes)])


@app.command()
def add(
    ctx: typer.Context, name: Annotated[str, argument("NAME", "The player.")], db: options.Db = None
) -> None:
    """Make a link that acts as one existing profile.

    Example: wordstats links add alice
    """
    household = open_household(ctx, db)
    player = Players(household, OWNER).named(name)
    token = Access(household, OWNER).issue(Role.PLAYER, player.id)
    say(f"For {player.name}, put this after the server's address: /?token={token}")


@app.command()
def revoke(
    ctx: typer.Context,
    link_id: Annotated[int | None, argument("ID", "The link's number.")] = None,
    everything: Annotated[bool, switch("--all", "Revoke every link and sign-in card.")] = False,
    db: options.Db = None,
) -> None:
    """Shut out a link, and everyone who came in by it. Their profiles and games stay.

    Example: wordstats links revoke 3
    """
    if everything == (link_id is not None):
        raise InputError("Give a link's number, as `wordstats links` lists it, or --all.")
    access = Access(open_household(ctx, db), OWNER)
    if link_id is None:
        access.revoke_all()
    else:
        access.revoke(link_id)
    say("Revoked.")


@app.command()
def address(
    chosen: Annotated[str | None, argument("ADDRESS", "One of this computer's, or auto.")] = None,
) -> None:
    """List this computer's addresses, or choose the one that links and QR codes carry.

    A server that is running follows at once.

    Example: wordstats links address auto
    """
    from wordstats.network.interfaces import interfaces, likeliest_first
    from wordstats.network.server_address import choose_among, chosen_among

    home, offered = Folders.from_environment().data, likeliest_first(interfaces())
    if chosen is not None:
        choose_among(offered, home, None if chosen.lower() == "auto" else chosen)
    if not offered:
        say("This computer has no address on a network.")
        return
    own = chosen_among(offered, home)
    used = own or offered[0]
    say(f"Links carry the address {used.label}, {'as you chose' if own else 'the likeliest'}.")
    say(*(f"Also here: {each.label}" for each in offered if each != used), _TO_CHOOSE)


@app.command("close")
def close_door(ctx: typer.Context, db: options.Db = None) -> None:
    """Let no new players join. Those who are in stay in.

    Example: wordstats links close
    """
    Signups(open_household(ctx, db), OWNER).set_open(False)
    say(_CLOSED)


@app.command("open")
def open_door(ctx: typer.Context, db: options.Db = None) -> None:
    """Let new players join by invitation again.

    Example: wordstats links open
    """
    Signups(open_household(ctx, db), OWNER).set_open(True)
    say("The door is open: anyone with an invitation can join.")
