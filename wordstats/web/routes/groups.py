"""Classes and other groups. All of this is for the owner."""

from typing import Annotated

from fastapi import APIRouter

from wordstats.common.json_objects import Inline
from wordstats.household.groups import GroupInfo, Groups
from wordstats.household.year_end import Ended, Move, YearEnd
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api/groups", tags=["class"])


class NewGroup(Body):
    name: str
    players: tuple[int, ...] = ()


class GroupChange(Body):
    name: str | None = None
    join: tuple[int, ...] = ()
    leave: tuple[int, ...] = ()


class NewPupil(Body):
    name: str
    vocabulary: str | None = None


class GroupMove(Body):
    group: int
    to: str | None = None


class GroupMoves(Body):
    moves: list[GroupMove]
    mix: bool = False


class GroupReturn(Body):
    name: str | None = None


class GroupReply(Reply):
    """`players` are names, and `player_ids` is in the same order. `archived` is a date or null."""

    group: Annotated[GroupInfo, Inline()]


class EndedGroups(Reply):
    ended: Annotated[Ended, Inline()]


def _groups(context: RequestContext) -> Groups:
    return Groups(context.household, context.actor)


def _year_end(context: RequestContext) -> YearEnd:
    return YearEnd(context.household, context.actor)


@router.get("")
def list_groups(context: Context) -> list[GroupReply]:
    """Those in use come first, and then the archived, the latest first."""
    return [GroupReply(group) for group in _groups(context).all()]


@router.post("", status_code=201)
def make_group(context: Context, new: NewGroup) -> GroupReply:
    """`players` are ids."""
    return GroupReply(_groups(context).make(new.name, new.players))


@router.post("/move-up")
def move_groups_up(context: Context, asked: GroupMoves) -> EndedGroups:
    """All at once, each `group` is archived, and its pupils join the group called `to`, which is
    made if need be. With no `to` they leave. A group that has other pupils needs `mix`."""
    moves = [Move(move.group, move.to) for move in asked.moves]
    return EndedGroups(_year_end(context).move_up(moves, may_mix=asked.mix))


@router.patch("/{group_id}")
def change_group(context: Context, group_id: int, change: GroupChange) -> GroupReply:
    """`join` and `leave` are players' ids."""
    return GroupReply(_groups(context).change(group_id, **change.model_dump()))


@router.delete("/{group_id}", status_code=204)
def remove_group(context: Context, group_id: int) -> None:
    """Its pupils and their results stay. It can be undone."""
    _year_end(context).remove(group_id)


@router.post("/{group_id}/pupils", status_code=201)
def add_pupil(context: Context, group_id: int, new: NewPupil) -> GroupReply:
    """A new player, who may have the name of somebody outside this group."""
    joined = _groups(context).add(group_id, [new.name], are_new=True, vocabulary=new.vocabulary)
    return GroupReply(joined.group)


@router.post("/{group_id}/archive")
def archive_group(context: Context, group_id: int) -> EndedGroups:
    """Its pupils leave it, its work stops, and its results are kept. It can be undone."""
    return EndedGroups(_year_end(context).archive(group_id))


@router.post("/{group_id}/bring-back")
def bring_group_back(context: Context, group_id: int, back: GroupReturn) -> GroupReply:
    """With its pupils. It needs a new `name` if another group has taken its own."""
    _year_end(context).bring_back(group_id, back.name)
    return GroupReply(_groups(context).one(group_id))
