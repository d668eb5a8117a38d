"""From a file's entries to a word list, with an account of what was left out."""

import json
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from wordstats import __version__
from wordstats.batches import Progress
from wordstats.errors import InputError
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.likely_language import likely_language
from wordstats.lexicon.reading.finding.choices import guess
from wordstats.lexicon.reading.finding.labels import role_of
from wordstats.lexicon.reading.finding.lines import share
from wordstats.lexicon.reading.notations import Cleaner
from wordstats.lexicon.reading.word_file import WordFile
from wordstats.lexicon.sieve import SPELLING_LIST, Sieve, SpellingSieve, Why
from wordstats.lexicon.word_list import WordList
from wordstats.notices import Notice, Remedy, Step
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.languages import LANGUAGES, alphabet_of
from wordstats.rules.weights import Weights
from wordstats.text import counted, listed, shown, some_of

_EXAMPLES = 3
_SAMPLE = 2_000
_MAX_CHARACTERS_A_WORD = 5_000  # Far more than a word and its definition can account for.


@dataclass(frozen=True)
class Intake:
    word_list: WordList
    off_board_count: int  # Phrases and the like, which are kept although no board can have them.
    left_out: list[str]  # A line for each reason, with its count and some examples.
    left_out_count: int
    notes: list[Notice]


def take_in(
    file: WordFile, *, skip_names: bool = False, progress: Progress | None = None
) -> Intake:
    return account_of(file, sift(file, skip_names=skip_names, progress=progress))


def sift(
    file: WordFile,
    *,
    skip_names: bool = False,
    adopt_language: bool = False,
    progress: Progress | None = None,
) -> Sieve:
    """With no language given, the likely one is taken if `adopt_language`, or if a to z can play
    hardly any of the words."""
    entries = file.entries(progress)
    first = list(islice(entries, _SAMPLE))
    texts = [entry.text for entry in first]
    language = file.choices.language
    if language is None and (adopt_language or share(map(_is_not_latin, texts)) > 0.5):
        language = likely_language(texts)
    alphabet = alphabet_of(language)
    if len(first) <= SPELLING_LIST and not file.is_hunspell:
        return SpellingSieve(first, alphabet, skip_names=skip_names)
    cleaner = Cleaner.suited_to(texts, language, is_short=False)
    sieve = Sieve(alphabet, cleaner, skip_names=skip_names)
    sieve.take_all(chain(first, entries))
    return sieve


def account_of(file: WordFile, sieve: Sieve) -> Intake:
    left_out = [
        f"{counted(count, 'entry', 'entries')} {why}: "
        + ", ".join(shown(example.word, 30) for example in sieve.set_aside[why][:_EXAMPLES])
        for why, count in sieve.left_out.most_common()
    ]
    _refuse_if_little_is_left(file, sieve, left_out)
    word_list = WordList.of(sieve.items(), sieve.alphabet)
    off_board_count = len(sieve.spellings) - word_list.size
    notes = [*file.notes, *_doubts(file, sieve)]
    if off_board_count:
        items = (i for i in sieve.as_listed() if not sieve.alphabet.is_playable(i.word))
        examples = ", ".join(shown(item.written, 30) for item in islice(items, _EXAMPLES))
        notes.insert(0, Notice(f"Kept for Spell and Hangman, but not for boards: {examples}"))
    return Intake(word_list, off_board_count, left_out, sieve.left_out.total(), notes)


def take_in_once(cache: Cache, file: WordFile, progress: Progress | None = None) -> Intake:
    """As `take_in`, for a file that is named again and again."""

    def build() -> bytes:
        intake = take_in(file, progress=progress)
        word_list = intake.word_list
        facts = [word_list.digest, word_list.alphabet.text, dict(word_list.weights), word_list.size]
        facts += [intake.notes, intake.off_board_count, intake.left_out, intake.left_out_count]
        return json.dumps(facts).encode() + b"\n" + word_list.packed()

    # Another release may read the same file differently.
    source = file.text.encode() + (file.affixes.content if file.affixes else b"")
    facts, _, packed = bytes(cache.compiled(f"read-{__version__}", source, build)).partition(b"\n")
    digest, alphabet, weights, size, notes, off_board, left_out, count = json.loads(facts)
    return Intake(
        WordList(digest, Alphabet.from_text(alphabet), Weights(weights), size, lambda: packed),
        off_board,
        left_out,
        count,
        [Notice(text, way and Remedy(Step(way[0]), tuple(way[1]))) for text, way in notes],
    )


def _refuse_if_little_is_left(file: WordFile, sieve: Sieve, left_out: Sequence[str]) -> None:
    kept, lost = len(sieve.spellings), sieve.left_out
    if lost[Why.OTHER_SCRIPT] > kept:
        example = sieve.set_aside[Why.OTHER_SCRIPT][0].word
        if language := sieve.alphabet.language:
            way_out = f"The letters of '{language}' are {sieve.alphabet.span}. Check the language."
        else:
            way_out = "Use a list in Latin, Greek or Cyrillic letters."
        raise InputError(
            f"{file.name} is in a script that cannot be played "
            f"({_script(example, sieve.alphabet)}, as in '{shown(example)}'). {way_out}"
        )
    if not kept:
        raise InputError(f"{file.name} has no word that can be played. Put a word on each line.")
    if (
        lost[Why.NOT_LETTERS] + lost[Why.TOO_LONG] > max(20, 3 * kept)
        or (kept < 50 and lost[Why.REPEATED] > max(100, 20 * kept))
        or len(file.text) > _MAX_CHARACTERS_A_WORD * (kept + lost.total() + 1)
    ):
        others = [f"column {number}" for number, _ in file.columns if number != file.column]
        reason = f" It would leave out {left_out[0]}." if left_out else ""
        raise InputError(
            f"Only {counted(kept, 'word')} could be read from {file.name}, so it was probably "
            f"misread.{reason}{'' if others else ' Put a word on each line.'}",
            Remedy(Step.READ_AS, tuple(others)) if others else None,
        )


def _doubts(file: WordFile, sieve: Sieve) -> Iterator[Notice]:
    """What may have been misread, though nothing was left out."""
    alphabet, language = sieve.alphabet, sieve.alphabet.language
    words = [item.shown for item in islice(sieve.as_listed(), _SAMPLE)]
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
        and 0.02 < sieve.capitalised / len(sieve.spellings) < 0.9
    ):
        yield guess("This looks like a spell-checker's list, with names in it.", "skip_names")
    if language in LANGUAGES and language and not file.choices.language:
        yield guess(f"It was taken to be {LANGUAGES[language].name}.", "language CODE")
    if language not in LANGUAGES and (likely := likely_language(words)):
        yield _language_doubt(likely, words)
    if sieve.borrows_common_words and alphabet.language:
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
