"""Every view, by the name that commands and routes call it. Each is imported when it is used."""

from importlib import import_module

from wordstats.errors import InputError
from wordstats.statistics.base import Statistics
from wordstats.text import listed, shown

VIEWS = {
    "summary": "summary.SummaryStatistics",
    "games": "games.GameScoreStatistics",
    "words": "words.WordStatistics",
    "progress": "progress.ProgressStatistics",
    "missed": "missed.MissedStatistics",
    "versus": "versus.VersusStatistics",
    "leaders": "leaders.LeaderStatistics",
    "hangman": "hangman.HangmanStatistics",
    "oxo": "oxo.OxoStatistics",
}


def view_named(name: str) -> type[Statistics]:
    if name not in VIEWS:
        raise InputError(f"There is no view '{shown(name)}'. Choose {listed(list(VIEWS), 'or')}.")
    module, _, view = VIEWS[name].partition(".")
    found: type[Statistics] = getattr(import_module(f"{__package__}.{module}"), view)
    return found
