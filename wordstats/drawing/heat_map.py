"""A board as a heat map, for a terminal. Each tile has its count, so colour is only a help."""

from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from wordstats.drawing.sentences import missed_through
from wordstats.statistics.sections import HeatLayer, HeatMap

# Each sets its own ground, so it reads the same on a light terminal and a dark one.
_HEATS = (
    "#eeeeee on #303a4a",
    "#eeeeee on #5c5648",
    "#ffffff on #8a6d33",
    "#121212 on #d19f3c",
    "#121212 on #ffc145",
)


def heat_map_drawing(heat_map: HeatMap) -> Group:
    layers = [_layer(layer, heat_map) for layer in heat_map.layers]
    return Group(
        Columns(layers, padding=(0, 4)), Text(missed_through(heat_map, heat_map.first_tile))
    )


def _layer(layer: HeatLayer, heat_map: HeatMap) -> Text:
    most = max(*layer.counts, 1)
    digits, counts = len(str(most)), iter(layer.counts)
    text = Text(layer.label, no_wrap=True)
    for row in heat_map.rows:
        text.append("\n")
        for face, count in zip(map(heat_map.alphabet.face, row), counts, strict=False):
            heat = _HEATS[round(count / most * (len(_HEATS) - 1))]
            text.append(f" {face:2}", f"bold {heat}").append(f"{count:{digits}} ", heat)
    return text
