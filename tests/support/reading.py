"""Reading a list or a register in this process, which is far quicker than in a bounded one."""

from io import BytesIO

from openpyxl import Workbook

from wordstats.lexicon.parsed_list import list_in
from wordstats.lexicon.reading.account import Choices
from wordstats.lexicon.reading.register import register_in
from wordstats.lexicon.reading.source import Source

EVERY_ROW = range(1, 3_000)


def source(content):
    if isinstance(content, Source):
        return content
    if hasattr(content, "save"):  # A Word document or a workbook.
        content.save(saved := BytesIO())
        content = saved.getvalue()
    return Source(content.encode() if isinstance(content, str) else content, "list")


def workbook(sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def read(content, **choices):
    return list_in(source(content), Choices(**choices), EVERY_ROW)


def register(content, **choices):
    return register_in(source(content), Choices(**choices), EVERY_ROW)


def words_of(parsed):
    return [item.written for item in parsed.word_list.in_order()]


def clues_of(parsed):
    return {item.written: item.definition for item in parsed.word_list.in_order()}


def sure(content, **choices):
    """A list that was read with no doubt."""
    parsed = read(content, **choices)
    assert parsed.reading.doubts == []
    return parsed


def left_out(parsed):
    return {text: why for row in parsed.reading.rows for text, why in row.left_out}
