"""A weight's letter is read by the alphabet of the player's dictionary."""

# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

import pytest

from tests.support.list_boards import stored_list
from wordstats.common.errors import InputError
from wordstats.household.actor import Actor
from wordstats.household.players import Players
from wordstats.rules.settings import WEIGHTS

WORDS = {"tr": "kır kir çiğ", "el": "ήλιος", "es": "año", "fr": "été", "en": "cat"}


def made_heavy(household, player, language, typed):
    stored_list(household, WORDS[language], "own", language)
    players = Players(household, Actor.owner(player.id))
    changes = {"dictionary": "own", "weights": "flat"}, {"weights": WEIGHTS.read(f"{typed}=5")}
    weights = players.adjust_own_settings(*changes).settings.weights
    return [letter for letter in weights if weights[letter] == 5]


@pytest.mark.parametrize(
    ("language", "typed", "letter"),
    [
        ("tr", "I", "ı"),
        ("tr", "İ", "i"),
        ("tr", "I\u0307", "i"),
        ("tr", "c\u0327", "ç"),
        ("el", "ς", "σ"),
        ("el", "Σ", "σ"),
        ("el", "Α\u0301", "α"),
        ("es", "N\u0303", "ñ"),
        ("fr", "É", "e"),
        ("en", "I", "i"),
        ("en", "QU", "q"),
    ],
)
def test_the_letter_that_is_meant(household, alice, language, typed, letter):
    assert made_heavy(household, alice, language, typed) == [letter]


@pytest.mark.parametrize(("language", "typed"), [("en", "ñ"), ("fr", "œ"), ("tr", "w"), ("fr", "")])
def test_any_other_is_refused(household, alice, language, typed):
    with pytest.raises(InputError, match="no letter"):
        made_heavy(household, alice, language, typed)


def test_the_command_reads_them_by_the_dictionary_that_it_chooses(wordstats, tmp_path):
    (file := tmp_path / "kelime.txt").write_text("kır\nkir\nçiğ\nışık\n", encoding="utf-8")
    wordstats("words", "add", str(file), "--name", "tr", "--language", "tr")
    weights = wordstats.json("settings", "--dictionary", "tr", "--weight", "I=2", "İ=4")["weights"]
    assert (weights["ı"], weights["i"]) == (2, 4)


def test_the_command_reads_them_by_a_files_alphabet(wordstats, tmp_path):
    (file := tmp_path / "slova.txt").write_text("ёлка\nмышь\nэхо\n", encoding="utf-8")
    assert (
        wordstats.json("settings", "--dictionary", str(file), "--weight", "Ё=2")["weights"]["е"]
        == 2
    )
