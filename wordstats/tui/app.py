"""The app: who is playing, which page is showing, and every way out."""

import asyncio
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from textual.app import App, SuspendNotSupported
from textual.binding import Binding, BindingType

from wordstats import garbage, signals
from wordstats.errors import StorageError, WordstatsError
from wordstats.household.household import Household
from wordstats.household.players import Players, Profile
from wordstats.tui import themes
from wordstats.tui.page import AppPage

Opener = Callable[["WordstatsApp"], None]


class WordstatsApp(App[None], inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
        Binding("ctrl+t", "toggle_dark", priority=True),
    ]

    def __init__(
        self, household: Household, player: str | None = None, first: Opener | None = None
    ) -> None:
        # Without this, Textual turns the terminal's own colours into black on black.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.household = household
        self.players = Players(household)
        self._chosen = self.players.current() if player is None else self.players.choose(player)
        self._first = first
        self._failure: WordstatsError | None = None
        self._page: AppPage | None = None
        self.register_theme(themes.DARK)
        self.register_theme(themes.LIGHT)
        self.theme = themes.NO_COLOUR if self.no_color else themes.starting_theme()

    @property
    def player(self) -> Profile:
        """Read afresh, and not whoever another terminal has made current since."""
        assert self._chosen, "only the players page is shown before there is a player"
        return self.players.with_id(self._chosen.id)

    @property
    def has_player(self) -> bool:
        return self._chosen is not None

    def run_to_the_end(self) -> None:
        try:
            self.run()
        finally:
            self._put_away()
        if isinstance(self._failure, StorageError):
            raise StorageError(f"{self._failure} Only your last move was not saved.")
        if self._failure:
            raise self._failure
        if self.return_code:
            raise SystemExit(self.return_code)

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            self.set_timer(1, garbage.collect_briefly)
            loop = asyncio.get_running_loop()
            for number in signals.LEAVING:
                loop.add_signal_handler(number, self.leave, signals.exit_status(number))
            for number in signals.SUSPENDING:
                loop.add_signal_handler(number, self.call_later, self.action_suspend_process)
        if self._chosen:
            self.play_as(self._chosen)
        else:
            from wordstats.tui.pages.players import PlayersPage

            self.show(PlayersPage())

    def play_as(self, player: Profile) -> None:
        self._chosen = player
        first, self._first = self._first, None
        if first:
            first(self)
        else:
            self.show_menu()
        if player.is_new:
            self.notify(player.welcome, markup=False, timeout=3)

    def show(self, page: AppPage) -> None:
        if self._page:
            self.switch_screen(page)
        else:
            self.push_screen(page)
        self._page = page

    def show_menu(self) -> None:
        from wordstats.tui.pages.menu import MenuPage

        self.show(MenuPage())

    def leave(self, status: int = 0) -> None:
        self._put_away()
        self.exit(return_code=status)

    async def action_quit(self) -> None:
        self.leave()

    def action_interrupt(self) -> None:
        if isinstance(self.screen, AppPage):
            self.screen.call_later(self.screen.interrupt)  # After the keys that came before it.

    def action_suspend_process(self) -> None:
        self._put_away()
        with suppress(SuspendNotSupported), self.suspend():
            signals.suspend_process()

    def action_toggle_dark(self) -> None:
        if not self.no_color:
            self.theme = (themes.LIGHT if self.current_theme.dark else themes.DARK).name

    def _put_away(self) -> None:
        if self._page and not isinstance(self._failure, StorageError):
            with suppress(WordstatsError):
                self._page.put_away()

    def _handle_exception(self, error: Exception) -> None:
        """Textual's hook for any handler's error. Ours get a message in place of a traceback."""
        if isinstance(error, WordstatsError):
            self._failure = error
            self.exit()
        else:
            super()._handle_exception(error)
