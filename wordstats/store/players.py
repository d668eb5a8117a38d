"""Finding players."""

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from wordstats.common.errors import NotFoundError
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.common.text import listed
from wordstats.model import Player
from wordstats.rules.names import clean_name, name_key
from wordstats.store.database import row_with_id


def all_players(session: Session, *conditions: ColumnElement[bool]) -> list[Player]:
    return sorted(
        session.scalars(select(Player).where(*conditions)), key=lambda player: player.name_key
    )


def find_player(session: Session, name: str) -> Player | None:
    # The key that another version of Python stored may differ, if the name has a new letter.
    is_exact = Player.name == clean_name(name)
    found = select(Player).where(is_exact | (Player.name_key == name_key(name)))
    return session.scalar(found.order_by(is_exact.desc()).limit(1))


def player_named(session: Session, name: str) -> Player:
    if player := find_player(session, name):
        return player
    names = [player.name for player in all_players(session)]
    known = f"The players are: {listed(names)}." if names else "There are no players yet."
    name = clean_name(name)
    raise NotFoundError(
        f"There is no player called {name}. {known}", Remedy(Step.ADD_PLAYER, name=name)
    )


def player_with_id(session: Session, player_id: int) -> Player:
    return row_with_id(
        session, Player, player_id, Notice("That player has been removed. Choose another.")
    )


def current_player(session: Session) -> Player | None:
    chosen = select(Player).where(Player.chosen_order.is_not(None))
    return session.scalar(chosen.order_by(Player.chosen_order.desc()).limit(1))


def make_current(session: Session, player: Player) -> None:
    player.chosen_order = (session.scalar(select(func.max(Player.chosen_order))) or 0) + 1
