import pytest

from wordstats.common.errors import InputError
from wordstats.rules.chance import Chance
from wordstats.rules.names import clean_email, clean_name, name_key
from wordstats.rules.scoring import classic_points
from wordstats.rules.settings import DEFAULT_SETTINGS, Settings
from wordstats.rules.weights import parse_weights


def test_the_defaults():
    defaults = DEFAULT_SETTINGS
    assert (defaults.minutes, defaults.size, defaults.min_length) == (3, 4, 3)
    assert (defaults.weights.name, defaults.dictionary, defaults.deal) == (
        "english",
        "english",
        "fair",
    )


@pytest.mark.parametrize(
    ("name", "low", "high"), [("minutes", 1, 5), ("size", 4, 8), ("min_length", 2, 5)]
)
def test_limits(name, low, high):
    for good in (low, high):
        assert getattr(DEFAULT_SETTINGS.changed(**{name: good}), name) == good
    for bad in (low - 1, high + 1, True, float(low), "3"):
        with pytest.raises(InputError, match=f"from {low} to {high}"):
            DEFAULT_SETTINGS.changed(**{name: bad})


@pytest.mark.parametrize("entry", ["e=0", "e=6", "e", "=3", "ee=3", "1=3", "e=x", "e=-1", ""])
def test_bad_weights(entry):
    with pytest.raises(InputError, match="from 1 to 5, such as e=5"):
        DEFAULT_SETTINGS.changed(weights=parse_weights([entry]))


def test_weights_change_one_letter_at_a_time_and_survive_json():
    flat = DEFAULT_SETTINGS.changed(weights="flat")
    settings = flat.changed(weights=parse_weights(["E=5", "qu=2, z=3"]))
    assert {k: v for k, v in settings.weights.items() if v != 1} == {"e": 5, "q": 2, "z": 3}
    assert Settings.from_json(settings.to_json()) == settings


def test_classic_scoring():
    assert [classic_points("x" * length) for length in range(2, 11)] == [
        0,
        1,
        1,
        2,
        3,
        5,
        11,
        11,
        11,
    ]


def test_a_seed_gives_the_same_numbers_everywhere():
    chance = Chance("wordstats")
    assert [chance.below(1000) for _ in range(4)] == [121, 336, 957, 536]


@pytest.mark.parametrize(
    "spellings", [("Alice", "ALICE", " alice "), ("Zoë", "ZOE\u0308"), ("Straße", "STRASSE")]
)
def test_spellings_of_one_name(spellings):
    assert len(set(map(name_key, spellings))) == 1


@pytest.mark.parametrize("name", ["李雷", "[bold]x[/]", "x" * 40, "👩\u200d🚀", "O'Brien Jr."])
def test_any_printable_name_is_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 41, "a\x1b[31m", "a\nb", "a\u202eb", "\udcff", "\u200d"]
)
def test_bad_names(name):
    with pytest.raises(InputError):
        clean_name(name)


def test_email_is_optional_but_checked():
    assert clean_email(" ") is None
    with pytest.raises(InputError, match="not an email"):
        clean_email("alice")
