"""A match as one viewer may see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordstats.common.notices import Notice
from wordstats.play.contest import ListFind
from wordstats.play.handle import Action
from wordstats.play.word_game.aids import ListStatus
from wordstats.rules.grid import Grid
from wordstats.rules.match import Find, Ranking, Stage, Standing
from wordstats.rules.terms import Terms


class PutOut(NamedTuple):
    player_id: int
    player: str


@dataclass(frozen=True)
class MatchSnapshot:
    """Scores are live, but it holds no word until the match is over."""

    id: int
    host: str  # Empty while it has none.
    title: str
    group: str | None  # The name of the group that it is for.
    stage: Stage
    terms: Terms
    ranking: Ranking
    time_left_ms: int
    standings: list[Standing]
    own: Standing | None  # The viewer's, if they have joined.
    called_off: bool  # It is over without having been played.
    grid: Grid | None  # Once it has begun.
    best_finds: list[Find]
    unfound: list[str]  # The longest common words that nobody found.
    list_board: ListStatus | None  # Its blanks, once it has begun.
    list_finds: Sequence[ListFind]
    put_out: list[PutOut]  # For whoever may put players out.
    is_put_out: bool
    own_game_id: int | None  # It stays theirs even if they are put out.
    rematch_id: int | None
    may: tuple[Action, ...]
    notices: tuple[Notice, ...]
