"""The word game, line by line."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from wordstats.cli.output import say, tell
from wordstats.cli.plain.results import say_results
from wordstats.cli.plain.terminal import InputEndedError, Terminal
from wordstats.cli.wording import with_flags
from wordstats.errors import MoveError, StorageError, TakenOverError
from wordstats.play.word_game.handle import WordGameHandle
from wordstats.rules.grid import Grid
from wordstats.rules.judging import Verdict
from wordstats.rules.letters import face, fold, tile_for
from wordstats.text import counted, minutes_and_seconds, shown

RESUME_ADVICE = "The game is paused. To carry on: wordstats play --resume"
_HELP = """\
Type words that run through touching tiles, diagonals too, using no tile twice.
A word scores a point a letter. A line can hold several words.
  /board        show the board
  /row N        read out one row
  /near LETTER  read out what touches each tile with that letter
  /words        list your words
  /time         say how long is left
  /reroll       deal a new board, at a cost
  /hint         start you on a word (untimed games only)
  /pause        stop the clock and hide the board
  /quit         end the game now"""


class PlainWordGame:
    def __init__(self, game: WordGameHandle, terminal: Terminal) -> None:
        self._game = game
        self._terminal = terminal
        self._commands: dict[str, Callable[[], object]] = {
            "/board": self._show_board,
            "/words": self._show_words,
            "/time": self._show_time,
            "/reroll": self._reroll,
            "/hint": lambda: say(self._game.hint()),
            "/pause": self._pause,
            "/help": lambda: say(_HELP),
            "/quit": self._game.quit,
        }
        self._questions = {"/row": self._read_row, "/near": self._read_neighbours}

    def run(self) -> None:
        self.play()
        if not self._game.snapshot.state.is_over:
            say(RESUME_ADVICE)
            return
        say_results(self._game.review())

    def play(self) -> None:
        """Until the game ends. Whatever else cuts it short leaves it paused."""
        game = self._game
        try:
            self._begin()
            while not game.snapshot.state.is_over:
                if game.is_running:
                    self._take_turn()
                elif not self._wait_out_pause():
                    return
        finally:
            if game.is_running:
                with suppress(TakenOverError, StorageError):
                    game.pause()

    def _begin(self) -> None:
        now = self._game.snapshot
        say(f"{now.name} for {now.player}: {now.terms}.")
        cost = f" /reroll costs {now.reroll_cost} points." if now.reroll_cost else ""
        say(f"Type words and press Enter.{cost} /help lists the commands.")
        tell(now.notices)
        if now.words:
            self._show_words()
        self._start_clock()

    def _start_clock(self) -> None:
        if self._game.start().grid:
            self._show_board()

    def _take_turn(self) -> None:
        game = self._game
        left = game.seconds_left()
        clock = "untimed" if left is None else minutes_and_seconds(left)
        try:
            line = self._terminal.ask(
                f"[{clock}, score {game.snapshot.score}] > ",
                give_up=lambda: game.seconds_left() == 0,
                before_suspending=self._pause,
            )
        except InputEndedError:
            game.quit()
            return
        tokens = iter((line or "").replace(",", " ").split())
        for token in tokens:
            try:
                self._obey(token, tokens)
            except MoveError as error:
                say(f"{shown(token)}: {with_flags(error.notice)}")
            if token.startswith("/") and not game.is_running:
                break
        if game.is_running and game.seconds_left() == 0:
            game.refresh()
            self._terminal.drop_typed_ahead()

    def _obey(self, token: str, rest: Iterator[str]) -> None:
        command = token.lower()
        if not token.startswith("/"):
            self._say_verdict(self._game.submit(token))
        elif command in self._commands:
            self._commands[command]()
        elif command in self._questions:
            self._questions[command](next(rest, ""))
        else:
            say(f"There is no command {shown(token)}. /help lists them.")

    def _say_verdict(self, verdict: Verdict) -> None:
        say(str(verdict), *verdict.cheers)

    def _wait_out_pause(self) -> bool:
        """False if the player left."""
        try:
            line = self._terminal.answer("Paused. Press Enter to go on, or /quit to end. > ")
        except InputEndedError:
            return False
        if line.lower() == "/quit":
            self._game.quit()
        elif line.lower() in ("", "/resume", "/pause"):
            self._start_clock()
        else:
            say(f"{shown(line)}: not played, because the game is paused")
        return True

    def _pause(self) -> None:
        self._game.pause()
        self._terminal.clear()

    def _reroll(self) -> None:
        cost = self._game.snapshot.reroll_cost
        self._game.reroll()
        say(f"Re-rolled: -{cost}")
        self._show_board()

    @property
    def _grid(self) -> Grid:
        grid = self._game.snapshot.grid
        if grid is None:
            raise MoveError("The game has been paused from somewhere else.")
        return grid

    def _show_board(self) -> None:
        say("", *(f"  {line}" for line in self._grid.lines()), "")

    def _show_words(self) -> None:
        words = self._game.snapshot.words
        say(f"{counted(len(words), 'word')}: {', '.join(words)}" if words else "No words yet.")

    def _show_time(self) -> None:
        left = self._game.seconds_left()
        say("This game is untimed." if left is None else f"{minutes_and_seconds(left)} left.")

    def _read_row(self, number: str) -> None:
        rows = {str(count): row for count, row in enumerate(self._grid.rows, 1)}
        if number in rows:
            say(f"Row {number}: {' '.join(map(face, rows[number]))}")
        else:
            say(f"Give a row from 1 to {len(rows)}, such as /row 1.")

    def _read_neighbours(self, letter: str) -> None:
        grid, tile = self._grid, tile_for(fold(letter, self._game.dictionary.own_letters))
        if not letter:
            say("Give a letter, such as /near e.")
        elif tile not in grid.tiles:
            say(f"There is no {shown(face(tile))} on the board.")
        for place in grid.places_of(tile):
            row, column = grid.position(place)
            near = " ".join(face(grid.tiles[other]) for other in grid.neighbours[place])
            say(f"{face(tile)} in row {row + 1}, column {column + 1} touches {near}")
