"""Who is looking at a game, and so which words suit them."""

from sqlalchemy.orm import Session

from wordstats.model import Game, Player


def viewer_of(session: Session, game: Game, viewer_id: int | None) -> Player:
    """By default, whoever played it."""
    return (session.get(Player, viewer_id) if viewer_id else None) or game.player


def vocabulary_for(game: Game, viewer: Player) -> str:
    """An adult who looks back on a child's game gets an adult's words."""
    return game.vocabulary_now if viewer is game.player else viewer.vocabulary
