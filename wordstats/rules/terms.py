"""A word game's terms: its deadline, what it compares with, and the line that describes it."""

from datetime import datetime, timedelta
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from wordstats.common.text import counted
from wordstats.rules.scoring import SCORINGS
from wordstats.rules.settings import (
    BONUS,
    CHILD,
    DEFAULT_SETTINGS,
    FIXED,
    LANGUAGE_NAMES,
    ON_TRUST,
    READY_MADE,
    Settings,
    board_size,
)

# A bonus clock starts with a third of the minutes, and can run for twice them in all.
BONUS_SECONDS = 5
_BONUS_START_MS, _BONUS_LIMIT_MS = 20_000, 120_000  # For each minute.


class Terms(NamedTuple):
    """Two games are fit to compare if their terms are equal. Each field is a column of a game."""

    size: int
    minutes: int | None  # None if untimed.
    min_length: int
    dictionary: str
    word_list: str | None  # The digest of a player's own list, whose name may be used again.
    deal: str
    vocabulary: str = DEFAULT_SETTINGS.vocabulary
    scoring: str = DEFAULT_SETTINGS.scoring
    clock: str = DEFAULT_SETTINGS.clock

    @classmethod
    def of(cls, game: object) -> "Terms":
        """From a game, or a row of one."""
        return cls._make(_TERMS_OF(game))

    @classmethod
    def under(cls, settings: Settings, *, timed: bool = True) -> "Terms":
        terms = cls._make(getattr(settings, name, None) for name in cls._fields)
        return terms if timed else terms._replace(minutes=None, clock=FIXED)

    @property
    def is_timed(self) -> bool:
        return self.minutes is not None

    @property
    def language(self) -> str | None:
        """The name of its bundled language; None on trust or with a player's own list."""
        is_bundled = self.word_list is None and self.dictionary in LANGUAGE_NAMES
        return self.dictionary if is_bundled else None

    def points(self, word: str) -> int:
        return SCORINGS[self.scoring](word)

    def time_left_ms(self, used_ms: int, words_found: int) -> int | None:
        """The deadline; None if there is none. Below zero, it is by how much time has run out."""
        if self.minutes is None:
            return None
        if self.clock != BONUS:
            return self.minutes * 60_000 - used_ms
        earned = self.minutes * _BONUS_START_MS + words_found * BONUS_SECONDS * 1000
        return min(earned, self.minutes * _BONUS_LIMIT_MS) - used_ms

    def compares_on_one_board(self, other: "Terms") -> bool:
        """With the same tiles, it does not matter how or for whom they were dealt."""
        return self._replace(deal=other.deal, vocabulary=other.vocabulary) == other

    def line(self, *, brief: bool = False) -> str:
        """Such as "4x4, 3 minutes, words of 3 letters or more", or in brief "4x4, 3 min"."""
        if self.minutes is None:
            time = "untimed"
        else:
            time = f"{self.minutes} min" if brief else counted(self.minutes, "minute")
        rules = self.unusual if brief else [self._shortest_word, *self._unusual_source]
        return ", ".join([board_size(self.size), time, *rules])

    @property
    def unusual(self) -> list[str]:
        """Whatever differs from the defaults, size and minutes aside."""
        if self.min_length == DEFAULT_SETTINGS.min_length:
            return self._unusual_source
        return [f"{self.min_length}+ letters", *self._unusual_source]

    def to_json(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if name != "word_list"}

    @property
    def _shortest_word(self) -> str:
        return f"words of {self.min_length} letters or more"

    @property
    def _unusual_source(self) -> list[str]:
        parts = []
        if self.language in READY_MADE:
            parts.append(self.dictionary.capitalize())
        elif self.dictionary != DEFAULT_SETTINGS.dictionary:
            parts.append("on trust" if self.dictionary == ON_TRUST else self.dictionary)
        if self.deal != DEFAULT_SETTINGS.deal:
            parts.append(f"{self.deal} deal")
        if self.vocabulary == CHILD:
            parts.append("a child's words")
        if self.scoring != DEFAULT_SETTINGS.scoring:
            parts.append(f"{self.scoring} scoring")
        if self.clock != DEFAULT_SETTINGS.clock:
            parts.append(f"{self.clock} clock")
        return parts


_TERMS_OF = attrgetter(*Terms._fields)


class Mode(StrEnum):
    NORMAL = "normal"
    DAILY = "daily"
    CODE = "code"
    MATCH = "match"
    PRACTICE = "practice"
    DRILL = "drill"
    COMPUTER = "computer"
    RACE = "race"
    TURNS = "turns"

    @property
    def has_rerolls(self) -> bool:
        return self is Mode.NORMAL

    @property
    def is_in_company(self) -> bool:
        """Others play the same board, there and then."""
        return self in (Mode.MATCH, Mode.TURNS)


class State(StrEnum):
    PAUSED = "paused"
    RUNNING = "running"
    TIME_UP = "time_up"
    QUIT = "quit"
    COMPLETE = "complete"  # With no clock, every common word was found.

    @property
    def is_over(self) -> bool:
        return self in OVER


OVER = (State.TIME_UP, State.QUIT, State.COMPLETE)


class Looking(StrEnum):
    """Between the end of the clock and the answers."""

    OFFERED = "offered"
    GOING_ON = "going_on"


def milliseconds_between(start: datetime, end: datetime) -> int:
    return (end - start) // timedelta(milliseconds=1)
