"""The process that a menu starts. It serves until its input is closed."""

import json
import os
import sys

from wordstats.common import garbage
from wordstats.common.errors import WordstatsError
from wordstats.household.household import Household
from wordstats.network.menu_server import READY
from wordstats.network.running import on_record
from wordstats.network.urls import EVERYWHERE, USUAL_PORT
from wordstats.web.addresses import Listener


def main() -> None:
    garbage.collect_rarely()
    from wordstats.web.serving import Site, serving_beside

    # On Windows, loading a library can hang while a thread waits on the standard input itself.
    from_the_menu = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    household, listener = Household.open(), Listener(EVERYWHERE, None, USUAL_PORT)
    place, connections = household.db.location.place, household.db.connections_for_each(1)
    with (
        on_record(household, listener.bind, listener.port, is_shared=True) as server,
        serving_beside(Site(place, server, (), connections), listener),
    ):
        print(READY + json.dumps([server.bind, server.port, str(server.folder)]), flush=True)
        os.read(from_the_menu, 1)


if __name__ == "__main__":
    try:
        main()
    except WordstatsError as error:
        sys.exit(str(error))
