"""Whether ordinary games have gone better since a skill was first drilled."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from wordstats.model import Game
from wordstats.rules.skills import Skill
from wordstats.rules.terms import OVER
from wordstats.statistics.coaching.history import latest_games
from wordstats.statistics.coaching.measures import Tally, tally

_FEWEST_CHANCES = 8
_CLEAR = 2.3  # Standard errors. More than two, since the finds of one game go together.


class SinceDrill(NamedTuple):
    skill: Skill
    drills: int
    before: Tally
    since: Tally

    @property
    def change(self) -> str:
        before, since = self.before, self.since
        if since.rate is None:
            return "play a game to see"
        if before.rate is None:
            return "nothing to compare"
        if min(before.chances, since.chances) < _FEWEST_CHANCES:
            return "too soon to say"
        pooled = (before.found + since.found) / (before.chances + since.chances)
        error = sqrt(pooled * (1 - pooled) * (1 / before.chances + 1 / since.chances))
        if abs(since.rate - before.rate) <= _CLEAR * error:
            return "no clear change"
        return "better" if since.rate > before.rate else "worse"


def since_drills(
    session: Session, player_id: int, ordinary: Sequence[ColumnElement[bool]]
) -> list[SinceDrill]:
    """`ordinary` picks the games to compare. Every drill in which a word was found counts."""
    done = Game.player_id == player_id, Game.state.in_(OVER), Game.word_count > 0
    drills = select(Game.drill, func.count(), func.min(Game.started_at))
    rows = session.execute(drills.where(*done, Game.drill.in_(list(Skill))).group_by(Game.drill))
    changes = []
    for name, count, first in sorted(rows.all()):
        skill = Skill.named(name or "")
        before, since = (
            tally([game.evidence for game in latest_games(session, *ordinary, when)], skill)
            for when in (Game.started_at <= first, Game.started_at > first)
        )
        changes.append(SinceDrill(skill, count, before, since))
    return changes
