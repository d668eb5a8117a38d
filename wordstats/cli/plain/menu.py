"""The menu, line by line."""

from collections.abc import Callable
from contextlib import suppress

from wordstats.cli.output import print_sections, say
from wordstats.cli.plain.choosing import announced, choose_player
from wordstats.cli.plain.guessing import PlainGuessing
from wordstats.cli.plain.oxo import play_oxo
from wordstats.cli.plain.settings import adjust_settings
from wordstats.cli.plain.statistics import browse_statistics
from wordstats.cli.plain.terminal import InputEndedError, Terminal
from wordstats.cli.plain.word_game import PlainWordGame
from wordstats.cli.tables import players_table
from wordstats.errors import InputError, NotFoundError, TakenOverError
from wordstats.household.household import Household
from wordstats.household.players import Players, Profile
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.oxo.handle import OxoTable
from wordstats.play.oxo.request import COMPUTER, GUEST, OxoRequest
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.request import GameRequest
from wordstats.rules.guessing import Look
from wordstats.text import shown

_QUIT = "Quit"


class Menu:
    def __init__(self, household: Household, terminal: Terminal) -> None:
        self._household = household
        self._terminal = terminal
        self._players = Players(household)

    def run(self) -> None:
        with suppress(InputEndedError):
            while self._take_choice():
                pass

    def _take_choice(self) -> bool:
        current = self._players.current()
        choices = self._choices(current)
        say("", f"wordstats: playing as {current.name}" if current else "wordstats")
        say(*(f"  {number}. {label}" for number, label in enumerate(choices, 1)))
        answer = self._terminal.answer("Choose a number or a word > ")
        label = _match(answer, list(choices))
        if label is None:
            say(f"'{shown(answer)}' is not on the menu. Type a number from 1 to {len(choices)}.")
            return True
        try:
            choices[label]()
        except (InputError, NotFoundError, TakenOverError) as error:
            say(str(error))
        return label != _QUIT

    def _choices(self, current: Profile | None) -> dict[str, Callable[[], object]]:
        household, terminal = self._household, self._terminal
        choices: dict[str, Callable[[], object]] = {
            "Play": lambda: self._play(GameRequest()),
            "View statistics": lambda: browse_statistics(household, terminal),
            "Adjust settings": lambda: adjust_settings(self._players, self._player(), terminal),
            "Switch player": self._switch_player,
            _QUIT: lambda: None,
            # The rest come last so that the numbers above never change.
            "Daily board": lambda: self._play(GameRequest(daily=True)),
            "Practise missed words": lambda: self._play(GameRequest(practice=True)),
            "Apples": lambda: self._guess(Look.APPLES),
            "Hangman": lambda: self._guess(Look.HANGMAN),
            "Noughts and Crosses": self._play_oxo,
        }
        if current and (game := WordGame.latest_unfinished(household, current.id)):
            choices["Resume the unfinished game"] = PlainWordGame(game, terminal).run
        return choices

    def _player(self) -> Profile:
        return choose_player(self._players, None, self._terminal)

    def _play(self, request: GameRequest) -> None:
        player = self._player()
        PlainWordGame(WordGame.new(self._household, player.id, request), self._terminal).run()

    def _guess(self, look: Look) -> None:
        PlainGuessing(self._household, self._terminal, GuessingRequest(look)).run(self._player().id)

    def _play_oxo(self) -> None:
        player = self._player()
        prompt = "Against the computer, a guest, or a player's name? [computer] > "
        opponent = self._terminal.answer(prompt) or COMPUTER
        request = OxoRequest(None if opponent.lower() == GUEST else opponent)
        play_oxo(OxoTable.open(self._household, player.id, request), self._terminal)

    def _switch_player(self) -> None:
        print_sections([players_table(self._players)])
        if name := self._terminal.answer("Type a name, old or new, or press Enter to go back > "):
            announced(self._players.choose(name))


def _match(answer: str, labels: list[str]) -> str | None:
    """A choice by its number, or by the start of one of its words."""
    typed = answer.lower().removeprefix("/").replace("stats", "statistics")
    for number, label in enumerate(labels, 1):
        starts = (label.lower(), *label.lower().split())
        if typed == str(number) or (typed and any(start.startswith(typed) for start in starts)):
            return label
    return None
