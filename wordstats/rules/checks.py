"""Refusing a value that is out of range, in the same words everywhere."""

from collections.abc import Sequence

from wordstats.common.errors import InputError
from wordstats.common.text import listed, shown


def check_number(label: str, value: object, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise InputError(f"{label} must be from {allowed[0]} to {allowed[-1]}, not {shown(value)}.")


def check_choice(label: str, value: object, allowed: Sequence[object]) -> None:
    if value not in allowed:
        raise InputError(f"{label} must be {listed(allowed, 'or')}, not '{shown(value)}'.")
