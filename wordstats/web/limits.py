"""Limits on how much may be sent, and how often. Each worker keeps its own count."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

_MAX_KEYS = 10_000
_MEGABYTE = 2**20
MAX_LIST_BYTES = 2 * _MEGABYTE
LIST_LIMIT = f"{MAX_LIST_BYTES // _MEGABYTE} MB"
LIST_TOO_LARGE = f"A list can have up to {LIST_LIMIT} here. Add a larger one from a terminal."


class BodyLimit(NamedTuple):
    size: int
    refusal: str

    @classmethod
    def of(cls, size: int) -> "BodyLimit":
        return cls(size, f"A request can have {size:,} bytes. Send less.")


USUAL_BODY = BodyLimit.of(16_384)
_OWNERS_BODIES = {
    "/api/list": BodyLimit(2 * MAX_LIST_BYTES, LIST_TOO_LARGE),  # With room for its encoding.
    "/api/class": BodyLimit.of(131_072),
}


def body_limit(path: str, *, is_owner: bool) -> BodyLimit:
    larger = (limit for start, limit in _OWNERS_BODIES.items() if path.startswith(start))
    return next(larger, USUAL_BODY) if is_owner else USUAL_BODY


class RateLimit:
    """Allows `burst` at once for each key, and `per_second` from then on."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float]) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._allowances: dict[Hashable, tuple[float, float]] = {}

    def allows(self, key: Hashable) -> bool:
        now = self._clock()
        left, then = self._allowances.pop(key, (self._burst, now))
        left = min(left + (now - then) * self._per_second, self._burst)
        if len(self._allowances) >= _MAX_KEYS:
            del self._allowances[next(iter(self._allowances))]  # The longest unheard from.
        self._allowances[key] = (left - 1 if left >= 1 else left, now)
        return left >= 1
