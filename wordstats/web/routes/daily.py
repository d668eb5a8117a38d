"""The daily board: how a player stands with it, and the calendar of earlier ones."""

import datetime
from typing import Annotated

from fastapi import APIRouter, Query

from wordstats.common.json_objects import Inline
from wordstats.play.word_game.daily import (
    FIRST_DAY,
    CalendarDay,
    DailyStatus,
    daily_calendar,
    daily_status,
)
from wordstats.play.word_game.display import REPLAY_DOES_NOT_COUNT
from wordstats.play.word_game.replays import done_daily
from wordstats.web.context import Context
from wordstats.web.replies import Reply
from wordstats.web.routes.games import NewGame

router = APIRouter(prefix="/api/daily", tags=["word game"])


class DailyView(Reply):
    status: Annotated[DailyStatus, Inline(add=["title", "note"])]
    replay_help: str = REPLAY_DOES_NOT_COUNT


class DailyCalendar(Reply):
    days: list[CalendarDay]
    today: datetime.date
    first_day: datetime.date = FIRST_DAY


@router.get("")
def read_daily(context: Context, date: datetime.date | None = None) -> DailyView:
    """Today's, or that of `date`. It starts nothing. `game_id` is the player's first try; once that
    `is_done`, there are its `score`, `rank` and `postcard`, a text to paste. `others` are the
    first tries of the rest of the household, and `line` says it all in words."""
    return DailyView(daily_status(context.household, context.actor, date))


@router.post("/done")
def find_done_daily(context: Context, new: NewGame) -> DailyView | None:
    """The daily board that this new game would only replay, by its date or its code; or null.
    It starts nothing."""
    done = done_daily(context.household, context.actor, new.request(context))
    return DailyView(done) if done else None


@router.get("/calendar")
def read_calendar(
    context: Context,
    month: Annotated[datetime.date | None, Query(description="Any day in it.")] = None,
) -> DailyCalendar:
    """The `days` of a month, by default this one. Boards run from `first_day` to `today`."""
    days = daily_calendar(context.household, context.actor, month)
    return DailyCalendar(days, today=context.household.clock.now().date())
