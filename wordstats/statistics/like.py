"""The settings that make two games fit to compare."""

from typing import NamedTuple

from sqlalchemy import ColumnElement

from wordstats.model import Game
from wordstats.rules.settings import DEFAULT_SETTINGS


class Like(NamedTuple):
    size: int
    minutes: int | None
    min_length: int
    dictionary: str
    word_list: str | None
    deal: str

    @classmethod
    def of(cls, game: Game) -> "Like":
        return cls(*(getattr(game, name) for name in cls._fields))

    @property
    def games(self) -> list[ColumnElement[bool]]:
        return [column == value for column, value in zip(LIKE_COLUMNS, self, strict=True)]

    @property
    def unusual(self) -> str:
        """Whatever differs from the defaults, size and minutes aside."""
        parts = {
            f"{self.min_length}+ letters": self.min_length != DEFAULT_SETTINGS.min_length,
            self.dictionary: self.dictionary != DEFAULT_SETTINGS.dictionary,
            f"{self.deal} deal": self.deal != DEFAULT_SETTINGS.deal,
        }
        return ", ".join(part for part, differs in parts.items() if differs)

    def __str__(self) -> str:
        return ", ".join(
            filter(None, [f"{self.size}x{self.size}, {self.minutes} min", self.unusual])
        )

    def to_json(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if name != "word_list"}


LIKE_COLUMNS = tuple(getattr(Game, name) for name in Like._fields)
