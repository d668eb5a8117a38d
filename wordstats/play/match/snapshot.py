"""A match as one viewer may see it."""

from dataclasses import dataclass
from enum import StrEnum

from wordstats.notices import Notice
from wordstats.play.handle import Action
from wordstats.rules.match import Standing
from wordstats.rules.terms import Terms


class Stage(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"


@dataclass(frozen=True)
class MatchSnapshot:
    """Scores are live, but it holds no word until the match is over."""

    id: int
    host: str
    stage: Stage
    terms: Terms
    time_left_ms: int
    standings: list[Standing]
    own: Standing | None  # The viewer's, if they have joined.
    rematch_id: int | None
    may: tuple[Action, ...]
    notices: tuple[Notice, ...]
