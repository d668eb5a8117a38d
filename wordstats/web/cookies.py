"""A browser's cookie. Cookies belong to a host whatever the port, so each database has its own."""

from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response

from wordstats.household.household import Household
from wordstats.household.tokens import hashed
from wordstats.store.database import Database

_PREFIX = "wordstats"
_MAX_READ = 20
_SECONDS = 365 * 24 * 3600


def cookie_name(household: Household) -> str:
    return _name_for(household.db)


@lru_cache(maxsize=1)
def _name_for(db: Database) -> str:
    return f"{_PREFIX}_{hashed(str(db.location))[:8]}"


def all_cookies(request: Request, household: Household) -> list[str]:
    """Those of release 1.0, and of a database that has moved, go by other names."""
    own = cookie_name(household)
    names = [name for name in request.cookies if name.startswith(_PREFIX)]
    names.sort(key=lambda name: name != own)
    return [request.cookies[name] for name in names[:_MAX_READ]]


def set_cookie(
    response: Response, request: Request, household: Household, value: str | None
) -> None:
    if value:
        secure = request.url.scheme == "https"
        name = cookie_name(household)
        response.set_cookie(name, value, _SECONDS, httponly=True, samesite="lax", secure=secure)
