"""May this viewer see this game's words yet? Reviews, statistics, snapshots and hints all ask here.

A board is *waiting* for a viewer who could still play it for a score that counts: a daily board, a
running match's, or that of their own unfinished game. Any other board is shown, and is then
remembered as seen, which keeps it from counting for them.
"""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime
from functools import cache, cached_property
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Exists,
    Integer,
    Select,
    bindparam,
    exists,
    select,
    union,
    update,
)
from sqlalchemy.orm import Session, aliased

from wordstats.common.errors import MoveError
from wordstats.common.text import counted
from wordstats.model import Board, Game, Player
from wordstats.model.seen_board import SeenBoard
from wordstats.rules.counting import Exclusion, Purpose
from wordstats.rules.grid import Grid
from wordstats.rules.settings import GIVEN
from wordstats.rules.terms import Mode, State
from wordstats.rules.viewer import Viewer, Withheld
from wordstats.store.replays import has_met, knows_words_of, remember_seen

_GIVES_A_BOARD_AWAY = 5  # Words of it, in one list.
_LATEST_GAMES = 300  # As many as are offered as races.
_LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)


SEALED = Withheld("Words are hidden until everyone has had their turn.")
_IN_A_CONTEST = Withheld("Words are hidden until the match or round on that board is over.")
_OWN_LETTERS = "The answers for typed letters, or for a code from elsewhere, are hidden"


# These are built once, since every review and view asks them.
_VIEWER = bindparam("viewer", type_=Integer)
# Unlike "is not null", a range lets SQLite use an index.
_DAILIES = select(Game.id).where(Game.daily_on >= _LONG_AGO.date()).correlate(None)
_IN_RUNNING_MATCHES = (
    select(Game.id).where(Game.clock_origin > _LONG_AGO, Game.in_a_match()).correlate(None)
)
# The viewer's unfinished games that will count for something.
_AT_STAKE = (
    select(Game.id, Game.mode, Board.fingerprint)
    .join_from(Game, Board)
    .where(Game.player_id == _VIEWER, Game.state.in_([State.PAUSED, State.RUNNING]))
    .where(Board.number == Game.rerolls)
    .where(
        Game.exclusion.is_(None)
        | (Game.exclusion == Exclusion.CHILDS_BOARD)
        | Game.mode.in_([mode for mode in Mode if mode.is_in_company])
    )
)


@cache
def _games_on_waiting_boards(*, are_own: bool) -> Select[int, int, str, date | None]:
    waiting: Any = _AT_STAKE.with_only_columns(Board.fingerprint).correlate(None)
    if not are_own:
        own, met = aliased(Game), aliased(Board)
        # The "+ 0" keeps SQLite from walking all of the player's games by their index.
        played = exists().where(
            met.fingerprint == Board.fingerprint,
            own.id == met.game_id,
            own.player_id + 0 == _VIEWER,
        )
        seen = exists().where(
            SeenBoard.player_id == _VIEWER,
            SeenBoard.fingerprint == Board.fingerprint,
            SeenBoard.knows_its_words,
        )
        is_open = Board.game_id.in_(union(_DAILIES, _IN_RUNNING_MATCHES))
        still_to_play = select(Board.fingerprint).where(is_open, ~played, ~seen)
        waiting = union(waiting, still_to_play.correlate(None))
    # The boards come first, so that a long history is not read to find the few that wait.
    on_them = select(Board.game_id).where(Board.fingerprint.in_(waiting)).correlate(None)
    games = select(Game.id, Game.player_id, Board.fingerprint, Game.daily_on).join(Board)
    return games.where(Game.id.in_(on_them), Board.fingerprint.in_(waiting), ~Game.is_sealed)


@cache
def _was_dealt_here() -> Exists:
    """Whether a game's board is one that wordstats chose, for some game of this household."""
    other, dealt = aliased(Game), aliased(Board)
    return exists().where(
        Board.game_id == Game.id,
        dealt.fingerprint == Board.fingerprint,
        dealt.type != GIVEN,
        other.id == dealt.game_id,
        other.mode.in_([Mode.NORMAL, Mode.COMPUTER, Mode.DAILY, Mode.MATCH]),
    )


