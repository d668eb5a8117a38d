"""Whom a player wants to play at Noughts and Crosses, and with which mark."""

from dataclasses import dataclass

from wordstats.engine.oxo import Level
from wordstats.errors import InputError
from wordstats.model.oxo import Occupant, OxoGame
from wordstats.notices import Remedy, Step, leave_out
from wordstats.play.word_game.request import check_seed
from wordstats.rules.checks import check_choice
from wordstats.rules.names import name_key
from wordstats.rules.oxo import Mark

COMPUTER = "computer"
GUEST = "guest"


@dataclass(frozen=True)
class OxoRequest:
    """Checked when it is made. With no opponent, it is a guest: at the keyboard, or by a link."""

    opponent: str | None = None
    level: str | None = None
    mark: str | None = None
    seed: str | None = None
    by_link: bool = False

    def __post_init__(self) -> None:
        check_seed(self.seed)
        if self.mark is not None:
            check_choice("The mark", self.mark.lower(), ["x", "o"])
        if self.by_link and self.opponent is not None:
            raise InputError("Whoever opens the link is the opponent.", leave_out("opponent"))
        if self.occupant is not Occupant.COMPUTER and self.level is not None:
            raise InputError("Only the computer has a level.", Remedy(Step.PLAY_COMPUTER))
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

    def fits(self, game: OxoGame, player_id: int) -> bool:
        """Whether this request could have begun that game."""
        own = next(seat for seat in game.seats if seat.player_id == player_id)
        other = game.seat(own.mark.other)
        named = self.opponent is not None and self.occupant is Occupant.PERSON
        return (
            own.occupant is Occupant.PERSON
            and (other.occupant, other.level) == (self.occupant, self.computer_level)
            and (self.mark is None or own.mark is self.own_mark)
            and self.seed in (None, game.seed)
            and (
                self.by_link
                or (other.player and other.player.name_key)
                == (name_key(self.opponent or "") if named else None)
            )
        )
