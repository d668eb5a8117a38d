"""The one road for a move in Apples and Hangman."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.errors import MoveError
from wordstats.household.household import Household
from wordstats.model.guessing import GuessingGame
from wordstats.notices import Notice
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.chance import Chance
from wordstats.rules.guessing import ALLOWANCES, Look, Puzzle, Status, asks_to_play_again
from wordstats.store.database import row_with_id
from wordstats.store.players import check_owner, player_with_id
from wordstats.text import counted


@dataclass(frozen=True)
class GuessingSnapshot:
    """It holds the secret and its definition only once the game is over."""

    id: int
    player_id: int
    player: str
    look: Look
    status: Status
    revealed: tuple[str | None, ...]
    own_letters: str
    guesses: str
    wrong_guesses: str
    misses: int
    allowance: int
    apples: tuple[int, ...]
    hints: tuple[str, ...]
    secret: str | None
    definition: str | None

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    def wants_new_game(self, typed: str) -> bool:
        """A dictated "play again" counts only at the end, so a stray one cannot forfeit a game."""
        return typed.strip().lower() == "/new" or (self.is_over and asks_to_play_again(typed))

    @property
    def pattern(self) -> str:
        """A dash a letter; a low one if the secret has a hyphen of its own."""
        blank = "_" if "-" in self.revealed else "-"
        return "".join(character or blank for character in self.revealed)

    @property
    def standing(self) -> str:
        if self.look is Look.APPLES:
            return f"{counted(self.allowance - self.misses, 'apple')} left"
        return f"{self.misses} of {self.allowance} misses"

    @property
    def outcome(self) -> str:
        if self.status is Status.WON:
            return f"You won, with {self.standing}! The word was {self.secret}."
        return f"You lost. The word was {self.secret}." if self.is_over else ""

    @property
    def last_guess(self) -> str:
        """What the latest guess did."""
        letter = self.guesses[-1:]
        if letter in self.wrong_guesses:
            return f"No {letter.upper()}." if letter else ""
        return f"Yes, it has {letter.upper()}."


class Guessing:
    """A handle on one stored game. `snapshot` is how it stood after the last call."""

    def __init__(self, household: Household, game_id: int, *, only_for: int | None = None) -> None:
        self._household = household
        self._id = game_id
        self.notice = ""  # What there is to tell the player before a new game.
        with household.db.reading() as session:
            self.snapshot = self._see(self._load(session))
        check_owner(only_for, self.snapshot.player_id)

    @classmethod
    def new(cls, household: Household, player_id: int, request: GuessingRequest) -> "Guessing":
        """This forfeits the player's unfinished game of the same look."""
        request = request.for_player(household, player_id)
        pool, now = request.pool(household), household.clock.now()
        with household.db.writing() as session:
            player = player_with_id(session, player_id)
            history = select(GuessingGame.secret).filter_by(player_id=player_id)
            played = Counter(session.scalars(history))
            seed = household.new_seed() if request.seed is None else request.seed
            puzzle = request.puzzle(request.word or pool.draw(played, Chance(seed)))
            if old := _latest(session, player_id, request.look, Status.PLAYING):
                _forfeit(session, old, household)
            apples = Chance(f"{seed}/{puzzle.secret}").shuffled(range(ALLOWANCES[-1]))
            game = GuessingGame(
                player=player,
                look=request.look,
                started_at=now,
                local_date=now.date(),
                definition=pool.definitions.get(puzzle.secret),
                apples=" ".join(map(str, apples[: puzzle.allowance])),
            )
            game.record(puzzle, now)
            session.add(game)
        handle = cls(household, game.id)
        if old and old.forfeited:
            handle.notice = f"Your unfinished game counts as lost. The word was {old.secret}."
        return handle

    @classmethod
    def open(cls, household: Household, player_id: int, request: GuessingRequest) -> "Guessing":
        """The unfinished game, if it is one that the request could have begun; or a new one."""
        request = request.for_player(household, player_id)
        with household.db.reading() as session:
            game = _latest(session, player_id, request.look, Status.PLAYING)
        if game and request.word is not None:
            fits = request.puzzle(request.word).secret == game.secret
        elif game and (request.own_pool or request.difficulty):
            fits = game.secret in request.pool(household).definitions
        else:
            fits = True
        if game and fits and request.misses in (None, game.allowance):
            return cls(household, game.id)
        return cls.new(household, player_id, request)

    @classmethod
    def latest(
        cls,
        household: Household,
        player_id: int,
        look: Look | None = None,
        *,
        playing: bool = False,
    ) -> "Guessing | None":
        with household.db.reading() as session:
            game = _latest(session, player_id, look, Status.PLAYING if playing else None)
        return cls(household, game.id) if game else None

    def guess(self, typed: str) -> GuessingSnapshot:
        return self._move(lambda game: game.puzzle.guess(typed))

    def hint(self, hints_so_far: int | None = None) -> GuessingSnapshot:
        """With `hints_so_far`, a request that arrives twice is carried out once."""

        def buy(game: GuessingGame) -> Puzzle:
            if hints_so_far not in (None, game.hints):
                return game.puzzle
            if game.hints >= len(self._senses(game)) and game.status is Status.PLAYING:
                other = "other " if game.hints else ""
                raise MoveError(f"There is no {other}hint for this word, so that cost nothing.")
            return game.puzzle.hinted()

        return self._move(buy)

    def quit(self) -> GuessingSnapshot:
        """Give up. Before the first guess that is no loss, and the game is simply dropped."""
        with self._household.db.writing() as session:
            game = self._load(session)
            _forfeit(session, game, self._household)
        self.snapshot = self._see(game)
        return self.snapshot

    def _move(self, apply: Callable[[GuessingGame], Puzzle]) -> GuessingSnapshot:
        with self._household.db.writing() as session:
            game = self._load(session)
            self.snapshot = self._see(game)  # Fresh, even if the move is refused.
            game.record(apply(game), self._household.clock.now())
        self.snapshot = self._see(game)
        return self.snapshot

    def _load(self, session: Session) -> GuessingGame:
        missing = Notice("That game has been replaced by a new one. Open the game again.")
        return row_with_id(session, GuessingGame, self._id, missing)

    def _senses(self, game: GuessingGame) -> list[str]:
        if game.definition is not None:
            return [game.definition] if game.definition else []
        return self._household.library.look_up(game.secret).definitions

    def _see(self, game: GuessingGame) -> GuessingSnapshot:
        puzzle, over = game.puzzle, game.status is not Status.PLAYING
        senses = self._senses(game) if over or game.hints else []
        return GuessingSnapshot(
            id=game.id,
            player_id=game.player_id,
            player=game.player.name,
            look=game.look,
            status=game.status,
            revealed=puzzle.revealed,
            own_letters=game.own_letters,
            guesses=game.guesses,
            wrong_guesses=puzzle.wrong_guesses,
            misses=game.misses,
            allowance=game.allowance,
            apples=tuple(map(int, game.apples.split())),
            hints=tuple(map(puzzle.masked, senses[: game.hints])),
            secret=game.secret if over else None,
            definition=senses[0] if over and senses else None,
        )


def _latest(
    session: Session, player_id: int, look: Look | None, status: Status | None
) -> GuessingGame | None:
    wanted = {"player_id": player_id, "look": look, "status": status}
    games = select(GuessingGame).filter_by(**{key: value for key, value in wanted.items() if value})
    return session.scalar(games.order_by(GuessingGame.id.desc()).limit(1))


def _forfeit(session: Session, game: GuessingGame, household: Household) -> None:
    if game.puzzle.has_begun:
        game.record(game.puzzle.forfeit(), household.clock.now())
    else:
        session.delete(game)
