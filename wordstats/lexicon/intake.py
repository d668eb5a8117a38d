"""From a file's entries to a word list, with an account of what was left out."""

import heapq
import json
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from wordstats import __version__
from wordstats.batches import Progress
from wordstats.errors import InputError
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.reading.word_file import WordFile
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.guessing import clean_secret
from wordstats.rules.judging import MAX_WORD_LENGTH
from wordstats.rules.languages import alphabet_of
from wordstats.rules.latin import EXTRA_LETTERS
from wordstats.rules.weights import Weights
from wordstats.text import counted, listed, shown

# Where a list gives counts, this many of its commonest words are common: as in the English list.
COMMON_WORDS = 40_000
_EXAMPLES = 3
_FOLD_EVERYTHING = ("de", "en", "fr", "nl")


class Why(StrEnum):
    REPEATED = "repeated, or the same once accents are folded"
    NAME = "capitalised (--skip-names)"
    PHRASE = "with a space, hyphen or apostrophe (from boards only, not Apples and Hangman)"
    POSSESSIVE = "possessive"
    OTHER_SCRIPT = "with letters that cannot be played"
    NOT_LETTERS = "with digits or symbols"
    TOO_LONG = "too long"


@dataclass(frozen=True)
class Intake:
    word_list: WordList
    left_out: list[str]  # A line for each reason, with its count and some examples.
    left_out_count: int
    notes: list[str]


def take_in(
    file: WordFile,
    language: str | None = None,
    *,
    skip_names: bool = False,
    progress: Progress | None = None,
) -> Intake:
    alphabet = alphabet_of(language)
    sieve = _Sieve(alphabet, skip_names)
    for text, times, definition in file.entries(progress):
        sieve.take(text, times, definition)
    foreign = sieve.left_out[Why.OTHER_SCRIPT]
    if foreign > len(sieve.spellings):
        example = sieve.examples[Why.OTHER_SCRIPT][0]
        raise InputError(
            f"{file.name} is in a script that cannot be played ({_script(example)}, as in "
            f"'{shown(example)}'). Tiles are Latin letters, so use a list written in those."
        )
    if not sieve.spellings:
        raise InputError(f"{file.name} has no word that can be played. Put a word on each line.")
    left_out = [
        f"{counted(count, 'entry', 'entries')} {why}: "
        + ", ".join(shown(example, 30) for example in sieve.examples[why])
        for why, count in sieve.left_out.most_common()
    ]
    moot = skip_names or language == "de"  # In German, every noun has a capital.
    notes = [note for note in file.notes if not (moot and "--skip-names" in note)]
    notes += sieve.doubts(language)
    return Intake(WordList.of(sieve.items(), alphabet), left_out, sieve.left_out.total(), notes)


def take_in_once(cache: Cache, file: WordFile, progress: Progress | None = None) -> Intake:
    """As `take_in`, for a file that is named again and again."""

    def build() -> bytes:
        intake = take_in(file, progress=progress)
        word_list = intake.word_list
        facts = [word_list.digest, dict(word_list.weights), word_list.size]
        facts += [intake.left_out, intake.left_out_count, intake.notes]
        return json.dumps(facts).encode() + b"\n" + word_list.packed()

    # Another release may read the same file differently.
    kept = cache.compiled(f"file-{__version__}", file.text.encode(), build)
    facts, _, packed = bytes(kept).partition(b"\n")
    digest, weights, size, *account = json.loads(facts)
    return Intake(WordList(digest, PLAIN, Weights(weights), size, lambda: packed), *account)


class _Sieve:
    def __init__(self, alphabet: Alphabet, skip_names: bool) -> None:
        self._alphabet, self._skip_names = alphabet, skip_names
        self.spellings: dict[str, str] = {}
        self._definitions: dict[str, str] = {}
        self._times = Counter[str]()
        self._first, self._capitalised = "", 0
        self.left_out = Counter[Why]()
        self.examples: dict[Why, list[str]] = defaultdict(list)

    def take(self, text: str, times: int | None, definition: str | None) -> None:
        word, spelling = self._alphabet.fold(text), self._alphabet.lower(text)
        if text != spelling:
            self._capitalised += 1
        self._first = self._first or text
        if self._skip_names and text != spelling:
            return self._leave_out(Why.NAME, text)
        if len(word) > MAX_WORD_LENGTH:
            return self._leave_out(Why.TOO_LONG, text)
        if not self._alphabet.is_playable(word):
            why, spelling = self._as_phrase(text)
            self._leave_out(why, text)
            if why is not Why.PHRASE:
                return None
            word = self._alphabet.fold(spelling)
        elif word in self.spellings:
            self._leave_out(Why.REPEATED, text)
        # Of "pêche" and "péché" the first is shown, unless the list also has it with no accent.
        if spelling == word or word not in self.spellings:
            self.spellings[word] = "" if spelling == word else spelling
        if definition:
            self._definitions.setdefault(word, definition)
        if times:
            self._times[word] += times
        return None

    def items(self) -> Iterator[Item]:
        times = self._times
        has_counts = len(times) > len(self.spellings) // 2
        least = min(heapq.nlargest(COMMON_WORDS, times.values())) if has_counts else 0
        for word in sorted(self.spellings):
            common = times.get(word, 0) >= least
            yield Item(word, common, self.spellings[word], self._definitions.get(word, ""))

    def doubts(self, language: str | None) -> Iterator[str]:
        """What may have been misread, though nothing was left out."""
        only_first = self._capitalised == 1 and self._first.istitle() and len(self.spellings) > 2
        if only_first and not self._skip_names:
            yield f"Kept '{shown(self._first)}', the one capitalised word. A title? Use --header."
        if not self._alphabet.own_letters and language not in _FOLD_EVERYTHING:
            accented = set("".join(self.spellings.values()))
            if folded := [letter for letter in EXTRA_LETTERS if letter in accented]:
                yield (
                    f"Folded {listed(folded)} to plain letters. To keep them as tiles, use "
                    "--language es (Spanish), sv (Swedish), da (Danish) or no (Norwegian)."
                )

    def _as_phrase(self, text: str) -> tuple[Why, str]:
        if text.lower().endswith(("'s", "\u2019s")) and " " not in text:
            return Why.POSSESSIVE, ""
        letters = self._alphabet.fold("".join(filter(str.isalpha, text)))
        if letters and not self._alphabet.is_playable(letters):
            return Why.OTHER_SCRIPT, ""
        try:
            return Why.PHRASE, clean_secret(text, self._alphabet)
        except InputError:
            return Why.TOO_LONG if text.replace(" ", "").isalpha() else Why.NOT_LETTERS, ""

    def _leave_out(self, why: Why, text: str) -> None:
        self.left_out[why] += 1
        if len(self.examples[why]) < _EXAMPLES:
            self.examples[why].append(text)


def _script(text: str) -> str:
    letter = next((c for c in text if c.isalpha() and not PLAIN.is_playable(PLAIN.fold(c))), "a")
    name = unicodedata.name(letter, "unknown").split()[0]
    return "Chinese" if name == "CJK" else name.capitalize()
