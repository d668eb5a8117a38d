"""From a file's entries to a word list, with an account of what was left out."""

import json
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from wordstats import __version__
from wordstats.common.batches import Progress, batches
from wordstats.common.bounded_child import check_result_size, report_found, report_progress
from wordstats.common.errors import InputError
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.common.text import counted, listed, shown, some_of
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.entry_filter import SPELLING_LIST, EntryFilter, SkipReason, SpellingFilter
from wordstats.lexicon.reading.finding.choices import guess
from wordstats.lexicon.reading.finding.labels import role_of
from wordstats.lexicon.reading.finding.lines import share
from wordstats.lexicon.reading.notations import Cleaner
from wordstats.lexicon.reading.word_file import WordFile
from wordstats.lexicon.word_list import WordList
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.languages import LANGUAGES, Language, alphabet_of
from wordstats.rules.weights import Weights

Result = TypeVar("Result")

_EXAMPLES = 3
_SAMPLE = 2_000
_MAX_CHARACTERS_A_WORD = 5_000  # Far more than a word and its definition can account for.

# English borrows a few accents, so fewer words than this with one tell nothing.
_LEAST_SHARE_WITH_ACCENTS = 0.02
_IN_ENGLISH = "café cliché décor entrée façade fiancé fiancée jalapeño naïve piñata purée résumé"
_BORROWED = frozenset(_IN_ENGLISH.split())


@dataclass(frozen=True)
class ParsedList:
    word_list: WordList
    off_board_count: int  # Phrases and the like, which are kept although no board can have them.
    left_out: list[str]  # A line for each reason, with its count and some examples.
    left_out_count: int
    notes: list[Notice]


def parse_list(
    file: WordFile, *, skip_names: bool = False, progress: Progress | None = None
) -> ParsedList:
    """Within bounds of time and memory. Afterwards the file's `columns` are known."""
    work = partial(_parse, file, skip_names)
    parsed, file.columns = read_words_bounded(work, file.size, file.name, progress)
    return parsed


def _parse(file: WordFile, skip_names: bool) -> tuple[ParsedList, list[tuple[int, str]]]:
    return account_of(file, filter_entries(file, skip_names=skip_names)), file.columns


def read_words_bounded(
    work: Callable[[], Result], size: int, name: str, progress: Progress | None = None
) -> Result:
    from wordstats.common.bounded import read_bounded  # The child process has no need of it.

    refusal = (
        f"{name} takes too much time or memory to read. "
        "Copy the words alone into a new file, and use that."
    )
    return read_bounded(work, size, refusal, progress)


def word_list_of(entry_filter: EntryFilter) -> WordList:
    check_result_size(entry_filter.characters())
    return WordList.of(entry_filter.items(), entry_filter.alphabet)


def filter_entries(
    file: WordFile, *, skip_names: bool = False, adopt_language: bool = False
) -> EntryFilter:
    """With no language given, the likely one is taken if `adopt_language`, or if a to z can play
    hardly any of the words."""
    entries = file.entries(report_progress)
    first = list(islice(entries, _SAMPLE))
    texts = [entry.text for entry in first]
    language = file.choices.language
    if language is None and (adopt_language or share(map(_is_not_latin, texts)) > 0.5):
        language = likely_language(texts)
    alphabet = alphabet_of(language)
    if len(first) <= SPELLING_LIST and not file.is_hunspell:
        return SpellingFilter(first, alphabet, skip_names=skip_names)
    cleaner = Cleaner.suited_to(texts, language, is_short=False)
    entry_filter = EntryFilter(alphabet, cleaner, skip_names=skip_names)
    for batch in batches(chain(first, entries), _SAMPLE):
        entry_filter.take_all(batch)
        report_found(len(entry_filter.spellings))
    return entry_filter


