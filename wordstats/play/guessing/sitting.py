"""One game of Apples or Hangman after another, driven by what is typed or dictated."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from wordstats.errors import InputError, MoveError
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.notices import in_plain_words
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.rules.guessing import asks_to_play_again

HINT, NEW, QUIT, HELP = "/hint", "/new", "/quit", "/help"
_HELP = (
    f"Type one letter at a time. {HINT} gives a definition, for the price of a miss. "
    f"{NEW} starts a new game and {QUIT} leaves; either gives this one up."
)


# Told of the position, and of what was said, after every input.
Watcher = Callable[[GuessingSnapshot, str], None]


class Wanted(Enum):
    """What the next input is taken for."""

    GUESS = auto()  # Or a command.
    SECRET = auto()
    NOTHING = auto()  # The player has left.


class Turn(NamedTuple):
    game: GuessingSnapshot | None  # None before the first secret is set.
    wanted: Wanted = Wanted.GUESS
    reply: str = ""

    @property
    def said(self) -> str:
        """All that there is to tell the player."""
        notices = self.game.notices if self.game else ()
        return " ".join([*map(in_plain_words, notices), self.reply]).strip()


class Sitting:
    def __init__(
        self,
        household: Household,
        actor: Actor,
        request: GuessingRequest,
        game: GuessingHandle | None = None,
        *,
        ask: bool = False,
    ) -> None:
        """It carries on `game`, if there is one. With `ask`, someone types each new secret."""
        self._household, self._actor, self._request, self._ask = household, actor, request, ask
        self.look = request.look
        self._game = game if game or ask else GuessingHandle.open(household, actor, request)
        self.turn = Turn(self._game.snapshot) if self._game else Turn(None, Wanted.SECRET)

    def obey(self, typed: str) -> Turn:
        """A letter, a command, or the secret if that is what is wanted."""
        try:
            if self._game is None or self.turn.wanted is Wanted.SECRET:
                self.turn = self._begin(replace(self._request, word=typed))
            else:
                self.turn = self._obey(self._game, typed)
        except (InputError, MoveError) as error:
            game = self._game.snapshot if self._game else None
            self.turn = Turn(game, self.turn.wanted, str(error))
        return self.turn

    def _obey(self, game: GuessingHandle, typed: str) -> Turn:
        command, is_over = typed.strip().lower(), game.snapshot.is_over
        # A dictated "play again" counts only at the end, so a stray one cannot forfeit a game.
        if command == NEW or (is_over and asks_to_play_again(typed)):
            if not self._ask:
                return self._begin(self._request.again())
            return _given_up(game, Wanted.SECRET)
        if command == QUIT:
            return _given_up(game, Wanted.NOTHING)
        if command == HELP:
            return Turn(replace(game.snapshot, notices=()), reply=_HELP)
        if command == HINT:
            return Turn(game.hint())
        now = game.guess(typed)
        return Turn(now, reply=now.last_guess)

    def _begin(self, request: GuessingRequest) -> Turn:
        self._game = GuessingHandle.begin(self._household, self._actor, request)
        return Turn(self._game.snapshot)


def _given_up(game: GuessingHandle, wanted: Wanted) -> Turn:
    if game.snapshot.is_over:
        return Turn(game.snapshot, wanted)
    return Turn(game.quit(), wanted, game.snapshot.outcome)
