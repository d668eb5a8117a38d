"""Several players taking turns at one board, on one device."""

from sqlalchemy.orm import Mapped, foreign, mapped_column, relationship

from wordstats.model.base import Base
from wordstats.model.game import Game
from wordstats.rules.match import Ranking


class Round(Base):
    """The occasion. Each turn is its player's own game, which is sealed until the last is over."""

    __tablename__ = "rounds"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    ranking: Mapped[Ranking]
    next_id: Mapped[int | None]  # Another round with the same people.

    # In the order of play.
    games: Mapped[list[Game]] = relationship(
        primaryjoin=lambda: Round.id == foreign(Game.round_id), order_by=Game.id
    )

    @property
    def to_play(self) -> list[Game]:
        """The turn that is due, and then the others that are not over."""
        return [game for game in self.games if not game.state.is_over]
