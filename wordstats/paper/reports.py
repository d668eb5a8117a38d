"""A report laid out as exactly one page: the latest lists in full, and the rest together."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from wordstats.common.text import counted
from wordstats.paper.fitting import BODY, PAGE_HEIGHT, SMALL, SMALL_BOLD, TITLE
from wordstats.rules.spelling.mastery import RULE, Mastery
from wordstats.statistics.list_progress import ListProgress, ReportedWord
from wordstats.statistics.pupil_report import LABELS, PupilReport

_FOOTNOTE = (
    f"{RULE} A miss in a test counts too. Shaky words are those still to practise. "
    "A filled dot is a day of practice."
)
_KEPT = "The list was corrected after the test, and the mark is kept for"
_TITLE_WIDTH, _NAME_WIDTH, _WORDS_WIDTH = 135, 100, 146
# The title's rule, the figures, four headings, the weeks and the footnote's rule.
_FIXED_HEIGHT = 6 + 21 + 4 * 12 + 11 + 7
_AROUND_A_LIST = 4.1
_MOST_FOR_EARLIER_LISTS = 26
_WORDS_A_ROW = (40, 20, 12, 8, 5, 3, 2, 1, 0)
_FEWEST_WORTH_A_PLACE = 5


class WordsRow(NamedTuple):
    label: str
    words: list[ReportedWord]
    rest: str  # It counts those that there is no room for.
    lead: str = ""

    @property
    def height(self) -> float:
        text = ", ".join(
            f"{word.written} (wrote {', '.join(word.misspellings)})"
            if word.misspellings
            else word.written
            for word in self.words
        )
        has_bold = any(word.misspellings for word in self.words)
        return (SMALL_BOLD if has_bold else SMALL).height(
            f"{self.lead} {text} {self.rest}", _WORDS_WIDTH
        )


class ListOnPaper(NamedTuple):
    progress: ListProgress
    rows: list[WordsRow]

    @property
    def height(self) -> float:
        heading = SMALL_BOLD.height(self.progress.name, _NAME_WIDTH)
        return _AROUND_A_LIST + heading + sum(row.height for row in self.rows)


@dataclass(frozen=True)
class ReportSheet:
    template: ClassVar[str] = "report.html"
    footnote: ClassVar[str] = _FOOTNOTE
    report: PupilReport
    lists: list[ListOnPaper]


def report_page(report: PupilReport) -> ReportSheet:
    paragraphs = report.opening, report.practice, report.word_game, report.at_home
    room = PAGE_HEIGHT - _FIXED_HEIGHT - TITLE.height(report.name, _TITLE_WIDTH)
    room -= sum(map(BODY.height, paragraphs)) + SMALL.height(_FOOTNOTE)
    shown: list[ListOnPaper] = []
    for place, progress in enumerate(report.lists):
        deferred = sum(each.height for each in _together(report.lists[place + 1 :]))
        fewest = _FEWEST_WORTH_A_PLACE if shown else 0
        fullest = _fullest(progress, list(Mastery), room - deferred, fewest)
        if fullest is None:
            return ReportSheet(report, [*shown, *_together(report.lists[place:])])
        shown.append(fullest)
        room -= fullest.height
    return ReportSheet(report, shown)


def _together(earlier: list[ListProgress]) -> list[ListOnPaper]:
    if not earlier:
        return []
    together = ListProgress.together(earlier)
    fullest = _fullest(together, [Mastery.SHAKY], _MOST_FOR_EARLIER_LISTS, 0)
    return [fullest or ListOnPaper(together, [])]


def _fullest(
    progress: ListProgress, standings: list[Mastery], room: float, fewest: int
) -> ListOnPaper | None:
    """With as many of its words as fit."""
    for most in (most for most in _WORDS_A_ROW if most >= fewest):
        rows = [_row(progress, each, most) for each in standings if progress.words[each]]
        if progress.marks:
            rows.append(_test_row(progress, most))
        if progress.old_spellings and most:
            rows.append(_words_row("Corrected", progress.old_spellings, most)._replace(lead=_KEPT))
        if (laid_out := ListOnPaper(progress, rows)).height <= room:
            return laid_out
    return None


def _row(progress: ListProgress, standing: Mastery, most: int) -> WordsRow:
    is_only_tested = standing is Mastery.UNTRIED and progress.marks
    label = "Not practised" if is_only_tested else LABELS[standing]
    return _words_row(label, progress.words[standing], most)


def _test_row(progress: ListProgress, most: int) -> WordsRow:
    missed = progress.missed_in_test if most else ()
    lead = f"{progress.marks_line}. Missed:" if missed else progress.marks_line
    return _words_row("In the test", missed, most)._replace(lead=lead)


def _words_row(label: str, words: Sequence[ReportedWord], most: int) -> WordsRow:
    rest = ""
    if len(words) > most:
        rest = f"and {len(words) - most:,} more" if most else counted(len(words), "word")
    return WordsRow(label, list(words[:most]), rest)