def account_of(file: WordFile, entry_filter: EntryFilter) -> ParsedList:
    left_out = [
        f"{counted(count, 'entry', 'entries')} {why}: "
        + ", ".join(shown(example.word, 30) for example in entry_filter.set_aside[why][:_EXAMPLES])
        for why, count in entry_filter.left_out.most_common()
    ]
    _refuse_if_little_is_left(file, entry_filter, left_out)
    word_list = word_list_of(entry_filter)
    off_board_count = len(entry_filter.spellings) - word_list.size
    notes = [*file.notes, *_doubts(file, entry_filter)]
    if off_board_count:
        items = (
            i for i in entry_filter.as_listed() if not entry_filter.alphabet.is_playable(i.word)
        )
        examples = ", ".join(shown(item.written, 30) for item in islice(items, _EXAMPLES))
        notes.insert(0, Notice(f"Kept for Spell and Hangman, but not for boards: {examples}"))
    return ParsedList(word_list, off_board_count, left_out, entry_filter.left_out.total(), notes)


def parse_list_cached(cache: Cache, file: WordFile, progress: Progress | None = None) -> ParsedList:
    """As `parse_list`, for a file that is named again and again."""

    def build() -> bytes:
        parsed = parse_list(file, progress=progress)
        word_list = parsed.word_list
        facts = [word_list.digest, word_list.alphabet.text, dict(word_list.weights), word_list.size]
        facts += [parsed.notes, parsed.off_board_count, parsed.left_out, parsed.left_out_count]
        return json.dumps(facts).encode() + b"\n" + word_list.packed()

    # Another release may read the same file differently.
    source = file.content + (file.affix_file or b"")
    facts, _, packed = bytes(cache.compiled(f"read-{__version__}", source, build)).partition(b"\n")
    digest, alphabet, weights, size, notes, off_board, left_out, count = json.loads(facts)
    return ParsedList(
        WordList(digest, Alphabet.from_text(alphabet), Weights(weights), size, lambda: packed),
        off_board,
        left_out,
        count,
        [Notice(text, way and Remedy(Step(way[0]), tuple(way[1]))) for text, way in notes],
    )


def _refuse_if_little_is_left(
    file: WordFile, entry_filter: EntryFilter, left_out: Sequence[str]
) -> None:
    kept, lost = len(entry_filter.spellings), entry_filter.left_out
    if lost[SkipReason.OTHER_SCRIPT] > kept:
        example = entry_filter.set_aside[SkipReason.OTHER_SCRIPT][0].word
        if language := entry_filter.alphabet.language:
            way_out = (
                f"The letters of '{language}' are {entry_filter.alphabet.span}. Check the language."
            )
        else:
            way_out = "Use a list in Latin, Greek or Cyrillic letters."
        raise InputError(
            f"{file.name} is in a script that cannot be played "
            f"({_script(example, entry_filter.alphabet)}, as in '{shown(example)}'). {way_out}"
        )
    if not kept:
        raise InputError(f"{file.name} has no word that can be played. Put a word on each line.")
    if (
        lost[SkipReason.NOT_LETTERS] + lost[SkipReason.TOO_LONG] > max(20, 3 * kept)
        or (kept < 50 and lost[SkipReason.REPEATED] > max(100, 20 * kept))
        or len(file.text) > _MAX_CHARACTERS_A_WORD * (kept + lost.total() + 1)
    ):
        others = [f"column {number}" for number, _ in file.columns if number != file.column]
        reason = f" It would leave out {left_out[0]}." if left_out else ""
        raise InputError(
            f"Only {counted(kept, 'word')} could be read from {file.name}, so it was probably "
            f"misread.{reason}{'' if others else ' Put a word on each line.'}",
            Remedy(Step.READ_AS, tuple(others)) if others else None,
        )


