"""The digests and boards here are what release 1.2 gave."""

from itertools import product

import pytest

from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.model import Board
from wordstats.rules.chance import Chance
from wordstats.rules.languages import alphabet_of
from wordstats.rules.latin import latin_for
from wordstats.rules.settings import Settings

EARLIER = [
    (None, "aeio", "9616f7ed14ff", "flaj/qlyb/oaes/dnts"),
    ("pl", "aeio", "6cde7155b646", "flaj/qlyb/oaes/dnts"),
    ("es", "aeñ", "007e7e28afaa", "kebz/ñanñ/yqmh/seño"),
    ("sv", "aåäö", "228c6e576f63", "dabj/låyl/qöna/fsts"),
    ("da", "aæøå", "9ab15d76b798", "dabj/låyl/qøna/fsts"),
]


@pytest.mark.parametrize(("language", "vowels", "digest", "tiles"), EARLIER)
def test_a_list_with_no_alphabet_deals_as_it_did(library, language, vowels, digest, tiles):
    words = sorted(
        map("".join, product(["b", "d", "qu", "st", "r"], vowels, "klmny", ["", *vowels]))
    )
    word_list = WordList.of([Item(word, True, "", "") for word in words], latin_for(language))
    lexicon = library.dictionary("earlier", word_list).lexicon()
    assert word_list.digest.startswith(digest)
    assert str(Board.deal(Settings(weights=word_list.weights), lexicon, "earlier").grid) == tiles


def test_adding_an_earlier_list_again_is_no_clash_and_changes_nothing(household):
    lists, items = WordLists(household, OWNER), [Item("niño", True, "", "")]
    earlier = WordList.of(items, latin_for("es"))
    lists.add("clase", earlier)
    lists.add("clase", WordList.of(items, alphabet_of("es")))
    assert lists.own_list("clase").digest == earlier.digest


def test_a_board_hides_words_when_called_as_it_was(library):
    board = Board(4, "practice", Settings().weights)
    assert board.hide(["house"], Chance("a"), library.english(), 3) == ["house"]
