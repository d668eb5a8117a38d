"""What a player asks of one game, beyond their settings."""

import datetime
from collections.abc import Container
from dataclasses import dataclass, replace

from wordstats.common.errors import InputError, level_without_computer
from wordstats.common.notices import Remedy, Step, leave_out
from wordstats.common.text import is_printable
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Game
from wordstats.model.sharing import code_of
from wordstats.play.word_game.daily import SEED_PREFIX
from wordstats.rules import share_code
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.checks import check_choice
from wordstats.rules.grid import Grid
from wordstats.rules.languages import alphabet_able_to_play
from wordstats.rules.notation import parse_grid
from wordstats.rules.rivals import COMPUTER, EVEN, LEVELS
from wordstats.rules.settings import CHILD, DEFAULT_SETTINGS, Settings
from wordstats.rules.skills import WEAKEST, Skill
from wordstats.rules.terms import Mode

MAX_SEED_LENGTH = 200

# What sets part of a game by itself, and the only options that can go with it.
_WHO = {"vocabulary", "vs", "level"}
_SETS_THE_GAME = {
    "daily": ("The daily board sets the tiles and the rules.", {"date", *_WHO}),
    "date": ("The daily board sets the tiles and the rules.", {"daily", *_WHO}),
    "code": ("A code sets the tiles and the rules.", _WHO),
}
_CHOICES = ("vocabulary", "scoring", "clock", "deal")
_RACE_TAKES = {"vs", "vocabulary", "daily", "date"}
# An option, those that it rules out, and why.
_CLASHES = (
    ("practice", {"board", "deal"}, "Practice makes its own board."),
    ("words", {"board", "deal"}, "A list makes its own board."),
    (
        "drill",
        {"board", "practice", "words", "untimed", "deal", "clock"},
        "A drill makes its own game.",
    ),
    ("vs", {"untimed", "practice", "words", "drill"}, "A rival plays an ordinary, timed game."),
)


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
    words: Dictionary | None = None  # A list to hide, with or without `practice`.
    vocabulary: str | None = None
    scoring: str | None = None
    clock: str | None = None
    deal: str | None = None
    date: datetime.date | None = None  # An earlier day's daily board.
    drill: str | None = None  # A skill, or WEAKEST.
    vs: str | None = None  # The computer, or a player to race.
    level: str | None = None  # The computer's.

    def __post_init__(self) -> None:
        self._check_options_agree()
        if self.untimed and self.minutes is not None:
            raise InputError(
                "An untimed game has no minutes.", Remedy(Step.CHOOSE_ONE, ("minutes", "untimed"))
            )
        if self.untimed and self.clock is not None:
            raise InputError("An untimed game has no clock.", leave_out("clock"))
        if self.drill not in (None, WEAKEST):
            Skill.named(self.drill or "")
        if self.level is not None:
            check_choice("The level", self.level.lower(), LEVELS)
            if not self.is_against_the_computer:
                raise level_without_computer()
        if self.words and not self.words.word_list:
            raise InputError("Only a list of your own can be hidden.", leave_out("words"))
        check_seed(self.seed)
        if self.code is not None:
            share_code.decode(self.code)
        self.applied_to(DEFAULT_SETTINGS, alphabet_able_to_play(self.board or ""))

    def _check_options_agree(self) -> None:
        def refuse_any(options: Container[str], why: str) -> None:
            if unwanted := [option for option in self.asked if option in options]:
                raise InputError(why, leave_out(*unwanted))

        asked = set(self.asked)
        for option, (why, allowed) in _SETS_THE_GAME.items():
            if option in asked:
                refuse_any(asked - allowed - {option}, why)
        for option, ruled_out, why in _CLASHES:
            if option in asked:
                refuse_any(ruled_out, why)
        if self.raced_player is not None:
            refuse_any(asked - _RACE_TAKES, "A race takes the other player's board and rules.")

    @property
    def is_daily(self) -> bool:
        return self.daily or self.date is not None

    @property
    def is_against_the_computer(self) -> bool:
        return self.vs is not None and self.vs.strip().lower() == COMPUTER

    @property
    def raced_player(self) -> str | None:
        return None if self.is_against_the_computer else self.vs

    @property
    def computers_level(self) -> str | None:
        return (self.level or EVEN).lower() if self.is_against_the_computer else None

    @property
    def childs_vocabulary(self) -> str | None:
        """If one was asked for. It lasts through playing again, which an adult's must not."""
        return CHILD if (self.vocabulary or "").lower() == CHILD else None

    @property
    def asked(self) -> list[str]:
        """The options that were given."""
        return [name for name, value in vars(self).items() if value or value == ""]

    def again(self) -> "GameRequest":
        """Another game like this one, on a new board."""
        new_board = replace(self, seed=None, board=None, code=None, daily=False, date=None)
        return replace(new_board, vocabulary=self.childs_vocabulary)

    def misfits(self, game: Game) -> list[str]:
        """The options that this game was not begun with."""
        settings, grid = self.applied_to(DEFAULT_SETTINGS, game.board.grid.alphabet)
        fits = {
            "minutes": self.minutes == game.minutes,
            "size": self.size == game.size,
            "seed": self.seed == game.seed,
            "board": grid == game.boards[0].grid,
            "untimed": not game.terms.is_timed,
            "daily": game.daily_on is not None,
            "date": self.date == game.daily_on,
            "code": self.code is not None and _is_the_code_of(game, self.code),
            "practice": game.mode is Mode.PRACTICE,
            "dictionary": self.dictionary is not None and self.dictionary.name == game.dictionary,
            "words": self.words is not None and self.words.name == game.practice_list,
            "drill": game.drill is not None and self.drill in (WEAKEST, game.drill),
            "vs": bool(game.rival_level if self.is_against_the_computer else game.rival_uuid),
            "level": self.computers_level == game.rival_level,
        }
        fits |= {name: getattr(settings, name) == getattr(game, name) for name in _CHOICES}
        fits["vocabulary"] = settings.vocabulary == game.vocabulary_now
        return [option for option in self.asked if not fits[option]]

    def applied_to(self, settings: Settings, alphabet: Alphabet) -> tuple[Settings, Grid | None]:
        """The settings for this one game, and its board if one was given."""
        settings = settings.updated(
            {name: getattr(self, name) for name in ("minutes", "size", *_CHOICES)}
        )
        if self.board is None:
            return settings, None
        grid = parse_grid(self.board, square=True, alphabet=alphabet)
        if self.size not in (None, grid.columns):
            raise InputError(
                f"That board is {grid.columns} tiles a side, not {self.size}.", leave_out("size")
            )
        return settings.changed(size=grid.columns), grid


def _is_the_code_of(game: Game, code: str) -> bool:
    """A code from an earlier release does not say what its board was dealt for."""
    asked = replace(
        share_code.decode(code), daily_on=game.daily_on, is_for_child=game.boards[0].is_for_child
    )
    return code_of(game) == share_code.encode(asked)


def check_seed(seed: str | None) -> None:
    if seed is not None and seed.startswith(SEED_PREFIX):
        raise InputError(
            f"Seeds that start with {SEED_PREFIX} are kept for the daily board. Choose another."
        )
    if seed is not None and (len(seed) > MAX_SEED_LENGTH or not is_printable(seed)):
        raise InputError(f"A seed is printable text of up to {MAX_SEED_LENGTH} characters.")
