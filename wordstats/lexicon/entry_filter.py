"""Sorting a list's entries into the items that are kept, and what is left out and why."""

import heapq
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.lexicon import english
from wordstats.lexicon.reading.finding.labels import DAYS, MONTHS
from wordstats.lexicon.reading.finding.lines import Entry, share
from wordstats.lexicon.reading.notations import Cleaned, Cleaner, clean_clue
from wordstats.lexicon.ready_made import ReadyMade, ready_made_for
from wordstats.lexicon.trie import Kind
from wordstats.lexicon.word_list import Item
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.guessing import clean_secret
from wordstats.rules.judging import MAX_WORD_LENGTH
from wordstats.rules.languages import ENGLISH_ALPHABET

# Where a list gives counts, this many of its commonest words are common: as in the English list.
COMMON_WORDS = 40_000
# A list of up to this many entries is one to learn from, and keeps all that a pupil has to write.
SPELLING_LIST = 500
_ALWAYS_CAPITALISED = DAYS | MONTHS - {"march", "may"} | {"i", "i'm", "i'll", "i've", "i'd"}
_CONTRACTED = frozenset(["it", "let", "he", "she", "that", "there", "here", "what", "who", "where"])

# With fewer, boards would have too little to find, so every word of the list stays common.
_FEWEST = 2_000


class SkipReason(StrEnum):
    REPEATED = "repeated, or the same once accents are folded"
    NAME = "capitalised, as a name is"
    POSSESSIVE = "possessive"
    OTHER_SCRIPT = "with letters that cannot be played"
    NOT_LETTERS = "with digits or symbols"
    TOO_LONG = "too long"


class SkippedEntry(NamedTuple):
    word: str
    clue: str
    why: str


class EntryFilter:
    """For a list of any length. Words that fold alike are one word, and capitals are dropped."""

    def __init__(self, alphabet: Alphabet, cleaner: Cleaner, *, skip_names: bool = False) -> None:
        self.alphabet, self._cleaner, self._skip_names = alphabet, cleaner, skip_names
        self.spellings: dict[str, str] = {}  # In the order of the list.
        self._definitions: dict[str, str] = {}
        self._displays: dict[str, str] = {}
        self._times = Counter[str]()
        self.left_out = Counter[SkipReason]()
        self.set_aside: dict[SkipReason, list[SkippedEntry]] = {}  # The first few for each reason.
        self.borrows_common_words = False
        self.capitalised = 0  # How many of the entries that were kept.

    def take_all(self, entries: Iterable[Entry]) -> None:
        spellings, letters = self.spellings, self.alphabet.letters
        for text, times, definition in entries:
            is_plain = not text.strip(letters) and len(text) <= MAX_WORD_LENGTH
            if is_plain and not (times or definition or text in spellings):
                spellings[text] = ""  # All that most entries of a very long list need.
            else:
                for cleaned in self._cleaner.clean(text):
                    self._take(cleaned, times, clean_clue(definition or cleaned.aside))

    def items(self) -> Iterator[Item]:
        """In the order in which they are stored."""
        times, spellings = self._times, self.spellings
        if len(times) > len(spellings) // 2:
            least = min(heapq.nlargest(COMMON_WORDS, times.values()))
            common: set[str] | None = {word for word, count in times.items() if count >= least}
        else:
            common = common_among(spellings, len(spellings), self.alphabet)
            self.borrows_common_words = common is not None
        definition, display = self._definitions.get, self._displays.get
        # A small table is far quicker to look in, and most words have no spelling to keep.
        spelling = {word: written for word, written in spellings.items() if written}.get
        for word in sorted(spellings):
            is_common = common is None or word in common
            yield Item(word, is_common, spelling(word, ""), definition(word, ""), display(word, ""))

    def characters(self) -> int:
        """How much text its items have."""
        texts = self.spellings.values(), self._definitions.values(), self._displays.values()
        return sum(map(len, chain(self.spellings, *texts)))

    def as_listed(self) -> Iterator[Item]:
        for word, spelling in self.spellings.items():
            yield Item(
                word, True, spelling, self._definitions.get(word, ""), self._displays.get(word, "")
            )

    def _take(self, cleaned: Cleaned, times: int | None, clue: str) -> None:
        text = cleaned.written
        word, spelling = self.alphabet.fold(text), self.alphabet.lower(text)
        if why := self._why_not(text, word, spelling):
            return self._leave_out(why, text, clue)
        if not self.alphabet.is_playable(word):
            word = self.alphabet.fold(clean_secret(text, self.alphabet))
        self.capitalised += text != spelling and not text.isupper()
        word = self._place(word, spelling, cleaned, clue)
        if clue:
            self._definitions.setdefault(word, clue)
        if cleaned.display:
            self._displays.setdefault(word, cleaned.display)
        if times:
            self._times[word] += times
        return None

    def _place(self, word: str, spelling: str, cleaned: Cleaned, clue: str) -> str:
        """Keep a word, and say what it is stored under."""
        if word in self.spellings:
            self._leave_out(SkipReason.REPEATED, cleaned.written, clue)
        # Of "pêche" and "péché" the first is shown, unless the list also has it with no accent.
        if spelling == word or word not in self.spellings:
            self.spellings[word] = "" if spelling == word else spelling
        return word

    def _why_not(self, text: str, word: str, spelling: str) -> SkipReason | None:
        if self._skip_names and text != spelling:
            return SkipReason.NAME
        if len(word) > MAX_WORD_LENGTH:
            return SkipReason.TOO_LONG
        if self.alphabet.is_playable(word):
            return None
        if self._is_possessive(spelling):
            return SkipReason.POSSESSIVE
        letters = self.alphabet.fold("".join(filter(str.isalpha, text)))
        if letters and not self.alphabet.is_playable(letters):
            return SkipReason.OTHER_SCRIPT
        try:
            clean_secret(text, self.alphabet)
        except InputError:
            return (
                SkipReason.TOO_LONG if text.replace(" ", "").isalpha() else SkipReason.NOT_LETTERS
            )
        return None

    def _is_possessive(self, spelling: str) -> bool:
        return spelling.endswith("'s") and " " not in spelling and spelling[:-2] not in _CONTRACTED

    def _leave_out(self, why: SkipReason, text: str, clue: str) -> None:
        self.left_out[why] += 1
        if len(examples := self.set_aside.setdefault(why, [])) < SPELLING_LIST:
            examples.append(SkippedEntry(text, clue, why))


