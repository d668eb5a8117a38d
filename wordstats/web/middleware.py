"""What happens to every request, whoever sent it. `app.py` puts these in order."""

import socket
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordstats.common.errors import ForbiddenError, InputError, WordstatsError
from wordstats.common.text import shown
from wordstats.network.server_address import ServerAddress
from wordstats.web.refusals import log, refusal_for

_HEALTH_CHECK = "/healthz"
_SECURITY_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        b"frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_OTHER_NAME = (
    "This server does not go by that name. Use its address, or ask its owner to allow the name."
)


def is_public(scope: Scope) -> bool:
    path: str = scope["path"]
    return path == _HEALTH_CHECK or path.startswith("/static/")


class RequestCheck(ABC):
    """Middleware that either lets a request through or answers it itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None
        if scope["type"] == "http":  # No route takes a WebSocket.
            request = Request(scope)
            try:
                answer = await self.check(request)
            except WordstatsError as error:
                answer = refusal_for(request, error)
        await (answer or self._app)(scope, receive, send)

    @abstractmethod
    async def check(self, request: Request) -> Response | None:
        """Return None to let the request through, or raise to refuse it."""


class HostCheckMiddleware(RequestCheck):
    """Refuses requests that another site has made a browser send."""

    def __init__(self, app: ASGIApp, names: Iterable[str]) -> None:
        super().__init__(app)
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", *(name.lower() for name in names)}
        self._has_reported_a_name = False

    async def check(self, request: Request) -> None:
        host = request.headers.get("host", "")
        if request.scope["path"] != _HEALTH_CHECK and not self._is_our_name(host):
            self._report_once(host)
            raise InputError(_OTHER_NAME)
        if request.headers.get("origin", f"://{host}").partition("://")[2] != host:
            raise ForbiddenError("That request came from another site.")

    def _is_our_name(self, host: str) -> bool:
        """Another site can point its own name at this computer, but not a bare address."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        return False

    def _report_once(self, host: str) -> None:
        """The way out is for whoever started the server, so it goes to their terminal."""
        if not self._has_reported_a_name:
            self._has_reported_a_name = True
            log.error("Refused a request for %s. If that is this server: --allow-host", shown(host))


class SecurityHeadersMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_SECURITY_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    caching = b"no-cache" if is_public(scope) else b"no-store"
                    headers.append((b"cache-control", caching))
            await send(message)

        await self._app(scope, receive, send_with_headers)


class ReachabilityMiddleware(RequestCheck):
    """Notices that another device has got through, even if its request is then refused."""

    def __init__(self, app: ASGIApp, address: ServerAddress) -> None:
        super().__init__(app)
        self._address = address

    async def check(self, request: Request) -> None:
        if request.client and (server := request.scope.get("server")):
            self._address.note_request(request.client.host, server[0])
