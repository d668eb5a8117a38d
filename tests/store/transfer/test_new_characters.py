"""Text that one version of Python stores opens in every other, whatever its Unicode tables."""

import sys
import unicodedata

import pytest

from tests.support.homes import carry, exported
from tests.support.spelling import spell
from wordstats import Players
from wordstats.common.text import is_printable, shown
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.model import Player
from wordstats.rules.alphabet import PLAIN


def test_only_what_draws_nothing_or_steers_is_unprintable():
    for character in map(chr, range(sys.maxunicode + 1)):
        if unicodedata.category(character) != "Cn":
            expected = character.isprintable() or character in "\u200c\u200d"
            assert is_printable(character) == expected, ascii(character)


# A pink heart, new in Unicode 15; and a place that no Unicode has filled yet.
@pytest.mark.parametrize("new", ["\U0001fa77", "\U0001faff"])
def test_a_new_emoji_travels_in_any_text(household, elsewhere, players, file, new):
    mia = players.add(f"Mia{new}", f"mia{new}@example.org")
    word_list = WordList.of([Item("cat", True, "", f"a pet {new}")], PLAIN)
    WordLists(household, OWNER).add(f"pets{new}", word_list)
    spell(household, mia, f"pets{new}", f"cat{new}")
    carry(household, elsewhere, file)
    assert exported(elsewhere, file) == (document := exported(household, file))
    assert document["spelling_tries"][0]["typed"] == f"cat{new}"
    assert shown(Players(elsewhere).named(f"MIA{new}").name) == f"Mia{new}"
    assert WordLists(elsewhere, OWNER).own_list(f"pets{new}") == word_list


def test_a_player_is_found_though_another_python_folded_their_name(household, players):
    name = "\U00010d50"  # A capital, which only Unicode 16 knows the small letter of.
    added = players.add(name)
    with household.db.writing() as session:
        player = session.get_one(Player, added.id)
        player.name_key = ({name, "\U00010d70"} - {player.name_key}).pop()
    assert players.named(name).id == added.id
