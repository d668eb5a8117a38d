"""Telling who a request is from, before any route sees it."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp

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
from wordstats.web.limits import RateLimits, address_of
from wordstats.web.middleware import RequestCheck, is_public
from wordstats.web.refusals import refusal_for
from wordstats.web.sign_in_page import SIGN_IN_PAGE, sign_in_page

SEAT_PAGE = "/seat"
PLAYER_HEADER = "x-wordstats-player"
_PAGES_THAT_TAKE_LINKS = ("/", "/glasses", SEAT_PAGE)
_ADDING_ROWS = ("/api/players", "/api/requests", "/api/seat/join")


class AuthenticationMiddleware(RequestCheck):
    """A request that it lets through has its `visitor` and `actor` on `request.state`."""

    def __init__(
        self,
        app: ASGIApp,
        household: Household,
        limiter: ConcurrencyLimiter,
        limits: RateLimits,
        takes_codes: bool,
    ) -> None:
        super().__init__(app)
        self._household, self._limiter, self._limits = household, limiter, limits
        self._takes_codes = takes_codes

    async def check(self, request: Request) -> Response | None:
        path, method = request.scope["path"], request.method
        if is_public(request.scope):
            return None
        if method == "GET" and path in _PAGES_THAT_TAKE_LINKS and "token" in request.query_params:
            return await self._open_link(request)
        if path == SIGN_IN_PAGE and self._takes_codes:
            if method == "POST":
                self._limits.typed_codes.spend(address_of(request))
            request.state.visitor = await self._limiter.run_short_read(self._visitor, request)
            return None

        visitor, actor = await self._limiter.run_short_read(self._authenticate, request)
        if isinstance(actor, WordstatsError):
            return self._turn_away(request, visitor, actor)
        if method == "POST" and path in _ADDING_ROWS and not actor.is_owner:
            self._limits.arrivals.spend(address_of(request))
        else:
            self._limits.per_visitor.spend(min(visitor.credentials).id)
        request.state.visitor, request.state.actor = visitor, actor
        request.state.is_still_in = self._is_still_in
        return None

    async def _is_still_in(self, request: Request) -> bool:
        """For a reply that goes on and on."""
        try:
            _, now = await self._limiter.run_short_read(self._authenticate, request)
        except StorageError:
            return False
        return bool(now == request.state.actor)

    def _authenticate(self, request: Request) -> tuple[Visitor, Actor | WordstatsError]:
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

    def _turn_away(self, request: Request, visitor: Visitor, error: WordstatsError) -> Response:
        offered = (
            all_cookies(request, self._household)
            or "authorization" in request.headers
            or "token" in request.query_params
        )
        if offered and not visitor.credentials:
            self._limits.wrong_tokens.spend(address_of(request))
        if self._takes_codes and request.scope["path"] == "/" and isinstance(error, ShutOutError):
            return sign_in_page(request, 401, str(error))
        return refusal_for(request, error)

    async def _open_link(self, request: Request) -> Response:
        """Trade the link for a cookie, and take the token out of the address bar."""
        household, path = self._household, request.scope["path"]
        token = request.query_params["token"]
        by_link = await run_in_threadpool(identify, household, [token], is_browser=False)
        visitor = await self._limiter.run_short_read(self._visitor, request)
        link = min(by_link.credentials, default=None)
        is_open = link in by_link.open(*Role)
        # An old lobby's link, or invitation, is no reason to turn away someone who is in.
        if link is None or not (is_open or (link.role is Role.INVITATION and visitor.open())):
            error = await run_in_threadpool(turned_away, household, by_link)
            return self._turn_away(request, by_link, error)
        if (link.role is Role.SEAT) != (path == SEAT_PAGE):
            raise ForbiddenError("That link does not open this page.")
        self._limits.arrivals.spend(address_of(request))
        target = request.url.remove_query_params("token")
        if visitor.credentials:
            target = target.include_query_params(**whose_tab(link, visitor))
        response = RedirectResponse(path + (f"?{target.query}" if target.query else ""), 303)
        if is_open:
            sign_in = SignIn(household, visitor, request.cookies.get(cookie_name(household)))
            await self._limiter.run(sign_in.enter, link, writes=True)
            set_cookie(response, request, household, sign_in.cookie)
        return response


def whose_tab(link: Credential, visitor: Visitor) -> dict[str, int]:
    """On a device that has been here before, the page must not guess."""
    if link.oxo_game_id:
        return {"game": link.oxo_game_id, "who": 1}
    if link.player_id is None:
        return {"who": 1}
    # The page warns an owner who may be about to hand it to the card's pupil.
    return {"as": link.player_id, **({"card": 1} if link.is_card and visitor.is_owner else {})}


def _shown_player(request: Request) -> int | None:
    return _number(request.headers.get(PLAYER_HEADER) or request.query_params.get("as"))


def _number(text: str | None) -> int | None:
    if text is None:
        return None
    if (number := whole_number(text)) is None:
        raise InputError(f"'{shown(text)}' is not a number. Open the page again from its link.")
    return number
