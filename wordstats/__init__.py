"""Word games with profiles and statistics. docs/api.md describes the names exported here."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "1.0.0"

if TYPE_CHECKING:
    from wordstats.engine.solver import solve
    from wordstats.errors import WordstatsError
    from wordstats.model import Board, Game, Player
    from wordstats.play.history import scope_for
    from wordstats.play.household import Household
    from wordstats.play.players import Players
    from wordstats.play.request import GameRequest
    from wordstats.play.word_game import WordGame
    from wordstats.rules.notation import parse_grid
    from wordstats.rules.settings import Settings
    from wordstats.statistics.base import Page, Statistics
    from wordstats.statistics.games import GameScoreStatistics
    from wordstats.statistics.words import WordStatistics

__all__ = [
    "Board",
    "Game",
    "GameRequest",
    "GameScoreStatistics",
    "Household",
    "Page",
    "Player",
    "Players",
    "Settings",
    "Statistics",
    "WordGame",
    "WordStatistics",
    "WordstatsError",
    "parse_grid",
    "scope_for",
    "solve",
]

# Searched in this order, and only on demand, so that no command pays for what it does not use.
_HOMES = (
    "errors",
    "rules.settings",
    "rules.notation",
    "engine.solver",
    "model",
    "statistics.base",
    "statistics.games",
    "statistics.words",
    "play.history",
    "play.players",
    "play.word_game",
)


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
