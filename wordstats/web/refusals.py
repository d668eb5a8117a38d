"""The one place where an error becomes a response."""

import logging

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from wordstats import errors
from wordstats.web.templates import page
from wordstats.web.wording import for_a_page

log = logging.getLogger("uvicorn.error")

_STATUSES: dict[type[Exception], int] = {
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.MoveError: 409,
    errors.TakenOverError: 423,
    errors.StorageError: 503,
}
_NOT_SAVED = "The server could not use its database, so nothing was saved. Try again."


def refusal(request: Request, status: int, message: str, **facts: object) -> Response:
    """JSON for the API, and a small page for a person."""
    headers = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "2"}}.get(status)
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"detail": message, **facts}, status, headers)
    response = page("refused.html", message=message)
    response.status_code = status
    response.headers.update(headers or {})
    return response


def refusal_for(request: Request, error: Exception) -> Response:
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 400)
    if isinstance(error, errors.StorageError):
        log.error("%s", error)  # It names a path: not for guests.
        return refusal(request, status, _NOT_SAVED)
    assert isinstance(error, errors.WordstatsError)
    remedy = error.notice.remedy
    facts = {"remedy": remedy._asdict()} if remedy else {}
    return refusal(request, status, for_a_page(error.notice), **facts)
