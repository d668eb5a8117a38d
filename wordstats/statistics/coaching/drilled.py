"""How a drill went, and whether ordinary games have gone better since the skill was drilled."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from wordstats.model import Game
from wordstats.rules.skills import Skill
from wordstats.rules.terms import OVER
from wordstats.statistics.coaching.history import latest_games, one_game
from wordstats.statistics.coaching.measures import Tally, tally
from wordstats.statistics.coaching.sentences import TIPS

_FEWEST_CHANCES = 8
_CLEAR = 2.3  # Standard errors. More than two, since the finds of one game go together.

# The share of these that is found grows with the clock, and a drill's is short.
_GROWS_WITH_TIME = (Skill.LONG_WORDS, Skill.EDGES)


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


class DrillResult(NamedTuple):
    skill: Skill
    found: int
    chances: int
    rate: float | None
    usual_rate: float | None  # In the recent ordinary games before it.
    sentence: str


def drill_result(session: Session, game: Game, skill: Skill) -> DrillResult | None:
    """None if the player had no fair go at the board."""
    if (evidence := one_game(session, game)) is None:
        return None
    found, chances = counts = tally([evidence], skill)
    within_ms = game.time_used_ms if skill in _GROWS_WITH_TIME else None
    earlier = [each.evidence for each in latest_games(session, game.earlier())]
    rate, usual = counts.rate, tally(earlier, skill, within_ms).rate
    if rate is None:
        sentence = f"There were no {TIPS[skill].chances} to count."
    else:
        sentence = f"You got {found} of {chances} {TIPS[skill].chances}: {rate:.0%}."
    if usual is not None:
        sentence += f" Your usual rate{', in the same time,' * bool(within_ms)} is {usual:.0%}."
    return DrillResult(skill, found, chances, rate, usual, sentence)
