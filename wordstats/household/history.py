"""Past games: choosing whose to look at."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, TypedDict, Unpack

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import ForbiddenError, InputError
from wordstats.common.notices import Remedy, Step
from wordstats.household.actor import OWNER, Actor
from wordstats.household.household import Household
from wordstats.household.named_player import player_to_use
from wordstats.household.overdue import settle_overdue
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Game, Player
from wordstats.rules.rivals import COMPUTER
from wordstats.rules.settings import CHILD
from wordstats.rules.viewer import Viewer
from wordstats.rules.vocabulary import youngest
from wordstats.store.players import current_player, find_player, player_named, player_with_id

if TYPE_CHECKING:
    from wordstats.model.group import Group
    from wordstats.statistics.base import Scope


class Filters(TypedDict, total=False):
    size: int | None
    minutes: int | None
    since: date | None
    search: str | None
    words: Dictionary | None


def scope_for(
    household: Household,
    name: str | None = None,
    *,
    actor: Actor = OWNER,
    viewer: Viewer | None = None,
    everyone: bool = False,
    opponent: str | None = None,
    group: str | int | None = None,
    **filters: Unpack[Filters],
) -> "Scope":
    """Whose statistics to show: by default the actor's, or failing that the current player's.
    They spoil nothing for the `viewer`, who is by default that same player. For the owner, a
    `group` (its name or id) means all of its pupils."""
    from wordstats.statistics.base import Scope

    if everyone and name is not None:
        raise InputError(
            "That is one player, or all.", Remedy(Step.CHOOSE_ONE, ("player", "everyone"))
        )
    if group is not None and name is not None:
        raise InputError("That is one player, or a group. Leave one of them out.")
    everyone = everyone or (group is not None and actor.is_owner)
    if everyone:
        actor.check_owner()
    actor.check_is_in()
    if words := filters.get("words"):
        from wordstats.household.word_lists import own_list_of

        own_list_of(words)
    settle_overdue(household)
    now = household.clock.now()
    scope = Scope(today=now.date(), now=now, library=household.library, **filters)
    with household.db.reading() as session:
        if opponent is not None:
            scope = replace(scope, opponent=_opponent_named(session, opponent))
        if group is not None:
            scope = replace(scope, group=_group_open_to(session, actor, group))
        player: Player | None
        if name is not None:
            player = player_to_use(session, actor, name)
        elif actor.player_id is not None:
            player = player_with_id(session, actor.player_id)
        else:
            player = current_player(session)
        teacher = _teacher(session, actor) if everyone else None
        own = session.get(Player, actor.player_id) if actor.player_id else None
        at_the_screen = own or current_player(session)
    vocabulary = youngest(each.vocabulary for each in (player, own) if each)
    viewer = viewer or actor.viewer._replace(player_id=at_the_screen.id if at_the_screen else None)
    scope = replace(scope, vocabulary=vocabulary, viewer=viewer)
    if teacher and teacher.settings.vocabulary != CHILD:
        scope = replace(scope, teacher_id=teacher.id)
    if everyone or player is None:
        return replace(scope, name=scope.group.name) if scope.group else scope
    return replace(scope, player_id=player.id, name=player.name)


def _group_open_to(session: Session, actor: Actor, name: str | int) -> "Group":
    from wordstats.store.groups import group_meant, groups_of

    if not actor.is_owner and name not in session.scalars(groups_of(actor.own_id())).all():
        raise ForbiddenError("You are not in that group.")
    return group_meant(session, name)


def _teacher(session: Session, actor: Actor) -> Player | None:
    """A command acts as no profile, so there it is whoever runs the server."""
    from wordstats.store.links import signup_policy

    if actor.player_id is None:
        return signup_policy(session).owner
    return player_with_id(session, actor.player_id)


def lists_to_show(household: Household, actor: Actor) -> list[str]:
    """The names that a view of one list can go by: this week's first."""
    from wordstats.household.word_lists import WordLists

    lists = WordLists(household, actor)
    this_week = lists.this_week()
    return sorted((info.name for info in lists.all()), key=lambda name: name != this_week)


def _opponent_named(session: Session, name: str) -> "Scope":
    from wordstats.statistics.base import Scope

    if name.strip().lower() == COMPUTER and not find_player(session, name):
        return Scope(name=f"the {COMPUTER}")
    other = player_named(session, name)
    return Scope(other.id, other.name)


def has_played(household: Household, actor: Actor) -> bool:
    player_id = actor.own_id()
    with household.db.reading() as session:
        return bool(session.scalar(select(Game.id).filter_by(player_id=player_id).limit(1)))
