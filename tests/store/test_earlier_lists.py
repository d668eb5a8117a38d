"""Lists that were stored with no alphabet. The digests are those that release 1.2 stored."""

from itertools import product

import pytest

from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.languages import alphabet_of
from wordstats.rules.latin import latin_for

EARLIER = [
    (None, "aeio", "9616f7ed14ff"),
    ("pl", "aeio", "6cde7155b646"),
    ("es", "aeñ", "007e7e28afaa"),
    ("sv", "aåäö", "228c6e576f63"),
    ("da", "aæøå", "9ab15d76b798"),
]


@pytest.mark.parametrize(("language", "vowels", "digest"), EARLIER)
def test_a_list_with_no_alphabet_keeps_its_digest_and_its_words(library, language, vowels, digest):
    words = sorted(
        map("".join, product(["b", "d", "qu", "st", "r"], vowels, "klmny", ["", *vowels]))
    )
    word_list = WordList.of([Item(word, True, "", "") for word in words], latin_for(language))
    lexicon = library.dictionary("earlier", word_list).lexicon()
    assert word_list.digest.startswith(digest)
    assert all(map(lexicon.kind, words))


def test_adding_an_earlier_list_again_is_no_clash_and_changes_nothing(household):
    lists, items = WordLists(household, OWNER), [Item("niño", True, "", "")]
    earlier = WordList.of(items, latin_for("es"))
    lists.add("clase", earlier)
    lists.add("clase", WordList.of(items, alphabet_of("es")))
    assert lists.own_list("clase").digest == earlier.digest
