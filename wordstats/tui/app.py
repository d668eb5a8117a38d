"""The app: the shell, and the pages that any other can lead to."""

from typing import TYPE_CHECKING

from wordstats.tui.shell import Shell

if TYPE_CHECKING:
    from wordstats.statistics.sections import Offer


class WordstatsApp(Shell):
    CSS_PATH = "app.tcss"

    def show_menu(self) -> None:
        from wordstats.tui.pages.menu import MenuPage

        self.show(MenuPage())

    def open_offer(self, offer: "Offer") -> None:
        from wordstats.play.word_game.request import GameRequest
        from wordstats.tui.pages.word_game import open_word_game

        open_word_game(self, GameRequest(**offer.request))

    def ask_who_is_playing(self) -> None:
        from wordstats.tui.pages.players import PlayersPage

        self.show(PlayersPage())

    def ask_who_was_meant(self, typed: str) -> None:
        from wordstats.tui.pages.names import with_name_meant

        with_name_meant(
            self, typed, lambda name: self.play_as(self.players.choose(name)), from_command=True
        )
