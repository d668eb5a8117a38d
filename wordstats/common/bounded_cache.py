"""What a server remembers of the games that are in play."""

import threading
from typing import Generic, TypeVar

Kept = TypeVar("Kept")


class BoundedCache(Generic[Kept]):
    """Values by id. Past its `size`, the one that was kept longest ago is forgotten."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[int, Kept] = {}
        self._changing = threading.Lock()

    def get(self, key: int) -> Kept | None:
        return self._values.get(key)

    def keep(self, key: int, value: Kept) -> None:
        with self._changing:
            self._values.pop(key, None)
            self._values[key] = value
            if len(self._values) > self._size:
                del self._values[next(iter(self._values))]

    def clear(self) -> None:
        with self._changing:
            self._values.clear()
