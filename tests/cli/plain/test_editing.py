import pytest

from wordstats.cli.plain.editing import with_edits_made
from wordstats.common.line_editing import EDITING_KEYS, Line


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("ctrl+a", "|one two three"),
        ("ctrl+e", "one two three|"),
        ("ctrl+b ctrl+b ctrl+f", "one tw|o three"),
        ("ctrl+w", "one | three"),
        ("ctrl+w ctrl+w", "| three"),
        ("ctrl+u", "| three"),
        ("ctrl+k", "one two|"),
        ("ctrl+d backspace", "one tw|three"),
        ("ctrl+k ctrl+k ctrl+a left ctrl+y", " three|one two"),
    ],
)
def test_the_keys_edit_as_in_a_shell(keys, shown):
    line = Line("one two", " three")
    for key in keys.split():
        line = line.edited(key)
    assert f"{line.before}|{line.after}" == shown


def test_no_key_changes_an_empty_line():
    assert {Line().edited(key) for key in EDITING_KEYS} == {Line()}


@pytest.mark.parametrize(
    "typed",
    ["pets\x05", "ets\x01p", "pts\x1b[D\x1bODe", "petsxx\x02\x02\x0b", "pe\x1b[A\x12\x1bts"],
)
def test_keys_that_a_terminal_left_in_a_line_are_obeyed_or_dropped(typed):
    assert with_edits_made(typed) == "pets"
