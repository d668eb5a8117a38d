"""A board that hides words of a list, and what may be told of them."""

import json
import re
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from functools import lru_cache
from math import isqrt
from typing import Any, NamedTuple

from wordstats.common.errors import InputError
from wordstats.common.notices import Notice
from wordstats.common.text import is_printable
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.grid import Grid, Path
from wordstats.rules.settings import SETTINGS
from wordstats.rules.tracing import path_of

MOST_IN_A_RUN = 250  # Words.
_ANOTHER_WORD = "…"
_NO_RUN = "it is no run of a list's boards"


# An infants' list is made of these, and so is every clue.
_GLUE = frozenset(
    """the and but for not are was were has have had can you your they them their there she her his
    our its one all any out who what when where which that this with from into some than
    then""".split()  # noqa: SIM905
)


def list_key(title: str) -> str:
    """What a list is looked up by. A file's name keeps its capitals."""
    return title if title.startswith("./") else title.lower()


def _is_glue(word: str) -> bool:
    return len(word) <= 2 or word in _GLUE


class HiddenWord(NamedTuple):
    word: str  # Folded, as it is played.
    written: str  # With its accents and capitals.
    shown: str  # With its article or ending too, as in "die Lampe, -n".
    clue: str  # It may name the board's other words, so show `ListBoard.clue_for`.
    is_picked: bool = False  # From a hand-picked list, so anyone may see it.
    is_clue_picked: bool = False


class Blank(NamedTuple):
    length: int
    clue: str
    found: str | None  # The word, once it has been.
    start: str = ""  # Its first letters, if hints have told them.

    @property
    def line(self) -> str:
        if self.found:
            return f"{self.found} (found)"
        start = f", starting with {self.start}" if self.start else ""
        return f"{self.length} letters{start}: {self.clue}"


@dataclass(frozen=True)
class ListBoard:
    list_name: str  # As it is shown.
    number: int  # From 1.
    count: int  # Of the boards in its run.
    grid: Grid
    words: tuple[HiddenWord, ...]

    @property
    def title(self) -> str:
        which = f", board {self.number} of {self.count}" if self.count > 1 else ""
        return self.list_name + which

    @property
    def next_title(self) -> str | None:
        return f"Board {self.number + 1} of {self.count}" if self.number < self.count else None

    @property
    def folded_words(self) -> list[str]:
        return [hidden.word for hidden in self.words]

    def hidden(self, word: str) -> HiddenWord | None:
        return next((hidden for hidden in self.words if hidden.word == word), None)

    def path_of(self, hidden: HiddenWord) -> Path:
        return path_of(self.grid, hidden.word)

    def clue_for(self, hidden: HiddenWord, found: Container[str] = ()) -> str:
        """It gives away none of the board's words that are still to find. Everyday little words
        stay, since a sentence makes no sense without them."""
        secrets = {word for word in self.folded_words if word not in found and not _is_glue(word)}

        def masked(match: re.Match[str]) -> str:
            return _ANOTHER_WORD if self.grid.alphabet.fold(match[0]) in secrets else match[0]

        return re.sub(r"\w+", masked, hidden.clue)

    def blanks(self, found: Container[str] = ()) -> tuple[Blank, ...]:
        return tuple(
            Blank(
                len(hidden.word),
                self.clue_for(hidden, found),
                hidden.shown if hidden.word in found else None,
            )
            for hidden in self.words
        )


@dataclass(frozen=True)
class ListRun:
    """The boards that hide a list, less any that have been played. It keeps all that they need,
    so the list can be changed or removed."""

    digest: str  # The list's.
    size: int | None  # If one was asked for.
    boards: tuple[ListBoard, ...]
    left_out: tuple[str, ...]  # In sentences: the words that no board hides, and why.

    @property
    def board(self) -> ListBoard:
        return self.boards[0]

    @property
    def rest(self) -> "ListRun | None":
        return replace(self, boards=self.boards[1:]) if self.boards[1:] else None

    @property
    def notices(self) -> tuple[Notice, ...]:
        return tuple(map(Notice, self.left_out))

    def notes_for(self, may_show: Callable[[str], bool]) -> tuple[str, ...]:
        """What was left out, less any sentence that names a word which its reader may not see."""
        is_picked = self.board.words[0].is_picked
        return self.left_out if is_picked else tuple(filter(may_show, self.left_out))

    def named(self, name: str) -> "ListRun":
        """For a list that may have been renamed."""
        if name == list_key(self.board.list_name):
            return self
        return replace(self, boards=tuple(replace(b, list_name=name) for b in self.boards))

    def to_json(self) -> dict[str, Any]:
        return {
            "list": self.board.list_name,
            "digest": self.digest,
            "size": self.size,
            "alphabet": self.board.grid.alphabet.to_json(),
            "played": self.board.number - 1,
            "boards": [
                {"letters": " ".join(board.grid.tiles), "words": list(map(list, board.words))}
                for board in self.boards
            ],
            "left_out": list(self.left_out),
        }

    @staticmethod
    def from_json(values: Any) -> "ListRun":
        """From anything: ValueError means that it is no run."""
        try:
            return _run_from(values)
        except (KeyError, TypeError, InputError):
            raise ValueError(_NO_RUN) from None

    @property
    def text(self) -> str:
        """As it is stored."""
        return json.dumps(self.to_json(), ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    @lru_cache(maxsize=128)
    def from_text(text: str) -> "ListRun":
        return ListRun.from_json(json.loads(text))


def _run_from(values: Any) -> ListRun:
    name, played, size = _text(values["list"]), values["played"], values["size"]
    alphabet, count = Alphabet.from_json(values["alphabet"]), played + len(values["boards"])
    if type(played) is not int or not 0 <= played < count <= MOST_IN_A_RUN:
        raise ValueError(_NO_RUN)
    if size is not None:
        SETTINGS["size"].check(size)
    boards = []
    for number, board in enumerate(values["boards"], played + 1):
        tiles = tuple(_text(board["letters"]).split())
        SETTINGS["size"].check(columns := isqrt(len(tiles)))
        words = tuple(map(_hidden_word, board["words"]))
        if len(tiles) != columns**2 or not words:
            raise ValueError(_NO_RUN)
        if not all(alphabet.is_playable(hidden.word) for hidden in words):
            raise ValueError(_NO_RUN)
        boards.append(ListBoard(name, number, count, Grid(tiles, columns, alphabet), words))
    left_out = tuple(map(_text, values["left_out"]))
    return ListRun(_text(values["digest"]), size, tuple(boards), left_out)


def _hidden_word(fields: Any) -> HiddenWord:
    word, written, shown, clue, *flags = fields
    if any(type(flag) is not bool for flag in flags):
        raise ValueError(_NO_RUN)
    return HiddenWord(_text(word), _text(written), _text(shown), _text(clue), *flags)


def _text(value: object) -> str:
    if not isinstance(value, str) or not is_printable(value):
        raise ValueError(_NO_RUN)
    return value
