"""From a file's entries to a word list, with an account of what was left out."""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, islice
from typing import NamedTuple

from wordstats import __version__
from wordstats.common.batches import Progress
from wordstats.common.bounded_child import check_result_size, report_found
from wordstats.common.errors import InputError
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.common.text import counted, is_printable, listed, shown, some_of
from wordstats.lexicon import english
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.entry_filter import SPELLING_LIST, EntryFilter, SkipReason, SpellingFilter
from wordstats.lexicon.reading.account import Choices, Doubt, Entry, LeftOut, Reading, ReadRow
from wordstats.lexicon.reading.cells import MAX_CELL, share, tidy
from wordstats.lexicon.reading.labels import DAYS, MONTHS
from wordstats.lexicon.reading.notations import Cleaner, language_of_articles
from wordstats.lexicon.reading.source import TOP, Source, Table, Words
from wordstats.lexicon.reading.word_rows import WordRows
from wordstats.lexicon.word_list import WordList
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.languages import LANGUAGES, Language, alphabet_of, clean_language
from wordstats.rules.weights import Weights

MAX_WORDS = 5_000_000
_UNSAID = Choices()
_NO_WORD = (SkipReason.NOT_LETTERS, SkipReason.TOO_LONG, SkipReason.ENDING)

# English borrows a few accents, so fewer words than this with one tell nothing.
_LEAST_SHARE_WITH_ACCENTS = 0.02
_IN_ENGLISH = "café cliché décor entrée façade fiancé fiancée jalapeño naïve piñata purée résumé"
_BORROWED = frozenset(_IN_ENGLISH.split())


class Section(NamedTuple):
    name: str
    word_list: WordList


class ParsedList(NamedTuple):
    word_list: WordList
    entry_count: int
    sections: list[Section]  # None, unless the file has several weeks or lists.
    reading: Reading

    @property
    def off_board_count(self) -> int:
        """Phrases and the like, which are kept although no board can have them."""
        return self.entry_count - self.word_list.size


def parse_list(
    source: Source,
    choices: Choices = _UNSAID,
    *,
    window: Collection[int] = (),
    adopt_language: bool = False,
    skip_names: bool = False,
    progress: Progress | None = None,
) -> ParsedList:
    """Within bounds of time and memory. `window` has the numbers of the rows to give back.

    With no language given, the likely one is taken if `adopt_language`, or if a to z can play
    hardly any of the words."""
    work = partial(list_in, source, choices, window, adopt_language, skip_names)
    return source.bounded(work, progress)


def list_of(entries: Sequence[Entry], language: str | None) -> WordList:
    """Entries that someone has checked are all taken, or none."""
    text = "\n".join(entry.text + entry.detail for entry in entries).encode(errors="replace")
    return Source(text, "The list").bounded(partial(_list_of, entries, language))


def list_in(
    source: Source,
    choices: Choices = _UNSAID,
    window: Collection[int] = (),
    adopt_language: bool = False,
    skip_names: bool = False,
) -> ParsedList:
    """As `parse_list`, but with no bounds."""
    table = Table(source, choices)
    rows, reading = WordRows(table, choices), table.reading
    added = choices.rows_after(len(rows.top))
    top = [row.corrected(choices) for row in rows.top + added * (len(table.top) < TOP)]
    texts = [entry.text for row in top for entry in row.entries]
    language = choices.language
    if language is None and (adopt_language or share(map(_is_not_latin, texts)) > 0.5):
        language = rows.language_named or likely_language(texts)
    alphabet, by_section = alphabet_of(language), _by_section(top)
    has_clues = share(entry.detail for row in top for entry in row.entries) > 0.5
    is_for_learning = len(texts) <= SPELLING_LIST or by_section or has_clues
    is_short = is_for_learning and len(table.top) < TOP and not table.is_hunspell
    if is_short:  # A word may come again in another week.
        new_filter = partial(SpellingFilter, texts, alphabet, skip_names=skip_names)
        _take_rows(rows, added, defaultdict(new_filter), choices, window)
        kept = _filtered(_in_order(top), alphabet, skip_names=skip_names)[0]
    else:
        cleaner = Cleaner.suited_to(texts[:TOP], language, is_short=False)
        kept = EntryFilter(alphabet, cleaner, skip_names=skip_names)
        _take_rows(rows, added, defaultdict(lambda: kept), choices, window)
    _refuse_other_script(source.name, kept, reading)
    if not (kept.spellings or (window and reading.row_count)):
        raise InputError(f"{source.name} has no word that can be played. Put a word on each line.")
    word_list = _word_list(kept)
    _check(kept, reading, choices)
    reading.notes += _notes(kept, word_list, choices)
    sections = [
        Section(name, _word_list(part))
        for name, entries in by_section.items()
        if (part := _filtered(entries, alphabet, skip_names=skip_names)[0]).spellings
    ]
    return ParsedList(word_list, len(kept.spellings), sections, reading)


