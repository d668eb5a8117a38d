"""The one door. Every request passes here before any route sees it."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordstats.common.errors import (
    ForbiddenError,
    InputError,
    ShutOutError,
    StorageError,
    WordstatsError,
)
from wordstats.common.text import shown, whole_number
from wordstats.household.access import Role
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.sign_in import SignIn
from wordstats.household.visitors import (
    Credential,
    Visitor,
    actor_for,
    identify,
    seat_actor_for,
    turned_away,
)
from wordstats.web.concurrency import ConcurrencyLimiter
from wordstats.web.cookies import all_cookies, cookie_name, set_cookie
from wordstats.web.limits import USUAL_BODY, RateLimit, body_limit
from wordstats.web.refusals import log, refusal, refusal_for
from wordstats.web.sign_in_page import SIGN_IN_PAGE, sign_in_page

SEAT_PAGE = "/seat"
PLAYER_HEADER = "x-wordstats-player"
_ENTRANCES = ("/", "/glasses", SEAT_PAGE)
_ADDING_ROWS = ("/api/players", "/api/requests", "/api/seat/join")
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
_OTHER_NAME = (
    "This server does not go by that name. Use its address, or ask its owner to allow the name."
)
_SLOW_DOWN = "Too many requests. Wait a moment, and try again."


class Gate:
    def __init__(
        self,
        app: ASGIApp,
        household: Household,
        limiter: ConcurrencyLimiter,
        names: Iterable[str],
        takes_codes: bool,
    ) -> None:
        self._app = app
        self._takes_codes = takes_codes
        self._household, self._limiter = household, limiter
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", *(name.lower() for name in names)}
        self._reported_a_name = False
        clock = household.clock.elapsed
        # A class is forty people behind one address, each sending a few requests a second.
        self._per_address = RateLimit(5000, 1000, clock)
        self._per_visitor = RateLimit(600, 50, clock)
        self._failed_tries = RateLimit(200, 1, clock)
        self._arrivals = RateLimit(500, 2, clock)  # Each adds a row to the database.
        self._typed_codes = RateLimit(1000, 2, clock)  # So may each of these.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":  # Start-up and shut-down. No route takes a WebSocket.
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        request.state.body_limit = USUAL_BODY

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("cache-control", "no-cache" if _is_open(request) else "no-store")
            await send(message)

        try:
            answer = await self._answer_here(request)
        except WordstatsError as error:
            answer = refusal_for(request, error)
        within_limit = RequestBodyLimitMiddleware(self._app, request.state.body_limit.size)
        await (answer or within_limit)(scope, receive, send_guarded)

    async def _answer_here(self, request: Request) -> Response | None:
        """None lets the request through, with its visitor and actor on `request.state`."""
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

        if path == SIGN_IN_PAGE and self._takes_codes:
            if request.method == "POST" and not self._typed_codes.allows(address):
                return refusal(request, 429, _SLOW_DOWN)
            request.state.visitor = await self._limiter.glance(self._visitor, request)
            return None
        if request.method == "GET" and path in _ENTRANCES and "token" in request.query_params:
            return await self._welcome(request, address)
        visitor, actor = await self._limiter.glance(self._admit, request)
        if isinstance(actor, WordstatsError):
            return self._turn_away(request, address, visitor, actor)
        adds_a_row = request.method == "POST" and path in _ADDING_ROWS and not actor.is_owner
        limit, key = (
            (self._arrivals, address)
            if adds_a_row
            else (self._per_visitor, min(visitor.credentials).id)
        )
        if not limit.allows(key):
            return refusal(request, 429, _SLOW_DOWN)
        body = request.state.body_limit = body_limit(path, is_owner=actor.is_owner)
        if (whole_number(request.headers.get("content-length", "")) or 0) > body.size:
            return refusal(request, 413, body.refusal)
        request.state.visitor, request.state.actor = visitor, actor
        request.state.is_still_in = self._is_still_in
        return None

    async def _is_still_in(self, request: Request) -> bool:
        """For a reply that goes on and on."""
        try:
            _, now = await self._limiter.glance(self._admit, request)
        except StorageError:
            return False
        return bool(now == request.state.actor)

    def _admit(self, request: Request) -> tuple[Visitor, Actor | WordstatsError]:
        visitor, path = self._visitor(request), request.scope["path"]
        try:
            # The page that asks who is playing must open whoever the address names.
            player_id = None if path in ("/", SEAT_PAGE) else _shown_player(request)
            if path == SEAT_PAGE or (path + "/").startswith("/api/seat/"):
                game_id = _number(request.query_params.get("game"))
                return visitor, seat_actor_for(self._household, visitor, game_id, player_id)
            return visitor, actor_for(self._household, visitor, player_id)
        except WordstatsError as error:
            return visitor, error

    def _visitor(self, request: Request) -> Visitor:
        kind, _, bearer = request.headers.get("authorization", "").partition(" ")
        if kind.lower() == "bearer":
            return identify(self._household, [bearer.strip()], is_browser=False)
        return identify(self._household, all_cookies(request, self._household), is_browser=True)

    def _turn_away(
        self, request: Request, address: str | None, visitor: Visitor, error: WordstatsError
    ) -> Response:
        offered = (
            all_cookies(request, self._household)
            or "authorization" in request.headers
            or "token" in request.query_params
        )
        if offered and not visitor.credentials and not self._failed_tries.allows(address):
            return refusal(request, 429, _SLOW_DOWN)
        if self._takes_codes and request.scope["path"] == "/" and isinstance(error, ShutOutError):
            return sign_in_page(request, 401, str(error))
        return refusal_for(request, error)

    async def _welcome(self, request: Request, address: str | None) -> Response:
        """Trade the link for a credential, and take the token out of the address bar."""
        household, path = self._household, request.scope["path"]
        token = request.query_params["token"]
        by_link = await run_in_threadpool(identify, household, [token], is_browser=False)
        visitor = await self._limiter.glance(self._visitor, request)
        link = min(by_link.credentials, default=None)
        is_open = link in by_link.open(*Role)
        # An old lobby's link, or invitation, is no reason to turn away someone who is in.
        if link is None or not (is_open or (link.role is Role.INVITATION and visitor.open())):
            error = await run_in_threadpool(turned_away, household, by_link)
            return self._turn_away(request, address, by_link, error)
        if (link.role is Role.SEAT) != (path == SEAT_PAGE):
            raise ForbiddenError("That link does not open this page.")
        if not self._arrivals.allows(address):
            return refusal(request, 429, _SLOW_DOWN)
        target = request.url.remove_query_params("token")
        if visitor.credentials:
            target = target.include_query_params(**_whose_tab(link))
        response = RedirectResponse(path + (f"?{target.query}" if target.query else ""), 303)
        if is_open:
            sign_in = SignIn(household, visitor, request.cookies.get(cookie_name(household)))
            await self._limiter.run(sign_in.enter, link, writes=True)
            set_cookie(response, request, household, sign_in.cookie)
        return response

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


def _whose_tab(link: Credential) -> dict[str, int]:
    """On a device that has been here before, the page must not guess."""
    if link.oxo_game_id:
        return {"game": link.oxo_game_id}
    return {"as": link.player_id} if link.player_id else {"who": 1}


def _shown_player(request: Request) -> int | None:
    return _number(request.headers.get(PLAYER_HEADER) or request.query_params.get("as"))


def _number(text: str | None) -> int | None:
    if text is None:
        return None
    if (number := whole_number(text)) is None:
        raise InputError(f"'{shown(text)}' is not a number. Open the page again from its link.")
    return number
