"""Blind spots: the words that a player keeps walking past."""

from collections import Counter, defaultdict
from collections.abc import Container
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import select

from wordstats.model import Board, Game
from wordstats.rules.terms import OVER
from wordstats.statistics.base import NO_GAMES, Statistics
from wordstats.statistics.sections import Section, Table, columns
from wordstats.statistics.views.habits import Habit, Sighting, habits_in
from wordstats.text import counted

GAMES_STUDIED = 500  # The latest. Older misses say little about the player of today.
RETIRED_AFTER = 2  # Finds in a row.
_ENOUGH_GAMES = 5
_PRACTICE_WORDS = 40


class BlindSpot(NamedTuple):
    word: str
    seen: int
    found: int


class MissedStatistics(Statistics):
    name = "Blind spots"
    tab = "Missed"
    options = ("size", "minutes", "since")
    page_length = 15

    def display(self) -> Table:
        games = len(self._sightings)
        spots, more = self._slice(self._spots)
        if not spots:
            return self._nothing_here("You have missed nothing!" if games else NO_GAMES)
        notes = [
            f"From your last {counted(games, 'game')}"
            + (", which is too few to mean much." if games < _ENOUGH_GAMES else ".")
            + f" A word leaves the list once you find it {RETIRED_AFTER} times running."
        ]
        return Table(
            self.title, columns("Word", ">On your boards", ">Found"), spots, notes, more=more
        )

    def sections(self) -> list[Section]:
        if not self._sightings:
            return [self.display()]
        notes = [habit.sentence for habit in self._habits] or [
            "No habit stands out from these counts."
        ]
        return [self.display(), Table("Habits", notes=notes)]

    def to_json(self) -> dict[str, Any]:
        return {
            "games": len(self._sightings),
            "words": [spot._asdict() for spot in self._slice(self._spots)[0]],
            "habits": [habit._asdict() for habit in self._habits],
        }

    def practice_words(self, playable: Container[str]) -> list[str]:
        """The worst of them. Three-letter words come only when there is little else."""
        words = (spot.word for spot in sorted(self._spots, key=lambda spot: len(spot.word) < 4))
        return list(islice((word for word in words if word in playable), _PRACTICE_WORDS))

    @cached_property
    def _habits(self) -> list[Habit]:
        return habits_in(self._sightings)

    @cached_property
    def _spots(self) -> list[BlindSpot]:
        seen, found = Counter[str](), Counter[str]()
        running: dict[str, int] = {}
        for offered, played in self._sightings:
            seen.update(offered)
            found.update(offered & played)
            running.update(dict.fromkeys((offered - played) & running.keys(), 0))
            running.update({word: running.get(word, 0) + 1 for word in offered & played})
        spots = [
            BlindSpot(word, times, found[word])
            for word, times in seen.items()
            if times > found[word] and running.get(word, 0) < RETIRED_AFTER
        ]
        return sorted(spots, key=lambda s: (s.found - s.seen, s.found, -len(s.word), s.word))

    @cached_property
    def _sightings(self) -> list[Sighting]:
        """One for each game, oldest first."""
        games = select(Game.id).where(*self.scope.games, Game.state.in_(OVER))
        latest = games.order_by(Game.started_at.desc(), Game.id.desc()).limit(GAMES_STUDIED)
        ids = [game_id for (game_id,) in self._rows(latest)]
        offered: dict[int, set[str]] = defaultdict(set)
        boards = select(Board.game_id, Board.stored_common_words).where(Board.game_id.in_(ids))
        for game_id, words in self._rows(boards):
            offered[game_id].update(words.split())
        played = self._words_by_game(ids)
        return [Sighting(offered[game_id], played[game_id]) for game_id in reversed(ids)]
