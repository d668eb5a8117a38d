"""The one piece of advice after a game."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Game
from wordstats.rules.skills import Skill
from wordstats.statistics.coaching.history import latest_games, one_game
from wordstats.statistics.coaching.lessons import best_lesson
from wordstats.statistics.coaching.sentences import TIPS, lesson_sentence


class Advice(NamedTuple):
    skill: Skill  # Also the name of its drill.
    headline: str
    sentence: str  # It names the points and the examples.
    points: int  # What it would have been worth in this game.
    words: list[str]  # The examples, which are missed words of this game.
    is_habit: bool  # Whether the player's recent games make the gap sure.


def advice_for(session: Session, game: Game, dictionary: Dictionary) -> Advice | None:
    """It rests on this game and earlier ones, so it reads the same whenever it is looked up.

    None if the player had no fair go at a board, or left nothing to gain.
    """
    so_far = Game.player_id == game.player_id, Game.started_at <= game.started_at
    recent = latest_games(session, *so_far, game.earlier() | (Game.id == game.id))
    is_among_them = recent and recent[-1].id == game.id
    evidence = recent[-1].evidence if is_among_them else one_game(session, game)
    lesson = evidence and best_lesson(evidence, [each.evidence for each in recent], len)
    if not evidence or not lesson:
        return None
    return Advice(
        lesson.skill,
        TIPS[lesson.skill].headline,
        lesson_sentence(lesson, evidence, dictionary.spelling),
        lesson.points,
        [target.word for target in lesson.examples],
        is_habit=lesson.habit is not None,
    )
