import pytest

from wordstats.rules.word_forms import Relation, relatives, stem_among


@pytest.mark.parametrize(
    ("base", "grown"),
    [("cat", "cats"), ("box", "boxes"), ("bake", "baked"), ("bake", "baking"), ("stop", "stopped")],
)
def test_a_word_with_an_ending_leads_back_to_its_stem(base, grown):
    assert stem_among(grown, {base}) == base


def test_a_y_that_became_i_is_found_again():
    assert stem_among("carried", {"carry"}) == "carry"


def test_only_an_ending_that_starts_with_a_vowel_drops_an_e():
    assert (stem_among("rats", {"rate"}), stem_among("rated", {"rate"})) == (None, "rate")


@pytest.mark.parametrize(
    ("stem", "word"),
    [("rat", "rats"), ("rate", "rated"), ("rat", "ratted"), ("cry", "cries"), ("open", "opened")],
)
def test_an_ending_follows_the_rules_of_spelling(stem, word):
    assert stem_among(word, {stem}) == stem


@pytest.mark.parametrize(
    ("stem", "word"),
    [("rat", "rated"), ("rat", "rates"), ("see", "seed"), ("eve", "ever"), ("pas", "pass")],
)
def test_a_word_that_only_starts_alike_is_no_ending(stem, word):
    assert stem_among(word, {stem}) is None


def test_a_found_word_leads_to_its_endings_reversal_and_anagrams():
    words = ["rat", "rats", "tar", "art", "dog", "cat"]
    assert relatives(words, ["rat", "dogs"], english=True) == {
        "rats": ("rat", Relation.ENDING),
        "tar": ("rat", Relation.REVERSAL),
        "art": ("rat", Relation.ANAGRAM),
        "dog": ("dogs", Relation.ENDING),
    }
    assert set(relatives(words, ["rat", "dogs"], english=False)) == {"tar", "art"}
