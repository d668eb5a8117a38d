"""The one piece of advice after a game."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Game
from wordstats.rules.settings import CHILD
from wordstats.rules.skills import Skill
from wordstats.statistics.coaching.evidence import Target
from wordstats.statistics.coaching.history import latest_games, one_game
from wordstats.statistics.coaching.lessons import best_lesson
from wordstats.statistics.coaching.sentences import TIPS, gentle_sentence, lesson_sentence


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
    is_ordinary = bool(recent) and recent[-1].id == game.id
    evidence = recent[-1].evidence if is_ordinary else one_game(session, game)
    if evidence is None:
        return None
    fit = [target for target in evidence.targets if _may_name(target, game, dictionary)]
    evidence = evidence._replace(targets=fit)
    history = [each.evidence for each in recent] if is_ordinary else []
    drilled = next((skill for skill in Skill if skill == game.drill), None)
    if (lesson := best_lesson(evidence, history, dictionary.rarity, drilled)) is None:
        return None
    if game.vocabulary == CHILD:
        lesson = lesson.only_its_examples()
        sentence = gentle_sentence(lesson, dictionary.spelling)
    else:
        sentence = lesson_sentence(lesson, evidence, dictionary.spelling)
    return Advice(
        lesson.skill,
        TIPS[lesson.skill].headline,
        sentence,
        lesson.points,
        [target.word for target in lesson.examples],
        is_habit=lesson.habit is not None,
    )


def _may_name(target: Target, game: Game, dictionary: Dictionary) -> bool:
    """A miss is named together with the found word that leads to it."""
    if target.found:
        return True
    lead = target.stem or target.sibling or ""
    return game.may_suggest(target.word, dictionary) and game.may_show(lead, dictionary)
