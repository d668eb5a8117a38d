"""Remembering what was deleted. Each is called just before the rows go."""

from sqlalchemy.orm import Session

from wordstats.model import Game, Player
from wordstats.model.word_list import ListName


def remember_player(session: Session, player: Player) -> None: ...


def remember_merge(session: Session, old: Player, kept: Player) -> None: ...


def remember_game(session: Session, game: Game) -> None: ...


def remember_list(session: Session, name: ListName) -> None: ...
