"""Sorting a list's entries into the items that are kept, and what is left out and why."""

import heapq
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import chain, islice

from wordstats.common.errors import InputError
from wordstats.lexicon import english
from wordstats.lexicon.reading.account import Entry, LeftOut, ReadRow
from wordstats.lexicon.reading.cells import MAX_CELL
from wordstats.lexicon.reading.notations import Cleaned, Cleaner, clean_clue
from wordstats.lexicon.ready_made import ReadyMade, ready_made_for
from wordstats.lexicon.trie import Kind
from wordstats.lexicon.word_list import MAX_IN_ORDER, Item
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.guessing import clean_secret
from wordstats.rules.judging import MAX_WORD_LENGTH
from wordstats.rules.languages import ENGLISH_ALPHABET

# Where a list gives counts, this many of its commonest words are common: as in the English list.
COMMON_WORDS = 40_000
# A list of up to this many entries is one to learn from, and keeps all that a pupil has to write.
SPELLING_LIST = 500
_CONTRACTED = frozenset(["it", "let", "he", "she", "that", "there", "here", "what", "who", "where"])

# With fewer, boards would have too little to find, so every word of the list stays common.
_FEWEST = 2_000


class SkipReason(StrEnum):
    REPEATED = "repeated, or the same once accents are folded"
    NAME = "capitalised, as a name is"
    POSSESSIVE = "possessive"
    OTHER_SCRIPT = "with letters that cannot be played"
    NOT_LETTERS = "with digits or symbols"
    ENDING = "an ending, not a word"
    TOO_LONG = "too long"


class EntryFilter:
    """For a list of any length. Words that fold alike are one word, and capitals are dropped."""

    def __init__(self, alphabet: Alphabet, cleaner: Cleaner, *, skip_names: bool = False) -> None:
        self.alphabet, self._cleaner, self._skip_names = alphabet, cleaner, skip_names
        self.spellings: dict[str, str] = {}  # In the order of the list.
        self._definitions: dict[str, str] = {}
        self._displays: dict[str, str] = {}
        self._times = Counter[str]()
        self.borrows_common_words = False
        self.capitalised = 0  # How many of the entries that were kept.

    def take(self, entry: Entry) -> list[Entry | LeftOut]:
        """What became of each word that it stands for."""
        words = self._cleaner.clean(entry.text)
        asides = {each.aside: None for each in words if each.aside and entry.detail}
        notes = [LeftOut(aside, "a note beside a word that has a clue") for aside in asides]
        return [*(self._take(cleaned, entry) for cleaned in words), *notes]

    def took_plainly(self, row: ReadRow) -> bool:
        """A short cut for a row with one new word that has no notation, capital or accent."""
        if len(row.entries) != 1 or row.left_out:
            return False
        entry, text = row.entries[0], row.entries[0].text
        if (
            text.strip(self.alphabet.letters)
            or len(text) > MAX_WORD_LENGTH
            or text in self.spellings
        ):
            return False
        self.spellings[text] = ""
        if entry.detail:
            self._definitions[text] = clean_clue(entry.detail)[:MAX_CELL].strip()
        if entry.times:
            self._times[text] = entry.times
        return True

    def take_plain(self, words: Iterable[str]) -> Iterator[int]:
        """All that most of a very long list needs. Gives the places of those that need `take`."""
        spellings, letters = self.spellings, self.alphabet.letters
        for at, text in enumerate(words):
            if text.strip(letters) or len(text) > MAX_WORD_LENGTH or text in spellings:
                yield at
            else:
                spellings[text] = ""

    def items(self) -> Iterator[Item]:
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
        for word in sorted(spellings) if len(spellings) > MAX_IN_ORDER else spellings:
            is_common = common is None or word in common
            yield Item(word, is_common, spelling(word, ""), definition(word, ""), display(word, ""))

    def first_shown(self, count: int) -> list[str]:
        first = islice(self.spellings.items(), count)
        return [self._displays.get(word) or spelling or word for word, spelling in first]

    def characters(self) -> int:
        """How much text its items have."""
        texts = self.spellings.values(), self._definitions.values(), self._displays.values()
        return sum(map(len, chain(self.spellings, *texts)))

    def _take(self, cleaned: Cleaned, entry: Entry) -> Entry | LeftOut:
        text = cleaned.written.partition("/")[0] if cleaned.is_either else cleaned.written
        word, spelling = self.alphabet.fold(text), self.alphabet.lower(text)
        clue = clean_clue(entry.detail or cleaned.aside)[:MAX_CELL].strip()
        why = self._why_not(text, word, spelling)
        if not why:
            if not self.alphabet.is_playable(word):
                word = self.alphabet.fold(clean_secret(text, self.alphabet))
            self.capitalised += text != spelling and not text.isupper()
            known = len(self.spellings)
            word = self._place(word, spelling, cleaned.written)
            is_new = len(self.spellings) > known or self._add_meaning(word, cleaned.display, clue)
            why = None if is_new else SkipReason.REPEATED
            if clue:
                self._definitions.setdefault(word, clue)
            if cleaned.display:
                self._displays.setdefault(word, cleaned.display)
            if entry.times:
                self._times[word] += entry.times
        if why:
            return LeftOut(f"{cleaned.written}: {clue}" if clue else cleaned.written, why)
        return Entry(cleaned.display or self.spellings[word] or word, clue, None, *entry[3:])

    def _place(self, word: str, spelling: str, written: str) -> str:
        """Keep a word, and say what it is stored under."""
        # Of "pêche" and "péché" the first is shown, unless the list also has it with no accent.
        if spelling == word or word not in self.spellings:
            self.spellings[word] = "" if spelling == word else spelling
        return word

    def _add_meaning(self, word: str, display: str, clue: str) -> bool:
        """Whether a word that comes again has gained anything by it."""
        return False

    def _why_not(self, text: str, word: str, spelling: str) -> SkipReason | None:
        if self._skip_names and text != spelling:
            return SkipReason.NAME
        if len(word) > MAX_WORD_LENGTH:
            return SkipReason.TOO_LONG
        if self.alphabet.is_playable(word):
            return None
        if word.startswith("-"):
            return SkipReason.ENDING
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


class SpellingFilter(EntryFilter):
    """For a short list. Capitals and possessives stay, and so do both "ou" and "où"."""

    def __init__(
        self, texts: Sequence[str], alphabet: Alphabet, *, skip_names: bool = False
    ) -> None:
        cleaner = Cleaner.suited_to(texts, alphabet.language, is_short=True)
        super().__init__(alphabet, cleaner, skip_names=skip_names)
        # Of two that fold alike, the one with no accent has the better claim to the board.
        self._plain = {alphabet.lower(each.written) for t in texts for each in cleaner.clean(t)}

    def _place(self, word: str, spelling: str, written: str) -> str:
        first = self.alphabet.lower(self.spellings.get(word, spelling) or word).partition("/")[0]
        if spelling != word and (word in self._plain or first != spelling):
            word = spelling  # No board can have it, as its accents are not folded.
        self.spellings.setdefault(word, "" if written == word else written)
        return word

    def _add_meaning(self, word: str, display: str, clue: str) -> bool:
        """As "la tour" does to "le tour"."""
        clues, first = self._definitions.get(word, ""), self._displays.get(word, "")
        if not (clue and clues) or clue in clues or len(clue + clues) > MAX_CELL - 2:
            return False
        self._definitions[word] = f"{clues}; {clue}"
        if first and display not in first:
            self._displays[word] = f"{first} / {display}"
        elif not first:
            self._displays[word] = ""
        return True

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
