from io import BytesIO

import docx
import openpyxl
import pytest

from benchmarks import word_files
from benchmarks.word_files import ods, ods_row, xlsx, zipped
from wordstats.common.errors import InputError
from wordstats.lexicon.reading.word_file import Choices, WordFile


def saved(document):
    document.save(content := BytesIO())
    return content.getvalue()


def entries(content, **choices):
    file = WordFile(content, "list", Choices(**choices))
    return [(entry.text, entry.definition) for entry in file.entries()]


def test_a_word_files_headings_and_instructions_are_left_out():
    document = docx.Document()
    document.add_heading("Animals")
    document.add_paragraph("Learn these")
    for word in ("Otter", "Heron"):
        document.add_paragraph(word, style="List Number")
    assert entries(saved(document)) == [("Otter", None), ("Heron", None)]


def test_a_word_table_with_a_merged_title():
    document = docx.Document()
    rows = [("", "", ""), ("No.", "Word", "Meaning"), ("1.", "gas", 'it is\n"thin"')]
    table = document.add_table(len(rows), 3)
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    table.cell(0, 0).merge(table.cell(0, 2)).text = "Science"
    assert entries(saved(document)) == [("gas", 'it is "thin"')]


def test_each_visible_sheet_is_read_by_its_own_header():
    book = openpyxl.Workbook()
    for row in (["Oak School"], [], [None, "No", "Word", "Clue"], [None, 1, True, "not false"]):
        book.active.append(row)
    second, hidden = book.create_sheet(), book.create_sheet()
    second.append(["Meaning", "Word"])
    second.append(["very dry", "arid"])
    hidden.append(["an answer", "secret"])
    hidden.sheet_state = "hidden"
    assert entries(saved(book)) == [("true", "not false"), ("arid", "very dry")]


def test_a_sheets_columns_are_numbered_from_its_edge():
    book = openpyxl.Workbook()
    book.active.append([None, "cat", "chat"])
    book.active.append([None, "dog", "chien"])
    assert entries(saved(book), column=3) == [("chat", "cat"), ("chien", "dog")]


def test_the_empty_rows_that_fill_out_an_ods_sheet_do_not_count():
    content = ods(ods_row("otter") + ods_row("heron") + ods_row("", rows=1_000_000, columns=1024))
    assert entries(content) == [("otter", None), ("heron", None)]


def test_a_sheet_that_starts_far_from_its_corner_keeps_its_column_numbers():
    content = xlsx([(500, {"C": "cat", "D": "chat"}), (501, {"C": "dog", "D": "chien"})])
    assert entries(content, column=4) == [("chat", "cat"), ("chien", "dog")]


def test_a_word_paragraphs_links_tabs_and_breaks():
    link = "<w:hyperlink><w:r><w:t>ter</w:t></w:r></w:hyperlink>"
    stops = '<w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr>'
    rest = '<w:tab/><w:t>x</w:t><w:noBreakHyphen/><w:br w:type="page"/><w:t>ray</w:t><w:br/>'
    body = f"<w:p>{stops}<w:r><w:t>ot</w:t></w:r>{link}<w:r>{rest}<w:t>pig</w:t></w:r></w:p>"
    assert WordFile(word_files.docx(body), "list").text == "otter\tx-ray\npig"


@pytest.mark.parametrize(
    "content",
    [b"PK\x03\x04", zipped({"notes": "otter"}), zipped({"word/document.xml": "<"})],
    ids=["cut short", "another zip", "broken inside"],
)
def test_a_damaged_file_gets_a_plain_message(content):
    with pytest.raises(InputError, match="is damaged, or is no Word file or spreadsheet"):
        entries(content)
