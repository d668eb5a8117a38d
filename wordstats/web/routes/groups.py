"""Classes and other groups."""

from typing import Annotated

from fastapi import APIRouter

from wordstats.common.json_objects import Inline
from wordstats.household.groups import Groups, GroupView
from wordstats.web.context import Context, RequestContext
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api/groups", tags=["class"])


class GroupReply(Reply):
    """`players` are names, and `player_ids` is in the same order. `archived` is a date or null."""

    group: Annotated[GroupView, Inline()]


def _groups(context: RequestContext) -> Groups:
    return Groups(context.household, context.actor)


@router.get("")
def list_groups(context: Context) -> list[GroupReply]:
    """For the owner. Those in use come first, and then the archived, the latest first."""
    return [GroupReply(group) for group in _groups(context).all()]
