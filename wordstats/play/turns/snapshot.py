"""A round of turns as a front end may see it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from wordstats.common.notices import Notice
from wordstats.play.contest import Results
from wordstats.play.handle import Action
from wordstats.rules.match import Ranking


class TurnStatus(StrEnum):
    PLAYED = "has played"
    BEGUN = "has begun"
    WAITING = "still to play"


class RoundTurn(NamedTuple):
    player_id: int
    player: str
    game_id: int
    status: TurnStatus
    is_here: bool  # The viewer's device holds that profile.


@dataclass(frozen=True)
class RoundSnapshot:
    """It holds no word, tile or score until the last turn is over."""

    id: int
    terms: str  # The line that describes it.
    language: str | None  # That of its words.
    ranking: Ranking
    turns: list[RoundTurn]  # In the order of play.
    due: RoundTurn | None  # None once it is over.
    results: Results | None  # None until it is over, and if nobody played.
    may: tuple[Action, ...]
    notices: tuple[Notice, ...]
