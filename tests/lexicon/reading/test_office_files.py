import docx
import openpyxl
import pytest

from benchmarks import word_files
from benchmarks.word_files import ods, ods_row, paragraph, xlsx, zipped
from tests.support.reading import clues_of, left_out, read, register, sure, words_of, workbook
from wordstats.common.errors import InputError


def entries(content, **choices):
    return [(word, clue or None) for word, clue in clues_of(sure(content, **choices)).items()]


def with_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def test_a_word_files_headings_and_instructions_are_left_out():
    document = docx.Document()
    document.add_heading("Animals")
    document.add_paragraph("Learn these")
    for word in ("Otter", "Heron"):
        document.add_paragraph(word, style="List Number")
    assert entries(document) == [("Otter", None), ("Heron", None)]


def test_a_word_table_with_a_merged_title():
    document = docx.Document()
    rows = [("", "", ""), ("No.", "Word", "Meaning"), ("1.", "gas", 'it is\n"thin"')]
    table = with_table(document, rows)
    table.cell(0, 0).merge(table.cell(0, 2)).text = "Science"
    assert entries(document) == [("gas", 'it is "thin"')]


def test_each_visible_sheet_is_read_by_its_own_header():
    book = openpyxl.Workbook()
    for row in (["Oak School"], [], [None, "No", "Word", "Clue"], [None, 1, True, "not false"]):
        book.active.append(row)
    second, hidden = book.create_sheet(), book.create_sheet()
    second.append(["Meaning", "Word"])
    second.append(["very dry", "arid"])
    hidden.append(["an answer", "secret"])
    hidden.sheet_state = "hidden"
    assert entries(book) == [("true", "not false"), ("arid", "very dry")]


def test_a_sheets_columns_are_numbered_from_its_edge():
    book = openpyxl.Workbook()
    book.active.append([None, "cat", "chat"])
    book.active.append([None, "dog", "chien"])
    assert entries(book, column=3) == [("chat", "cat"), ("chien", "dog")]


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
    rows = read(word_files.docx(body)).reading.rows
    assert [row.cells for row in rows] == [["otter", "x\u2011ray"], ["pig"]]


def test_tracked_changes_and_content_controls_are_read_and_hidden_text_is_not():
    run = "<w:r><w:t>{}</w:t></w:r>".format
    deleted = "<w:del><w:r><w:delText>c</w:delText></w:r></w:del>"
    hidden = "<w:r><w:rPr><w:vanish/></w:rPr><w:t>answer</w:t></w:r>"
    body = f"<w:p>{run('ot')}{deleted}<w:ins>{run('t')}</w:ins>{run('er')}{hidden}</w:p>"
    body += f"<w:sdt><w:sdtContent>{paragraph('heron')}</w:sdtContent></w:sdt>"
    parsed = sure(word_files.docx(body))
    assert (words_of(parsed), left_out(parsed)) == (["otter", "heron"], {"answer": "hidden text"})


def test_a_table_that_lays_out_the_page_is_read_cell_by_cell():
    document = docx.Document()
    table = with_table(document, [("Week 1\nOtter\nVole", "Week 2\nHeron\nOwl")])
    with_table(table.cell(0, 1), [("Wren",), ("Kite",)])
    sections = read(document).sections
    assert [words_of(each) for each in sections] == [
        ["Otter", "Vole"],
        ["Heron", "Owl", "Wren", "Kite"],
    ]


def test_a_bold_line_among_plain_words_is_a_heading():
    document = docx.Document()
    for text in ("Rivers", "otter", "vole", "Birds", "heron"):
        document.add_paragraph().add_run(text).bold = text.istitle()
    assert words_of(sure(document)) == ["otter", "vole", "heron"]


def test_each_sheet_may_be_a_week_or_a_class():
    weeks = workbook({"Week 1": [["otter"], ["vole"]], "Week 2": [["heron"]]})
    assert [(name, each.size) for name, each in sure(weeks).sections] == [
        ("Week 1", 2),
        ("Week 2", 1),
    ]
    header = ["Surname", "Forename"]
    classes = workbook({"Oak": [header, ["Lee", "Ann"]], "Elm": [header, ["Roe", "Ben"]]})
    assert [each[:2] for each in register(classes).pupils] == [
        ("Ann Lee", "Oak"),
        ("Ben Roe", "Elm"),
    ]


@pytest.mark.parametrize(
    "content",
    [b"PK\x03\x04", zipped({"notes": "otter"}), zipped({"word/document.xml": "<"})],
    ids=["cut short", "another zip", "broken inside"],
)
def test_a_damaged_file_gets_a_plain_message(content):
    with pytest.raises(InputError, match="is damaged, or is no Word file or spreadsheet"):
        entries(content)
