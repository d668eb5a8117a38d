import zipfile
from io import BytesIO

import docx
import openpyxl
import pytest

from wordstats.common.errors import InputError
from wordstats.lexicon.reading import word_file
from wordstats.lexicon.reading.word_file import Choices, WordFile


def saved(document):
    document.save(content := BytesIO())
    return content.getvalue()


def zipped(**parts):
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def ods(rows):
    sheet = f'<table:table table:name="One">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
    return zipped(
        **{
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{body}</office:document-content>",
        }
    )


def ods_row(word, rows=1, columns=1):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"'
    cell += (
        f' office:value-type="string"><text:p>{word}</text:p></table:table-cell>' if word else "/>"
    )
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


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
    content = ods(ods_row("otter") + ods_row("heron") + ods_row("", 1_000_000, 1024))
    assert entries(content) == [("otter", None), ("heron", None)]


def test_a_small_file_that_stands_for_a_huge_sheet_is_refused():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["CA1000000"] = "otter"
    for content in (saved(book), ods(ods_row("otter", 100_000, 900))):
        with pytest.raises(InputError, match="too large once it is unpacked"):
            entries(content)


def test_the_size_limit_holds_once_a_file_is_unpacked(monkeypatch):
    monkeypatch.setattr(word_file, "MAX_BYTES", 10_000)
    for content in (zipped(**{"word/document.xml": " " * 10_001}), ods(ods_row("otter", 2_000))):
        with pytest.raises(InputError, match="too large once it is unpacked"):
            entries(content)


@pytest.mark.parametrize(
    "content",
    [b"PK\x03\x04", zipped(notes="otter"), zipped(**{"word/document.xml": "<"})],
    ids=["cut short", "another zip", "broken inside"],
)
def test_a_damaged_file_gets_a_plain_message(content):
    with pytest.raises(InputError, match="is damaged, or is no Word file or spreadsheet"):
        entries(content)