class SpellingFilter(EntryFilter):
    """For a short list. Capitals and possessives stay, and so do both "ou" and "où"."""

    def __init__(
        self,
        entries: Sequence[Entry],
        alphabet: Alphabet,
        *,
        skip_names: bool = False,
        as_typed: bool = False,
    ) -> None:
        """Unless they are to be `as_typed`, capitals that nearly every word has are dropped."""
        cleaner = Cleaner.suited_to(
            [each.text for each in entries], alphabet.language, is_short=True
        )
        super().__init__(alphabet, cleaner, skip_names=skip_names)
        found = [(each, entry) for entry in entries for each in cleaner.clean(entry.text)]
        bare = [each.written for each, _ in found if not each.display]
        self._is_shouted = not as_typed and share(map(str.isupper, bare)) > 0.8
        are_months = share(text.lower() in MONTHS for text in bare) > 0.5
        is_titled = share(text[:1].isupper() for text in bare) > 0.8 and not are_months
        self._is_titled = not as_typed and is_titled and alphabet.language != "de"
        # Of two that fold alike, the one with no accent has the better claim to the board.
        self._plain = {alphabet.lower(each.written) for each, _ in found}
        for each, entry in found:
            self._take(each, entry.times, clean_clue(entry.definition or each.aside))

    def _place(self, word: str, spelling: str, cleaned: Cleaned, clue: str) -> str:
        first = self.alphabet.lower(self.spellings.get(word, spelling) or word)
        if spelling != word and (word in self._plain or first != spelling):
            word = spelling  # No board can have it, as its accents are not folded.
        if word in self.spellings:
            self._leave_out(SkipReason.REPEATED, cleaned.written, clue)
        else:
            written = self._with_due_capitals(cleaned, spelling)
            self.spellings[word] = "" if written == word else written
        return word

    def _with_due_capitals(self, cleaned: Cleaned, spelling: str) -> str:
        if not (self._is_shouted or (self._is_titled and not cleaned.display)):
            return cleaned.written
        is_english = self.alphabet.language in (None, "en")
        return spelling.capitalize() if is_english and spelling in _ALWAYS_CAPITALISED else spelling

    def _is_possessive(self, spelling: str) -> bool:
        return False


def common_among(words: Container[str], size: int, alphabet: Alphabet) -> set[str] | None:
    """Those of a list's `size` folded words that are common in its language. None if
    that is not bundled, or they are too few to play with."""
    if size < _FEWEST:
        return None
    common = {word for word in _common_in(alphabet) if word in words}
    return common if len(common) >= _FEWEST else None


def _common_in(alphabet: Alphabet) -> Iterable[str]:
    if alphabet == ENGLISH_ALPHABET:
        return (entry.word for entry in english.entries() if entry.kind is Kind.COMMON)
    name = ready_made_for(alphabet)
    return ReadyMade(name, None).common_words() if name else ()
