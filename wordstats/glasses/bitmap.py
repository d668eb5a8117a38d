"""Rendering a position as a 1-bit BMP."""

from io import BytesIO

from PIL import Image, ImageChops, ImageDraw

from wordstats.drawing import font
from wordstats.drawing.scenes import SIDE, Point, Shape, Stroke, scene
from wordstats.glasses.layout import HEIGHT, PICTURE, WIDTH, Caption, lay_out
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.rules.guessing import Variant

_BLACK, _WHITE = 0, 255
_SCALE = (PICTURE.bottom - PICTURE.top - 1) / SIDE
# There is width to spare, and a wider tree keeps its apples apart.
_TREE_STRETCH = 1.7


def render(game: GuessingSnapshot, message: str = "", *, invert: bool = False) -> bytes:
    image = Image.new("1", (WIDTH, HEIGHT), _WHITE)
    pen = ImageDraw.Draw(image)
    for shape in scene(game):
        draw_shape(pen, shape, game.look)
    for text in lay_out(game, message):
        draw_text(pen, text)
    file = BytesIO()
    (ImageChops.invert(image) if invert else image).save(file, "BMP")
    return file.getvalue()


def draw_text(pen: ImageDraw.ImageDraw, text: Caption) -> None:
    for across, down in font.text_points(text.text):
        x, y = text.x + across * text.scale, text.y + down * text.scale
        pen.rectangle((x, y, x + text.scale - 1, y + text.scale - 1), _BLACK)


def draw_shape(pen: ImageDraw.ImageDraw, shape: Shape, look: Variant) -> None:
    stretch = _TREE_STRETCH if look is Variant.APPLES else 1

    def placed(point: Point) -> Point:
        return (
            round(PICTURE.left + 1 + point[0] * _SCALE * stretch),
            round(PICTURE.top + point[1] * _SCALE),
        )

    if isinstance(shape, Stroke):
        pen.line([placed(shape.start), placed(shape.end)], _BLACK, max(round(shape.width * 2), 2))
        return
    x, y = placed(shape.centre)
    across = round(shape.across * _SCALE * (stretch if shape.part == "crown" else 1))
    down = round(shape.down * _SCALE)
    # Fallen apples are hollow, so that those left can be counted at a glance.
    fill = _BLACK if shape.part == "apple" else _WHITE
    outline = 1 if shape.part == "fallen" else 2
    pen.ellipse((x - across, y - down, x + across, y + down), fill, _BLACK, outline)
