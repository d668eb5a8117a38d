"""Boards dealt for no game in particular: for paper, or as a sample."""

from collections.abc import Iterator
from typing import NamedTuple

from wordstats.household.household import random_seed
from wordstats.lexicon.lexicon import Lexicon
from wordstats.model import Board
from wordstats.play.word_game.request import check_seed
from wordstats.rules.checks import check_number
from wordstats.rules.grid import Grid
from wordstats.rules.settings import LANGUAGE_NAMES, Settings
from wordstats.rules.share_code import SharedBoard, encode

COUNTS = range(1, 100_001)


class DealtBoard(NamedTuple):
    grid: Grid
    words: list[str]  # The common ones, longest first.
    long_word: str | None
    code: str | None  # Only boards of a bundled language have one.


def deal_boards(
    settings: Settings,
    lexicon: Lexicon,
    count: int = 1,
    seed: str | None = None,
    *,
    is_own_list: bool = False,
) -> Iterator[DealtBoard]:
    """The boards of a game with this seed and these settings: its first, then its re-rolls."""
    check_number("The count", count, COUNTS)
    check_seed(seed)
    seed = random_seed() if seed is None else seed
    for number in range(count):
        board = Board.deal(settings, lexicon, seed, number)
        challenge = SharedBoard(
            board.grid,
            settings.minutes,
            settings.min_length,
            board.type,
            settings.scoring,
            settings.clock,
            settings.dictionary,
            is_for_child=board.is_for_child,
        )
        code = (
            encode(challenge) if settings.dictionary in LANGUAGE_NAMES and not is_own_list else None
        )
        yield DealtBoard(board.grid, board.common_words, board.long_word, code)