class _Waiting(NamedTuple):
    game_id: int
    player_id: int
    fingerprint: str
    daily_on: date | None


class Spoilers:
    """Among the games that `conditions` pick. With `are_own`, they are all the viewer's."""

    def __init__(
        self,
        session: Session,
        viewer: Viewer,
        conditions: Sequence[ColumnElement[bool]],
        *,
        are_own: bool = False,
    ) -> None:
        self._session, self._viewer, self._conditions = session, viewer, conditions
        self._are_own = are_own

    @classmethod
    def of(cls, session: Session, viewer: Viewer, game: Game) -> "Spoilers":
        return cls(
            session, viewer, [Game.id == game.id], are_own=game.player_id == viewer.player_id
        )

    @property
    def words_hidden(self) -> set[int]:
        """The games whose played words must not be shown. Sealed ones are not among them."""
        return {row.game_id for row in self._waiting if row.player_id != self._viewer.player_id}

    @property
    def answers_hidden(self) -> set[int]:
        """Those, and the viewer's own games whose other words must not be shown either."""
        return {row.game_id for row in self._waiting} | self._on_chosen_letters

    def withheld(self, *, answers: bool = True) -> Withheld | None:
        """What to say of the hidden games, or with no `answers`, of those whose words are."""
        hidden = self.answers_hidden if answers else self.words_hidden
        rows = [row for row in self._waiting if row.game_id in hidden]
        if boards := {r.fingerprint: r.daily_on for r in rows if r.fingerprint not in self._locked}:
            return self._about(list(boards.values()))
        if rows:
            return _IN_A_CONTEST
        if not hidden:
            return None
        if self._locked:
            return Withheld(f"{_OWN_LETTERS} until the match or round is over.")
        return Withheld(
            f"{_OWN_LETTERS} until you finish your other game.",
            "That unfinished game would become a replay, which does not count.",
        )

    def reveal(self, now: datetime, *, answers: bool = True) -> None:
        """The viewer gives up the boards that keep these games hidden, as far as they may."""
        hidden = self.answers_hidden if answers else self.words_hidden
        boards = {row.fingerprint for row in self._waiting if row.game_id in hidden} - self._locked
        if answers and self._on_chosen_letters and not self._locked:
            boards |= {game.fingerprint for game in self._at_stake}
        if boards and self._viewer.player_id:
            remember_seen(self._session, self._viewer.player_id, boards, now)
            given_up = [game.id for game in self._at_stake if game.fingerprint in boards]
            self._session.execute(
                update(Game).where(Game.id.in_(given_up)).values(exclusion=Exclusion.REPLAY)
            )

    def _about(self, days: list[date | None]) -> Withheld:
        name = self._session.get_one(Player, self._viewer.player_id).name
        what, it, games = counted(len(days), "board"), "them", "games on them replays, which do"
        if latest := max(filter(None, days), default=None):
            what += f", up to the daily board of {latest},"
        if len(days) == 1:
            what = f"the daily board of {days[0]}" if days[0] else "one board"
            it, games = "it", "game on it a replay, which does"
        return Withheld(
            f"The words of {what} are hidden, because {name} can still play {it}.",
            f"Showing them makes {name}\u2019s {games} not count.",
        )

    @cached_property
    def _waiting(self) -> list[_Waiting]:
        """The games on boards that are waiting, but for the very ones that are at stake."""
        if self._viewer.player_id is None or (self._are_own and not self._at_stake):
            return []
        games = _games_on_waiting_boards(are_own=self._are_own).where(*self._conditions)
        own = {game.id for game in self._at_stake}
        rows = map(_Waiting._make, self._ask(games))
        return [row for row in rows if row.game_id not in own]

    @cached_property
    def _at_stake(self) -> Sequence[Any]:
        return self._ask(_AT_STAKE)

    def _ask(self, query: Select[*tuple[Any, ...]]) -> Sequence[Any]:
        return self._session.connection().execute(query, {"viewer": self._viewer.player_id}).all()

    @cached_property
    def _locked(self) -> set[str]:
        """Boards that cannot be given up, since others are ranked against the viewer on them."""
        running = select(Board.fingerprint).where(Board.game_id.in_(_IN_RUNNING_MATCHES))
        own = (game.fingerprint for game in self._at_stake if game.mode.is_in_company)
        return {*own, *self._session.connection().scalars(running)}

    @cached_property
    def _on_chosen_letters(self) -> set[int]:
        """Such a board may have one at stake inside it, which no comparing of boards can rule out.
        A code can be made for any letters. The owner has `solve` anyway."""
        if not (self._viewer.is_guest and (self._at_stake or self._locked)):
            return set()
        is_typed = exists().where(Board.game_id == Game.id, Board.type == GIVEN)
        is_made_up = (Game.mode == Mode.CODE) & ~_was_dealt_here()
        games = select(Game.id).where(*self._conditions, is_typed | is_made_up)
        since = self._session.scalars(games.where(Game.id > self._earliest_at_stake()))
        return set(since) - {game.id for game in self._at_stake}

    def _earliest_at_stake(self) -> int:
        """A game that was dealt before all of them cannot have been made from one."""
        running = self._session.connection().scalars(_IN_RUNNING_MATCHES)
        own: list[int] = [game.id for game in self._at_stake]
        return min([*running, *own])


