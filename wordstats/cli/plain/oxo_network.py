"""Noughts and Crosses between two computers. Each side asks the host's table how things stand."""

from contextlib import suppress

from wordstats.cli.inviting import InvitationPrinter, check_on_a_network, print_qr_code
from wordstats.cli.output import say, tell
from wordstats.cli.plain.oxo import KeyboardSeat, TextDisplay
from wordstats.cli.plain.terminal import InputEndedError, Terminal
from wordstats.common.errors import MoveError
from wordstats.household.actor import Actor
from wordstats.household.clock import Clock
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.network.running import RunningServer
from wordstats.network.server_address import ServerAddress
from wordstats.network.urls import EVERYWHERE, link_to
from wordstats.play.oxo.away import record_away_game
from wordstats.play.oxo.controller import Controller, OxoBackend
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.snapshot import OxoSnapshot
from wordstats.web.addresses import Listener
from wordstats.web.seat_client import RemoteOxoGame, UnreachableError

_USUAL_PORT = 8418
_ASK_EVERY_SECONDS = 0.3
_LINGER_SECONDS = 3  # For the other side to fetch the result before the host goes.


def host_game(
    household: Household,
    actor: Actor,
    table: OxoHandle,
    terminal: Terminal,
    bind: str | None,
    port: int | None,
) -> None:
    from wordstats.web.authentication import SEAT_PAGE
    from wordstats.web.serving import serving_a_seat

    listener = Listener(bind or EVERYWHERE, port, _USUAL_PORT)
    server_address = ServerAddress(household, RunningServer(listener.bind, listener.port, True))
    check_on_a_network(server_address)
    token, clock = table.seat_token(), household.clock

    def show_link(base_url: str) -> None:
        link = link_to(base_url, token, SEAT_PAGE)
        if terminal.interactive:
            print_qr_code(link)
        say(
            f"Give your opponent this link: {link}",
            "It opens in a browser, or with: wordstats oxo --join LINK",
        )

    with serving_a_seat(household, listener, server_address):
        printer = InvitationPrinter(server_address, clock, show_link, tells_of_arrival=False)
        printer.show()
        while not _NetworkDisplay(table, terminal, clock, printer).play():
            if newcomer := table.snapshot.newcomer:
                say(f"{newcomer.name} has come, so this is a new game. The other one is kept.")
                table = OxoHandle(household, actor, newcomer.game_id)
                continue
            if not table.snapshot.is_dropped:
                say("The game is saved. To carry on: wordstats oxo --host")
            return
        leaving_at = clock.elapsed() + _LINGER_SECONDS
        with suppress(InputEndedError):
            while clock.elapsed() < leaving_at:
                terminal.wait(lambda: clock.elapsed() >= leaving_at)


def join_game(household: Household, actor: Actor, link: str, terminal: Terminal) -> None:
    table = RemoteOxoGame(link, Players(household, actor).own().name)
    if _NetworkDisplay(table, terminal, household.clock).play():
        record_away_game(household, actor, table.snapshot)
    else:
        say("The host keeps the game. To carry on, --join the same link.")


class _NetworkDisplay(TextDisplay):
    """One person's end of the game."""

    def __init__(
        self,
        table: OxoBackend,
        terminal: Terminal,
        clock: Clock,
        printer: InvitationPrinter | None = None,
    ) -> None:
        (mark,) = table.snapshot.yours
        self._table, self._mark, self._terminal, self._clock = table, mark, terminal, clock
        self._printer = printer
        self._shown = table.snapshot
        self._asked_at = 0.0
        self._reachable = True
        self._told_present = self._opponent_present
        self._controller = Controller(table, {mark: KeyboardSeat(terminal, self._has_news)}, self)

    def play(self) -> bool:
        """False if they left before the end."""
        try:
            self._await_opponent()
            self.introduce(self._shown)
            say(f"You are {self._mark}.")
            if self._shown.outcome:
                say(str(self._shown.outcome), *self._shown.review())
            while not self._shown.outcome:
                if self._table.snapshot.newcomer or self._table.snapshot.is_dropped:
                    tell(self._table.snapshot.notices)
                    return False
                self._take_turn()
                self._tell_news()
        except InputEndedError:
            return False
        return True

    def show(self, game: OxoSnapshot) -> None:
        if (game.moves, game.outcome) != (self._shown.moves, self._shown.outcome):
            self._shown = game
            super().show(game)

    @property
    def _opponent_present(self) -> bool:
        return self._reachable and self._table.snapshot.seats[self._mark.other].present

    def _await_opponent(self) -> None:
        """At a terminal the board waits for the first meeting, or it would scroll the link away."""
        if not self._told_present:
            say("Waiting for your opponent...")
        while self._terminal.interactive and not (
            self._told_present or self._shown.moves or self._shown.outcome or self._shown.newcomer
        ):
            self._terminal.wait(self._has_news)
            self._tell_of_the_address()
            self._told_present, self._shown = self._opponent_present, self._table.snapshot

    def _take_turn(self) -> None:
        try:
            if self._table.snapshot.board.turn is self._mark:
                self._controller.step()
            elif not self._terminal.interactive:
                self._terminal.wait(self._has_news)
            elif line := self._terminal.ask(
                f"Waiting for {self._mark.other}... ", give_up=self._has_news
            ):
                if line.lower() == "/quit":
                    self._table.resign(self._mark)
                else:
                    say(
                        f"It is {self._mark.other}'s turn. Wait for their move, or /quit to resign."
                    )
        except MoveError as error:
            self.refuse(error)
        except UnreachableError:
            self._reachable = False
            say("That may not have reached the host. If the board does not change, send it again.")

    def _has_news(self) -> bool:
        if self._clock.elapsed() - self._asked_at < _ASK_EVERY_SECONDS:
            return False
        try:
            self._table.attend()
            self._reachable = True
        except UnreachableError:
            self._reachable = False
        self._asked_at = self._clock.elapsed()
        now, shown = self._table.snapshot, self._shown
        moved = (now.moves, now.outcome) != (shown.moves, shown.outcome)
        if self._printer and not self._opponent_present and self._printer.has_news():
            return True
        return moved or bool(now.newcomer) or self._opponent_present != self._told_present

    def _tell_of_the_address(self) -> None:
        if self._printer and not self._opponent_present:
            self._printer.tell_news()

    def _tell_news(self) -> None:
        if self._opponent_present != self._told_present:
            self._told_present = self._opponent_present
            name = self._table.snapshot.seats[self._mark.other].name
            say(
                f"{name} is here."
                if self._told_present
                else f"{name} has dropped out, and can rejoin."
            )
        self._tell_of_the_address()
        self.show(self._table.snapshot)
