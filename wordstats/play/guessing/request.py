"""What a player asks of a guessing game, and where its secret comes from."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from wordstats.errors import InputError
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Profiles
from wordstats.household.word_lists import WordLists, own_list_of
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.secrets import DIFFICULTIES, difficulty_of, english_secrets
from wordstats.model.guessing import GuessingGame
from wordstats.notices import leave_out
from wordstats.play.word_game.plan import words_to_practise
from wordstats.play.word_game.request import check_seed
from wordstats.rules.chance import Chance
from wordstats.rules.checks import check_choice
from wordstats.rules.guessing import ALLOWANCES, MAX_SECRET_LENGTH, Look, Puzzle, clean_secret


@dataclass(frozen=True)
class Pool:
    """Secrets to draw from, each with its definition; None means the English one."""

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
    practice: bool = False

    def __post_init__(self) -> None:
        check_seed(self.seed)
        if self.difficulty is not None:
            check_choice("The difficulty", self.difficulty, DIFFICULTIES)
        if self.misses is not None and self.look is not Look.APPLES:
            raise InputError("The figure always has six parts.", leave_out("misses"))
        own_letters = self.own_pool.own_letters if self.own_pool else ""
        self.puzzle("check" if self.word is None else self.word, own_letters)

    def puzzle(self, secret: str, own_letters: str) -> Puzzle:
        allowance = self.look.allowance if self.misses is None else self.misses
        return Puzzle(clean_secret(secret, own_letters), allowance, own_letters)

    def misfits(self, game: GuessingGame, pool: Pool) -> list[str]:
        """The options that this game was not begun with. `pool` is this request's own."""
        misfits = []
        if self.word is not None:
            if clean_secret(self.word, pool.own_letters) != game.secret:
                misfits.append("word")
        elif game.secret not in pool.definitions:
            sources = {
                "words": self.own_pool,
                "practice": self.practice,
                "difficulty": self.difficulty,
            }
            misfits += [option for option, value in sources.items() if value]
        if self.misses not in (None, game.allowance):
            misfits.append("misses")
        # The seed is not stored, but it is what hung the apples.
        if self.seed is not None and apple_places(self.seed, game.puzzle) != game.apples:
            misfits.append("seed")
        return misfits

    def pool(self, household: Household, actor: Actor) -> Pool:
        """Practice draws from the player's missed words, unless a list was named."""
        own = self.own_pool or (_blind_spots(household, actor) if self.practice else None)
        if own is None:
            secrets = english_secrets(household.library.cache, self.difficulty or "medium")
            return Pool(dict.fromkeys(secrets))
        fitting = {
            secret: definition
            for secret, definition in own.definitions.items()
            if self.difficulty is None or difficulty_of(secret) == self.difficulty
        }
        if not fitting:
            raise InputError(f"That list has no {self.difficulty} word.", leave_out("difficulty"))
        return replace(own, definitions=fitting)

    def again(self) -> "GuessingRequest":
        return replace(self, word=None)


def apple_places(seed: str, puzzle: Puzzle) -> str:
    places = Chance(f"{seed}/{puzzle.secret}").shuffled(range(ALLOWANCES[-1]))
    return " ".join(map(str, places[: puzzle.allowance]))


def pool_from(words: Dictionary) -> Pool:
    word_list = own_list_of(words)
    definitions: dict[str, str | None] = {}
    for item in word_list.items():
        with suppress(InputError):
            secret = clean_secret(item.spelling or item.word, word_list.own_letters)
            definitions[secret] = item.definition or (None if words.is_english else "")
    if not definitions:
        raise InputError(
            f"Every word in {words.name} is too long to be a secret. Use another list."
        )
    return Pool(definitions, word_list.own_letters)


def _blind_spots(household: Household, actor: Actor) -> Pool:
    player = Profiles(household, actor).own()
    dictionary = WordLists(household, actor).dictionary(player.settings.dictionary)
    words = words_to_practise(household, player.id, dictionary.lexicon(), Chance(""))
    own = {word: dictionary.look_up(word) for word in words if len(word) <= MAX_SECRET_LENGTH}
    return Pool(
        {
            clean_secret(entry.word, dictionary.own_letters): next(iter(entry.definitions), "")
            for entry in own.values()
        },
        dictionary.own_letters,
    )
