"""Every piece of a file is accounted for, and any row can be corrected."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.word_files import made_up_words
from tests.support.reading import left_out, read, register, source, sure, words_of
from wordstats.common.errors import InputError
from wordstats.common.text import is_printable
from wordstats.lexicon.parsed_list import list_in, list_of
from wordstats.lexicon.reading.account import LAYOUTS, LIST_ROLES, REGISTER_ROLES, Choices, Entry

# Each {} becomes a made-up word that is nowhere else in the file.
LINES = [
    *("{}", "{} {}", "{C}", "{C} {C}", "1. {}", "• {}", "", "# {} {}", "{} # {}", "{C}:", "{}*"),
    *("{}, {}", "{C}, {C}", "{}, {}, {} and {}.", "{},{}", "{};{};{}", '"{}, {}",{}', "{} {} {}"),
    *("{}\t{}", "{C}\t{C}\t4A", "\t{}", "{}\t\t{} {} {}", "1\t{}\t{}", "| {} | {} {} |", "{} 12"),
    *("{}: {} {}", "{} - {}, {}, {}", "{} = {}", "{} ({} {})", "{}    {}", "1. {}  2. {}", "{}/{}"),
    *("Week 1", "Week 2: {}, {}, {}", "Week 1\tWeek 2", "{C} {} {} {} {}.", "{} ({}) - {} {}"),
    *("Word\tMeaning", "word,count,{}", "Surname,Forename,Class", "Name\tRole", "{C}\tteacher"),
]


@st.composite
def pages(draw):
    words = (f"zq{word}k" for word in made_up_words(200))
    page = "\n".join(draw(st.lists(st.sampled_from(LINES), min_size=1, max_size=12)))
    return re.sub(r"\{(C?)\}", lambda gap: next(words).title() if gap[1] else next(words), page)


@pytest.mark.parametrize(("reader", "roles"), [(read, LIST_ROLES), (register, REGISTER_ROLES)])
@settings(derandomize=True, max_examples=300, deadline=None)
@given(page=pages(), data=st.data())
def test_each_piece_of_text_is_kept_or_left_out_with_a_reason(reader, roles, page, data):
    given_roles = data.draw(st.just([]) | st.lists(st.sampled_from(roles), max_size=3))
    rows = reader(f"{page}\nlast", roles=given_roles).reading.rows
    kept = [f"{entry.text} {entry.detail}" for row in rows for entry in row.entries]
    lost = [text for row in rows for text, why in row.left_out if why]
    made_up = re.compile(r"zq[a-z]+")
    assert set(made_up.findall(" ".join(kept + lost).lower())) == set(made_up.findall(page.lower()))
    assert [row.number for row in rows] == list(range(1, len(rows) + 1))


PIECES = ["cat", "Word", "Name", "é", "\n", "\n", "12", "1.", " - ", *" \t,;:|\"'#/=•()_\x1b\u0301"]


@pytest.mark.parametrize("reader", [read, register])
@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    content=st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), min_size=8).map("".join),
    layout=st.just("auto") | st.sampled_from(LAYOUTS),
    header=st.sampled_from([None, True, False]),
)
def test_any_bytes_give_printable_text_or_our_own_error(reader, content, layout, header):
    try:
        reading = reader(content, layout=layout, header=header).reading
    except InputError as error:
        texts = [str(error)]
    else:
        texts = [text for row in reading.rows for each in row.entries for text in each[:2]]
        texts += [text for row in reading.rows for text, _ in row.left_out]
        texts += [cell for row in reading.rows for cell in row.cells]
        texts += [each.text for each in (*reading.doubts, *reading.notes)]
    assert all(map(is_printable, texts))


def test_any_row_of_a_long_list_can_be_seen_corrected_or_dropped():
    words = made_up_words(40_000)
    corrections = {30_000: [Entry("otter", "it swims")], 30_001: [], 40_001: [Entry("vole")]}
    parsed = list_in(source("\n".join(words)), Choices(corrections=corrections), {29_999, 30_000})
    assert [(row.cells, row.entries[0].text) for row in parsed.reading.rows] == [
        ([words[29_998]], words[29_998]),
        ([words[29_999]], "otter"),
    ]
    assert set(words_of(parsed)) ^ set(words) == {"otter", "vole", *words[29_999:30_001]}


def test_a_correction_answers_a_doubt_or_puts_a_heading_back():
    assert left_out(sure("Birds\nwren\nkite", corrections={1: []})) == {"Birds": "dropped by you"}
    kept = sure("Nouns\nwren\nkite", corrections={1: [Entry("nouns")]})
    assert words_of(kept) == ["nouns", "wren", "kite"]


def test_a_corrected_word_stays_in_its_week():
    parsed = sure("Week 1\nwren\nWeek 2\nkyte\nowl", corrections={4: [Entry("kite")]})
    assert [words_of(section) for section in parsed.sections] == [["wren"], ["kite", "owl"]]


def test_a_corrected_word_keeps_its_place_in_a_grid():
    grid = "1. wren\t3. kyte\n2. owl\t4. rook"
    fixed = {1: [Entry("wren"), Entry("kite")], 2: [Entry("rook")]}
    assert words_of(sure(grid, corrections=fixed)) == ["wren", "kite", "rook"]


def test_a_correction_that_is_no_word_is_a_doubt():
    [doubt] = read("wren\nkite", corrections={2: [Entry("k1te")]}).reading.doubts
    assert (doubt.rows, "'k1te'" in doubt.text) == ([2], True)


def test_a_guessed_encoding_comes_with_a_word_as_it_was_read():
    content = "Hund\nKatze\nMöwe\nKäfer".encode("cp1252")
    assert read(content).reading.encoding == ("Windows-1252", "Möwe")
    assert read(content, encoding="cp1252").reading.encoding is None


@pytest.mark.parametrize("reader", [read, register])
def test_spanish_that_was_taken_for_polish_is_a_doubt(reader):
    polish = "Łukasz\nMałgorzata\nBłażej\nTrzebiński\nKsiążka\n"
    assert reader(polish.encode("cp1250")).reading.doubts == []
    [doubt] = reader(polish.encode("cp1250") + "Peña".encode("cp1252")).reading.doubts
    assert ("'Peńa'" in doubt.text, doubt.options) == (True, ["encoding cp1252"])


def test_typed_entries_are_all_taken_or_none():
    assert [item.written for item in list_of([Entry("Yak"), Entry("emu")], None).in_order()] == [
        "Yak",
        "emu",
    ]
    with pytest.raises(InputError, match=r"Nothing was saved.*'y4k' \(with digits"):
        list_of([Entry("y4k"), Entry("emu")], None)
