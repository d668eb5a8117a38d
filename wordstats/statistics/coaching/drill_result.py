"""How a drill went, beside the player's ordinary games."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from wordstats.model import Game
from wordstats.rules.skills import Skill
from wordstats.statistics.coaching.history import latest_games, one_game
from wordstats.statistics.coaching.measures import tally
from wordstats.statistics.coaching.sentences import TIPS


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
    found, chances = tally([evidence], skill)
    earlier = [each.evidence for each in latest_games(session, game.earlier())]
    usually_found, usual_chances = tally(earlier, skill)
    rate = found / chances if chances else None
    usual = usually_found / usual_chances if usual_chances else None
    sentence = f"{found} of {chances} {TIPS[skill].chances}"
    sentence += "." if rate is None else f": {rate:.0%}."
    if usual is not None:
        sentence += f" Your usual rate is {usual:.0%}."
    return DrillResult(skill, found, chances, rate, usual, sentence)
