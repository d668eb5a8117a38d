"""Pictures in a terminal. A pixel is a column wide and half a row high, so nearly square."""

from collections.abc import Iterable
from itertools import groupby

from rich.segment import Segment
from textual.strip import Strip
from textual.widget import Widget

from wordstats.tui.themes import Ink, half_block, lettering

Point = tuple[int, int]


class Canvas:
    """Whatever falls outside it is left out."""

    def __init__(self, width: int, rows: int) -> None:
        self.width, self.height = width, 2 * rows
        self._pixels = [[Ink.PAPER] * width for _ in range(self.height)]
        self._letters: dict[int, dict[int, tuple[str, Ink]]] = {}

    def fill(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        if left < right:
            for row in self._pixels[max(y, 0) : max(y + height, 0)]:
                row[left:right] = [ink] * (right - left)

    def stamp(self, points: Iterable[Point], x: int, y: int, ink: Ink, scale: int = 1) -> None:
        for across, down in points:
            self.fill(x + across * scale, y + down * scale, scale, scale, ink)

    def line(self, start: Point, end: Point, ink: Ink, thickness: int = 1) -> None:
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        steps = max(abs(across), abs(down), 1)
        for step in range(steps + 1):
            point = x + round(across * step / steps), y + round(down * step / steps)
            self.fill(*point, thickness, thickness, ink)

    def disc(self, x: float, y: float, across: float, down: float, ink: Ink) -> None:
        """A filled ellipse with this centre and these radii."""
        for row in range(int(y - down), int(y + down) + 1):
            if (room := 1 - ((row + 0.5 - y) / down) ** 2) > 0:
                left, right = round(x - across * room**0.5), round(x + across * room**0.5)
                self.fill(left, row, right - left, 1, ink)

    def write(self, text: str, x: int, row: int, ink: Ink) -> None:
        """Ordinary letters, on whatever colour is beneath them."""
        letters = self._letters.setdefault(row, {})
        letters.update({x + index: (letter, ink) for index, letter in enumerate(text)})

    def strip(self, row: int, theme: str) -> Strip:
        upper, lower = self._pixels[2 * row : 2 * row + 2]
        cells = [half_block(top, bottom, theme) for top, bottom in zip(upper, lower, strict=True)]
        for x, (letter, ink) in self._letters.get(row, {}).items():
            if 0 <= x < self.width:
                cells[x] = letter, lettering(ink, upper[x], theme)
        runs = [Segment(text * len(list(run)), style) for (text, style), run in groupby(cells)]
        return Strip(runs, self.width)


class Picture(Widget):
    """A widget that paints a canvas as large as itself."""

    _canvas: Canvas | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        width, rows = self.size
        if not self._canvas or (self._canvas.width, self._canvas.height) != (width, 2 * rows):
            self._canvas = Canvas(width, rows)
            self.paint(self._canvas)
        return self._canvas.strip(y, self.app.theme) if y < rows else Strip.blank(width)
