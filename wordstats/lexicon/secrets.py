"""Words to guess, and how hard each one is."""

from functools import cache

from wordstats.lexicon import english
from wordstats.lexicon.cache import Cache
from wordstats.rules.letters import fold

DIFFICULTIES = ("easy", "medium", "hard")

_BY_FREQUENCY = "etaoinshrdlcumwfgypbvkjxqz"
_FAMILIAR_LEVEL = 20
_COST_OF_BEING_UNFAMILIAR = 7  # In misses.
_EASY_UP_TO, _HARD_FROM = 11, 18


def frequency_misses(word: str) -> int:
    """The misses made by someone who guesses letters from the commonest down."""
    ranks = {_BY_FREQUENCY.index(letter) for letter in fold(word) if letter in _BY_FREQUENCY}
    return max(ranks, default=-1) + 1 - len(ranks)


def difficulty_of(word: str, level: int = _FAMILIAR_LEVEL) -> str:
    unfamiliar = level > _FAMILIAR_LEVEL
    effort = frequency_misses(word) + unfamiliar * _COST_OF_BEING_UNFAMILIAR
    if effort >= _HARD_FROM:
        return "hard"
    return "easy" if effort <= _EASY_UP_TO and not unfamiliar else "medium"


@cache
def english_secrets(compiled: Cache, difficulty: str) -> list[str]:
    def build() -> bytes:
        fit = (entry for entry in english.entries() if "s" in entry.marks)
        return " ".join(
            e.word for e in fit if difficulty_of(e.word, e.level) == difficulty
        ).encode()

    words = compiled.compiled(f"{difficulty}-secrets", english.WORDS_FILE.read_bytes(), build)
    return bytes(words).decode().split()
