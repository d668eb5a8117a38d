"""Pictures in a terminal. A pixel is a column wide and half a row high, so nearly square."""

from collections.abc import Iterable
from itertools import groupby

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from wordstats.tui.themes import Colour, half_block, lettering

Point = tuple[int, int]


class Canvas:
    """Whatever falls outside it is left out."""

    def __init__(self, width: int, rows: int) -> None:
        self.width, self.height = width, 2 * rows
        self._pixels = [[Colour.PAPER] * width for _ in range(self.height)]
        self._letters: dict[int, dict[int, tuple[str, Colour]]] = {}

    def has_size(self, width: int, rows: int) -> bool:
        return (self.width, self.height) == (width, 2 * rows)

    def fill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        if left < right:
            for row in self._pixels[max(y, 0) : max(y + height, 0)]:
                row[left:right] = [colour] * (right - left)

    def stamp(
        self, points: Iterable[Point], x: int, y: int, colour: Colour, scale: int = 1
    ) -> None:
        for across, down in points:
            if scale > 1:
                self.fill(x + across * scale, y + down * scale, scale, scale, colour)
            elif 0 <= x + across < self.width and 0 <= y + down < self.height:
                self._pixels[y + down][x + across] = colour  # A large board has a thousand.

    def line(self, start: Point, end: Point, colour: Colour, thickness: int = 1) -> None:
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        steps = max(abs(across), abs(down), 1)
        for step in range(steps + 1):
            point = x + round(across * step / steps), y + round(down * step / steps)
            self.fill(*point, thickness, thickness, colour)

    def disc(self, x: float, y: float, across: float, down: float, colour: Colour) -> None:
        """A filled ellipse with this centre and these radii."""
        for row in range(int(y - down), int(y + down) + 1):
            if (room := 1 - ((row + 0.5 - y) / down) ** 2) > 0:
                left, right = round(x - across * room**0.5), round(x + across * room**0.5)
                self.fill(left, row, right - left, 1, colour)

    def write(self, text: str, x: int, row: int, colour: Colour) -> None:
        """Ordinary letters, on whatever colour is beneath them."""
        letters = self._letters.setdefault(row, {})
        letters.update({x + index: (letter, colour) for index, letter in enumerate(text)})

    def rows_unlike(self, other: "Canvas") -> list[int]:
        return [row for row in range(self.height // 2) if self._row(row) != other._row(row)]

    def _row(self, row: int) -> object:
        return self._pixels[2 * row : 2 * row + 2], self._letters.get(row)

    def strip(self, row: int, theme: str) -> Strip:
        upper, lower = self._pixels[2 * row : 2 * row + 2]
        cells = [half_block(top, bottom, theme) for top, bottom in zip(upper, lower, strict=True)]
        for x, (letter, colour) in self._letters.get(row, {}).items():
            if 0 <= x < self.width:
                cells[x] = letter, lettering(colour, upper[x], theme)
        runs = [Segment(text * len(list(run)), style) for (text, style), run in groupby(cells)]
        return Strip(runs, self.width)


class Picture(Widget):
    """A widget that paints a canvas as large as itself."""

    _canvas: Canvas | None = None  # What is on the screen.
    _is_stale = False

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def repaint(self) -> None:
        """Once, however often it is asked for in one move."""
        self._is_stale = True
        self.check_idle()

    def on_idle(self) -> None:
        """Painting is quick and drawing is slow, so only the rows that differ are drawn again."""
        if not self._is_stale:
            return
        shown, self._canvas, self._is_stale = self._canvas, None, False
        width, rows = self.size
        if not (shown and shown.has_size(width, rows)):
            self.refresh()
        elif changed := self._painted(width, rows).rows_unlike(shown):
            self.refresh(*(Region(0, row, width, 1) for row in changed))

    def render_line(self, y: int) -> Strip:
        width, rows = self.size
        canvas = self._painted(width, rows)
        return canvas.strip(y, self.app.theme) if y < rows else Strip.blank(width)

    def _painted(self, width: int, rows: int) -> Canvas:
        if not (self._canvas and self._canvas.has_size(width, rows)):
            self._canvas = Canvas(width, rows)
            self.paint(self._canvas)
        return self._canvas
