"""For the owner: which list is set for whom, and from which day."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from wordstats.common.errors import InputError
from wordstats.common.json_objects import Inline
from wordstats.household.assignments import Assignments, Stretch, WorkInfo
from wordstats.household.history import scope_for
from wordstats.household.tries import Tries, TryInfo
from wordstats.web.concurrency import long_work
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api", tags=["class"])

_MOST_WEEKS = 106


class ForWhom(Body):
    groups: list[int] = Field(default_factory=list)


class NewWork(ForWhom):
    lists: Annotated[list[str], Field(max_length=_MOST_WEEKS)]
    starts_on: date | None = None
    skip: list[date] = Field(default_factory=list, max_length=_MOST_WEEKS)


class WorkReply(Reply):
    work: Annotated[WorkInfo, Inline()]


class TryReply(Reply):
    tried: Annotated[TryInfo, Inline()]


class Planner(Reply):
    today: date
    work: list[WorkReply]
    ahead: list[Stretch]


def _assignments(context: RequestContext) -> Assignments:
    return Assignments(context.household, context.actor)


@router.get("/work")
@long_work
def list_work(context: Context, group: int | None = None) -> Planner:
    """All the `work` that has been set, the earliest first; or a `group`'s, with whatever else its
    pupils have. `ahead` says which work each group has from today on."""
    assignments, today = _assignments(context), context.household.clock.now().date()
    work = assignments.all() if group is None else assignments.of_pupils_in(group)
    return Planner(today, list(map(WorkReply, work)), assignments.ahead())


@router.post("/work", status_code=201)
@long_work
def set_work(context: Context, new: NewWork) -> list[WorkReply]:
    """Sets `lists`, one a week, for these `groups` or for everyone. The first `starts_on` that
    day or today, and none starts in a week that has a day in `skip`."""
    planned = _assignments(context).plan(new.lists, new.groups, new.starts_on, new.skip)
    return list(map(WorkReply, planned))


@router.post("/work/stop", status_code=204)
def stop_work(context: Context, whose: ForWhom) -> None:
    """Ends what is running for these `groups`, or for everyone."""
    _assignments(context).stop(whose.groups)


@router.get("/work/{work_id}")
def read_work(context: Context, work_id: int) -> WorkReply:
    """One piece of set work. Its results are the spelling view's, with `work`."""
    return WorkReply(_assignments(context).one(work_id))


@router.delete("/work/{work_id}", status_code=204)
def cancel_work(context: Context, work_id: int) -> None:
    """As if it had never been set. Whatever pupils did with it is kept."""
    _assignments(context).cancel(work_id)


@router.get("/tries")
@long_work
def list_tries(
    context: Context, pupil: int, word: str, work: int | None = None, words: str | None = None
) -> list[TryReply]:
    """One pupil's tries at a word of this `work`, or of the list that `words` names."""
    tries = Tries(context.household, context.actor)
    chosen = scope_for(context.household, actor=context.actor, words=words, work=work).words
    if chosen is None:
        raise InputError("Say which list: give `work` or `words`.")
    return list(map(TryReply, tries.at(chosen, pupil, word)))


@router.delete("/tries/{try_uuid}", status_code=204)
def delete_try(context: Context, try_uuid: str) -> None:
    """It can be undone."""
    Tries(context.household, context.actor).delete(try_uuid)
