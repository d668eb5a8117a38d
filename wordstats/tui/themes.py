"""Colours. The app paints its own background, so it reads the same on any terminal."""

import os
from enum import Enum
from functools import cache
from typing import NamedTuple

from rich.style import Style
from textual.theme import Theme

DARK = Theme(
    name="wordstats-dark",
    primary="#5fafd7",
    accent="#ffc145",
    success="#87d787",
    warning="#ffc145",
    error="#ff8787",
    foreground="#eeeeee",
    background="#1c1c1c",
    surface="#1c1c1c",
    panel="#303030",
    variables={"block-cursor-background": "#ffc145", "block-cursor-foreground": "#1c1c1c"},
)
LIGHT = Theme(
    name="wordstats-light",
    dark=False,
    primary="#005f87",
    accent="#9a4a00",
    success="#006b2b",
    warning="#9a4a00",
    error="#b3001b",
    foreground="#1c1c1c",
    background="#ffffff",
    surface="#ffffff",
    panel="#e4e4e4",
    variables={"block-cursor-background": "#005f87", "block-cursor-foreground": "#ffffff"},
)
OURS = {theme.name: theme for theme in (DARK, LIGHT)}
NO_COLOUR = "ansi-dark"  # Textual's theme that leaves the terminal's own colours alone.


def starting_theme() -> str:
    """WORDSTATS_THEME, or else what the terminal says of its background."""
    if "NO_COLOR" in os.environ:
        return NO_COLOUR
    light_terminal = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
    wanted = os.environ.get("WORDSTATS_THEME") or ("light" if light_terminal else "dark")
    return LIGHT.name if wanted.lower() == "light" else DARK.name


class _Shades(NamedTuple):
    dark: str
    light: str
    solid: bool  # Without colour: whether it is drawn at all.


class Colour(Enum):
    """What pictures are drawn in."""

    PAPER = _Shades("#1c1c1c", "#ffffff", False)
    LINE = _Shades("#eeeeee", "#1c1c1c", True)
    FAINT = _Shades("#767676", "#8a8a8a", True)
    TILE = _Shades("#3a4a63", "#e3ddcc", False)
    LIT = _Shades("#ffc145", "#005f87", True)
    GOOD = _Shades("#87d787", "#006b2b", True)
    BAD = _Shades("#ff6b6b", "#c81e1e", True)
    ON_LIT = _Shades("#121212", "#fffffe", False)
    COOL = _Shades("#5fafd7", "#9a4a00", True)
    LEAF = _Shades("#2f7d43", "#8fd18f", False)
    LEAF_EDGE = _Shades("#25643a", "#62b56b", True)
    WOOD = _Shades("#a5713f", "#7a4e24", True)

    __hash__ = object.__hash__  # Enum's own is written in Python, and pictures ask for it a lot.


@cache
def half_block(top: Colour, bottom: Colour, theme: str) -> tuple[str, Style]:
    """The character and style that show two pixels, one above the other."""
    if theme == NO_COLOUR:
        return " ▄▀█"[2 * top.value.solid + bottom.value.solid], Style()
    if top is bottom:
        return " ", Style(bgcolor=_colour(top, theme))
    return "▀", Style(color=_colour(top, theme), bgcolor=_colour(bottom, theme))


@cache
def lettering(colour: Colour, ground: Colour, theme: str) -> Style:
    if theme == NO_COLOUR:
        return Style(bold=True, reverse=ground.value.solid)
    return Style(bold=True, color=_colour(colour, theme), bgcolor=_colour(ground, theme))


def _colour(colour: Colour, theme: str) -> str:
    return colour.value.light if theme == LIGHT.name else colour.value.dark
