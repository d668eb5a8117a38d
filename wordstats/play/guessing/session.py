"""One game of Apples or Hangman after another, driven by what is typed or dictated."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from wordstats.common.errors import InputError, MoveError
from wordstats.common.notices import in_plain_words
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.play.question import Question
from wordstats.rules.guessing import asks_to_play_again

HINT, NEW, QUIT, HELP = "/hint", "/new", "/quit", "/help"
_HELP = (
    f"Type one letter at a time. {HINT} gives a definition, for the price of a miss. "
    f"{NEW} starts a new game and {QUIT} leaves; either gives this one up."
)
_GIVE_UP = Question(
    "Give up this word?", "It will count as lost, and you will be told the word.", "Give up"
)


# Told of the position, and of what was said, after every input.
Watcher = Callable[[GuessingSnapshot, str], None]


class Expected(Enum):
    """What the next input is taken for."""

    GUESS = auto()  # Or a command.
    SECRET = auto()
    NOTHING = auto()  # The player has left.


class Prompt(NamedTuple):
    game: GuessingSnapshot | None  # None before the first secret is set.
    expected: Expected = Expected.GUESS
    reply: str = ""

    @property
    def said(self) -> str:
        """All that there is to tell the player."""
        notices = self.game.notices if self.game else ()
        return " ".join([*map(in_plain_words, notices), self.reply]).strip()


class GuessingSession:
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
        self.prompt = Prompt(self._game.snapshot) if self._game else Prompt(None, Expected.SECRET)

    def question_before(self, typed: str) -> Question | None:
        """For a person at a keyboard, if this input would lose the game."""
        game = self.prompt.game
        is_at_stake = game and game.has_begun and not game.is_over
        return _GIVE_UP if is_at_stake and typed.strip().lower() in (NEW, QUIT) else None

    def obey(self, typed: str) -> Prompt:
        """A letter, a command, or the secret if that is what is wanted."""
        try:
            if self._game is None or self.prompt.expected is Expected.SECRET:
                self.prompt = self._begin(replace(self._request, word=typed))
            else:
                self.prompt = self._obey(self._game, typed)
        except (InputError, MoveError) as error:
            game = self._game.snapshot if self._game else None
            self.prompt = Prompt(game, self.prompt.expected, str(error))
        return self.prompt

    def _obey(self, game: GuessingHandle, typed: str) -> Prompt:
        command, is_over = typed.strip().lower(), game.snapshot.is_over
        # A dictated "play again" counts only at the end, so a stray one cannot forfeit a game.
        if command == NEW or (is_over and asks_to_play_again(typed)):
            if not self._ask:
                return self._begin(self._request.again())
            return _given_up(game, Expected.SECRET)
        if command == QUIT:
            return _given_up(game, Expected.NOTHING)
        if command == HELP:
            return Prompt(replace(game.snapshot, notices=()), reply=_HELP)
        if command == HINT:
            return Prompt(game.hint())
        now = game.guess(typed)
        return Prompt(now, reply=now.last_guess)

    def _begin(self, request: GuessingRequest) -> Prompt:
        replaces = self._game.id if self._game else None
        self._game = GuessingHandle.begin(self._household, self._actor, request, replaces)
        return Prompt(self._game.snapshot)


def _given_up(game: GuessingHandle, expected: Expected) -> Prompt:
    if game.snapshot.is_over:
        return Prompt(game.snapshot, expected)
    return Prompt(game.quit(), expected, game.snapshot.outcome)
