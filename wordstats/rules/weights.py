"""How often each letter is drawn, and how many of the tiles are vowels."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from wordstats.errors import InputError
from wordstats.rules.chance import Chance
from wordstats.rules.letters import ALPHABET, EXTRA_LETTERS, QU, VOWELS, tile_for
from wordstats.text import listed, shown, whole_number

WEIGHT_RANGE = range(1, 6)
_LETTERS = tuple(ALPHABET + EXTRA_LETTERS)
LETTER_WEIGHT_HELP = (
    f"Each letter's own weight, from {WEIGHT_RANGE[0]} to {WEIGHT_RANGE[-1]}. "
    "The heavier it is, the more often it is dealt."
)
_WEIGHT_HELP = (
    f"Give a letter and a weight from {WEIGHT_RANGE[0]} to {WEIGHT_RANGE[-1]}, such as e=5."
)


class Weights(Mapping[str, int]):
    """A weight for each of a to z, and any letters of a language's own. Immutable."""

    def __init__(self, weights: Mapping[str, int]) -> None:
        for letter, weight in weights.items():
            if letter not in _LETTERS or type(weight) is not int or weight not in WEIGHT_RANGE:
                raise InputError(f"{shown(letter)}={shown(weight)} is no weight. {_WEIGHT_HELP}")
        if missing := [letter for letter in ALPHABET if letter not in weights]:
            raise InputError(f"There is no weight for {listed(missing)}. {_WEIGHT_HELP}")
        self._weights = {letter: weights[letter] for letter in _LETTERS if letter in weights}

    def __getitem__(self, letter: str) -> int:
        return self._weights[letter]

    def __iter__(self) -> Iterator[str]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __hash__(self) -> int:
        return hash(tuple(self._weights.items()))

    def __repr__(self) -> str:
        return f"Weights({self._weights})"

    @property
    def name(self) -> str:
        """The preset that these weights equal, or "custom"."""
        return next(
            (name for name, preset in PRESETS.items() if preset.fitted(self) == self), "custom"
        )

    def changed(self, changes: Mapping[str, int]) -> "Weights":
        return Weights({**self, **changes})

    def fitted(self, alphabet: "Weights") -> "Weights":
        """These weights for another alphabet. A letter that is new starts as rare."""
        return Weights({letter: self.get(letter, WEIGHT_RANGE[0]) for letter in alphabet})

    def draw(self, chance: Chance, *, vowel: bool) -> str:
        """One tile, from among the vowels or the consonants."""
        return chance.pick(self._bags[vowel])

    @cached_property
    def _bags(self) -> dict[bool, list[str]]:
        bags: dict[bool, list[str]] = {True: [], False: []}
        for letter, weight in self.items():
            bags[letter in VOWELS] += [tile_for(letter)] * weight
        return bags


_ENGLISH = {5: "enrst", 4: "adil", 3: "cho", 2: "bfgmpuwy", 1: "jkqvxz"}
PRESETS = {
    "english": Weights({letter: weight for weight, group in _ENGLISH.items() for letter in group}),
    "flat": Weights(dict.fromkeys(ALPHABET, 1)),
}


def weights_from_counts(counts: Mapping[str, int]) -> Weights:
    """In proportion to how often letters occur. The commonest vowel and consonant each get 5."""
    most = {
        vowel: max(count for letter, count in counts.items() if (letter in VOWELS) == vowel) or 1
        for vowel in (True, False)
    }
    low, high = WEIGHT_RANGE[0], WEIGHT_RANGE[-1]
    return Weights(
        {key: max(round(high * count / most[key in VOWELS]), low) for key, count in counts.items()}
    )


def preset(name: str) -> Weights:
    try:
        return PRESETS[name.lower()]
    except KeyError:
        choices = listed(list(PRESETS), "or")
        raise InputError(f"There are no weights called '{shown(name)}'. Use {choices}.") from None


def parse_weights(entries: Iterable[str]) -> dict[str, int]:
    """Read entries such as "e=5" or "Qu=1, z=2"."""
    weights = {}
    for entry in entries:
        for pair in entry.replace(",", " ").split() or [entry]:
            letter, _, number = pair.lower().partition("=")
            if (weight := whole_number(number)) is None:
                raise InputError(f"'{shown(pair)}' is no weight. {_WEIGHT_HELP}")
            weights["q" if letter == QU else letter] = weight
    return weights


def vowel_places(tile_count: int, chance: Chance) -> list[bool]:
    """For each place on a board, whether it gets a vowel: one in five, rounded up."""
    vowels = -(-tile_count // 5)
    return chance.shuffled([place < vowels for place in range(tile_count)])
