"""One read of a match, which serves everyone who is looking at it."""

import threading
import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from wordstats.common.bounded_cache import BoundedCache
from wordstats.household.clock import moment_on
from wordstats.household.household import Household
from wordstats.model import Player
from wordstats.model.group import Group
from wordstats.model.match import Match, MatchEntry
from wordstats.play.contest import Results
from wordstats.play.match import finding
from wordstats.play.match.ending import try_to_end
from wordstats.play.match.results import (
    SCORES,
    final_results,
    live_results,
    names_in,
    results_so_far,
)
from wordstats.play.match.snapshot import PutOut
from wordstats.rules.match import Stage
from wordstats.store.database import storable_id
from wordstats.store.raw_query import RawQuery, Row

_MATCHES_CACHED = 200
_LOADS_AT_ONCE = 16

_ITS_ROW = [column for column in Match.__table__.columns if column.key != "host_seen_at"]
_MATCH = RawQuery(
    select(Match.host_seen_at, Match.has_run_out, *_ITS_ROW, Player.name, Group.name)
    .outerjoin(Player, Player.id == Match.host_id)
    .outerjoin(Group, Group.id == Match.group_id)
    .where(Match.id == bindparam("id"))
)
_ENTRIES = RawQuery(SCORES.order_by(MatchEntry.player_id))


@dataclass(frozen=True, eq=False)
class MatchReading:
    """All that a snapshot needs, but for its viewer. Nothing may change its `match`."""

    match: Match
    stage: Stage
    results: Results
    put_out: list[PutOut]
    names: dict[int, str]
    row: object = None  # While it stays equal, the match's own columns have not changed.

    @classmethod
    def of(cls, household: Household, session: Session, match: Match) -> "MatchReading":
        stage, names = match.stored_stage, names_in(session, match)
        if stage is Stage.OVER and match.started_at:
            results = final_results(household, session, match, names)
        else:
            results = results_so_far(session, match, names)
        put_out = [
            PutOut(e.player_id, names.get(e.player_id, "")) for e in match.entries if e.put_out
        ]
        return cls(match, stage, results, put_out, names)


class _Fingerprint(NamedTuple):
    match: list[Row]
    entries: list[Row]

    @property
    def entrants(self) -> list[Row]:
        """The entries, without their scores."""
        return [row[:-2] for row in self.entries]


class MatchCache:
    """Each is checked against the database before it is used again, so none is ever stale."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._cached = BoundedCache[int, tuple[_Fingerprint, MatchReading]](_MATCHES_CACHED)
        self._loading = [threading.Lock() for _ in range(_LOADS_AT_ONCE)]
        self._tried_to_end_at = BoundedCache[int, float](_MATCHES_CACHED)

    def if_cached(self, match_id: int) -> MatchReading | None:
        """How it stands now, if that can be told without loading it or ending it."""
        reading = self._if_unchanged(match_id)
        return None if reading is None or self._is_due_to_end(reading) else reading

    def _is_due_to_end(self, reading: MatchReading) -> bool:
        return reading.match.is_due_to_end(moment_on(self._household.clock))

    def _if_unchanged(self, match_id: int) -> MatchReading | None:
        if (cached := self._cached.get(match_id)) is None:
            return None
        (before, reading), fingerprint = cached, self._fingerprint(match_id)
        if fingerprint.match != before.match:
            return None
        if fingerprint.entries == before.entries:
            return reading
        # Live results can be worked out again from the fingerprint, but final ones need the words.
        if reading.stage is Stage.OVER or fingerprint.entrants != before.entrants:
            return None
        results = live_results(fingerprint.entries, reading.match.ranking, reading.names)
        reading = replace(reading, results=results)
        self._cached.put(match_id, (fingerprint, reading))
        return reading

    def read(self, match_id: int) -> MatchReading:
        """Of those who ask at once, one loads it or ends it, and the rest wait. Until its end can
        be stored, a match is running with no time left."""
        if reading := self.if_cached(match_id):
            return reading
        asked_at = time.monotonic()
        with self._loading[match_id % _LOADS_AT_ONCE]:
            reading = self._if_unchanged(match_id) or self._load(match_id)
            was_just_tried = (self._tried_to_end_at.get(match_id) or 0) > asked_at
            if was_just_tried or not self._is_due_to_end(reading):
                return reading
            try_to_end(self._household, reading.match)
            self._tried_to_end_at.put(match_id, time.monotonic())
            return self._if_unchanged(match_id) or self._load(match_id)

    def _load(self, match_id: int) -> MatchReading:
        # First, so that a change meanwhile is noticed next time.
        fingerprint = self._fingerprint(match_id)
        with self._household.db.reading() as session:
            match = finding.match_with_id(session, match_id)
            reading = MatchReading.of(self._household, session, match)
        reading = replace(reading, row=[row[2:] for row in fingerprint.match])
        self._cached.put(match_id, (fingerprint, reading))
        return reading

    def _fingerprint(self, match_id: int) -> _Fingerprint:
        db, match_id = self._household.db, storable_id(match_id)
        return _Fingerprint(
            _MATCH.fingerprint(db, id=match_id), _ENTRIES.fingerprint(db, id=match_id)
        )
