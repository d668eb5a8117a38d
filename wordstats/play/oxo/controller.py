"""Taking turns. The controller asks a seat for its move, and never where the move came from."""

from collections.abc import Mapping
from enum import Enum
from typing import Protocol

from wordstats.common.errors import MoveError
from wordstats.engine.oxo import Level, candidate_moves
from wordstats.play.oxo.snapshot import OxoSnapshot
from wordstats.rules.chance import Chance
from wordstats.rules.oxo import Mark, OxoBoard, Position


class NoMove(Enum):
    RESIGN = "resign"
    NOT_YET = "not yet"


Decision = Position | NoMove


class Seat(Protocol):
    def decide(self, board: OxoBoard) -> Decision: ...


class OxoBackend(Protocol):
    """Where the game is kept: in this database, or on another computer."""

    @property
    def snapshot(self) -> OxoSnapshot: ...

    def attend(self) -> OxoSnapshot: ...

    def move(self, mark: Mark, position: Position, number: int) -> OxoSnapshot: ...

    def resign(self, mark: Mark) -> OxoSnapshot: ...


class Display(Protocol):
    def show(self, game: OxoSnapshot) -> None: ...

    def refuse(self, error: MoveError) -> None: ...


class NoDisplay:
    """For a front end that draws the table's snapshot afterwards."""

    def show(self, game: OxoSnapshot) -> None:
        pass

    def refuse(self, error: MoveError) -> None:
        pass


class ComputerSeat:
    def __init__(self, level: Level, seed: str) -> None:
        self._level, self._seed = level, seed

    def decide(self, board: OxoBoard) -> Position:
        # Seeded by the position too, so that a resumed game goes as it would have gone.
        chance = Chance(f"{self._seed}/{','.join(mark or '' for mark in board.squares)}")
        return chance.pick(candidate_moves(board, self._level))


class Controller:
    """A mark with no seat here makes its moves at the table directly, from somewhere else."""

    def __init__(self, table: OxoBackend, seats: Mapping[Mark, Seat], display: Display) -> None:
        self._table, self._seats, self._display = table, seats, display

    def step(self) -> None:
        """Give the side to move one chance to. After a refused move, it is still their turn."""
        game = self._table.snapshot
        board = game.board
        if game.outcome or board.turn not in self._seats:
            return
        try:
            decision = self._seats[board.turn].decide(board)
            if isinstance(decision, Position):
                self._display.show(self._table.move(board.turn, decision, len(game.moves) + 1))
            elif decision is NoMove.RESIGN:
                self._display.show(self._table.resign(board.turn))
        except MoveError as error:
            self._display.refuse(error)
