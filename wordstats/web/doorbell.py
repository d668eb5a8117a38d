"""Noticing that another device has got through, whatever it asks for and whether or not it may."""

from starlette.types import ASGIApp, Receive, Scope, Send

from wordstats.network.whereabouts import Whereabouts


class Doorbell:
    def __init__(self, app: ASGIApp, whereabouts: Whereabouts) -> None:
        self._app, self._whereabouts = app, whereabouts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (client := scope.get("client")) and (server := scope.get("server")):
            self._whereabouts.note_request(client[0], server[0])
        await self._app(scope, receive, send)
