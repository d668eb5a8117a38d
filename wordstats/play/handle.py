"""The one road for a move in any game: load, authorise, apply, commit, and give a snapshot."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from enum import StrEnum
from typing import Generic, TypeVar

from sqlalchemy.orm import Session

from wordstats.common.errors import ForbiddenError, MoveError
from wordstats.common.notices import Notice
from wordstats.household.actor import Actor
from wordstats.household.clock import Clock
from wordstats.household.household import Household

Stored = TypeVar("Stored")
Seen = TypeVar("Seen")


class Action(StrEnum):
    """What a snapshot may say that its viewer can do next."""

    PLAY = "play"  # A word, a guess or a mark.
    HINT = "hint"
    REROLL = "reroll"
    PAUSE = "pause"
    RESUME = "resume"
    QUIT = "quit"  # End it early, give up, or resign.
    KEEP_LOOKING = "keep_looking"  # Go on with no clock, before the answers.
    STOP_LOOKING = "stop_looking"
    AGAIN = "again"  # Another like it, or a rematch.
    MAKE_RULE = "make_rule"
    INVITE = "invite"
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    PUT_OUT = "put_out"


class Handle(ABC, Generic[Stored, Seen]):
    """One actor's hold on one stored game. `snapshot` is how it stood after the last call."""

    def __init__(
        self, household: Household, actor: Actor, game_id: int, notices: Sequence[Notice] = ()
    ) -> None:
        """`notices` are in every snapshot until the player's first move."""
        self.id = game_id
        self._household = household
        self._actor = actor
        self._notices = tuple(notices)
        self._snapshot: Seen | None = None

    @property
    def actor(self) -> Actor:
        return self._actor

    @property
    def clock(self) -> Clock:
        return self._household.clock

    @property
    def snapshot(self) -> Seen:
        return self._read() if self._snapshot is None else self._snapshot

    def look(self) -> Seen:
        """How it stands now."""
        return self._read()

    @abstractmethod
    def _load(self, session: Session) -> Stored: ...

    @abstractmethod
    def _players(self, game: Stored) -> Sequence[int | None]:
        """Whose game it is, as far as this actor goes."""

    @abstractmethod
    def _checks(self) -> Mapping[Action, Callable[[Stored], object]]:
        """For each action, what raises if it cannot be done now. The move makes the same check."""

    @abstractmethod
    def _see(self, session: Session, game: Stored) -> Seen: ...

    def _listed_words(self, game: Stored) -> Iterable[str] | None:
        """Any that it has from a list. A pupil may not see it during a test on one of them."""
        return None

    def _check_not_being_tested(self, session: Session, game: Stored) -> None:
        if not self._actor.is_owner and (words := self._listed_words(game)):
            from wordstats.store.spelling_tests import check_not_being_tested

            db, today = self._household.db, self.clock.now().date()
            check_not_being_tested(db, session, self._actor.own_id(), today, words)

    def _check_may_see(self, game: Stored) -> None:
        self._actor.check_may_use(*self._players(game))

    def _check_may_play(self, game: Stored) -> None:
        self._actor.check_may_play(*self._players(game))

    def _may(self, game: Stored) -> tuple[Action, ...]:
        if not _passes(self._check_may_play, game):
            return ()
        return tuple(action for action, check in self._checks().items() if _passes(check, game))

    def _open(self, session: Session) -> Stored:
        game = self._load(session)
        self._check_may_see(game)
        self._check_not_being_tested(session, game)
        return game

    def _read(self) -> Seen:
        with self._household.db.reading() as session:
            self._snapshot = self._see(session, self._open(session))
        return self._snapshot

    def _writing(self, wait: float | None) -> AbstractContextManager[Session]:
        """A move's transaction. A game whose moves touch one player alone can lock less."""
        return self._household.db.writing(wait=wait)

    @contextmanager
    def _move(
        self, *, by_player: bool = True, keeps_notices: bool = False, wait: float | None = None
    ) -> Iterator[tuple[Session, Stored]]:
        """A move must be refused before it changes anything. What came before it, such as a
        clock brought up to date, is committed all the same, and the snapshot is fresh."""
        refused: MoveError | None = None
        with self._writing(wait) as session:
            game = self._open(session)
            if by_player:
                self._check_may_play(game)
            try:
                yield session, game
            except MoveError as error:
                refused = error
            if by_player and not keeps_notices:
                self._notices = ()
            snapshot = self._see(session, game)
        self._snapshot = snapshot
        if refused:
            raise refused


def _passes(check: Callable[[Stored], object], game: Stored) -> bool:
    try:
        check(game)
    except (MoveError, ForbiddenError):
        return False
    return True
