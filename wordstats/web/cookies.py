"""A browser's cookie. Cookies belong to a host whatever the port, so each database has its own."""

import re
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response

from wordstats.household.household import Household
from wordstats.household.tokens import hashed
from wordstats.store.database import Database

_NAME = re.compile(r"wordstats_[0-9a-f]{8}")
_MAX_READ = 20
_SECONDS = 365 * 24 * 3600


def cookie_name(household: Household) -> str:
    return _name_for(household.db)


@lru_cache(maxsize=1)
def _name_for(db: Database) -> str:
    return f"wordstats_{hashed(str(db.location))[:8]}"


def all_cookies(request: Request, household: Household) -> list[str]:
    """Every database's, so that moving one, which changes its name, signs nobody out."""
    own = cookie_name(household)
    names = [name for name in request.cookies if _NAME.fullmatch(name)]
    names.sort(key=lambda name: name != own)
    return [request.cookies[name] for name in names[:_MAX_READ]]


def set_cookie(
    response: Response, request: Request, household: Household, value: str | None
) -> None:
    if value:
        secure = request.url.scheme == "https"
        name = cookie_name(household)
        response.set_cookie(name, value, _SECONDS, httponly=True, samesite="lax", secure=secure)
