import pytest

from wordstats.rules.word_forms import stems, with_ending


@pytest.mark.parametrize(
    ("base", "ending", "grown"),
    [
        ("cat", "s", "cats"),
        ("box", "s", "boxes"),
        ("go", "ing", "going"),
        ("bake", "ed", "baked"),
        ("bake", "ing", "baking"),
        ("stop", "ed", "stopped"),
        ("run", "er", "runner"),
    ],
)
def test_a_word_grows_by_an_ending_and_is_found_again(base, ending, grown):
    assert grown in with_ending(base, ending)
    assert base in stems(grown)


def test_a_y_that_became_i_is_found_again():
    assert "carry" in stems("carried")


def test_only_an_ending_that_starts_with_a_vowel_drops_an_e():
    assert list(stems("cats")) == ["cat"]
