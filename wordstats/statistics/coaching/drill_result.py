"""How a drill went, beside the player's ordinary games."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from wordstats.model import Game
from wordstats.rules.skills import Skill
from wordstats.statistics.coaching.history import latest_games, one_game
from wordstats.statistics.coaching.measures import tally
from wordstats.statistics.coaching.sentences import TIPS

# The share of these that is found grows with the clock, and a drill's is short.
_GROWS_WITH_TIME = (Skill.LONG_WORDS, Skill.EDGES)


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
