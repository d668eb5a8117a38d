"""Showing a link for other devices in a terminal, and saying what becomes of its address."""

from collections.abc import Callable

from wordstats.cli.output import say
from wordstats.cli.qr import print_qr_code
from wordstats.errors import NetworkError
from wordstats.household.clock import Clock
from wordstats.network import advice
from wordstats.network.lookout import Happening, Lookout
from wordstats.network.whereabouts import Whereabouts

BY_COMMAND = "To use one: wordstats links address ADDRESS"


def check_on_a_network(whereabouts: Whereabouts) -> None:
    if whereabouts.now().url is None and not whereabouts.is_fixed:
        raise NetworkError(
            "This computer is on no network. Connect it, or name an address: --bind."
        )


def say_invitation(link: str) -> None:
    say("", f"Invitation, for anyone on this network: {link}")
    print_qr_code(link)


class Herald:
    """`show_link` prints the link that begins with the address that it is given."""

    def __init__(
        self,
        whereabouts: Whereabouts,
        clock: Clock,
        show_link: Callable[[str], None],
        how_to_choose: str = BY_COMMAND,
        *,
        tells_of_arrival: bool = True,
    ) -> None:
        self._lookout = Lookout(whereabouts, clock)
        self._show_link, self._how_to_choose = show_link, how_to_choose
        self._tells_of_arrival = tells_of_arrival
        self._untold: Happening | None = None

    def show(self) -> None:
        bearing = self._lookout.bearing
        if bearing.url is None:
            say(advice.off_the_network(self._lookout.whereabouts))
            return
        self._show_link(bearing.url)
        self._offer_the_others()

    def has_news(self) -> bool:
        self._untold = self._untold or self._lookout.look()
        return self._untold is not None

    def tell_news(self) -> None:
        self.has_news()
        happening, self._untold = self._untold, None
        bearing, whereabouts = self._lookout.bearing, self._lookout.whereabouts
        match happening:
            case Happening.MOVED:
                say("", advice.moved_to(bearing.url or ""))
                self.show()
            case Happening.LOST:
                say(advice.off_the_network(whereabouts))
            case Happening.BACK:
                say("This computer is back on the network, at the same address.")
            case Happening.REACHED if self._tells_of_arrival:
                say(advice.GOT_THROUGH)
            case Happening.NOBODY_YET:
                causes = advice.usual_causes(bearing, whereabouts.server.port)
                say("", advice.NOBODY_YET, *(f"- {cause}" for cause in causes))
                self._offer_the_others()
                # A small window cannot hold both the advice and the QR code.
                self._show_link(bearing.url or "")
                names = ". ".join(cause.name for cause in causes)
                say(f"Nobody yet? Scroll up for help with: {names}.")

    def _offer_the_others(self) -> None:
        if others := self._lookout.bearing.others:
            say(f"Other addresses: {', '.join(each.label for each in others)}", self._how_to_choose)
