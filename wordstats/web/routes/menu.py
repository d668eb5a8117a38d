"""What there is to do."""

from typing import Any

from fastapi import APIRouter

from wordstats.play.menu import Opens, menu_for
from wordstats.web.context import Caller

router = APIRouter(prefix="/api/menu", tags=["players"])


@router.get("")
def read_menu(call: Caller) -> list[dict[str, Any]]:
    """Groups, each with a `title` and `items`. An item has a `label`, a `hint`, any `status` in a
    few words, the kind of thing that it `opens`, and the `request` to open it with."""
    return [
        {
            "title": group.title,
            "items": [
                {
                    "label": item.label,
                    "hint": item.hint,
                    "status": item.status,
                    "opens": item.opens,
                    "request": item.request,
                }
                for item in group.items
            ],
        }
        for group in menu_for(call.household, call.actor, set(Opens) - {Opens.EXIT})
    ]
