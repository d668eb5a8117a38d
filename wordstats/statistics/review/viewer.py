"""Who is looking at a game, and so which words suit them."""

from sqlalchemy.orm import Session

from wordstats.model import Game, Player
from wordstats.rules.settings import ADULT, CHILD


def viewer_of(session: Session, game: Game, viewer_id: int | None) -> Player:
    """By default, whoever played it."""
    return (session.get(Player, viewer_id) if viewer_id else None) or game.player


def vocabulary_for(game: Game, viewer: Player) -> str:
    played_as_a_child = viewer is game.player and game.vocabulary == CHILD
    return CHILD if played_as_a_child or viewer.settings.vocabulary == CHILD else ADULT
