"""A list's stored form, which keeps the order that it was given in."""

import hashlib
import zlib
from itertools import product

import pytest

from wordstats.lexicon.word_list import MAX_IN_ORDER, Item, WordList
from wordstats.rules.alphabet import PLAIN


def list_of(words):
    return WordList.of([Item(word, True, "", f"about {word}") for word in words], PLAIN)


def words_in(items):
    return [item.word for item in items]


def test_a_list_keeps_its_order_through_an_export_and_is_still_looked_up(library):
    words = ["yacht", "ice cream", "ice", "knight"]
    made = list_of(words)
    imported = WordList.unpacked(made.packed(), PLAIN, made.digest)
    assert imported == made != list_of(sorted(words))
    assert words_in(imported.in_order()) == words
    assert words_in(imported.items()) == sorted(words)
    assert WordList.of(imported.in_order(), PLAIN) == made
    assert library.dictionary("week", imported).own_definition("knight") == "about knight"


def test_a_sorted_list_has_the_digest_that_it_always_had():
    lines = b"None\ncat\t\t\tabout cat\ndog\t\t\tabout dog\n"
    assert list_of(["cat", "dog"]).digest == hashlib.sha256(lines).hexdigest()
    assert WordList.of(list_of(["dog", "cat"]).items(), PLAIN) == list_of(["cat", "dog"])


def test_only_a_list_that_could_have_been_typed_may_come_in_any_order():
    words = ["".join(letters) for letters in product("abcdefghi", repeat=4)][: MAX_IN_ORDER + 1]
    assert words_in(list_of(words).in_order()) == words
    assert words_in(list_of(words[:0:-1]).in_order()) == words[:0:-1]
    with pytest.raises(ValueError, match="out of order"):
        list_of(words[::-1])


@pytest.mark.parametrize("place", ["-1", "x", "", "99999999"])
def test_a_place_that_no_list_has_is_refused(place):
    lines = f"cat\t\t\t\t\t{place}\n".encode()
    digest = hashlib.sha256(b"None\n" + lines).hexdigest()
    with pytest.raises(ValueError, match=r"place|literal"):
        WordList.unpacked(zlib.compress(lines), PLAIN, digest)
