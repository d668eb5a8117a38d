"""The Python API's classes. A program that has the database is its owner, so they take no actor."""

from collections.abc import Sequence
from typing import Unpack

from wordstats.common.notices import Notice, in_plain_words
from wordstats.household.actor import OWNER, Actor
from wordstats.household.history import Filters, scope_of
from wordstats.household.household import Household
from wordstats.household.players import Profiles
from wordstats.play.word_game.handle import WordGameHandle
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import Timer
from wordstats.statistics.base import Scope


class Players(Profiles):
    def __init__(self, household: Household) -> None:
        super().__init__(household, OWNER)


class WordGame(WordGameHandle):
    """A handle on one stored game. `snapshot` is how it stood after the last call."""

    def __init__(
        self,
        household: Household,
        game_id: int,
        timer: Timer | None = None,
        *,
        only_for: int | None = None,
    ) -> None:
        """With `only_for`, every call is refused unless the game is that player's."""
        actor = OWNER if only_for is None else Actor.guest(only_for)
        super().__init__(household, actor, game_id, timer)
        self.notice = ""  # A new game's notices, as one sentence.

    @classmethod
    def new(
        cls,
        household: Household,
        player_id: int,
        request: GameRequest | None = None,
        timer: Timer | None = None,
    ) -> "WordGame":
        """Deal and save a game, paused. Call `start` when the board is about to be shown."""
        begun = cls.begin(household, Actor.owner(player_id), request or GameRequest())
        game = cls(household, begun.id, timer)
        game._tell(begun.snapshot.notices)
        return game

    @classmethod
    def latest_unfinished(
        cls, household: Household, player_id: int, timer: Timer | None = None
    ) -> "WordGame | None":
        found = cls.unfinished(household, Actor.owner(player_id))
        return cls(household, found.id, timer) if found else None

    def _tell(self, notices: Sequence[Notice]) -> None:
        self._notices = tuple(notices)
        self.notice = " ".join(map(in_plain_words, notices))


def scope_for(
    household: Household,
    name: str | None = None,
    *,
    everyone: bool = False,
    opponent: str | None = None,
    **options: Unpack[Filters],
) -> Scope:
    """Whose statistics to show: by default the current player's. It never creates a player."""
    return scope_of(household, OWNER, name, everyone=everyone, opponent=opponent, **options)