def boards_new_to(session: Session, viewer: Viewer, game: Game) -> list[str]:
    """Those of another player's game that the viewer would come to know by seeing its words."""
    if (viewer_id := viewer.player_id) is None or viewer_id == game.player_id:
        return []
    unmet = (board.fingerprint for board in game.boards if not has_met(session, viewer_id, board))
    return [board for board in unmet if not knows_words_of(session, viewer_id, board)]


def boards_given_away(
    session: Session, viewer_id: int, words: set[str], conditions: Sequence[ColumnElement[bool]]
) -> list[str]:
    """The boards with several of these words, among the latest that the viewer could race."""
    if len(words) < _GIVES_A_BOARD_AWAY:
        return []
    ask = session.connection().execute
    latest = select(Game.id).where(*conditions, Game.player_id + 0 != viewer_id)
    latest = latest.order_by(Game.id.desc()).limit(_LATEST_GAMES)
    boards = select(Board.fingerprint, Board.stored_common_words).join(Game)
    boards = boards.where(Game.id.in_(ask(latest).scalars().all()), Game.daily_on.is_(None))
    given = {
        fingerprint
        for fingerprint, targets in ask(boards.where(Game.counts_toward(Purpose.AVERAGES)))
        if len(words.intersection(targets.split())) >= _GIVES_A_BOARD_AWAY
    }
    return _still_new(session, viewer_id, given)


def check_holds_no_daily(
    session: Session, player_id: int, grid: Grid, recent: Mapping[str, date]
) -> None:
    """For a guest's letters. Some daily board is always waiting, so here boards are compared, once.
    `recent` gives the days of those that nobody here need have played, by fingerprint."""
    played = select(Board.fingerprint, Game.daily_on).join(Game).where(Game.id.in_(_DAILIES))
    days = {**dict(session.execute(played.distinct()).all()), **recent}
    days.pop(grid.fingerprint(), None)  # To play that very board makes its daily a replay.
    if inside := _still_new(session, player_id, grid.resembled(days)):
        raise MoveError(
            f"Those letters would give away the daily board of {days[inside[0]]}. Play that first."
        )


def _still_new(session: Session, viewer_id: int, boards: set[str]) -> list[str]:
    if not boards:
        return []
    known = select(Board.fingerprint).join(Game).where(Game.player_id + 0 == viewer_id)
    seen = select(SeenBoard.fingerprint).filter_by(player_id=viewer_id)
    met = union(
        known.where(Board.fingerprint.in_(boards)), seen.where(SeenBoard.fingerprint.in_(boards))
    )
    return sorted(boards - set(session.connection().scalars(met)))
