"""Spell: who needs help, and with which words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import select

from wordstats.common.text import counted, listed
from wordstats.model import Player
from wordstats.rules.languages import alphabet_of
from wordstats.rules.spelling.mastery import RULE_SENTENCES, Mastery, WordRecord
from wordstats.statistics.base import Statistics, Totals
from wordstats.statistics.sections import (
    Cell,
    Column,
    Matrix,
    MatrixCell,
    MatrixRow,
    Section,
    Table,
    columns,
    figures,
)
from wordstats.statistics.spelling import ListTries, lists_practised

_MOST_NAMED = 5
_MISSPELLINGS_NAMED = 3


class _Pupil(NamedTuple):
    id: int
    name: str


class _Sheet(NamedTuple):
    """One list's words, and the tries at them."""

    name: str
    words: Sequence[str]
    tries: ListTries

    def records_of(self, pupil: _Pupil) -> list[WordRecord]:
        return [self.tries.at(word).get(pupil.id, WordRecord()) for word in self.words]


class PupilsWord(NamedTuple):
    player: str
    word: str
    tries: int
    right: int
    misspellings: list[str]
    standing: Mastery
    last_tried: str | None
    list: str


class SpellingStatistics(Statistics):
    """Of one list, a page of words at a time. With none named, of each that was practised."""

    name = tab = "Spelling"
    options = ("words", "since")
    page_length = 100
    spreadsheet_columns = ("list", "player", "word", "standing", "tries", "right", "misspellings")

    def display(self) -> Table:
        if not self._sheets or not self._pupils:
            return self._nothing_here("No spellings have been practised yet.")
        if self.scope.words is None:
            return self._lists()
        if not self._page_of_words[0].words:
            return self._nothing_on_this_page("No word of this list has been practised yet.")
        return self._class_in_brief() if self.scope.player_id is None else self._one_pupil()

    def sections(self) -> list[Section]:
        table = self.display()
        if self.scope.words is None or self.scope.player_id is not None or not table.rows:
            return [table]
        return [table, self._hardest_words(), self._matrix()]

    def data(self) -> list[PupilsWord]:
        sheets = [self._page_of_words[0]] if self.scope.words else self._slice(self._sheets)[0]
        return [row for sheet in sheets for row in self._facts(sheet)]

    @property
    def _subject(self) -> str:
        words = self.scope.words
        return f"{self.scope.name}, {words.name}" if words else self.scope.name

    @cached_property
    def _totals(self) -> Totals:
        """Tries, right and wrong."""
        records = [record for sheet in self._sheets for record in _all_records(sheet)]
        tries, right = sum(r.tries for r in records), sum(r.right for r in records)
        return Totals(tries, right, tries - right)

    @cached_property
    def _pupils(self) -> list[_Pupil]:
        players = select(Player.id, Player.name).where(*self.scope.players_in(Player.id))
        return sorted(map(_Pupil._make, self._rows(players)), key=lambda p: p.name.casefold())

    @cached_property
    def _sheets(self) -> list[_Sheet]:
        words, scope = self.scope.words, self.scope
        alphabet = words.alphabet if words else alphabet_of(None)
        sheets = []
        for name in [words.name] if words else lists_practised(self.db, scope.player_id):
            tries = ListTries(self.db, name, alphabet, scope.player_id, scope.since, self._may_show)
            found = tries.words_to_report(words) if words else tries.words
            fit = [word for word in found if self._may_show(word)]
            if words or fit:
                sheets.append(_Sheet(name, fit, tries))
        return sheets

    @cached_property
    def _page_of_words(self) -> tuple[_Sheet, bool]:
        (sheet,) = self._sheets
        words, more = self._slice(list(sheet.words))
        return sheet._replace(words=words), more

    @cached_property
    def _class(self) -> dict[_Pupil, Counter[Mastery]]:
        """How many words stand how. A teacher who has not practised is no part of their class."""
        (sheet,) = self._sheets
        counts = {p: Counter(r.standing for r in sheet.records_of(p)) for p in self._pupils}
        return {
            pupil: standings
            for pupil, standings in counts.items()
            if pupil.id != self.scope.teacher_id or _has_practised(standings) or len(counts) == 1
        }

    def _may_show(self, word: str) -> bool:
        """A try does not keep its language, so without a list that is not known."""
        if words := self.scope.words:
            return self._shown.in_alphabet(word, words.alphabet)
        return self._shown.in_any_language(word)

    def _facts(self, sheet: _Sheet) -> Iterator[PupilsWord]:
        for pupil in self._class if self.scope.words else self._pupils:
            for word, record in zip(sheet.words, sheet.records_of(pupil), strict=True):
                if record.tries or self.scope.words:
                    yield PupilsWord(
                        player=pupil.name,
                        word=word,
                        tries=record.tries,
                        right=record.right,
                        misspellings=list(record.misspellings),
                        standing=record.standing,
                        last_tried=record.last_day.isoformat() if record.last_day else None,
                        list=sheet.name,
                    )

    def _lists(self) -> Table:
        sheets, more = self._slice(self._sheets)
        if not sheets:
            return self._nothing_here()
        rows = []
        for sheet in sheets:
            records = _all_records(sheet)
            standings = Counter(record.standing for record in records)
            latest = max(record.last_day for record in records if record.last_day)
            rows.append(
                (sheet.name, standings[Mastery.SECURE], standings[Mastery.SHAKY], str(latest))
            )
        titles = columns("List", ">Secure", ">Shaky", "Last practised")
        return Table(self.title, titles, rows, ["Choose a list to see its words."], more=more)

    def _one_pupil(self) -> Table:
        (sheet, more), (pupil,) = self._page_of_words, self._pupils
        rows = [
            (word, f"{r.standing.symbol} {r.standing}", r.tries, r.right, r.misspelt_as)
            for word, r in zip(sheet.words, sheet.records_of(pupil), strict=True)
        ]
        figures = columns("Standing", ">Tries", ">Right")
        titles = [self._words_column("Word"), *figures, self._words_column("Misspellings")]
        notes = [
            f"{_in_words(self._class[pupil]).capitalize()}.",
            *RULE_SENTENCES,
            *self._page_note,
        ]
        return Table(self.title, titles, rows, notes, more=more)

    def _class_in_brief(self) -> Table:
        idle = [p.name for p, standings in self._class.items() if not _has_practised(standings)]
        shaky = +Counter({p.name: standings[Mastery.SHAKY] for p, standings in self._class.items()})
        neediest = [f"{name} ({count})" for name, count in shaky.most_common(_MOST_NAMED)]
        shown: dict[str, Cell] = {
            "Have practised": f"{len(self._class) - len(idle)} of {len(self._class)}",
            "Have not practised": listed(idle) if idle else "nobody",
            "Most shaky words": ", ".join(neediest) or "nobody has any",
        }
        apart = [pupil.name for pupil in self._pupils if pupil not in self._class]
        notes = [f"You ({name}) are not counted, until you practise this list." for name in apart]
        return figures(self.title, shown, notes)

    def _hardest_words(self) -> Table:
        (sheet,) = self._sheets
        rows = []
        for word in sheet.words:
            records = sheet.tries.at(word).values()
            if missed := Counter(typed for record in records for typed in record.misspellings):
                shaky = sum(record.standing is Mastery.SHAKY for record in records)
                often = ", ".join(typed for typed, _ in missed.most_common(_MISSPELLINGS_NAMED))
                rows.append((word, shaky, missed.total(), often))
        rows.sort(key=lambda row: row[1:3], reverse=True)
        counts = columns(">Shaky for", ">Misses")
        titles = [self._words_column("Word"), *counts, self._words_column("Written as")]
        notes = [] if rows else ["No word has been missed."]
        return Table("Hardest words", titles, rows[:_MOST_NAMED], notes)

    def _matrix(self) -> Matrix:
        sheet, more = self._page_of_words
        rows = [
            MatrixRow(
                pupil.name,
                [MatrixCell(r.standing, _story(r)) for r in sheet.records_of(pupil)],
                f"{standings[Mastery.SECURE]}/{standings.total()}",
            )
            for pupil, standings in self._class.items()
        ]
        symbols = {standing.value: standing.symbol for standing in Mastery}
        notes = [*RULE_SENTENCES, *self._page_note]
        return Matrix("Word by word", sheet.words, rows, symbols, notes, self._language, more)

    @property
    def _page_note(self) -> list[str]:
        return self._part_shown(len(self._sheets[0].words), "words")

    @property
    def _language(self) -> str | None:
        return self.scope.words.alphabet.language if self.scope.words else None

    def _words_column(self, title: str) -> Column:
        return Column(title, language=self._language)


def _all_records(sheet: _Sheet) -> list[WordRecord]:
    return [record for word in sheet.words for record in sheet.tries.at(word).values()]


def _has_practised(standings: Counter[Mastery]) -> bool:
    return standings[Mastery.UNTRIED] < standings.total()


def _in_words(standings: Counter[Mastery]) -> str:
    return listed([f"{standings[standing]:,} {standing}" for standing in Mastery])


def _story(record: WordRecord) -> str:
    if not record.tries:
        return ""
    wrote = f" Wrote: {record.misspelt_as}." if record.misspellings else ""
    tries = counted(record.tries, "try", "tries")
    return f"Right in {record.right:,} of {tries}, last on {record.last_day}.{wrote}"
