"""The daily board: how a player stands with it, and the calendar of earlier ones."""

import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query

from wordstats.play.word_game.daily import FIRST_DAY, daily_calendar, daily_status
from wordstats.web.context import Caller

router = APIRouter(prefix="/api/daily", tags=["word game"])


@router.get("")
def read_daily(call: Caller, date: datetime.date | None = None) -> dict[str, Any]:
    """Today's, or that of `date`. It starts nothing. `game_id` is the player's first try; once that
    `is_done`, there are its `score`, `rank` and `postcard`, a text to paste. `others` are the
    first tries of the rest of the household, and `line` says it all in words."""
    status = daily_status(call.household, call.actor, date)
    others = [other._asdict() for other in status.others]
    return {**vars(status), "others": others, "title": status.title, "line": status.line}


@router.get("/calendar")
def read_calendar(
    call: Caller,
    month: Annotated[datetime.date | None, Query(description="Any day in it.")] = None,
) -> dict[str, Any]:
    """The `days` of a month, by default this one. Boards run from `first_day` to `today`."""
    days = daily_calendar(call.household, call.actor, month)
    today = call.household.clock.now().date()
    return {"days": [day._asdict() for day in days], "first_day": FIRST_DAY, "today": today}
