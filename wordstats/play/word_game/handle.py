"""A word game from end to end: beginning or finding one, its review, and another like it."""

from typing import TYPE_CHECKING
from uuid import UUID, uuid5

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.reviews import open_review, reveal_game
from wordstats.model import Game
from wordstats.model.base import new_uuid
from wordstats.play.resuming import check_fits
from wordstats.play.word_game.moves import GameMoves
from wordstats.play.word_game.plan import Plan
from wordstats.play.word_game.planning import plan_another, plan_game
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import Timer
from wordstats.rules.terms import OVER, State
from wordstats.store.games import game_with_id
from wordstats.store.players import player_with_id

if TYPE_CHECKING:
    from wordstats.statistics.review.review import Review


class WordGame(GameMoves):
    _vocabulary_asked: str | None = None  # For this game alone, and for playing again.

    @staticmethod
    def new(
        household: Household,
        player: Actor | int,
        request: GameRequest | None = None,
        timer: Timer | None = None,
        key: str | None = None,
    ) -> "WordGame":
        """Deal and save a game, paused. Call `start` when the board is about to be shown.

        A request that arrives twice with the same `key` makes one game.
        """
        actor, request = _as_actor(player), request or GameRequest()
        with household.db.reading() as session:
            own = player_with_id(session, actor.own_id())
            plan = plan_game(household, session, own, request, actor.viewer)
        handle = WordGame._begin(household, actor, plan, timer, key)
        handle._vocabulary_asked = request.childs_vocabulary
        return handle

    @staticmethod
    def _begin(
        household: Household, actor: Actor, plan: Plan, timer: Timer | None, key: str | None
    ) -> "WordGame":
        plan = plan.with_its_run(household.library)
        board, hidden = plan.first_board()
        # A list that it keeps is everyone's.
        with household.db.writing([] if plan.dictionary.word_list else [actor.own_id()]) as session:
            player = player_with_id(session, actor.own_id())
            uuid = new_uuid() if key is None else str(uuid5(UUID(player.uuid), ascii(key)))
            if begun := _already_begun(session, player.id, plan, uuid):
                return WordGame(household, actor, begun, timer)
            game = plan.add_game(session, player, board, hidden, household.clock.now())
            game.uuid = uuid
            session.flush()
            handle = WordGame(household, actor, game.id, timer, plan.notices(hidden))
            handle._dictionary = plan.dictionary.suited_to(game.vocabulary)
            handle._snapshot = handle._see(session, game)
        return handle

    @staticmethod
    def latest_unfinished(
        household: Household,
        player: Actor | int,
        request: GameRequest | None = None,
        timer: Timer | None = None,
    ) -> "WordGame | None":
        """It is refused if `request` could not have begun it."""
        actor = _as_actor(player)
        with household.db.reading() as session:
            if (game_id := session.scalar(_unfinished(actor.own_id()))) is None:
                return None
            handle = WordGame(household, actor, game_id, timer)
            if request:
                check_fits(request.misfits(game_with_id(session, game_id)))
                handle._vocabulary_asked = request.childs_vocabulary
        return handle

    def again(self, key: str | None = None, vocabulary: str | None = None) -> "WordGame":
        """Another game like this one, on a new board: on a list, the next of its run. Its words
        follow the profile, unless a `vocabulary` is asked for now or was asked of this handle."""
        self.look()
        asked = vocabulary or self._vocabulary_asked
        with self._household.db.reading() as session:
            game = self._open(session)
            self._check_own_and_over(game)
            plan = plan_another(self._household, session, game, asked, self._actor.viewer)
        handle = self._begin(self._household, self._actor, plan, self._timer, key)
        handle._vocabulary_asked = asked
        return handle

    def review(self) -> "Review":
        """It shows the answers, so the game's player can no longer keep looking."""
        now = self.look()
        if now.looking and self._actor.player_id in (now.player_id, None):
            self.stop_looking()
        return open_review(self._household, self.id, self._actor.viewer)

    def reveal(self) -> None:
        """Give up the board that keeps this game's words hidden from the actor."""
        self.look()
        reveal_game(self._household, self.id, self._actor.viewer)


def _as_actor(player: Actor | int) -> Actor:
    """A bare id gives that player's rights, and never the owner's."""
    return player if isinstance(player, Actor) else Actor.guest(player)


def _already_begun(session: Session, player_id: int, plan: Plan, uuid: str) -> int | None:
    if plan.daily_on:  # The first try is the one that counts, so carry it on.
        dailies = _unfinished(player_id).filter_by(
            daily_on=plan.daily_on, dictionary=plan.dictionary.name
        )
        if begun := session.scalar(dailies):
            return begun
    if begun := plan.unfinished_by_code(session, player_id):
        return begun
    return session.scalar(select(Game.id).filter_by(uuid=uuid))


def _unfinished(player_id: int) -> Select[int]:
    states = [state for state in State if state not in OVER]
    games = select(Game.id).where(Game.player_id == player_id, Game.state.in_(states))
    return games.where(~Game.in_a_match(), ~Game.is_sealed).order_by(Game.id.desc()).limit(1)
