"""The apple tree and the gallows as plain shapes, for each display to scale and ink."""

from typing import NamedTuple

from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.rules.guessing import Variant

SIDE = 44  # A scene is a square of this many units.
Point = tuple[float, float]


class Stroke(NamedTuple):
    part: str
    start: Point
    end: Point
    width: float = 1


class Oval(NamedTuple):
    part: str
    centre: Point
    across: float
    down: float


Shape = Stroke | Oval

_GROUND = Stroke("ground", (0, 43), (43, 43))
_TREE = (
    _GROUND,
    Stroke("wood", (22, 27), (22, 41), 4),
    Oval("crown", (22, 14), 21.5, 13.5),
)
_APPLE_RADIUS = 1.9
# Rows of places on the tree, as height and how many.
_BRANCHES: list[Point] = [
    (22 + 5 * (index - (count - 1) / 2), height)
    for height, count in ((6, 5), (11, 7), (16, 8), (21, 6))
    for index in range(count)
]
_RESTING_PLACES = [(x, y) for y in (40, 35.5, 31) for x in (2, 7, 12, 17, 27, 32, 37, 42)]
_RESTING_PLACES += [(2, 26.5), (42, 26.5)]

_GALLOWS = (
    _GROUND,
    Stroke("wood", (8, 2), (8, 42), 2),
    Stroke("wood", (8, 2), (30, 2), 2),
    Stroke("wood", (8, 10), (16, 2)),
    Stroke("rope", (29, 3), (29, 7)),
)
_FIGURE = (
    Oval("head", (29.5, 12.5), 4.5, 4.5),
    Stroke("body", (29, 17), (29, 28)),
    Stroke("body", (29, 19), (23, 25)),
    Stroke("body", (29, 19), (35, 25)),
    Stroke("body", (29, 28), (24, 37)),
    Stroke("body", (29, 28), (34, 37)),
)


def scene(game: GuessingSnapshot, last_fall: float = 1) -> list[Shape]:
    """Shapes from back to front. `last_fall`, from 0 to 1, is how far the last apple has got."""
    if game.look is Variant.HANGMAN:
        return [*_GALLOWS, *_FIGURE[: game.misses]]
    shapes: list[Shape] = [*_TREE]
    free = list(_RESTING_PLACES)
    for number, place in enumerate(game.apples, 1):
        x, y = _BRANCHES[place]
        if number <= game.misses:
            rest = min(free, key=lambda spot: (-spot[1], abs(spot[0] - x)))
            free.remove(rest)
            share = last_fall if number == game.misses else 1
            x, y = x + (rest[0] - x) * share, y + (rest[1] - y) * share**2
        part = "fallen" if number <= game.misses else "apple"
        shapes.append(Oval(part, (x, y), _APPLE_RADIUS, _APPLE_RADIUS))
    return shapes
