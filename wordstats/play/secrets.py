"""Where a guessing game's secret comes from."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from wordstats.errors import InputError
from wordstats.lexicon.secrets import DIFFICULTIES, difficulty_of, english_secrets
from wordstats.lexicon.word_file import WordFile
from wordstats.play.household import Household
from wordstats.play.request import check_seed
from wordstats.rules.chance import Chance
from wordstats.rules.guessing import Look, Puzzle, clean_secret
from wordstats.rules.settings import check_choice


@dataclass(frozen=True)
class Pool:
    """Secrets to draw from, each with its own definition if it has one."""

    definitions: Mapping[str, str | None] = field(repr=False)
    own_letters: str = ""

    def draw(self, times_played: Counter[str], chance: Chance) -> str:
        """None comes round again until all have had their turn."""
        fewest = min(times_played[secret] for secret in self.definitions)
        return chance.pick([word for word in self.definitions if times_played[word] == fewest])


@dataclass(frozen=True)
class GuessingRequest:
    """Checked when it is made, so a bad one is refused before anything is saved."""

    look: Look
    difficulty: str | None = None
    misses: int | None = None
    seed: str | None = None
    word: str | None = None
    own_pool: Pool | None = None

    def __post_init__(self) -> None:
        check_seed(self.seed)
        if self.difficulty is not None:
            check_choice("The difficulty", self.difficulty, DIFFICULTIES)
        if self.misses is not None and self.look is not Look.APPLES:
            raise InputError("The figure has six parts, so only Apples takes --misses.")
        self.puzzle("check" if self.word is None else self.word)

    def puzzle(self, secret: str) -> Puzzle:
        own_letters = self.own_pool.own_letters if self.own_pool else ""
        allowance = self.look.allowance if self.misses is None else self.misses
        return Puzzle(clean_secret(secret, own_letters), allowance, own_letters)

    def pool(self, household: Household) -> Pool:
        if self.own_pool is None:
            secrets = english_secrets(household.library.cache, self.difficulty or "medium")
            return Pool(dict.fromkeys(secrets))
        fitting = {
            secret: definition
            for secret, definition in self.own_pool.definitions.items()
            if self.difficulty is None or difficulty_of(secret) == self.difficulty
        }
        if not fitting:
            raise InputError(f"That list has no {self.difficulty} word. Leave out --difficulty.")
        return replace(self.own_pool, definitions=fitting)

    def again(self) -> "GuessingRequest":
        return replace(self, word=None)


def pool_from(household: Household, words: str) -> Pool:
    file = WordFile(words)
    definitions: dict[str, str | None] = {}
    for entry in file.entries():
        with suppress(InputError):
            definitions.setdefault(clean_secret(entry.text), entry.definition)
    if not definitions:
        raise InputError(f"{file.name} has no word that can be a secret. Put a word on each line.")
    return Pool(definitions)
