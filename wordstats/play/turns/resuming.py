"""Which to carry on, when a player has left both a round and a game of their own."""

from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import RoundRequest
from wordstats.play.word_game.handle import WordGameHandle
from wordstats.play.word_game.request import GameRequest


def latest_unfinished(
    household: Household, actor: Actor, request: GameRequest
) -> RoundHandle | WordGameHandle | None:
    """It is refused if `request` could not have begun it."""
    alone = WordGameHandle.unfinished(household, actor)
    played = RoundHandle.unfinished(household, actor)
    if played and (alone is None or alone.id < played.snapshot.turns[0].game_id):
        return RoundHandle.unfinished(household, actor, RoundRequest(game=request))
    return WordGameHandle.unfinished(household, actor, request)
