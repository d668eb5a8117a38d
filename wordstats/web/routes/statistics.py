"""Every statistics view."""

from datetime import date
from typing import Any

from fastapi import APIRouter

from wordstats.household.history import scope_of
from wordstats.statistics.base import Page
from wordstats.statistics.sections import section_json
from wordstats.statistics.views.registry import VIEWS, group_of, view_named
from wordstats.web.context import Caller

router = APIRouter(prefix="/api/stats", tags=["statistics"])


@router.get("")
def list_views(call: Caller) -> list[dict[str, Any]]:
    """Each view's `name`, `tab` and `group`, whether it has pages, and its `options`."""
    call.actor.check_is_in()
    kinds = {name: view_named(name) for name in VIEWS}
    return [
        {
            "name": name,
            "tab": kind.tab,
            "group": group_of(name),
            "is_list": kind.is_list,
            "options": kind.options,
        }
        for name, kind in kinds.items()
    ]


@router.get("/{name}")
def read_view(
    call: Caller,
    name: str,
    page: int = 1,
    limit: int | None = None,
    all_players: bool = False,
    size: int | None = None,
    minutes: int | None = None,
    since: date | None = None,
    search: str | None = None,
    opponent: str | None = None,
) -> dict[str, Any]:
    """`sections` to draw, and as `data` the same facts for a program."""
    scope = scope_of(
        call.household,
        call.actor,
        everyone=all_players,
        opponent=opponent or None,
        size=size,
        minutes=minutes,
        since=since,
        search=search,
    )
    kind = view_named(name)
    view = kind(call.household.db, scope, Page(page, kind.page_length if limit is None else limit))
    return {"sections": list(map(section_json, view.sections())), "data": view.to_json()}
