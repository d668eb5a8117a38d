"""What is stored of a word game, and the conditions by which queries pick games."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Double,
    ForeignKey,
    SQLColumnExpression,
    and_,
    false,
    func,
    or_,
    true,
)
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column

from wordstats.model.base import Base, new_uuid
from wordstats.rules.counting import (
    FOLLOWS_FROM,
    STORED,
    Exclusion,
    Purpose,
    reasons_against,
    why_not_counted,
)
from wordstats.rules.list_board import ListRun
from wordstats.rules.match import Ranking
from wordstats.rules.scoring import LETTERS
from wordstats.rules.settings import ADULT, FIXED
from wordstats.rules.terms import Looking, Mode, State, Terms


class GameRow(Base):
    __abstract__ = True

    id: Mapped[int] = mapped_column(primary_key=True)
    uuid: Mapped[str] = mapped_column(unique=True, default=new_uuid)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))
    mode: Mapped[Mode]
    seed: Mapped[str]  # Deals the re-rolls. Boards already dealt are stored as tiles.
    started_at: Mapped[datetime]
    local_date: Mapped[date]
    resumed_on: Mapped[date | None]  # A later day, on which it was carried on.
    ended_at: Mapped[datetime | None]
    daily_on: Mapped[date | None] = mapped_column(index=True)  # The day whose board it is.
    drill: Mapped[str | None]  # The skill that it trains.

    # The terms that it was played on. The weights are on its boards.
    size: Mapped[int]
    minutes: Mapped[int | None]  # None if untimed.
    min_length: Mapped[int]
    dictionary: Mapped[str]
    deal: Mapped[str]
    vocabulary: Mapped[str] = mapped_column(server_default=ADULT)
    scoring: Mapped[str] = mapped_column(server_default=LETTERS)
    clock: Mapped[str] = mapped_column(server_default=FIXED)
    settings_version: Mapped[int] = mapped_column(server_default="0")  # Its player's, back then.
    word_list: Mapped[str | None]  # The digest of a player's own list.
    # The house rules as they stood, and the words hidden for practice; each parted by spaces.
    allowed: Mapped[str] = mapped_column(server_default="")
    blocked: Mapped[str] = mapped_column(server_default="")
    practice_words: Mapped[str] = mapped_column(server_default="")
    practice_list: Mapped[str | None]  # The name of the list that they came from.
    list_run: Mapped[ListRun | None]  # That list's boards, from this game's on, with their clues.

    state: Mapped[State]
    time_used_ms: Mapped[int] = mapped_column(BigInteger)
    # Who is running the clock; only they may move.
    clock_owner: Mapped[str | None] = mapped_column("holder")
    clock_origin: Mapped[datetime | None] = mapped_column(index=True)  # If run by UTC: its zero.
    # That zero by the computer's uptime too, which no change to the system clock moves.
    clock_uptime: Mapped[float | None] = mapped_column(Double)
    clock_boot: Mapped[str | None]
    hinted_word: Mapped[str | None]
    hinted_tiles: Mapped[int] = mapped_column(server_default="0")  # How many have been told.
    looking: Mapped[Looking | None]  # None until time is up, and once the answers are shown.
    later_words: Mapped[str] = mapped_column(server_default="")  # Found then; they earn nothing.

    # Its rival, if any: the computer at a level, or another player's game.
    rival_level: Mapped[str | None]
    rival_uuid: Mapped[str | None]
    rival_words: Mapped[str] = mapped_column(server_default="")  # As `RivalWords` writes them.
    rival_score: Mapped[int | None]

    round_id: Mapped[int | None] = mapped_column(index=True)  # If it is a turn.
    # Its round is not over, so none of its words or tiles may show, except to play it.
    is_sealed: Mapped[bool] = mapped_column(default=False, server_default=false())

    # How its match or round is ranked. None in any other game, and once its player is put out.
    ranking: Mapped[Ranking | None]
    par: Mapped[int | None]  # Under a handicap: fixed when the game is dealt.
    par_is_guess: Mapped[bool] = mapped_column(default=False, server_default=false())

    exclusion: Mapped[Exclusion | None]
    keeps_refusals: Mapped[bool] = mapped_column(default=True, server_default=true())

    # Worked out from its words and boards, so that lists and records need no search.
    positive: Mapped[int]
    negative: Mapped[int]
    score: Mapped[int]
    word_count: Mapped[int]
    rerolls: Mapped[int]
    hints: Mapped[int]
    best_word: Mapped[str | None]
    longest: Mapped[int] = mapped_column(server_default="0")
    rarest_word: Mapped[str | None]
    rarity: Mapped[int] = mapped_column(server_default="0")
    best_minute: Mapped[int] = mapped_column(server_default="0")
    common_found: Mapped[int]
    common_total: Mapped[int]
    share: Mapped[int] = mapped_column(server_default="0")
    long_words: Mapped[int] = mapped_column(server_default="0")

    @hybrid_property
    def last_day(self) -> date:
        """The day that it counts for in a streak."""
        return self.resumed_on or self.local_date

    @last_day.inplace.expression
    @classmethod
    def _last_day(cls) -> ColumnElement[date]:
        return func.coalesce(cls.resumed_on, cls.local_date)

    @property
    def why_not_counted(self) -> Exclusion | None:
        """Toward personal bests."""
        return why_not_counted(self)

    @classmethod
    def counts_toward(cls, purpose: Purpose) -> ColumnElement[bool]:
        """For a query: the games that `why_not_counted` has nothing against."""
        against = reasons_against(purpose)
        harmless = [cls.exclusion == reason for reason in STORED if reason not in against]
        tests = (FOLLOWS_FROM[reason] for reason in against if reason in FOLLOWS_FROM)
        return and_(or_(cls.exclusion.is_(None), *harmless), *(~test(cls) for test in tests))

    @classmethod
    def first_go_first(cls) -> tuple[SQLColumnExpression[Any], ...]:
        """An order for games on one board. If the clock was set back, a replay seems earlier."""
        is_replay = cls.exclusion.is_not_distinct_from(Exclusion.REPLAY)
        return is_replay, cls.ended_at.is_(None), cls.started_at, cls.id

    @classmethod
    def in_a_match(cls) -> ColumnElement[bool]:
        """`is_in_a_match`, for a query. A copy that was imported mid-match is not."""
        return (cls.mode == Mode.MATCH) & cls.clock_origin.is_not(None)

    @classmethod
    def term_columns(cls) -> list[ColumnElement[Any]]:
        """For a query: in the order that `Terms` takes them."""
        return [getattr(cls, name) for name in Terms._fields]

    @classmethod
    def played_on(cls, terms: Terms) -> ColumnElement[bool]:
        """For a query: the games that compare with one on these terms."""
        pairs = zip(cls.term_columns(), terms, strict=True)
        return and_(*(column == value for column, value in pairs))

    def earlier(self) -> ColumnElement[bool]:
        """For a query: this player's earlier games."""
        cls = type(self)
        before = (cls.started_at < self.started_at) | (cls.id < self.id)
        return and_(cls.player_id == self.player_id, cls.started_at <= self.started_at, before)
