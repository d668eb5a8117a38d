"""Telling beforehand what a request would begin, so that no replay's clock starts unasked."""

from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.play.word_game.daily import DailyStatus, daily_status
from wordstats.play.word_game.plan import Plan
from wordstats.play.word_game.planning import plan_game
from wordstats.play.word_game.request import GameRequest
from wordstats.store.players import player_with_id


def preview(household: Household, actor: Actor, request: GameRequest) -> Plan:
    """The game that `request` would begin. Nothing is saved."""
    with household.db.reading() as session:
        player = player_with_id(session, actor.own_id())
        return plan_game(household, session, player, request, actor.viewer)


def done_daily(household: Household, actor: Actor, request: GameRequest) -> DailyStatus | None:
    """The daily board that `request` leads to, by date or by code, if the actor has done it."""
    if not request.is_daily and request.code is None:
        return None
    plan = preview(household, actor, request)
    day = plan.daily_on
    daily = daily_status(household, actor, day, plan.dictionary.name) if day else None
    return daily if daily and daily.is_done else None
