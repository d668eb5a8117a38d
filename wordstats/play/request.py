"""What a player asks of one game, beyond their settings."""

from dataclasses import dataclass
from datetime import date

from wordstats.errors import InputError
from wordstats.lexicon.lexicon import Lexicon
from wordstats.model import Board
from wordstats.rules import share_code
from wordstats.rules.game_terms import Mode
from wordstats.rules.grid import Grid
from wordstats.rules.notation import parse_grid
from wordstats.rules.settings import DEALS, DEFAULT_SETTINGS, GIVEN, Settings
from wordstats.text import is_printable, listed

MAX_SEED_LENGTH = 200


@dataclass(frozen=True)
class Plan:
    """All that is needed to set a game up."""

    settings: Settings
    seed: str
    mode: Mode = Mode.NORMAL
    timed: bool = True
    grid: Grid | None = None  # The first board, if it is not to be dealt.
    grid_type: str = GIVEN

    def first_board(self, lexicon: Lexicon) -> Board:
        if self.grid is None:
            return Board.deal(self.settings, lexicon, self.seed)
        board = Board(self.settings.size, self.grid_type, self.settings.weights)
        board.lay(self.grid, lexicon, self.settings.min_length)
        return board


@dataclass(frozen=True)
class GameRequest:
    """Checked when it is made, so a bad one is refused before anything is saved."""

    minutes: int | None = None
    size: int | None = None
    seed: str | None = None
    board: str | None = None
    untimed: bool = False
    daily: bool = False
    code: str | None = None

    def __post_init__(self) -> None:
        asked = [name for name, value in vars(self).items() if value or value == ""]
        for fixed in ("daily", "code"):
            if fixed in asked and (others := [f"--{name}" for name in asked if name != fixed]):
                raise InputError(
                    f"--{fixed} sets the board and the rules. Leave out {listed(others)}."
                )
        if self.untimed and self.minutes is not None:
            raise InputError("An untimed game has no minutes. Leave out --minutes or --untimed.")
        check_seed(self.seed)
        self.plan(DEFAULT_SETTINGS, date.min, "")

    def again(self) -> "GameRequest":
        """Another game like this one, on a new board."""
        return GameRequest(self.minutes, self.size, untimed=self.untimed)

    def plan(self, own_settings: Settings, today: date, random_seed: str) -> Plan:
        if self.daily:
            return Plan(DEFAULT_SETTINGS, daily_seed(today), Mode.DAILY)
        if self.code is not None:
            return _plan_challenge(share_code.decode(self.code), random_seed)
        settings = own_settings.changed(minutes=self.minutes, size=self.size)
        grid = None if self.board is None else parse_grid(self.board, square=True)
        if grid:
            if self.size not in (None, grid.columns):
                raise InputError(
                    f"That board is {grid.columns} tiles a side, not {self.size}. Leave out --size."
                )
            settings = settings.changed(size=grid.columns)
        seed = random_seed if self.seed is None else self.seed
        return Plan(settings, seed, timed=not self.untimed, grid=grid)


def daily_seed(day: date) -> str:
    return f"daily/{day}"


def check_seed(seed: str | None) -> None:
    if seed is not None and (len(seed) > MAX_SEED_LENGTH or not is_printable(seed)):
        raise InputError(f"A seed is printable text of up to {MAX_SEED_LENGTH} characters.")


def _plan_challenge(challenge: share_code.Challenge, seed: str) -> Plan:
    settings = DEFAULT_SETTINGS.changed(
        minutes=challenge.minutes,
        size=challenge.grid.columns,
        min_length=challenge.min_length,
        deal=challenge.board_type if challenge.board_type in DEALS else None,
    )
    timed = challenge.minutes is not None
    return Plan(settings, seed, Mode.CODE, timed, challenge.grid, challenge.board_type)
