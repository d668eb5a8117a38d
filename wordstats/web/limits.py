"""Limits on how often something may happen. Each worker keeps its own count."""

from collections.abc import Callable, Hashable

_MAX_KEYS = 10_000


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
