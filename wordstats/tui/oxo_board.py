"""The Noughts and Crosses board, with large marks."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from wordstats.rules.oxo import Mark, OxoBoard, Position
from wordstats.rules.oxo.position import ROW_NAMES, SIZE
from wordstats.tui.canvas import Canvas, Picture, Point
from wordstats.tui.themes import Colour

_LABEL_ROOM = 3


class OxoBoardView(Picture):
    board = OxoBoard()
    cursor: Position | None = None

    @dataclass
    class Chosen(Message):
        position: Position

    def cell_of(self, position: Position) -> Point:
        """The column and row of the screen, within this widget, at a square's centre."""
        (x, y), half = self._corner(position), self._step // 2
        return x + half, (y + half) // 2

    def paint(self, canvas: Canvas) -> None:
        step, (left, top) = self._step, self._corner(Position(0, 0))
        for index in range(SIZE):
            middle_x, middle_row = self.cell_of(Position(index, index))
            canvas.write(str(index + 1), middle_x, top // 2 - 1, Colour.FAINT)
            canvas.write(ROW_NAMES[index], left - 2, middle_row, Colour.FAINT)
            if index:
                canvas.fill(left + index * step - 1, top, 1, SIZE * step - 1, Colour.FAINT)
                canvas.fill(left, top + index * step - 1, SIZE * step - 1, 1, Colour.FAINT)
        for position in Position.ALL:
            self._paint_square(canvas, position)

    def on_click(self, event: events.Click) -> None:
        left, top = self._corner(Position(0, 0))
        row, column = (2 * event.y - top) // self._step, (event.x - left) // self._step
        if 0 <= row < SIZE and 0 <= column < SIZE:
            self.post_message(self.Chosen(Position(row, column)))

    def _paint_square(self, canvas: Canvas, position: Position) -> None:
        (x, y), side, mark = self._corner(position), self._step - 1, self.board[position]
        wins = self.board.outcome is not None and position in self.board.outcome.line
        ground = Colour.GOOD if wins else Colour.TILE if position == self.cursor else Colour.PAPER
        colour = Colour.ON_LIT if wins else Colour.LIT if mark is Mark.X else Colour.COOL
        canvas.fill(x, y, side, side, ground)
        inset, stroke = max(side // 6, 2), max(side // 7, 2)
        if mark is Mark.X:
            near, far = inset, side - inset - stroke
            canvas.line((x + near, y + near), (x + far, y + far), colour, stroke)
            canvas.line((x + near, y + far), (x + far, y + near), colour, stroke)
        elif mark is Mark.O:
            radius = side / 2 - inset + 0.4
            canvas.disc(x + side / 2, y + side / 2, radius, radius, colour)
            canvas.disc(x + side / 2, y + side / 2, radius - stroke, radius - stroke, ground)
        if position == self.cursor:
            middle_row = self.cell_of(position)[1]
            canvas.write("[", x, middle_row, Colour.LINE)
            canvas.write("]", x + side - 1, middle_row, Colour.LINE)

    @property
    def _step(self) -> int:
        return max((min(self.size.width, 2 * self.size.height) - _LABEL_ROOM + 1) // SIZE, 1)

    def _corner(self, position: Position) -> Point:
        step = self._step
        left = (self.size.width - SIZE * step + _LABEL_ROOM) // 2
        top = (2 * self.size.height - SIZE * step + _LABEL_ROOM) // 4 * 2
        return left + position.column * step, max(top, 2) + position.row * step