def _take_rows(
    rows: WordRows,
    added: Sequence[ReadRow],
    filters: Mapping[str, EntryFilter],
    choices: Choices,
    window: Collection[int],
) -> None:
    """Each entry goes to the filter of its section, and each row's outcome is recorded."""
    reading, kept = rows.table.reading, filters[""]

    def take(row: ReadRow) -> None:
        row = row.corrected(choices)
        outcomes = [o for e in row.entries for o in filters[e.section or row.section].take(e)]
        entries = [each for each in outcomes if isinstance(each, Entry)]
        lost = [each for each in outcomes if isinstance(each, LeftOut)]
        reading.record(
            ReadRow(row.number, row.cells, entries, [*lost, *row.left_out], row.section), window
        )
        if lost and not entries and row.number in choices.corrections:
            reading.doubt(f"This cannot be stored ({lost[0].why})", {row.number: lost[0].text})

    wanted, reported = {*window, *choices.corrections}, 0
    for row in rows:
        if isinstance(row, Words):
            numbers = range(reading.row_count + 1, reading.row_count + 1 + len(row.words))
            is_wanted = any(number in numbers for number in wanted)
            for at in range(len(numbers)) if is_wanted else kept.take_plain(row.words):
                take(ReadRow(numbers[at], row.words[at : at + 1], [Entry(row.words[at])]))
            reading.row_count = numbers[-1]
        elif row.number > TOP and row.number not in wanted and kept.took_plainly(row):
            reading.row_count = row.number
        else:
            take(row)
        if reading.row_count > reported + 1_000:
            reported = reading.row_count
            report_found(len(kept.spellings))
        if reading.row_count > MAX_WORDS:
            raise InputError(f"The list has over {MAX_WORDS:,} words. Use a shorter one.")
    for row in added:
        if row.number > reading.row_count:
            take(row)


def _in_order(rows: Sequence[ReadRow]) -> list[Entry]:
    """Down each column of a grid in turn."""
    entries = []
    for _, run in groupby(rows, lambda row: (bool(row.entries), row.section)):
        found = (e._replace(section=e.section or row.section) for row in run for e in row.entries)
        entries += sorted(found, key=lambda entry: entry.column)
    return entries


def _by_section(rows: Sequence[ReadRow]) -> dict[str, list[Entry]]:
    """Nothing, unless there are several. What stands above the first goes with the first."""
    names = (entry.section for row in rows for entry in row.entries if entry.section)
    name = next(names, "")
    sections: dict[str, list[Entry]] = {}
    for entry in _in_order(rows):
        name = entry.section or name
        sections.setdefault(name, []).append(entry)
    return sections if len(sections) > 1 and len(rows) < TOP else {}


def _filtered(
    entries: Sequence[Entry], alphabet: Alphabet, *, skip_names: bool = False
) -> tuple[EntryFilter, list[LeftOut]]:
    kept = SpellingFilter([entry.text for entry in entries], alphabet, skip_names=skip_names)
    outcomes = [each for entry in entries for each in kept.take(entry)]
    return kept, [each for each in outcomes if isinstance(each, LeftOut)]


def _word_list(kept: EntryFilter) -> WordList:
    check_result_size(kept.characters())
    return WordList.of(kept.items(), kept.alphabet)


def _list_of(typed: Sequence[Entry], language: str | None) -> WordList:
    report_found(len({entry.text for entry in typed}))
    entries = [Entry(tidy(entry.text), " ".join(entry.detail.split())) for entry in typed]
    alphabet = alphabet_of(clean_language(language or None))
    kept, faults = _filtered([entry for entry in entries if entry.text], alphabet)
    for text, clue, *_ in entries:
        if clue and not text:
            faults.append(LeftOut(clue, "a clue with no word"))
        elif len(clue) > MAX_CELL or not is_printable(clue):
            faults.append(
                LeftOut(text, f"its clue must be plain text, of up to {MAX_CELL:,} characters")
            )
    if named := [f"'{shown(text, 30)}' ({why})" for text, why in faults[:3]]:
        raise InputError(f"Nothing was saved. Correct or take out: {'; '.join(named)}.")
    if not kept.spellings:
        raise InputError("The list has no words. Give one on each line.")
    return _word_list(kept)


def parse_list_cached(
    cache: Cache,
    source: Source,
    describe: Callable[[Reading], list[str]],
    progress: Progress | None,
) -> tuple[WordList, list[str]]:
    """For a file that is named again and again: its list, and what `describe` says of it."""

    def build() -> bytes:
        word_list, _, _, reading = parse_list(source, progress=progress)
        facts = [word_list.digest, word_list.alphabet.text, dict(word_list.weights), word_list.size]
        return json.dumps([*facts, describe(reading)]).encode() + b"\n" + word_list.packed()

    # Another release may read the same file differently.
    content = source.content + (source.affix_file or b"")
    facts, _, packed = bytes(cache.compiled(f"list-{__version__}", content, build)).partition(b"\n")
    digest, alphabet, weights, size, lines = json.loads(facts)
    word_list = WordList(
        digest, Alphabet.from_text(alphabet), Weights(weights), size, lambda: packed
    )
    return word_list, lines


