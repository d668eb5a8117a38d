"""The one place where an error becomes a response."""

import logging
from collections.abc import Mapping
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from wordstats.common import errors
from wordstats.common.notices import Remedy
from wordstats.common.text import shown
from wordstats.web.replies import Reply
from wordstats.web.templates import page
from wordstats.web.wording import for_a_page

log = logging.getLogger("uvicorn.error")

_STATUSES: dict[type[Exception], int] = {
    errors.ShutOutError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.MoveError: 409,
    errors.TakenOverError: 423,
    errors.TooSoonError: 429,
    errors.StorageError: 503,
    errors.ServerFullError: 503,
}
_HEADERS = {
    401: {"www-authenticate": "Bearer"},
    429: {"retry-after": "2"},
    503: {"retry-after": "2"},
}
NOT_SIGNED_IN = "You are not signed in"
_TITLES = {401: NOT_SIGNED_IN}
_NOT_SAVED = "The server could not use its database, so nothing was saved. Try again."
_ASK_THE_OWNER = (
    "The server cannot use its database, so nothing was saved. Ask its owner, who will find the "
    "cause and the way out in the server's terminal."
)


class Refusal(Reply):
    """`detail` is a sentence to show, and `remedy` is its way out as data, if it has one."""

    detail: str
    remedy: Remedy | None


def refusal(request: Request, status: int, message: str, remedy: Remedy | None = None) -> Response:
    """JSON for the API, and a small page for a person."""
    headers = _HEADERS.get(status)
    is_a_followed_link = "text/html" in request.headers.get("accept", "")  # As to a download.
    if request.scope["path"].startswith("/api/") and not is_a_followed_link:
        return Response(Refusal(message, remedy).to_bytes(), status, headers, "application/json")
    response = page(
        "refused.html", title=_TITLES.get(status, "This page did not open"), message=message
    )
    response.status_code = status
    response.headers.update(headers or {})
    return response


def status_of(error: Exception) -> int:
    return next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 400)


def refusal_for(request: Request, error: Exception) -> Response:
    status = status_of(error)
    if isinstance(error, errors.StorageError):
        log.error("%s", error)
        return refusal(request, status, _about_the_database(request, error))
    assert isinstance(error, errors.WordstatsError)
    return refusal(request, status, for_a_page(error.notice), error.notice.remedy)


def _about_the_database(request: Request, error: errors.StorageError) -> str:
    """The error names a path, which is not for guests, nor for anyone who could not be checked."""
    actor = getattr(request.state, "actor", None)
    if actor and actor.is_owner:
        return str(error)
    return _NOT_SAVED if isinstance(error, errors.LockedError) else _ASK_THE_OWNER


def complaint_about(fault: Mapping[str, Any]) -> str:
    """One of the validator's findings, in our own words. A filter's may be shown to a player."""
    kind, name = (
        fault["type"],
        shown(next((p for p in reversed(fault["loc"]) if isinstance(p, str)), "")),
    )
    if kind.startswith("date"):
        return f"'{shown(fault['input'])}' is not a date. Write it as YYYY-MM-DD."
    if fault["loc"][0] != "body" and kind != "missing":
        return f"'{shown(fault['input'])}' will not do for {name}. Change it, or leave it out."
    causes = {
        "json_invalid": "The body is not JSON.",
        "missing": f"The request needs '{name}'.",
        "extra_forbidden": f"There is no key '{name}' here.",
    }
    return causes.get(kind, f"That value will not do for '{name}'.") + " See /api/openapi.json."
