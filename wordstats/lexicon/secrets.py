"""Words to guess, and how hard each one is."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from wordstats.lexicon import english
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.english import EnglishWord, WordFlag
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.letters import fold
from wordstats.rules.settings import ADULT, CHILD

DIFFICULTIES = EASY, MEDIUM, HARD = ("easy", "medium", "hard")

_SECRET_FLAGS = {ADULT: WordFlag.SECRET, CHILD: WordFlag.CHILD_SECRET}
_BY_FREQUENCY = "etaoinshrdlcumwfgypbvkjxqz"
_FAMILIAR_LEVEL = 20
_COST_OF_BEING_UNFAMILIAR = 7  # In misses.
_EASY_UP_TO, _HARD_FROM = 11, 18
_CHILDS_EASY_UP_TO, _CHILDS_HARD_FROM = 15, 17
_CHILDS_EASY_LENGTH = 6


def frequency_misses(word: str) -> int:
    return _misses(fold(word), _BY_FREQUENCY)


def _misses(word: str, by_frequency: str) -> int:
    """The misses made by someone who guesses letters from the commonest down."""
    ranks = {by_frequency.index(letter) for letter in word if letter in by_frequency}
    return max(ranks, default=-1) + 1 - len(ranks)


def difficulty_of(word: str, vocabulary: str = ADULT, entry: EnglishWord | None = None) -> str:
    """A word with no `entry` is from the player's own list, and so is taken to be well known."""
    effort = frequency_misses(word)
    if vocabulary == CHILD:
        is_easy = effort <= _CHILDS_EASY_UP_TO and len(word) <= _CHILDS_EASY_LENGTH
        return EASY if is_easy else HARD if effort >= _CHILDS_HARD_FROM else MEDIUM
    if entry is None or entry.is_for_children:
        if effort <= _EASY_UP_TO:
            return EASY
    elif entry.level > _FAMILIAR_LEVEL:
        effort += _COST_OF_BEING_UNFAMILIAR
    return HARD if effort >= _HARD_FROM else MEDIUM


@cache
def english_secrets(compiled: Cache, vocabulary: str = ADULT) -> dict[str, list[str]]:
    """The secrets of each difficulty."""

    def build() -> bytes:
        secrets: dict[str, list[str]] = {difficulty: [] for difficulty in DIFFICULTIES}
        for entry in english.entries():
            if _SECRET_FLAGS[vocabulary] in entry.flags:
                secrets[difficulty_of(entry.word, vocabulary, entry)].append(entry.word)
        return "\n".join(map(" ".join, secrets.values())).encode()

    lines = compiled.compiled(f"{vocabulary}-secrets", english.WORDS_FILE.read_bytes(), build)
    return dict(zip(DIFFICULTIES, map(str.split, bytes(lines).decode().splitlines()), strict=True))


@cache
def language_secrets(compiled: Cache, name: str, vocabulary: str) -> dict[str, list[str]]:
    """A ready-made language's, as they are written. Each difficulty has a third of them."""
    from wordstats.lexicon.ready_made import ReadyMade

    language = ReadyMade(name, compiled)

    def build() -> bytes:
        entries = list(language.flagged(_SECRET_FLAGS[vocabulary]))
        by_frequency = _by_frequency(entry.word for entry in entries)
        entries.sort(
            key=lambda entry: (
                _misses(entry.word, by_frequency)
                + _COST_OF_BEING_UNFAMILIAR * (entry.level > _FAMILIAR_LEVEL)
            )
        )
        return " ".join(entry.spelling for entry in entries).encode()

    return _in_thirds(str(language.compiled(f"{vocabulary}-secrets", build), "utf-8").split())


def by_difficulty(secrets: Iterable[str], alphabet: Alphabet) -> dict[str, list[str]]:
    """Of a player's own words in another language, judged by how common its letters are in them."""
    folded = {secret: alphabet.fold(secret) for secret in secrets}
    by_frequency = _by_frequency(folded.values())
    return _in_thirds(sorted(folded, key=lambda secret: _misses(folded[secret], by_frequency)))


def _by_frequency(words: Iterable[str]) -> str:
    return "".join(letter for letter, _ in Counter("".join(words)).most_common())


def _in_thirds(secrets: list[str]) -> dict[str, list[str]]:
    parts = len(DIFFICULTIES)
    return {
        difficulty: secrets[part * len(secrets) // parts : (part + 1) * len(secrets) // parts]
        for part, difficulty in enumerate(DIFFICULTIES)
    }
