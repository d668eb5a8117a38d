"""The settings of the word game. A `Settings` that exists is valid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from wordstats.errors import InputError
from wordstats.rules.weights import PRESETS, Weights, preset
from wordstats.text import listed, shown

MINUTES = range(1, 6)
SIZES = range(4, 9)
MIN_LENGTHS = range(2, 6)

ENGLISH = "english"
ON_TRUST = "none"
DICTIONARIES = (ENGLISH, ON_TRUST)

FAIR = "fair"
RANDOM = "random"
DEALS = (FAIR, RANDOM)
# How a board came about, when it was not dealt.
GIVEN = "given"
PRACTICE = "practice"


def check_number(label: str, value: object, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise InputError(f"{label} must be from {allowed[0]} to {allowed[-1]}, not {shown(value)}.")


def check_choice(label: str, value: object, allowed: Sequence[str]) -> None:
    if value not in allowed:
        raise InputError(f"{label} must be {listed(allowed, 'or')}, not '{shown(value)}'.")


@dataclass(frozen=True)
class Settings:
    minutes: int = 3
    size: int = 4
    weights: Weights = PRESETS["english"]
    min_length: int = 3
    dictionary: str = ENGLISH  # Or the name of a list, which only the database can check.
    deal: str = FAIR

    def __post_init__(self) -> None:
        check_number("Minutes", self.minutes, MINUTES)
        check_number("The size", self.size, SIZES)
        check_number("The minimum length", self.min_length, MIN_LENGTHS)
        check_choice("The deal", self.deal, DEALS)

    def changed(self, **changes: Any) -> "Settings":
        """A copy with changes; None leaves a setting as it is.

        `weights` is a preset's name, or new weights for some or all of the letters.
        """
        given: dict[str, Any] = {
            name: value.lower() if isinstance(value, str) else value
            for name, value in changes.items()
            if value is not None
        }
        if isinstance(weights := given.get("weights"), str):
            given["weights"] = preset(weights).fitted(self.weights)
        elif weights is not None:
            given["weights"] = self.weights.changed(weights)
        return replace(self, **given)

    def using(self, dictionary: str, its_weights: Weights, old_default: Weights) -> "Settings":
        """With another dictionary. Its own weights come with it, unless the player has set some."""
        weights = its_weights if self.weights == old_default else self.weights.fitted(its_weights)
        return replace(self, dictionary=dictionary, weights=weights)

    def named(self, setting: str) -> object:
        """A setting as a player would name it: the weights by their preset."""
        return self.weights.name if setting == "weights" else getattr(self, setting)

    def to_json(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {**values, "weights": dict(self.weights)}

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> "Settings":
        return DEFAULT_SETTINGS.changed(**values)


DEFAULT_SETTINGS = Settings()
