# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

import unicodedata
from dataclasses import replace

import pytest

from wordstats.common.errors import InputError
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.chance import Chance
from wordstats.rules.languages import LANGUAGES, alphabet_of, clean_language
from wordstats.rules.latin import latin_for
from wordstats.rules.notation import parse_grid
from wordstats.rules.settings import Settings
from wordstats.rules.tracing import lit_path, trace
from wordstats.rules.weights import PRESETS, vowel_places

every_alphabet = pytest.mark.parametrize(
    "alphabet", [row.alphabet for row in LANGUAGES.values()], ids=LANGUAGES
)


@pytest.mark.parametrize(
    ("language", "typed", "played"),
    [
        ("pl", "ŁASKA", "łaska"),
        ("pl", "laska", "laska"),
        ("tr", "KIR", "kır"),
        ("tr", "KİR", "kir"),
        ("tr", "kâğıt", "kağıt"),
        ("el", "ΛΌΓΟΣ", "λογοσ"),
        ("el", "προϊόν", "προιον"),
        ("ru", "Ёлка", "елка"),
        ("ru", "мой", "мой"),
        ("ru", "за\u0301мок", "замок"),
        ("uk", "Їжак", "їжак"),
        ("de", "Straße", "strasse"),
        ("fr", "Cœur", "coeur"),
        ("es", "Añádelo", "añadelo"),
        ("sv", "Idé på ön", "ide på ön"),
        ("da", "Öl", "øl"),
    ],
)
def test_a_language_keeps_its_own_letters_and_folds_the_rest(language, typed, played):
    for form in ("NFC", "NFD"):
        assert alphabet_of(language).fold(unicodedata.normalize(form, typed)) == played


@every_alphabet
def test_every_letter_comes_back_from_its_capital(alphabet):
    assert [alphabet.fold(alphabet.face(tile)) for tile in alphabet.tiles] == list(alphabet.tiles)


@every_alphabet
def test_a_letter_is_only_ever_folded_to_something_that_stays(alphabet):
    for pair in alphabet.folds.split():
        assert alphabet.fold(folded := alphabet.fold(pair[0])) == folded


@every_alphabet
def test_an_alphabet_is_stored_whole(alphabet):
    assert Alphabet.from_text(alphabet.text) == alphabet


@every_alphabet
def test_tiles_are_drawn_from_the_alphabet_whatever_the_weights(alphabet):
    chance, weights = Chance("tiles"), PRESETS["english"]
    vowels = {weights.draw(chance, alphabet, vowel=True) for _ in range(500)}
    others = {weights.draw(chance, alphabet, vowel=False) for _ in range(1500)}
    assert (vowels, vowels | others) == (alphabet.vowel_set, alphabet.tile_set)


@every_alphabet
def test_a_board_reads_back_from_its_notation(alphabet):
    grid = parse_grid(alphabet.upper(alphabet.letters[-16:]), square=True, alphabet=alphabet)
    assert grid.tiles == alphabet.tiles[-16:]
    assert parse_grid(str(grid), alphabet=alphabet) == grid


@every_alphabet
def test_settings_keep_weights_for_just_these_letters(alphabet):
    settings = Settings(weights=PRESETS["flat"].fitted(alphabet.letters))
    assert Settings.from_json(settings.to_json()) == settings


def test_a_language_has_its_own_share_of_vowels():
    assert sum(vowel_places(16, PLAIN, Chance(""))) == 4
    assert sum(vowel_places(16, replace(PLAIN, vowel_share=40), Chance(""))) == 7


def test_where_q_comes_alone_qu_is_two_tiles():
    grid = parse_grid("qu/iz", alphabet=alphabet_of("sv"))
    assert trace(grid, "quiz") == (0, 1, 2, 3)
    assert lit_path(grid, "q") == ((0,), None)
    assert parse_grid("qu/i").tiles == ("qu", "i")


def test_a_refusal_names_the_letter_by_its_own_capital():
    grid = parse_grid("kı/ra", alphabet=alphabet_of("tr"))
    assert trace(grid, "kir").message == "no İ on the board"


def test_a_tile_of_another_alphabet_is_refused_with_the_right_ones():
    with pytest.raises(InputError, match=r"'x' is not a tile.* А Б В"):
        parse_grid("дx/ом", alphabet=alphabet_of("ru"))


def test_a_letter_that_the_words_lack_can_have_no_weight():
    with pytest.raises(InputError, match="no letter 'я'"):
        Settings().changed(weights={"я": 3})


def test_what_was_stored_with_no_alphabet_folds_as_it_always_did():
    assert latin_for("pl").fold("Łaska") == "laska"
    assert latin_for("tr").fold("KIR kır") == "kir kir"
    assert latin_for("sv").tiles_of("quizå") == ["qu", "i", "z", "å"]


def test_a_language_goes_by_its_code_or_its_name():
    assert [clean_language(typed) for typed in ("PL", "pt_BR", "Greek")] == ["pl", "pt", "el"]


@pytest.mark.parametrize(
    "change",
    [
        {"letters": "aabqu"},
        {"letters": "aeiouq\t"},
        {"letters": "aeiouq" + "".join(map(chr, range(0x430, 0x460))) + "αβγδεζηθικλμνξ"},
        {"vowels": ""},
        {"vowels": PLAIN.letters},
        {"vowel_share": 0},
        {"vowel_share": "20"},
        {"letters": "aeioub"},
        {"folds": "é>\x1b"},
        {"capitals": "i"},
        {"language": '"><'},
        {"more": 1},
    ],
)
def test_a_stored_alphabet_that_could_not_be_played_is_refused(change):
    with pytest.raises(ValueError, match="no alphabet"):
        Alphabet.from_json(PLAIN.to_json() | change)
