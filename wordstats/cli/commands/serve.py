import os
import sys
import threading
import webbrowser
from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import prepare
from wordstats.cli.options import new_app, open_household, option, switch
from wordstats.cli.output import say
from wordstats.cli.plain.choosing import announced
from wordstats.cli.plain.terminal import at_terminal
from wordstats.household.access import Access
from wordstats.household.actor import OWNER
from wordstats.household.door import Doorkeeper
from wordstats.rules.checks import check_number

app = new_app()

USUAL_PORT = 8417


@app.command()
def serve(
    ctx: typer.Context,
    lan: Annotated[bool, switch("--lan", "Let in others on your network, by invitation.")] = False,
    bind: options.Bind = None,
    port: options.Port = None,
    workers: Annotated[int, option("--workers", "N", "Server processes; one by default.")] = 1,
    no_browser: Annotated[bool, switch("--no-browser", "Do not open a browser.")] = False,
    allow_host: Annotated[
        list[str] | None, option("--allow-host", "NAME", "A name that a proxy in front goes by.")
    ] = None,
    db: options.Db = None,
) -> None:
    """Play every game in a browser, alone or with everyone in the room.

    Example: wordstats serve --lan
    """
    from wordstats.cli.qr import print_qr_code
    from wordstats.web import serving
    from wordstats.web.addresses import EVERYWHERE, LOOPBACK, Listener, link_to

    check_number("The number of workers", workers, serving.WORKERS)
    household = open_household(ctx, db)
    listener = Listener(bind or (EVERYWHERE if lan else LOOPBACK), port, USUAL_PORT)
    shared_url = listener.shared_url() if lan or not listener.is_private else None
    prepare(household.library.dictionary())
    access = Access(household, OWNER)
    token, owner = access.for_a_server()
    own_link = link_to(listener.local_url(), token)
    say(
        f"Your link: {own_link}",
        f"It opens as {owner.name} and may use any profile: keep it to yourself.",
    )
    announced(owner)
    if shared_url:
        invitation = link_to(shared_url, access.printed_invitation())
        say("", f"Invitation, for anyone on this network: {invitation}")
        print_qr_code(invitation)
        if not Doorkeeper(household, OWNER).is_open():
            say("The door is closed to new players. To open it: wordstats links open")
        if at_terminal():
            say("The code above is the invitation. Your own link is further up.")
    else:
        say("Only this computer can reach it. To let in others on your network, add --lan.")
    say("Press Ctrl-C to stop.")
    if not no_browser and at_terminal():
        _open_browser(own_link)
    site = serving.Site(household.db.location.place, shared_url, tuple(allow_host or ()))
    serving.serve(site, listener, workers)


def _open_browser(link: str) -> None:
    # With no desktop, Python would start a text browser over the links just printed.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