def _doubts(file: WordFile, entry_filter: EntryFilter) -> Iterator[Notice]:
    """What may have been misread, though nothing was left out."""
    alphabet, language = entry_filter.alphabet, entry_filter.alphabet.language
    words = [item.shown for item in islice(entry_filter.as_listed(), _SAMPLE)]
    capitalised = [word for word in words if word.istitle()]
    if file.choices.header is None and not file.column and len(words) > 2:
        is_only_phrase = " " in words[0] and not any(" " in word for word in words[1:])
        if capitalised == words[:1] or is_only_phrase or role_of(words[0]) == "word":
            yield guess(
                f"Kept the first line, '{shown(words[0])}', which may be a title.", "header"
            )
    # In German, every noun has a capital.
    if (
        language != "de"
        and len(words) > SPELLING_LIST
        and 0.02 < entry_filter.capitalised / len(entry_filter.spellings) < 0.9
    ):
        yield guess("This looks like a spell-checker's list, with names in it.", "skip_names")
    if language in LANGUAGES and language and not file.choices.language:
        yield guess(f"It was taken to be {LANGUAGES[language].name}.", "language CODE")
    if language not in LANGUAGES and (likely := likely_language(words)):
        yield _language_doubt(likely, words)
    if entry_filter.borrows_common_words and alphabet.language:
        yield Notice(f"Its common words are those of {LANGUAGES[alphabet.language].name}.")


def _language_doubt(likely: str, words: Sequence[str]) -> Notice:
    """German and Swedish, say, share letters, and only Swedish makes tiles of them."""
    accented = {each for each in "".join(words).lower() if each.isalpha() and not each.isascii()}
    keepers = (code for code in LANGUAGES if accented <= set(alphabet_of(code).own_letters))
    has_rival = accented and not any(" " in word for word in words)  # Articles leave no doubt.
    codes = list(dict.fromkeys([likely, *islice(keepers, bool(has_rival))]))
    tiles = sorted(accented & set("".join(alphabet_of(code).own_letters for code in codes)))
    folded = f" Folded {some_of(tiles, 9)} to plain letters." if tiles else ""
    names = listed([LANGUAGES[code].name for code in codes], "or")
    return guess(
        f"It looks like {names}, but was not read as that.{folded}",
        *(f"language {code}" for code in codes),
    )


def _is_not_latin(text: str) -> bool:
    return not any(map(PLAIN.is_playable, PLAIN.fold(text)))


def _script(text: str, alphabet: Alphabet) -> str:
    letter = next(
        (c for c in text if c.isalpha() and not alphabet.is_playable(alphabet.fold(c))), "a"
    )
    name = unicodedata.name(letter, "unknown").split()[0]
    return "Chinese" if name == "CJK" else name.capitalize()


def likely_language(words: Iterable[str]) -> str | None:
    """From words as they were written. None if nothing shows a language other than English."""
    words = list(words)
    by_letters = _by_letters(words)
    starts = Counter(word.partition(" ")[0] for word in words if " " in word)
    nouns = {code: sum(map(starts.__getitem__, each.articles)) for code, each in LANGUAGES.items()}
    # A learner's articles say more than the few accents of a short list.
    best = max(nouns, key=lambda code: (nouns[code], code == by_letters))
    return best if best != "en" and nouns[best] >= max(2, len(words) / 4) else by_letters


def _by_letters(words: list[str]) -> str | None:
    accented = [word for word in words if not word.isascii() and word.lower() not in _BORROWED]
    if len(accented) == 1 and len(words) > 4:
        return None
    letters = Counter(letter for letter in "".join(accented).lower() if letter.isalpha())
    if len(accented) < _LEAST_SHARE_WITH_ACCENTS * len(words) or "".join(letters).isascii():
        return None
    # Of two that fit alike, the earlier row is taken.
    best = max(LANGUAGES, key=lambda code: _fit(LANGUAGES[code], letters))
    return best if _fit(LANGUAGES[best], letters) > 0 else None


def _fit(language: Language, letters: Counter[str]) -> int:
    """How many of the letters beyond a to z it writes, less those that it does not."""
    written = language.alphabet.letters + language.accented
    unusual = ((letter, times) for letter, times in letters.items() if not letter.isascii())
    return sum(times if letter in written else -times for letter, times in unusual)
