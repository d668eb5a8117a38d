"""Noughts and Crosses, line by line: a display, and a seat at the keyboard."""

from collections.abc import Callable

from wordstats.cli.output import say, tell
from wordstats.cli.plain.terminal import InputEndedError, Terminal
from wordstats.common.errors import MoveError
from wordstats.play.oxo.controller import Controller, Decision, NoMove, Seat
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.snapshot import OxoSnapshot
from wordstats.play.question import RESIGN
from wordstats.rules.oxo import Mark, OxoBoard, Position
from wordstats.rules.oxo.position import ROW_NAMES, SIZE

_HELP = "Type a square, such as b2. /quit resigns; Ctrl-C leaves the game for later."


def board_lines(board: OxoBoard) -> list[str]:
    """After a win, stars beside the board mark the line."""
    line = board.outcome.line if board.outcome else ()
    lines = ["  " + "".join(str(column + 1) for column in range(SIZE))]
    for row, name in enumerate(ROW_NAMES):
        squares = [Position(row, column) for column in range(SIZE)]
        stars = "".join("*" if square in line else "." for square in squares)
        marks = "".join(board[square] or "." for square in squares)
        lines.append(f"{name} {marks}   {stars}" if line else f"{name} {marks}")
    return lines


class TextDisplay:
    def introduce(self, game: OxoSnapshot) -> None:
        tell(game.notices)
        carried_on = ", carried on" if game.moves else ""
        sides = " and ".join(f"{seat} is {mark}" for mark, seat in game.seats.items())
        say(f"Noughts and Crosses{carried_on}: {sides}.", _HELP, *board_lines(game.board))

    def show(self, game: OxoSnapshot) -> None:
        if game.moves and game.outcome == game.board.outcome:  # Not a resignation.
            say(f"{game.board.turn.other} played {game.moves[-1]}.", *board_lines(game.board))
        if game.outcome:
            say(str(game.outcome), *game.review())

    def refuse(self, error: MoveError) -> None:
        say(str(error))


class KeyboardSeat:
    def __init__(self, terminal: Terminal, give_up: Callable[[], bool] = lambda: False) -> None:
        self._terminal, self._give_up = terminal, give_up

    def decide(self, board: OxoBoard) -> Decision:
        line = self._terminal.ask(f"Player {board.turn}'s move: ", give_up=self._give_up)
        if line is None:
            return NoMove.NOT_YET
        if line.lower() == "/help":
            say(_HELP)
            return NoMove.NOT_YET
        if line.lower() != "/quit":
            return Position.parse(line)
        is_meant = not self._terminal.interactive or self._terminal.agrees(RESIGN.title)
        return NoMove.RESIGN if is_meant else NoMove.NOT_YET


def play_oxo(table: OxoHandle, terminal: Terminal) -> None:
    """A game at this keyboard."""
    display = TextDisplay()
    seats: dict[Mark, Seat] = dict.fromkeys(Mark, KeyboardSeat(terminal))
    controller = Controller(table, seats | table.computer_seats(), display)
    display.introduce(table.snapshot)
    try:
        while not table.snapshot.outcome:
            controller.step()
    except InputEndedError:
        say("The game is saved. To carry on: wordstats oxo --resume")
