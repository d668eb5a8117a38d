"""The app: the shell, and the two pages that any other can go back to."""

from wordstats.tui.pages.players import PlayersPage
from wordstats.tui.shell import Shell


class WordstatsApp(Shell):
    CSS_PATH = "app.tcss"

    def show_menu(self) -> None:
        from wordstats.tui.pages.menu import MenuPage

        self.show(MenuPage())

    def ask_who_is_playing(self) -> None:
        self.show(PlayersPage())
