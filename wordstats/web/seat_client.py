"""A game of Noughts and Crosses that another computer is hosting."""

import json
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import parse_qs, urlsplit
from uuid import UUID

from wordstats.common.errors import InputError, MoveError, NetworkError, WordstatsError
from wordstats.common.text import shown
from wordstats.play.oxo.snapshot import OxoSnapshot, SeatSnapshot
from wordstats.rules.names import clean_name
from wordstats.rules.oxo import Mark, Outcome, OxoBoard, Position

_TIMEOUT_SECONDS = 5
_MAX_REPLY_BYTES = 65_536


class UnreachableError(NetworkError):
    """The host did not answer. It may yet come back."""


class RemoteOxoGame:
    """It serves the controller just as a stored game does. Nothing the host says is trusted."""

    snapshot: OxoSnapshot

    def __init__(self, link: str, name: str) -> None:
        try:
            url = urlsplit(link.strip())
            (self._token,) = parse_qs(url.query)["token"]
            self._kind = {"http": HTTPConnection, "https": HTTPSConnection}[url.scheme]
            self._host, self._port = url.hostname or "", url.port
            usable = self._host and self._token.isascii() and self._token.isprintable()
        except (KeyError, ValueError):
            usable = False
        if not usable:
            raise InputError("That is not a link to a game. Copy the whole of the host's link.")
        self._send("/join", {"name": name})

    def attend(self) -> OxoSnapshot:
        return self._send("")

    def move(self, mark: Mark, position: Position, number: int) -> OxoSnapshot:
        return self._send("/moves", {"square": str(position), "number": number})

    def resign(self, mark: Mark) -> OxoSnapshot:
        return self._send("/resign", {})

    def _send(self, path: str, body: dict[str, object] | None = None) -> OxoSnapshot:
        status, content = self._exchange(f"/api/seat{path}", body)
        if status in (401, 403):
            raise NetworkError("That link opens no seat for you. Ask the host for a new one.")
        if status == 429 or status >= 500:
            raise UnreachableError("The host is busy. Try again in a moment.")
        try:
            reply = json.loads(content)
            if status not in (400, 409):
                self._take(reply)
                return self.snapshot
            complaint = shown(reply["detail"], 200)
        except (LookupError, TypeError, ValueError, AttributeError, WordstatsError):
            raise NetworkError(
                "That link does not lead to a game of wordstats. Check it."
            ) from None
        raise MoveError(complaint)

    def _exchange(self, path: str, body: dict[str, object] | None) -> tuple[int, bytes]:
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        try:
            connection = self._kind(self._host, self._port, timeout=_TIMEOUT_SECONDS)
            try:
                content = None if body is None else json.dumps(body)
                connection.request("GET" if body is None else "POST", path, content, headers)
                response = connection.getresponse()
                return response.status, response.read(_MAX_REPLY_BYTES)
            finally:
                connection.close()
        except (OSError, HTTPException, UnicodeError):
            raise UnreachableError(
                f"Cannot reach {shown(self._host)}. Check that the host is still waiting, "
                "and that you are on the same network."
            ) from None

    def _take(self, reply: dict[str, Any]) -> None:
        moves = tuple(map(Position.parse, reply["moves"]))
        outcome = OxoBoard.after(moves).outcome
        if reply["result"] and not outcome:
            outcome = Outcome(Mark(reply["winner"]))
        seats = {
            mark: SeatSnapshot(clean_name(seat["name"]), remote=True, present=bool(seat["present"]))
            for mark in Mark
            for seat in [reply["seats"][mark]]
        }
        yours = (Mark(reply["yours"][0]),)
        self.snapshot = OxoSnapshot(0, str(UUID(reply["uuid"])), moves, outcome, seats, yours)
