from itertools import permutations

import pytest

from wordstats.play.similar_names import names_meant
from wordstats.rules.close_names import close_names

FAMILY = ["Mum", "Dad", "Jo", "Bob", "Mia", "alice", "Zoë", "Grandma", "Иван"]
CLASS = """Olivia Amelia Isla Ava Lily Ivy Freya Florence Isabella Mia Willow Sienna Poppy Sophia
Elsie Rosie Grace Noah Muhammad George Oliver Leo Arthur Oscar Theo Harry Archie Jack Henry Ben"""


def slips(name):
    for place, letter in enumerate(name):
        before, after = name[:place], name[place + 1 :]
        yield before + after
        yield before + letter * 2 + after
        yield before + "x" + after
        yield before + after[:1] + letter + after[1:]


@pytest.mark.parametrize("names", [FAMILY, CLASS.split()], ids=["family", "class"])
def test_every_single_slip_is_asked_about(names):
    for name in names:
        for typed in slips(name.lower()):
            assert name in close_names(typed, names), typed


def test_few_real_names_are_taken_for_slips():
    pairs = permutations([*FAMILY, *set(CLASS.split()) - set(FAMILY)], 2)
    assert [(new, old) for new, old in pairs if close_names(new, [old])] == []
    assert close_names("Tim", ["Tom", "Tam", "Timothy"]) == ["Tom", "Tam"]


@pytest.mark.parametrize(
    ("typed", "name"), [("zoe", "Zoë"), ("maryann", "Mary Ann"), ("cristofer", "Christopher")]
)
def test_accents_spaces_and_two_slips_in_a_long_name(typed, name):
    assert close_names(typed, [name, "Bob"]) == [name]


def test_nobody_is_offered_for_a_known_name_nor_twice(players, alice):
    players.add("alicia")
    assert names_meant(players, "alcie") == ["alice"]
    assert names_meant(players, "ALICE") == []
    assert names_meant(players, "alici", taken=["Alice"]) == ["alicia"]


def test_a_stand_in_is_not_offered(players):
    assert names_meant(players, players.choose().name + "n") == []
