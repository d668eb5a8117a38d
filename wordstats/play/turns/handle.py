"""A round of turns: one game each on the same board, one after another, then a ranking."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session, object_session

from wordstats.common.errors import ForbiddenError, InputError, MoveError
from wordstats.common.notices import Notice, leave_out
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.overdue import catch_up, settle_overdue
from wordstats.household.players import Players
from wordstats.household.reviews import remember_shown
from wordstats.household.visible_players import id_or_name
from wordstats.model import Game, Player
from wordstats.model.round import Round
from wordstats.play.contest import (
    Results,
    SharedBoard,
    results_of,
    shared_terms,
)
from wordstats.play.handle import Action, Handle
from wordstats.play.resuming import check_fits
from wordstats.play.turns.dealing import (
    NOT_HERE,
    add_round,
    company_of,
    company_with,
    for_a_round,
    is_still_by,
    on_its_list,
    plan_like,
)
from wordstats.play.turns.request import RoundRequest
from wordstats.play.turns.snapshot import RoundSnapshot, RoundTurn, TurnStatus
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.planning import plan_game
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import Timer
from wordstats.rules.match import Ranking
from wordstats.rules.vocabulary import youngest
from wordstats.statistics.contests import progress_in
from wordstats.statistics.review.viewer import viewer_of
from wordstats.store.database import row_with_id
from wordstats.store.players import labels, player_with_id
from wordstats.store.rounds import unseal_finished_rounds
from wordstats.store.spoilers import Spoilers
from wordstats.store.word_lists import dictionary_of

_MISSING = Notice("There is no such round. Start one from the menu.")


class RoundHandle(Handle[Round, RoundSnapshot]):
    """Words are played through `WordGame`, in each player's own game."""

    _vocabulary_asked: str | None = None  # For this round alone, and for playing again.

    @classmethod
    def begin(
        cls, household: Household, actor: Actor, request: RoundRequest, *, add_unknown: bool = False
    ) -> "RoundHandle":
        """With `add_unknown`, a name that nobody has becomes a new player's."""
        request.check_has_company()
        with household.db.reading() as session:
            first = player_with_id(session, actor.own_id())
            request.check_leaves_out(first.name)
            plan = plan_game(household, session, first, request.game, actor.viewer)
        if not plan.timed:
            raise InputError("That code is for an untimed game.", leave_out("code"))
        if plan.daily_on:
            raise InputError("That is a daily board, which each plays alone.", leave_out("code"))
        profiles = Players(household, actor)
        added = [profiles.find_or_add(name) for name in request.names if add_unknown]
        with household.db.reading() as session:
            company = company_of(session, actor, request)
            plan = for_a_round(session, on_its_list(household, plan, request.game), company)
        plan = plan.with_its_run(household.library)
        board, ranking = SharedBoard(plan), Ranking.named(request.ranking)
        with household.db.writing() as session:
            round_id = add_round(session, board, company, ranking, household.clock.now())
        welcomes = [Notice(profile.welcome) for profile in added if profile.is_new]
        handle = cls(household, actor, round_id, [*welcomes, *plan.notices([])])
        handle._vocabulary_asked = request.game.childs_vocabulary
        return handle

    @classmethod
    def unfinished(
        cls, household: Household, actor: Actor, request: RoundRequest | None = None
    ) -> "RoundHandle | None":
        """The latest that the actor is in. It is refused if `request` could not have begun it."""
        settle_overdue(household)
        theirs = select(Game.round_id).where(Game.round_id > 0, Game.is_sealed)
        theirs = theirs.where(Game.player_id + 0 == actor.own_id())  # So, by the index of rounds.
        with household.db.reading() as session:
            round_id = session.scalar(theirs.order_by(Game.round_id.desc()).limit(1))
            if round_id is None:
                return None
            handle = cls(household, actor, round_id)
            if request:
                others = tuple(id_or_name(session, other) for other in request.others)
                check_fits(
                    replace(request, others=others).misfits(session.get_one(Round, round_id))
                )
                handle._vocabulary_asked = request.game.childs_vocabulary
        return handle

    def look(self) -> RoundSnapshot:
        settle_overdue(self._household)
        now = self._read()
        if now.results:  # Whoever is looking may not have been in it.
            remember_shown(self._household, now.turns[0].game_id, self._actor.viewer)
        return now

    def turn(self, game_id: int, timer: Timer | None = None) -> WordGame:
        """The game of the turn that is due, as its own player. Its clock is not yet started."""
        with self._move() as (_, played):
            game = self._due(played, game_id)
            self._check_may_take_turn(played)
            if not game.has_begun:  # It may be days since the round was dealt.
                game.set_date(self._household.clock.now())
        return self.game_of(game.player_id, game.id, timer)

    def game_of(self, player_id: int, game_id: int, timer: Timer | None = None) -> WordGame:
        return WordGame(self._household, self._actor.passed_to(player_id), game_id, timer)

    def skip(self, game_id: int) -> RoundSnapshot:
        """Go on without the turn that is due. Naming it keeps a second press from skipping two."""
        with self._move() as (session, played):
            self._cut_short(session, played, [self._due(played, game_id)])
        return self.look()

    def end(self) -> RoundSnapshot:
        with self._move() as (session, played):
            self._cut_short(session, played, played.to_play)
        return self.look()

    def again(self) -> "RoundHandle":
        """The same people on a new board. Asked for twice, it is the one round while that lasts."""
        household = self._household
        with household.db.reading() as session:
            old = self._open(session)
            self._check_may_play_again(old)
            company = company_with((game.player for game in old.games), self._vocabulary_asked)
            plan = plan_like(household, session, self._actor, old, company)
            plan = for_a_round(session, plan, company)
        board = SharedBoard(plan.with_its_run(household.library))
        with self._move() as (session, old):
            if old.next_id is None or not session.get_one(Round, old.next_id).to_play:
                old.next_id = add_round(session, board, company, old.ranking, household.clock.now())
            next_id = old.next_id
        handle = RoundHandle(household, self._actor, next_id)
        handle._vocabulary_asked = self._vocabulary_asked
        return handle

    def _cut_short(self, session: Session, played: Round, games: Sequence[Game]) -> None:
        """A turn that was never begun leaves no game in its player's record."""
        now = self._household.clock.now()
        for game in games:
            catch_up(self._household, game)
            if not game.has_begun:
                played.games.remove(game)
                session.delete(game)
            elif not game.state.is_over:
                game.quit(now)
        unseal_finished_rounds(session)

    def _due(self, played: Round, game_id: int) -> Game:
        _check_unfinished(played)
        if (game := played.to_play[0]).id != game_id:
            name = _names_in(played)[game.player_id]
            raise MoveError(f"That turn is not due. It is {name}\u2019s turn now.")
        return game

    def _load(self, session: Session) -> Round:
        return row_with_id(session, Round, self.id, _MISSING)

    def _players(self, game: Round) -> list[int]:
        """It is the actor's if their device holds anyone in it, or if nobody is left."""
        is_ours = not game.games or any(self._actor.holds(g.player_id) for g in game.games)
        return [self._actor.player_id or 0] if is_ours else []

    def _listed_words(self, game: Round) -> list[str]:
        return [word for turn in game.games for word in turn.practice_words.split()]

    def _checks(self) -> Mapping[Action, Callable[[Round], object]]:
        return {
            Action.START: self._check_may_take_turn,
            Action.QUIT: _check_unfinished,
            Action.AGAIN: self._check_may_play_again,
        }

    def _check_may_take_turn(self, played: Round) -> None:
        _check_unfinished(played)
        if not self._actor.holds(player_id := played.to_play[0].player_id):
            name = _names_in(played)[player_id]
            raise ForbiddenError(f"It is {name}\u2019s turn, who is not on this device.")

    def _check_may_play_again(self, played: Round) -> None:
        if played.to_play:
            raise MoveError("The round is not over yet.")
        if len(played.games) < 2:
            raise MoveError("Too few of its players are left. Start a new round.")
        now = self._household.clock.now()
        if not all(self._actor.holds(g.player_id) or is_still_by(g, now) for g in played.games):
            raise ForbiddenError(NOT_HERE)

    def _see(self, session: Session, game: Round) -> RoundSnapshot:
        names = _names_in(game)
        turns = [self._turn_of(each, names[each.player_id]) for each in game.games]
        due = next((turn for turn in turns if turn.status is not TurnStatus.PLAYED), None)
        return RoundSnapshot(
            id=game.id,
            terms=shared_terms(game.games[0].terms).line() if turns else "",
            language=game.games[0].boards[0].grid.alphabet.language if turns else None,
            ranking=game.ranking,
            turns=turns,
            due=due,
            results=self._results(session, game, names) if turns and not due else None,
            may=self._may(game),
            notices=self._notices,
        )

    def _turn_of(self, game: Game, name: str) -> RoundTurn:
        status = TurnStatus.BEGUN if game.has_begun else TurnStatus.WAITING
        return RoundTurn(
            game.player_id,
            name,
            game.id,
            TurnStatus.PLAYED if game.state.is_over else status,
            is_here=self._actor.holds(game.player_id),
        )

    def _results(self, session: Session, played: Round, names: Mapping[int, str]) -> Results:
        games, household = played.games, self._household
        efforts = [progress_in(session, game, names[game.player_id]) for game in games]
        dealt_for = youngest(game.vocabulary for game in games)
        game = next(game for game in games if game.vocabulary == dealt_for)
        viewer = viewer_of(session, game, self._actor.player_id)
        vocabulary = youngest([viewer.vocabulary, *(each.vocabulary_now for each in games)])
        audience = dictionary_of(household.db, session, household.library, game)
        results = results_of(efforts, played.ranking, game, audience.suited_to(vocabulary))
        is_withheld = Spoilers.of(session, self._actor.viewer, game).answers_hidden
        return results.without_words() if is_withheld else results


def _names_in(played: Round) -> dict[int, str]:
    """By id, with any namesakes told apart."""
    session = object_session(played)
    assert session
    return labels(session, Player.id.in_([game.player_id for game in played.games]))


def _check_unfinished(played: Round) -> None:
    if not played.to_play:
        raise MoveError("That round is over.")


def latest_unfinished(
    household: Household, actor: Actor, request: GameRequest
) -> RoundHandle | WordGame | None:
    """It is refused if `request` could not have begun it."""
    alone = WordGame.latest_unfinished(household, actor)
    played = RoundHandle.unfinished(household, actor)
    if played and (alone is None or alone.id < played.snapshot.turns[0].game_id):
        return RoundHandle.unfinished(household, actor, RoundRequest(game=request))
    return WordGame.latest_unfinished(household, actor, request)