def _refuse_other_script(name: str, kept: EntryFilter, reading: Reading) -> None:
    if reading.left_out_counts[SkipReason.OTHER_SCRIPT] > len(kept.spellings):
        example, alphabet = reading.left_out[SkipReason.OTHER_SCRIPT][0], kept.alphabet
        way_out = "Use a list in Latin, Greek or Cyrillic letters."
        if alphabet.language:
            way_out = (
                f"The letters of '{alphabet.language}' are {alphabet.span}. Check the language."
            )
        raise InputError(
            f"{name} is in a script that cannot be played "
            f"({_script(example, alphabet)}, as in '{example}'). {way_out}"
        )


def _check(kept: EntryFilter, reading: Reading, choices: Choices) -> None:
    """Whether what is no word shows that the file was misread."""
    count, lost = len(kept.spellings), reading.left_out_counts
    found = {
        row.number: text
        for row in reading.left_out_rows
        for text, why in row.left_out
        if why in _NO_WORD and row.number not in choices.corrections
    }
    is_piece = any(row.entries and row.number in found for row in reading.left_out_rows)
    is_piece = is_piece or any(sum(map(str.isalpha, text)) > 3 for text in found.values())
    if sum(lost[why] for why in _NO_WORD) > count / 4 or (is_piece and count <= SPELLING_LIST):
        reading.doubt("This is no word, so the file may have been misread", found, "columns ROLES")
    if not count or lost[SkipReason.REPEATED] > max(100, 20 * count):
        text = f"Only {counted(count, 'word')} could be read, so the file was probably misread."
        reading.doubts.append(Doubt(text, (), ["columns ROLES"]))


def _notes(kept: EntryFilter, word_list: WordList, choices: Choices) -> Iterator[Notice]:
    alphabet, language = kept.alphabet, kept.alphabet.language
    words = kept.first_shown(TOP)
    off_board = (w for w in kept.spellings if not alphabet.is_playable(w))
    if (count := len(kept.spellings) - word_list.size) > 0:
        examples = ", ".join(shown(kept.spellings[w] or w, 30) for w in islice(off_board, 3))
        examples += f" and {count - 3:,} more" * (count > 3)
        yield Notice(f"Kept for Spell and Hangman, but not for boards: {examples}")
    yield from likely_slips(words, language)
    # In German, every noun has a capital.
    is_dictionary = len(words) > SPELLING_LIST and not isinstance(kept, SpellingFilter)
    if is_dictionary and language != "de" and 0.02 < kept.capitalised / len(kept.spellings) < 0.9:
        yield _guess("This looks like a spell-checker's list, with names in it.", "skip_names")
    if language in LANGUAGES and language and not choices.language:
        yield _guess(f"It was taken to be {LANGUAGES[language].name}.", "language CODE")
    if language not in LANGUAGES and (likely := likely_language(words)):
        yield _language_doubt(likely, words)
    if kept.borrows_common_words and language:
        yield Notice(f"Its common words are those of {LANGUAGES[language].name}.")


def likely_slips(words: Sequence[str], language: str | None) -> list[Notice]:
    """A teacher's slips, or scraps of a misread line. Where many are so, it is not English."""
    if len(words) > SPELLING_LIST or language not in (None, "en"):
        return []
    small = [w for w in words if re.fullmatch("[a-z]{3,}", w) and w not in DAYS | MONTHS]
    odd = [f"'{word}'" for word in small if not english.is_listed(word)]
    if not 0 < len(odd) <= len(small) / 4:
        return []
    return [Notice(f"Check the spelling of {some_of(odd, 9)}: not in the English dictionary.")]


def _guess(text: str, *other_readings: str) -> Notice:
    return Notice(text, Remedy(Step.READ_OTHERWISE, other_readings))


def _language_doubt(likely: str, words: Sequence[str]) -> Notice:
    """German and Swedish, say, share letters, and only Swedish makes tiles of them."""
    accented = {each for each in "".join(words).lower() if each.isalpha() and not each.isascii()}
    keepers = (code for code in LANGUAGES if accented <= set(alphabet_of(code).own_letters))
    has_rival = accented and not any(" " in word for word in words)  # Articles leave no doubt.
    codes = list(dict.fromkeys([likely, *islice(keepers, bool(has_rival))]))
    tiles = sorted(accented & set("".join(alphabet_of(code).own_letters for code in codes)))
    folded = f" Folded {some_of(tiles, 9)} to plain letters." if tiles else ""
    names = listed([LANGUAGES[code].name for code in codes], "or")
    return _guess(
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
    # A learner's articles say more than the few accents of a short list.
    by_articles = language_of_articles(words, by_letters)
    return by_letters if by_articles in (None, "en") else by_articles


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
