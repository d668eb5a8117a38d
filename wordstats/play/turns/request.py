"""Whom a player wants to take turns with, and how they are to be ranked."""

from dataclasses import dataclass, field

from wordstats.common.errors import InputError
from wordstats.common.notices import Remedy, Step, leave_out
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.household.settings_form import FormRow, form_row
from wordstats.model.round import Round
from wordstats.play.contest import RANKING_ROW
from wordstats.play.word_game.request import GameRequest
from wordstats.rules.match import Ranking
from wordstats.rules.names import clean_name, name_key
from wordstats.rules.settings import SETTINGS

MAX_PLAYERS = 6
# What a word game may ask for, and a round may too. The rest are for one player alone.
_SHARED_OPTIONS = {"seed", "board", "code", "words", *SETTINGS}


@dataclass(frozen=True)
class RoundRequest:
    """Checked when it is made. Whoever asks goes first, and their settings fill in the rest."""

    others: tuple[str | int, ...] = ()  # By name or id, in the order of play.
    ranking: str | None = None
    game: GameRequest = field(default_factory=GameRequest)

    def __post_init__(self) -> None:
        Ranking.named(self.ranking)
        if len(self.others) >= MAX_PLAYERS:
            raise InputError(f"A round is for 2 to {MAX_PLAYERS} players. Name fewer.")
        keys = [name_key(name) for name in self.names]
        if twice := next((n for n in self.names if keys.count(name_key(n)) > 1), None):
            raise named_twice(clean_name(twice))
        if solo := [option for option in self.game.asked if option not in _SHARED_OPTIONS]:
            raise InputError("A round is one new board, against the clock.", leave_out(*solo))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(other for other in self.others if isinstance(other, str))

    def check_has_company(self) -> None:
        if not self.others:
            raise InputError("A round needs someone to play with.", Remedy(Step.ADD, ("others",)))

    def check_leaves_out(self, first: str) -> None:
        if name_key(first) in map(name_key, self.names):
            raise goes_first(first)

    def misfits(self, begun: Round) -> list[str]:
        """The options that this round was not begun with."""
        misfits = self.game.misfits(begun.games[0])
        players = {key for game in begun.games for key in (game.player.name_key, game.player_id)}
        if not {name_key(o) if isinstance(o, str) else o for o in self.others} <= players:
            misfits.append("others")
        if self.ranking is not None and Ranking.named(self.ranking) is not begun.ranking:
            misfits.append("ranking")
        return misfits


def goes_first(name: str) -> InputError:
    return InputError(f"{name} is in the round already, and goes first. Name the others.")


def named_twice(name: str) -> InputError:
    return InputError(f"{name} is named twice. Name each player once.")


def round_form(household: Household, first: Actor) -> list[FormRow]:
    """What whoever starts a round can choose, and what they get if they do not."""
    players = Players(household, first)
    settings = players.own().settings
    return [RANKING_ROW, *(form_row(players, SETTINGS[n], settings) for n in ("minutes", "size"))]
