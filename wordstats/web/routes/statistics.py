"""Every statistics view."""

from dataclasses import asdict
from datetime import date
from typing import Any

from fastapi import APIRouter

from wordstats.household.history import scope_of
from wordstats.statistics.base import Page
from wordstats.statistics.sections import Section, Table
from wordstats.statistics.views.registry import VIEWS, view_named
from wordstats.web.context import Caller

router = APIRouter(prefix="/api/stats", tags=["statistics"])


@router.get("")
def list_views(call: Caller) -> list[dict[str, Any]]:
    """Each view's `name` and `tab`, whether it has pages, and the `options` that it takes."""
    call.actor.check_is_in()
    kinds = {name: view_named(name) for name in VIEWS}
    return [
        {"name": name, "tab": kind.tab, "is_list": kind.is_list, "options": kind.options}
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
    return {"sections": list(map(_section_json, view.sections())), "data": view.to_json()}


def _section_json(section: Section) -> dict[str, Any]:
    fields = asdict(section)
    if isinstance(section, Table):
        fields["columns"] = [column._asdict() for column in section.columns]
    return {"type": type(section).__name__.lower(), **fields}
