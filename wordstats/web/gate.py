"""The one door. Every request passes here before any route sees it."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordstats.errors import WordstatsError
from wordstats.household.access import Access, Role, Visitor
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.text import shown
from wordstats.web.limits import RateLimit
from wordstats.web.refusals import log, refusal, refusal_for

COOKIE, SEAT_COOKIE = "wordstats", "wordstats_seat"
SEAT_PAGE = "/seat"
_COOKIE_SECONDS = 365 * 24 * 3600
_ENTRANCES = ("/", "/glasses", SEAT_PAGE)
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
_NO_LINK = "This needs a link. Open the one that the server printed, or ask for a new one."
_OTHER_NAME = (
    "This server does not go by that name. Use its address, or ask its owner to allow the name."
)
_SLOW_DOWN = "Too many requests. Wait a moment, and try again."


def set_cookie(response: Response, request: Request, name: str, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(name, token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)


class Gate:
    def __init__(self, app: ASGIApp, household: Household, names: Iterable[str] = ()) -> None:
        self._app = app
        self._access = Access(household, Actor.guest(None))
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", *(name.lower() for name in names)}
        self._reported_a_name = False
        clock = household.clock.elapsed
        # A class is forty people behind one address, each sending a few requests a second.
        self._per_address = RateLimit(5000, 1000, clock)
        self._per_visitor = RateLimit(600, 50, clock)
        self._failed_tries = RateLimit(200, 1, clock)
        self._arrivals = RateLimit(500, 2, clock)  # Each adds a row to the database.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":  # Start-up and shut-down. No route takes a WebSocket.
            await self._app(scope, receive, send)
            return
        request = Request(scope)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["cache-control"] = "no-cache" if _is_open(request) else "no-store"
            await send(message)

        try:
            answer = await self._answer_here(request)
        except WordstatsError as error:
            answer = refusal_for(request, error)
        await (answer or self._app)(scope, receive, send_guarded)

    async def _answer_here(self, request: Request) -> Response | None:
        """None lets the request through, with its visitor on `request.state`."""
        path, address = request.scope["path"], request.client and request.client.host
        host = request.headers.get("host", "")
        if not self._per_address.allows(address):
            return refusal(request, 429, _SLOW_DOWN)
        if path != "/healthz" and not self._is_our_name(host):
            self._report_once(host)
            return refusal(request, 400, _OTHER_NAME)
        if request.headers.get("origin", f"://{host}").partition("://")[2] != host:
            return refusal(request, 403, "That request came from another site.")
        if _is_open(request):
            return None

        at_seat = path == SEAT_PAGE or (path + "/").startswith("/api/seat/")
        cookie = SEAT_COOKIE if at_seat else COOKIE
        arriving = (
            request.method == "GET" and path in _ENTRANCES and "token" in request.query_params
        )
        kind, _, bearer = request.headers.get("authorization", "").partition(" ")
        held = bearer.strip() if kind.lower() == "bearer" else request.cookies.get(cookie)
        token = request.query_params["token"] if arriving else held
        visitor = await self._identify(token)
        if visitor is None:
            guessing = token and not self._failed_tries.allows(address)
            return refusal(request, *((429, _SLOW_DOWN) if guessing else (401, _NO_LINK)))
        if (visitor.role is Role.SEAT) != at_seat:
            return refusal(request, 403, "That link does not open this page.")
        creating = arriving or (visitor.role is Role.INVITATION and request.method == "POST")
        if not (
            self._arrivals.allows(address) if creating else self._per_visitor.allows(visitor.id)
        ):
            return refusal(request, 429, _SLOW_DOWN)
        if arriving:
            return await self._welcome(request, cookie, visitor, await self._identify(held))
        request.state.visitor = visitor
        return None

    async def _welcome(
        self, request: Request, cookie: str, visitor: Visitor, already: Visitor | None
    ) -> Response:
        """Trade the link for a cookie, and take the token out of the address bar."""
        rest = request.url.remove_query_params("token").query
        response = RedirectResponse(request.scope["path"] + (f"?{rest}" if rest else ""), 303)
        # Someone who scans the invitation again must not lose the profile that they have.
        if not (already and visitor.role is Role.INVITATION):
            set_cookie(
                response, request, cookie, await run_in_threadpool(self._access.trade, visitor)
            )
        return response

    async def _identify(self, token: str | None) -> Visitor | None:
        return await run_in_threadpool(self._access.identify, token) if token else None

    def _report_once(self, host: str) -> None:
        """The way out is for whoever started the server, so it goes to their terminal."""
        if not self._reported_a_name:
            self._reported_a_name = True
            log.error("Refused a request for %s. If that is this server: --allow-host", shown(host))

    def _is_our_name(self, host: str) -> bool:
        """Another site can point its own name at this computer, but not a bare address."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        return False


def _is_open(request: Request) -> bool:
    path: str = request.scope["path"]
    return path == "/healthz" or path.startswith("/static/")
