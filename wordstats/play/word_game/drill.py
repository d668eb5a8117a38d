"""A drill: a short game on a board that is rich in one skill."""

from dataclasses import replace

from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.common.text import listed
from wordstats.engine.drills import enrich
from wordstats.model import Board, Game, Player
from wordstats.play.word_game.plan import Plan
from wordstats.rules.chance import Chance
from wordstats.rules.settings import FAIR, FIXED, PRACTICE
from wordstats.rules.skills import WEAKEST, Skill
from wordstats.rules.terms import Mode
from wordstats.statistics.coaching.history import latest_games
from wordstats.statistics.coaching.measures import measure

_MINUTES = 1
_MINUTES_WITH_A_LAST_ONE = 2


def for_drill(
    session: Session, player: Player, plan: Plan, asked: str, minutes: int | None = None
) -> Plan:
    """`asked` is a skill's name, or WEAKEST."""
    skills = [skill for skill in Skill if plan.dictionary.is_english or skill is not Skill.ENDINGS]
    skill = _weakest(session, player, skills) if asked == WEAKEST else Skill.named(asked)
    if skill not in skills:
        raise InputError(f"Endings are known only for English. Choose {listed(skills, 'or')}.")
    shortest = _MINUTES_WITH_A_LAST_ONE if skill is Skill.LAST_MINUTE else _MINUTES
    settings = plan.settings.changed(minutes=max(minutes or 0, shortest), clock=FIXED, deal=FAIR)
    chance = Chance(f"{plan.seed}/drill")

    def draw(vowel: bool) -> str:
        return settings.weights.draw(chance, plan.dictionary.alphabet, vowel=vowel)

    ordinary = Board.deal(settings, plan.lexicon, plan.seed).grid
    return replace(
        plan,
        settings=settings,
        mode=Mode.DRILL,
        drill=skill.value,
        grid=enrich(ordinary, skill, plan.lexicon, chance, draw),
        grid_type=PRACTICE,
    )


def _weakest(session: Session, player: Player, skills: list[Skill]) -> Skill:
    """With no game to go by, it is the first."""
    recent = latest_games(session, Game.player_id == player.id)
    measures = measure([game.evidence for game in recent])
    return max(skills, key=lambda skill: measures[skill].points_to_gain)
