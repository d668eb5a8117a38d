"""A word game's clock: starting, pausing and ending. Time always comes in as an argument."""

from datetime import datetime, timedelta
from operator import itemgetter

from wordstats.common.errors import MoveError
from wordstats.model.game_row import GameRow
from wordstats.rules.counting import Exclusion
from wordstats.rules.terms import Mode, State, Terms
from wordstats.rules.timing import Moment, is_overdue

_LOADED_TERMS = itemgetter(*Terms._fields)
_PAST_MIDNIGHT = timedelta(hours=1)  # A game that is finished this soon keeps its first day.


class TimedGame(GameRow):
    __abstract__ = True

    @property
    def is_in_a_match(self) -> bool:
        return self.mode is Mode.MATCH and self.clock_origin is not None

    @property
    def has_begun(self) -> bool:
        return self.state is not State.PAUSED or self.time_used_ms > 0 or self.word_count > 0

    @property
    def terms(self) -> Terms:
        try:  # Every word asks a dozen times, and mapped attributes are slow to read.
            return Terms._make(_LOADED_TERMS(vars(self)))
        except KeyError:
            return Terms.of(self)

    @property
    def time_left_ms(self) -> int | None:
        return self.terms.time_left_ms(self.time_used_ms, self.word_count)

    def set_date(self, now: datetime) -> None:
        self.started_at, self.local_date = now, now.date()

    def carry_on(self, now: datetime) -> None:
        """Its player is back after a pause. `now` is in their time zone."""
        if now.date() > self.local_date and now - self.started_at > _PAST_MIDNIGHT:
            self.resumed_on = now.date()

    def start(self, clock_owner: str, zero: Moment | None = None) -> None:
        """Start the clock, or start it again after a pause. With a `zero`, it runs on unseen."""
        self._set_state(State.RUNNING)
        self.clock_owner = clock_owner
        if zero:
            self.clock_origin, self.clock_uptime, self.clock_boot = zero

    def pause(self) -> None:
        self.check_may_stop()
        self._set_state(State.PAUSED)

    def quit(self, now: datetime) -> None:
        self.check_may_stop()
        self.carry_on(now)
        self.end(State.QUIT, now)

    def end(self, ending: State, now: datetime) -> None:
        """Every game ends here."""
        self._set_state(ending)
        self.ended_at = now

    def advance_clock(self, used_ms: int, now: datetime) -> None:
        """Record the time used by `now`. If that is all of it, the game ended when it ran out."""
        self.time_used_ms = max(self.time_used_ms, used_ms)
        if (left := self.time_left_ms) is not None and left <= 0:
            self.time_used_ms += left
            self.end(State.TIME_UP, now + timedelta(milliseconds=left))

    @property
    def clock_zero(self) -> Moment | None:
        """None unless a server is running its clock."""
        origin = self.clock_origin
        return Moment(origin, self.clock_uptime, self.clock_boot) if origin else None

    def unsaved_ms(self, now: Moment) -> int:
        """How far a server's clock has run since the time used was recorded."""
        zero = self.clock_zero
        return max(now.ms_since(zero) - self.time_used_ms, 0) if zero else 0

    def is_overdue(self, now: Moment) -> bool:
        zero = self.clock_zero
        return bool(zero and is_overdue(self.terms, zero, now, self.time_used_ms, self.word_count))

    def run_clock(self, now: Moment, until: Moment | None = None) -> None:
        """Bring a server's clock up to date, or only up to the arrival of a move."""
        if (zero := self.clock_zero) is None:
            return
        is_known = now.can_measure_from(zero, self.time_used_ms)
        used_ms = (until or now).ms_since(zero)
        self.advance_clock(used_ms, zero.wall + timedelta(milliseconds=used_ms))
        if not is_known and self.terms.is_timed and not self.state.is_over:
            self.exclusion = self.exclusion or Exclusion.CLOCK
            self.run_out()

    def run_out(self) -> None:
        """Give up whatever time is left on a server's clock."""
        if self.clock_origin and (left := self.time_left_ms) is not None:
            used_ms = self.time_used_ms + left
            self.advance_clock(used_ms, self.clock_origin + timedelta(milliseconds=used_ms))

    def check_unfinished(self) -> None:
        if self.state.is_over:
            raise MoveError("That game is over. Start a new one.")

    def check_may_stop(self) -> None:
        self.check_unfinished()
        # Stopping early would show one player the answers while the others play on.
        if self.is_in_a_match:
            raise MoveError("A match runs to the end of its clock, for everyone.")

    def check_running(self) -> None:
        if self.state.is_over:
            raise MoveError("Too late: the game is over.")
        if self.state is State.PAUSED:
            raise MoveError("The game is paused. Resume it first.")

    def _set_state(self, state: State) -> None:
        self.check_unfinished()
        self.state = state
        self.clock_owner = self.clock_origin = self.clock_uptime = self.clock_boot = None
