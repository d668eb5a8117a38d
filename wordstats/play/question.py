"""Asking before a move that cannot be taken back."""

from typing import NamedTuple


class Question(NamedTuple):
    """The answer is no unless the player says otherwise."""

    title: str
    consequence: str
    yes: str
    no: str = "Keep playing"


RESIGN = Question("Resign this game?", "You cannot go back to it.", "Resign")
