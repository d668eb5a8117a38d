"""Someone to play against who is not there: the computer, or another player's recorded game."""

from collections.abc import Iterable
from typing import NamedTuple

from wordstats.rules.scoring import Points

COMPUTER = "computer"
EVEN = "even"
LEVELS = ("easy", "medium", "hard", EVEN)


def outcome(player: str, score: int, rival: str, theirs: int) -> str:
    if score == theirs:
        return f"A draw with {rival}, at {score} each."
    if score > theirs:
        return f"{player} beat {rival}, {score} to {theirs}!"
    return f"{rival} won, {theirs} to {score}."


class TimedWord(NamedTuple):
    word: str
    at_ms: int


class RivalWords:
    """All that a rival will find, and when. It is settled before the game begins."""

    def __init__(self, words: Iterable[TimedWord]) -> None:
        self.words = list(words)

    @classmethod
    def parse(cls, text: str) -> "RivalWords":
        pairs = (entry.split("@") for entry in text.split())
        return cls(TimedWord(word, int(at_ms)) for word, at_ms in pairs)

    def __str__(self) -> str:
        return " ".join(f"{word}@{at_ms}" for word, at_ms in self.words)

    def score(self, worth: Points) -> int:
        return sum(worth(found.word) for found in self.words)

    def steps(self, worth: Points) -> list[tuple[int, int]]:
        """Each moment at which the score moves, and the score from then on."""
        score, steps = 0, []
        for word, at_ms in self.words:
            score += worth(word)
            steps.append((at_ms, score))
        return steps
