"""A match as the API gives it."""

from functools import lru_cache
from typing import Annotated

from wordstats.common.json_objects import Inline
from wordstats.play.match.handle import MAX_PLAYERS
from wordstats.play.match.reading import MatchReading
from wordstats.play.match.snapshot import MatchSnapshot
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.match import Stage, Standing, guess_note, verdict_on
from wordstats.rules.terms import Terms
from wordstats.web.replies import Reply

_HOSTS_CHOICES = ("minutes", "size", "min_length", "dictionary", "scoring")


class StandingView(Reply):
    """`merit` is what the ranking goes by, and `result` is the same as text."""

    standing: Annotated[Standing, Inline(hide=["game_id"], add=["result", "detail"])]
    you: bool = False


class MatchView(Reply):
    """`rows` and `alphabet` are null until it begins, and `verdict` is empty until it is over.
    Unlike `game_id`, `own_game_id` stays a player's if they are put out."""

    match: Annotated[MatchSnapshot, Inline(hide=["terms", "standings", "own", "grid"])]
    standings: list[StandingView]
    max_players: int = MAX_PLAYERS

    @classmethod
    def of(cls, match: MatchSnapshot, reading: MatchReading | None = None) -> "MatchView":
        """With the `reading` that it was seen in, other players' standings are made only once."""
        is_shared = reading and reading.results.standings is match.standings
        shared = standings_in(reading) if is_shared else map(StandingView, match.standings)
        standings = [
            StandingView(standing, you=True) if standing is match.own else view
            for standing, view in zip(match.standings, shared, strict=True)
        ]
        return cls(match, standings)

    @property
    def choices(self) -> Annotated[Terms, Inline(only=_HOSTS_CHOICES)]:
        return self.match.terms

    @property
    def terms(self) -> str:
        return self.match.terms.line()

    @property
    def rows(self) -> list[tuple[str, ...]] | None:
        return self.match.grid.rows if self.match.grid else None

    @property
    def alphabet(self) -> Alphabet | None:
        return self.match.grid.alphabet if self.match.grid else None

    @property
    def game_id(self) -> int | None:
        return self.match.own.game_id if self.match.own else None

    @property
    def ranking_rule(self) -> str:
        return self.match.ranking.rule

    @property
    def guess_note(self) -> str:
        return guess_note(self.match.standings)

    @property
    def verdict(self) -> str:
        return verdict_on(self.match.standings) if self.match.stage is Stage.OVER else ""


class ScoresView(Reply):
    """All that a word or a newcomer changes. It is everyone's, so no standing says `you`."""

    time_left_ms: int
    standings: list[StandingView]


@lru_cache(maxsize=64)
def standings_in(reading: MatchReading) -> list[StandingView]:
    return [StandingView(standing) for standing in reading.results.standings]
