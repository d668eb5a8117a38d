"""Noticing that another device has got through, whatever it asks for and whether or not it may."""

from starlette.types import ASGIApp, Receive, Scope, Send

from wordstats.network.server_address import ServerAddress


class ReachabilityMiddleware:
    def __init__(self, app: ASGIApp, server_address: ServerAddress) -> None:
        self._app, self._server_address = app, server_address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (client := scope.get("client")) and (server := scope.get("server")):
            self._server_address.note_request(client[0], server[0])
        await self._app(scope, receive, send)
