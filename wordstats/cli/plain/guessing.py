"""Apples and Hangman, line by line."""

from collections.abc import Callable
from dataclasses import replace

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import InputEndedError, Terminal
from wordstats.errors import InputError, MoveError
from wordstats.household.household import Household
from wordstats.play.guessing.handle import Guessing, GuessingSnapshot
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.guessing import PLAY_AGAIN

# Told of the position, and of the reply to the last input, after every input.
Watcher = Callable[[GuessingSnapshot, str], None]

_HELP = """\
Type one letter at a time.
  /hint  give a definition, for the price of a miss
  /new   start a new game, giving this one up
  /quit  leave, giving this game up; Ctrl-C leaves it for later"""


class PlainGuessing:
    def __init__(
        self,
        household: Household,
        terminal: Terminal,
        request: GuessingRequest,
        *,
        ask: bool = False,
        watcher: Watcher | None = None,
    ) -> None:
        self._household, self._terminal = household, terminal
        self._request, self._ask, self._watcher = request, ask, watcher

    def run(self, player_id: int, resumed: Guessing | None = None) -> None:
        if self._ask and not resumed:
            resumed = self._new_game(player_id)
        self._begin(resumed or Guessing.open(self._household, player_id, self._request))
        try:
            while self._take_turn():
                pass
        except InputEndedError:
            if not (now := self._game.snapshot).is_over:
                say(f"The game is saved. To carry on: wordstats {now.look} --resume")

    def _new_game(self, player_id: int) -> Guessing:
        request = self._request.again()
        while self._ask and request.word is None:
            try:
                secret = self._terminal.answer_unseen("The secret (it will not show) > ")
                request = replace(request, word=secret)
            except InputError as error:
                say(str(error))
        return Guessing.new(self._household, player_id, request)

    def _begin(self, game: Guessing) -> None:
        self._game, now = game, game.snapshot
        if game.notice:
            say(game.notice)
        carried_on = ", carried on" if now.guesses or now.hints else ""
        say(f"{now.look.capitalize()} for {now.player}{carried_on}. /help lists the commands.")
        self._report("", *(f"Hint: {hint}" for hint in now.hints))

    def _take_turn(self) -> bool:
        game, now = self._game, self._game.snapshot
        prompt = f'Type "{PLAY_AGAIN}" or /quit > ' if now.is_over else "Guess a letter > "
        line = self._terminal.answer(prompt)
        command = line.lower()
        if now.wants_new_game(line):
            self._give_up()
            self._begin(self._new_game(now.player_id))
        elif command == "/quit":
            self._give_up()
            return False
        elif command == "/help":
            self._report("", _HELP)
        else:
            try:
                if command == "/hint":
                    self._report("", f"Hint: {game.hint().hints[-1]}")
                else:
                    self._report(game.guess(line).last_guess)
            except MoveError as error:
                self._report(str(error), repeat_outcome=False)
        return True

    def _give_up(self) -> None:
        now = self._game.snapshot
        if not now.is_over and self._game.quit().is_over:
            self._report("")

    def _report(self, reply: str, *more: str, repeat_outcome: bool = True) -> None:
        now = self._game.snapshot
        if self._watcher:
            self._watcher(now, reply)
        lines = [reply, *more]
        if repeat_outcome or not now.is_over:
            guessed = " ".join(sorted(now.guesses.upper())) or "nothing yet"
            lines += [f"  {' '.join(now.pattern)}", f"  Guessed: {guessed}. {now.standing}."]
            lines += [now.outcome, now.definition or ""]
        say(*filter(None, lines))
