"""Several players on one board and one clock."""

from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

from sqlalchemy import JSON, Double, ForeignKey, exists, false
from sqlalchemy.orm import Mapped, column_property, mapped_column, relationship

from wordstats.model.base import Base
from wordstats.model.game import Game
from wordstats.model.group import Group
from wordstats.model.player import Player
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.grid import Grid
from wordstats.rules.latin import ANY_LATIN
from wordstats.rules.list_board import ListRun
from wordstats.rules.match import Ranking, Stage
from wordstats.rules.settings import Settings
from wordstats.rules.terms import State, Terms
from wordstats.rules.timing import Moment, is_overdue

ABANDONED_AFTER = timedelta(days=1)
_HOST_AWAY_AFTER = timedelta(seconds=30)


@lru_cache(maxsize=64)
def _terms_of(*settings: object) -> Terms:
    """Every look at a match asks for these several times, and checking settings is slow."""
    return Terms.under(Settings.from_json(dict(zip(Terms._fields, settings, strict=True))))


class MatchEntry(Base):
    __tablename__ = "match_entries"

    match_id: Mapped[int] = mapped_column(
        ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    )
    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    game_id: Mapped[int | None] = mapped_column(
        ForeignKey("games.id", ondelete="SET NULL"), index=True
    )

    put_out: Mapped[bool] = mapped_column(default=False, server_default=false())

    player: Mapped[Player] = relationship()
    game: Mapped[Game | None] = relationship()


class Match(Base):
    """The occasion. What lasts of it is each player's own game."""

    __tablename__ = "matches"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    host_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))
    # Whom it is for. None for whoever can see its host.
    group_id: Mapped[int | None] = mapped_column(ForeignKey(Group.id, ondelete="SET NULL"))
    host_seen_at: Mapped[datetime | None]  # In the lobby.
    by_owner: Mapped[bool] = mapped_column(default=False, server_default=false())
    stored_settings: Mapped[dict[str, Any]] = mapped_column("settings", JSON)
    ranking: Mapped[Ranking] = mapped_column(server_default=Ranking.POINTS)
    letters: Mapped[str]  # The board, in its notation.
    alphabet: Mapped[Alphabet | None]  # As a board's.
    list_run: Mapped[ListRun | None]  # If it is on a list: its board, and those to come.
    created_at: Mapped[datetime] = mapped_column(index=True)
    started_at: Mapped[datetime | None]
    clock_uptime: Mapped[float | None] = mapped_column(Double)  # At its start, as a game has it.
    clock_boot: Mapped[str | None]
    ended_at: Mapped[datetime | None]
    called_off: Mapped[bool] = mapped_column(default=False, server_default=false())
    rematch_id: Mapped[int | None]
    # A match has one clock, so once it has run out for one player it has for all.
    has_run_out: Mapped[bool] = column_property(
        exists()
        .where(MatchEntry.match_id == id, MatchEntry.game_id == Game.id)
        .where(Game.state == State.TIME_UP)
        .correlate_except(MatchEntry, Game),
        expire_on_flush=False,
    )

    host: Mapped[Player | None] = relationship(lazy="joined")
    group: Mapped[Group | None] = relationship(lazy="joined")
    entries: Mapped[list[MatchEntry]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True
    )

    @property
    def settings(self) -> Settings:
        return Settings.from_json(self.stored_settings)

    @property
    def terms(self) -> Terms:
        return _terms_of(*map(self.stored_settings.get, Terms._fields))

    @property
    def grid(self) -> Grid:
        return Grid(tuple(self.letters.split()), self.terms.size, self.alphabet or ANY_LATIN)

    @property
    def playing(self) -> list[MatchEntry]:
        return [entry for entry in self.entries if not entry.put_out]

    @property
    def title(self) -> str:
        title = f"{self.host.name}\u2019s match" if self.host else "A match"
        return f"{title} for {self.group.name}" if self.group else title

    @property
    def last_attended(self) -> datetime:
        return self.host_seen_at or self.created_at

    def take_terms_of(self, other: "Match") -> None:
        """Its settings and its board. Only for a lobby, whose board nobody has seen."""
        self.stored_settings, self.letters = other.stored_settings, other.letters
        self.alphabet, self.list_run = other.alphabet, other.list_run

    def entry_of(self, player_id: int | None) -> MatchEntry | None:
        """Even if they were put out."""
        return next((entry for entry in self.entries if entry.player_id == player_id), None)

    def is_shared_with(self, player_id: int | None) -> bool:
        """They host it or are in it, so they may see all of it whatever their groups."""
        return player_id is not None and (player_id == self.host_id or self.has_in(player_id))

    def has_in(self, player_id: int | None) -> bool:
        return any(entry.player_id == player_id for entry in self.playing)

    @property
    def clock_zero(self) -> Moment | None:
        start = self.started_at
        return Moment(start, self.clock_uptime, self.clock_boot) if start else None

    @property
    def stored_stage(self) -> Stage:
        """What anyone may be shown. It never goes back."""
        if self.ended_at or self.called_off:
            return Stage.OVER
        return Stage.RUNNING if self.started_at else Stage.LOBBY

    def stage(self, now: datetime) -> Stage:
        """For choosing among matches. By the system clock, it may be over before that is stored."""
        if self.started_at:
            is_over = self.has_run_out or not self.was_in_time(Moment(now))
        else:
            is_over = now - self.last_attended > ABANDONED_AFTER
        return Stage.OVER if is_over else self.stored_stage

    def is_due_to_end(self, now: Moment) -> bool:
        if self.stored_stage is Stage.OVER:
            return False
        zero = self.clock_zero
        return self.stage(now.wall) is Stage.OVER or bool(
            zero and is_overdue(self.terms, zero, now)
        )

    def was_in_time(self, moment: Moment) -> bool:
        return self._ms_left(moment) > 0

    def start(self, now: Moment) -> None:
        self.started_at, self.clock_uptime, self.clock_boot = now

    def end(self, now: Moment) -> None:
        start = self.started_at
        self.ended_at = start + timedelta(minutes=self.terms.minutes or 0) if start else now.wall

    def needs_a_host(self, now: datetime) -> bool:
        """The owner may be busy with the room, so their lobby waits for them."""
        away = not self.by_owner and now - self.last_attended > _HOST_AWAY_AFTER
        return self.host_id is None or away

    def time_left_ms(self, now: Moment) -> int:
        is_over = self.stored_stage is Stage.OVER or self.is_due_to_end(now)
        return 0 if is_over else self._ms_left(now)

    def _ms_left(self, now: Moment) -> int:
        """A match has one clock for everyone, so nobody's words move it."""
        used_ms = max(now.ms_since(self.clock_zero or now), 0)
        return self.terms.time_left_ms(used_ms, words_found=0) or 0
