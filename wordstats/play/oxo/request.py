"""Whom a player wants to play at Noughts and Crosses, and with which mark."""

from dataclasses import dataclass

from wordstats.common.errors import InputError, level_without_computer
from wordstats.common.notices import leave_out
from wordstats.engine.oxo import Level
from wordstats.model.oxo import Occupant, OxoGame, OxoSeat
from wordstats.play.word_game.request import check_seed
from wordstats.rules.checks import check_choice
from wordstats.rules.names import name_key
from wordstats.rules.oxo import Mark
from wordstats.rules.rivals import COMPUTER

GUEST = "guest"


@dataclass(frozen=True)
class OxoRequest:
    """Checked when it is made. With no opponent, it is a guest: at the keyboard, or by a link."""

    opponent: str | None = None
    level: str | None = None
    mark: str | None = None
    seed: str | None = None
    by_link: bool = False
    # By link, a game is carried on only if nobody has taken its other seat, unless this is set.
    await_same_guest: bool = False
    opponent_id: int | None = None  # A profile, where a name could be either of two players'.

    def __post_init__(self) -> None:
        check_seed(self.seed)
        if self.mark is not None:
            check_choice("The mark", self.mark.lower(), ["x", "o"])
        if self.by_link and (self.opponent is not None or self.opponent_id):
            raise InputError("Whoever opens the link is the opponent.", leave_out("opponent"))
        if self.occupant is not Occupant.COMPUTER and self.level is not None:
            raise level_without_computer()
        if self.level is not None:
            check_choice("The level", self.level.lower(), list(Level))

    @property
    def occupant(self) -> Occupant:
        """Who takes the other seat."""
        if self.opponent is not None and name_key(self.opponent) == COMPUTER:
            return Occupant.COMPUTER
        return Occupant.REMOTE if self.by_link else Occupant.PERSON

    @property
    def computer_level(self) -> Level | None:
        wanted = self.occupant is Occupant.COMPUTER
        return Level((self.level or Level.MEDIUM).lower()) if wanted else None

    @property
    def own_mark(self) -> Mark:
        return Mark((self.mark or Mark.X).upper())

    def misfits(self, game: OxoGame, player_id: int) -> list[str]:
        """The options that this game was not begun with."""
        own = game.seat_of(player_id)
        assert own
        other = game.seat(own.mark.other)
        misfits = []
        if (self.opponent is not None or self.opponent_id) and not self._is_against(other):
            misfits.append("opponent")
        if self.level is not None and other.level is not self.computer_level:
            misfits.append("level")
        if self.mark is not None and own.mark is not self.own_mark:
            misfits.append("mark")
        if self.seed not in (None, game.seed):
            misfits.append("seed")
        return misfits

    def could_have_begun(self, game: OxoGame, player_id: int) -> bool:
        """Here an option that is left out stands for its default."""
        own = game.seat_of(player_id)
        if own is None or own.occupant is not Occupant.PERSON or self.misfits(game, player_id):
            return False
        other = game.seat(own.mark.other)
        if self.by_link and other.is_taken and not self.await_same_guest:
            return False
        return self._is_against(other) and other.level is self.computer_level

    def _is_against(self, seat: OxoSeat) -> bool:
        if seat.occupant is not self.occupant:
            return False
        if self.occupant is not Occupant.PERSON:
            return True
        if self.opponent_id:
            return seat.player_id == self.opponent_id
        return self.opponent is None and seat.player_id is None
