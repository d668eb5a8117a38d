"""How often each letter is drawn, and how many of the tiles are vowels."""

from collections.abc import Iterable, Iterator, Mapping
from string import ascii_lowercase

from wordstats.common.errors import InputError
from wordstats.common.text import listed, shown, whole_number
from wordstats.rules.alphabet import PLAIN, QU, Alphabet, is_small_letter
from wordstats.rules.chance import Chance
from wordstats.rules.languages import LANGUAGES
from wordstats.rules.latin import EXTRA_LETTERS

WEIGHT_RANGE = range(1, 6)
# A seed gives one board only while letters keep their order. Any others follow these.
_ORDER = {letter: place for place, letter in enumerate(ascii_lowercase + EXTRA_LETTERS)}
LETTER_WEIGHT_HELP = (
    f"Each letter's own weight, from {WEIGHT_RANGE[0]} to {WEIGHT_RANGE[-1]}. "
    "The heavier it is, the more often it is dealt."
)
_WEIGHT_HELP = (
    f"Give a letter and a weight from {WEIGHT_RANGE[0]} to {WEIGHT_RANGE[-1]}, such as e=5."
)


class Weights(Mapping[str, int]):
    """A weight for each letter of an alphabet. Immutable."""

    def __init__(self, weights: Mapping[str, int]) -> None:
        for letter, weight in weights.items():
            if not is_small_letter(letter) or type(weight) is not int or weight not in WEIGHT_RANGE:
                raise InputError(f"{shown(letter)}={shown(weight)} is no weight. {_WEIGHT_HELP}")
        in_order = sorted(weights, key=lambda letter: _ORDER.get(letter, ord(letter)))
        self._weights = {letter: weights[letter] for letter in in_order}
        self._bags: dict[tuple[str, str, bool, bool], list[str]] = {}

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

    def changed(self, changes: Mapping[str, int], alphabet: Alphabet = PLAIN) -> "Weights":
        """The letters are as they were typed, and `alphabet` says what each stands for."""
        read = {self._letter_meant(typed, alphabet): weight for typed, weight in changes.items()}
        return Weights({**self, **read})

    def _letter_meant(self, typed: str, alphabet: Alphabet) -> str:
        if typed in self:
            return typed
        letter = alphabet.lower(typed)
        # Only a language's own accents fold: ñ in English is more likely a slip than an n.
        language = LANGUAGES.get(alphabet.language or "")
        if language and letter in language.accented:
            letter = alphabet.fold(letter)
        if (letter := "q" if letter == QU else letter) not in self:
            raise InputError(f"These words have no letter '{shown(typed)}'. {_WEIGHT_HELP}")
        return letter

    def fitted(self, letters: Iterable[str]) -> "Weights":
        """These weights for another alphabet. A letter that is new starts as rare."""
        return Weights({letter: self.get(letter, WEIGHT_RANGE[0]) for letter in letters})

    def draw(self, chance: Chance, alphabet: Alphabet, *, vowel: bool) -> str:
        """One tile, from among the alphabet's vowels or its consonants."""
        which = alphabet.letters, alphabet.vowels, alphabet.has_qu, vowel
        if which not in self._bags:
            self._bags[which] = [
                alphabet.tile_for(letter)
                for letter, weight in self.fitted(alphabet.letters).items()
                if (letter in alphabet.vowels) == vowel
                for _ in range(weight)
            ]
        return chance.pick(self._bags[which])


_ENGLISH = {5: "enrst", 4: "adil", 3: "cho", 2: "bfgmpuwy", 1: "jkqvxz"}
PRESETS = {
    "english": Weights({letter: weight for weight, group in _ENGLISH.items() for letter in group}),
    "flat": Weights(dict.fromkeys(ascii_lowercase, 1)),
}


def weights_from_counts(counts: Mapping[str, int], alphabet: Alphabet) -> Weights:
    """In proportion to how often letters occur. The commonest vowel and consonant each get 5."""
    vowels = alphabet.vowel_set
    most = {
        vowel: max(count for letter, count in counts.items() if (letter in vowels) == vowel) or 1
        for vowel in (True, False)
    }
    low, high = WEIGHT_RANGE[0], WEIGHT_RANGE[-1]
    return Weights(
        {key: max(round(high * count / most[key in vowels]), low) for key, count in counts.items()}
    )


def preset(name: str) -> Weights:
    try:
        return PRESETS[name.lower()]
    except KeyError:
        choices = listed(list(PRESETS), "or")
        raise InputError(f"There are no weights called '{shown(name)}'. Use {choices}.") from None


def parse_weights(entries: Iterable[str]) -> dict[str, int]:
    """Read entries such as "e=5" or "Qu=1, z=2". Letters stay as typed, for `Weights.changed`."""
    weights = {}
    for entry in entries:
        for pair in entry.replace(",", " ").split() or [entry]:
            letter, _, number = pair.partition("=")
            if (weight := whole_number(number)) is None:
                raise InputError(f"'{shown(pair)}' is no weight. {_WEIGHT_HELP}")
            weights[letter] = weight
    return weights


def vowel_places(tile_count: int, alphabet: Alphabet, chance: Chance) -> list[bool]:
    """For each place on a board, whether it gets a vowel."""
    vowels = alphabet.vowels_among(tile_count)
    return chance.shuffled([place < vowels for place in range(tile_count)])
