"""Boards dealt for no game in particular: for paper, or as a sample."""

from collections.abc import Collection, Iterator
from itertools import count as counting
from itertools import islice
from typing import NamedTuple

from wordstats.engine.plain_sight import in_plain_sight, turned_to_hide
from wordstats.household.household import random_seed
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.lexicon import Lexicon
from wordstats.model import Board
from wordstats.play.word_game.request import check_seed
from wordstats.rules.checks import check_number
from wordstats.rules.grid import Grid
from wordstats.rules.settings import LANGUAGE_NAMES, Settings
from wordstats.rules.share_code import SharedBoard, encode

COUNTS = range(1, 100_001)
_MOST_PASSED_OVER = 3  # In a row, since some weights would give no other board.


class DealtBoard(NamedTuple):
    grid: Grid
    words: list[str]  # The common ones, longest first.
    long_word: str | None
    code: str | None  # Only boards of a bundled language have one.


def unwanted_in(words: Dictionary) -> frozenset[str]:
    """What a board for a class should not spell by chance."""
    from wordstats.lexicon.obscenity import rude_words

    return rude_words() if words.is_english else words.unfit.offensive


def deal_boards(
    settings: Settings,
    lexicon: Lexicon,
    count: int = 1,
    seed: str | None = None,
    *,
    is_own_list: bool = False,
    unwanted: Collection[str] = (),
) -> Iterator[DealtBoard]:
    """The boards of a game with this seed and these settings: its first, then its re-rolls.
    One on which an unwanted word is in plain sight is turned, or failing that passed over."""
    check_number("The count", count, COUNTS)
    check_seed(seed)
    seed = random_seed() if seed is None else seed
    boards = (Board.deal(settings, lexicon, seed, number) for number in counting())
    for _ in range(count):
        for board in islice(boards, 1 + _MOST_PASSED_OVER):
            grid = turned_to_hide(board.grid, unwanted)
            if not in_plain_sight(grid, unwanted):
                break
        challenge = SharedBoard(
            grid,
            settings.minutes,
            settings.min_length,
            board.type,
            settings.scoring,
            settings.clock,
            settings.dictionary,
        )
        code = (
            encode(challenge) if settings.dictionary in LANGUAGE_NAMES and not is_own_list else None
        )
        yield DealtBoard(grid, board.common_words, board.long_word, code)
