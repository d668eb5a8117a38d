"""What a player asks of one game, beyond their settings."""

from dataclasses import dataclass, replace
from datetime import date

from wordstats.errors import InputError
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Game
from wordstats.notices import Remedy, Step, leave_out
from wordstats.rules import share_code
from wordstats.rules.grid import Grid
from wordstats.rules.letters import EXTRA_LETTERS
from wordstats.rules.notation import parse_grid
from wordstats.rules.settings import DEFAULT_SETTINGS, Settings
from wordstats.rules.terms import Mode
from wordstats.text import is_printable

MAX_SEED_LENGTH = 200
_DAILY = "daily/"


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
    practice: bool = False
    dictionary: Dictionary | None = None
    words: Dictionary | None = None  # To practise, in place of the player's missed words.

    def __post_init__(self) -> None:
        for fixed, what in (("daily", "The daily board"), ("code", "A code")):
            others = [option for option in self.asked if option != fixed]
            if fixed in self.asked and others:
                raise InputError(f"{what} sets the tiles and the rules.", leave_out(*others))
        if self.untimed and self.minutes is not None:
            raise InputError(
                "An untimed game has no minutes.", Remedy(Step.CHOOSE_ONE, ("minutes", "untimed"))
            )
        if self.practice and self.board is not None:
            raise InputError("Practice makes its own board.", leave_out("board"))
        if self.words and not self.words.word_list:
            raise InputError("Only a list of your own can be hidden.", leave_out("words"))
        if self.words and not self.practice:
            raise InputError("A list is hidden for practice.", Remedy(Step.ADD, ("practice",)))
        check_seed(self.seed)
        if self.code is not None:
            share_code.decode(self.code)
        self.applied_to(DEFAULT_SETTINGS, EXTRA_LETTERS)

    @property
    def asked(self) -> list[str]:
        """The options that were given."""
        return [name for name, value in vars(self).items() if value or value == ""]

    def again(self) -> "GameRequest":
        """Another game like this one, on a new board."""
        return replace(self, seed=None, board=None, code=None, daily=False)

    def misfits(self, game: Game) -> list[str]:
        """The options that this game was not begun with."""
        _, grid = self.applied_to(DEFAULT_SETTINGS, EXTRA_LETTERS)
        fits = {
            "minutes": self.minutes == game.minutes,
            "size": self.size == game.size,
            "seed": self.seed == game.seed,
            "board": grid == game.boards[0].grid,
            "untimed": not game.terms.is_timed,
            "daily": game.mode is Mode.DAILY,
            "code": self.code == game.code,
            "practice": game.mode is Mode.PRACTICE,
            "dictionary": self.dictionary is not None and self.dictionary.name == game.dictionary,
            "words": game.mode is Mode.PRACTICE,
        }
        return [option for option in self.asked if not fits[option]]

    def applied_to(self, settings: Settings, own_letters: str) -> tuple[Settings, Grid | None]:
        """The settings for this one game, and its board if one was given."""
        settings = settings.changed(minutes=self.minutes, size=self.size)
        if self.board is None:
            return settings, None
        grid = parse_grid(self.board, square=True, own_letters=own_letters)
        if self.size not in (None, grid.columns):
            raise InputError(
                f"That board is {grid.columns} tiles a side, not {self.size}.", leave_out("size")
            )
        return settings.changed(size=grid.columns), grid


def daily_seed(day: date) -> str:
    return f"{_DAILY}{day}"


def check_seed(seed: str | None) -> None:
    if seed is not None and seed.startswith(_DAILY):
        raise InputError(
            f"Seeds that start with {_DAILY} are kept for the daily board. Choose another."
        )
    if seed is not None and (len(seed) > MAX_SEED_LENGTH or not is_printable(seed)):
        raise InputError(f"A seed is printable text of up to {MAX_SEED_LENGTH} characters.")
