"""Print what is still to be read in a language, the most important first."""

import argparse
import gc
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from textwrap import fill

from wordstats.engine.solver import solve
from wordstats.lexicon.english import COMMON_LEVEL, WordFlag
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.ready_made import FOLDER, LanguageFile
from wordstats.lexicon.trie import Kind
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid
from wordstats.rules.weights import vowel_places

from .coverage import FREQUENT_WORDS, frequent_words
from .language import Language
from .sources import SOURCES
from .table import EVERYDAY_LEVEL, Row, rows_of

SHARE_OF_TARGETS = 0.975
_BOARDS, _SIZE = 4000, 5
_FORMS_SHOWN = 3


def refused(language: Language, rows: list[Row]) -> Iterator[str]:
    """Frequent words that are refused. Each belongs in added.txt or not_words.txt."""
    accepted, fold = {row.word for row in rows}, language.alphabet.fold
    first = frequent_words(language)
    lists = {
        "A learner's words": language.review.learners_words,
        f"Of the {FREQUENT_WORDS:,} most frequent": first,
        "Less frequent; only real words need listing": frequent_words(language, 25_000)[
            len(first) :
        ],
    }
    for title, words in lists.items():
        yield _paragraph(title, (word for word in words if fold(word) not in accepted))


def bases(language: Language, rows: list[Row]) -> Iterator[str]:
    """Base forms with no verdict, each with its commonest other forms on boards."""
    review = language.review
    frequent = {row.word: row for row in rows if row.level <= COMMON_LEVEL}
    times = _times_on_boards(language, frequent)
    waiting, forms = Counter[str](), defaultdict[str, list[str]](list)
    for word, count in times.most_common():
        spelling = frequent[word].spellings[0]
        if frequent[word].verdict is None:
            waiting[base := language.base_of(spelling)] += count
            forms[base] += [spelling] if spelling.lower() != base else []
    left, wanted = waiting.total(), []
    yield f"Verdicts cover {1 - left / times.total():.1%} of the frequent words on boards."
    for base, count in waiting.most_common():
        if left > (1 - SHARE_OF_TARGETS) * times.total():
            wanted.append(f"{base}({','.join(forms[base][:_FORMS_SHOWN])})".removesuffix("()"))
            left -= count
    yield _paragraph("Often on boards", wanted)
    everyday = {
        language.base_of(row.spellings[0])
        for row in rows
        if row.level <= EVERYDAY_LEVEL and row.verdict is None
    }
    everyday.update(word.lower() for word in review.learners_words if not review.of(word))
    yield _paragraph("Everyday", sorted(everyday - {entry.partition("(")[0] for entry in wanted}))
    published = language.published_offensive & {word.lower() for word in language.forms}
    yield _paragraph("Offensive by a published list", sorted(published - review.of_bases.keys()))


def targets(language: Language, rows: list[Row]) -> Iterator[str]:
    """The inflected forms that come up most, to see that each deserves its base's verdict."""
    common = {row.word: row for row in rows if row.is_common}
    often = [common[word] for word, _ in _times_on_boards(language, common).most_common()]
    inherited = [row for row in often if not language.review.of(row.spellings[0])][:4000]
    for title, is_childs in ("A child's", True), ("An adult's", False):
        chosen = (row for row in inherited if (WordFlag.CHILD in row.flags) is is_childs)
        yield _paragraph(title, (row.spellings[0] for row in chosen))
    unfit = (row for row in rows if row.verdict and row.verdict.is_unfit)
    by_rule = (row for row in unfit if not language.review.of(row.spellings[0]))
    yield _paragraph("Frequent, and unfit", (r.spellings[0] for r in by_rule if r.level <= 50))


def _times_on_boards(language: Language, words: Iterable[str]) -> Counter[str]:
    alphabet, chance = language.alphabet, Chance("review")
    weights = LanguageFile(FOLDER / f"{language.code}.tsv.xz").weights
    lexicon = Lexicon.of(dict.fromkeys(words, Kind.COMMON), alphabet)
    times = Counter[str]()
    for _ in range(_BOARDS):
        places = vowel_places(_SIZE**2, alphabet, chance)
        tiles = tuple(weights.draw(chance, alphabet, vowel=vowel) for vowel in places)
        times.update(found.word for found in solve(Grid(tiles, _SIZE, alphabet), lexicon, 3))
    return times


def _paragraph(title: str, words: Iterable[str]) -> str:
    listed = list(words)
    return f"# {title}: {len(listed):,}\n{fill(' '.join(listed), 1000, break_long_words=False)}"


def main() -> None:
    lists = {"refused": refused, "bases": bases, "targets": targets}
    parser = argparse.ArgumentParser(prog="python -m tools.languages.unread", description=__doc__)
    parser.add_argument("code", choices=SOURCES)
    parser.add_argument("lists", nargs="+", choices=lists)
    arguments = parser.parse_args()
    gc.disable()
    language = Language(arguments.code, reuse=True)
    rows = rows_of(
        language, (word for word, form in language.forms.items() if form.stem_zipf > 0 or form.zipf)
    )
    for name in arguments.lists:
        print(*lists[name](language, rows), sep="\n")


if __name__ == "__main__":
    main()
