"""Limits on how much may be sent, and how often. Each worker keeps its own count."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from wordstats.common.bounded_cache import BoundedCache
from wordstats.common.errors import TooSoonError
from wordstats.common.text import whole_number
from wordstats.web.middleware import RequestCheck
from wordstats.web.refusals import refusal

_MAX_KEYS = 10_000
_MEGABYTE = 2**20
MAX_UPLOAD_BYTES = 2 * _MEGABYTE  # Of a list or a register.
UPLOAD_LIMIT = f"{MAX_UPLOAD_BYTES // _MEGABYTE} MB"
UPLOAD_TOO_LARGE = (
    f"A list or a register can have up to {UPLOAD_LIMIT} here. Add a larger one from a terminal."
)


class BodyLimit(NamedTuple):
    size: int
    refusal: str

    @classmethod
    def of(cls, size: int) -> "BodyLimit":
        return cls(size, f"A request can have {size:,} bytes. Send less.")


_USUAL_BODY = BodyLimit.of(16_384)
_UPLOAD = BodyLimit(2 * MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE)  # With room for its encoding.
_OWNERS_BODIES = {
    "/api/list": _UPLOAD,
    "/api/class": _UPLOAD,
    "/api/data/import": BodyLimit(
        4096 * _MEGABYTE, "An export can have up to 4 GB here. Import a larger one from a terminal."
    ),
}


def body_limit(request: Request) -> BodyLimit:
    actor, path = getattr(request.state, "actor", None), request.scope["path"]
    larger = (limit for start, limit in _OWNERS_BODIES.items() if path.startswith(start))
    return next(larger, _USUAL_BODY) if actor and actor.is_owner else _USUAL_BODY


class BodyLimitMiddleware:
    """It comes after authentication, because the owner may send more."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http":
            request = Request(scope)
            limit = body_limit(request)
            if (whole_number(request.headers.get("content-length", "")) or 0) > limit.size:
                app = refusal(request, 413, limit.refusal)
            else:
                app = RequestBodyLimitMiddleware(app, limit.size)
        await app(scope, receive, send)


class RateLimit:
    """Allows `burst` at once for each key, and `per_second` from then on."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float]) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._allowances = BoundedCache[Hashable, tuple[float, float]](_MAX_KEYS)

    def spend(self, key: Hashable) -> None:
        now = self._clock()
        left, then = self._allowances.get(key) or (self._burst, now)
        left = min(left + (now - then) * self._per_second, self._burst)
        self._allowances.put(key, (left - 1 if left >= 1 else left, now))
        if left < 1:
            raise TooSoonError("Too many requests. Wait a moment, and try again.")


class RateLimits:
    def __init__(self, clock: Callable[[], float]) -> None:
        # A class is forty people behind one address, each sending a few requests a second.
        self.per_address = RateLimit(5000, 1000, clock)
        self.per_visitor = RateLimit(600, 50, clock)
        self.wrong_tokens = RateLimit(200, 1, clock)
        self.arrivals = RateLimit(500, 2, clock)  # Each adds a row to the database.
        self.typed_codes = RateLimit(1000, 2, clock)  # So may each of these.


class RateLimitMiddleware(RequestCheck):
    """The limit on an address. Authentication applies those that depend on who is asking."""

    def __init__(self, app: ASGIApp, limits: RateLimits) -> None:
        super().__init__(app)
        self._limits = limits

    async def check(self, request: Request) -> None:
        self._limits.per_address.spend(address_of(request))


def address_of(request: Request) -> str | None:
    return request.client.host if request.client else None
