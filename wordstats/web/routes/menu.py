"""What there is to do."""

from typing import Any

from fastapi import APIRouter

from wordstats.play.menu import Destination, MenuItem, activities_on, menu_for
from wordstats.web.context import Context

router = APIRouter(prefix="/api/menu", tags=["players"])


_CAN_OPEN = set(Destination) - {Destination.EXIT}


def _item_json(item: MenuItem) -> dict[str, Any]:
    is_this_week = item.opens is Destination.THIS_WEEK
    return {
        "label": item.label,
        "hint": item.hint,
        "status": item.status,
        "opens": item.opens,
        "request": item.request,
        "activities": activities_json(item.request["words"]) if is_this_week else [],
    }


def activities_json(list_name: str) -> list[dict[str, Any]]:
    return [_item_json(item) for item in activities_on(list_name, _CAN_OPEN)]


@router.get("")
def read_menu(context: Context) -> list[dict[str, Any]]:
    """Groups, each with a `title` and `items`. An item has a `label`, a `hint`, any `status` in a
    few words, the kind of thing that it `opens`, and the `request` to open it with. This week's
    list has items of its own, as `activities`."""
    return [
        {"title": group.title, "items": [_item_json(item) for item in group.items]}
        for group in menu_for(context.household, context.actor, _CAN_OPEN)
    ]
