import re
import struct
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageDraw

from wordstats.drawing.scenes import scene
from wordstats.glasses.bitmap import draw_shape, draw_text, render
from wordstats.glasses.frames import file_name
from wordstats.glasses.layout import HEIGHT, WIDTH, lay_out
from wordstats.household.actor import Actor
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.pool import Pool
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.guessing import Variant
from wordstats.rules.languages import LANGUAGES, alphabet_of
from wordstats.rules.latin import ANY_LATIN, latin_for

ALPHABETS = [ANY_LATIN, *(language.alphabet for language in LANGUAGES.values())]


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def states(household, alice):
    def states(look, secret, guesses, **request):
        game = GuessingHandle.begin(
            household, Actor.owner(alice.id), GuessingRequest(look, word=secret, **request)
        )
        return [game.snapshot, *map(game.guess, guesses)]

    return states


def test_the_header_field_by_field(states):
    bmp = render(states(Variant.HANGMAN, "apple", "")[0])
    assert len(bmp) == 6862
    assert struct.unpack_from("<2sIHHI", bmp) == (b"BM", 6862, 0, 0, 62)
    header_size, width, height, planes, bits, compression, data_size = struct.unpack_from(
        "<IiiHHII", bmp, 14
    )
    assert (header_size, width, height, planes, bits) == (40, 526, 100, 1, 1)
    assert (compression, data_size) == (0, 68 * 100)
    assert (bmp[54:57], bmp[58:61]) == (b"\0\0\0", b"\xff\xff\xff")


def test_it_is_black_on_white_unless_inverted(states):
    (game,) = states(Variant.APPLES, "apple", "")
    plain, inverted = (render(game, invert=invert)[62:] for invert in (False, True))
    assert plain[:65] == b"\xff" * 65
    assert all(plain[at] ^ inverted[at] == 0xFF for at in range(6800) if at % 68 < 65)


def check_nothing_clips_or_overlaps(game, message=""):
    """Each item is drawn alone on a larger sheet, to see where its ink really falls."""

    def inked(draw):
        sheet = Image.new("1", (WIDTH + 200, HEIGHT + 100), 255)
        draw(ImageDraw.Draw(sheet))
        return ImageChops.invert(sheet).getbbox()

    boxes = [inked(lambda pen: [draw_shape(pen, shape, game.look) for shape in scene(game)])]
    boxes += [inked(lambda pen, t=text: draw_text(pen, t)) for text in lay_out(game, message)]
    for number, (left, top, right, bottom) in enumerate(boxes):
        assert 0 < left < right < WIDTH
        assert 0 < top < bottom < HEIGHT
        for other in boxes[:number]:
            assert right < other[0] or other[2] < left or bottom < other[1] or other[3] < top


@pytest.mark.parametrize(
    ("look", "secret", "guesses", "request_"),
    [
        (Variant.HANGMAN, "jazz", "abcdefg", {}),
        (Variant.HANGMAN, PLAIN.letters + "wwww", PLAIN.letters, {}),
        (Variant.APPLES, "l'été à-b", "zyxwletab", {}),
        (Variant.APPLES, "z" * 30, PLAIN.letters, {"misses": 26}),
        (
            Variant.APPLES,
            "å" * 24,
            PLAIN.letters,
            {"misses": 26, "own_pool": Pool({"a": None}, latin_for("sv"))},
        ),
    ],
)
def test_every_state_shows_everything_with_no_clipping_or_overlap(
    states, look, secret, guesses, request_
):
    for game in states(look, secret, guesses, **request_):
        check_nothing_clips_or_overlaps(game, "You have already guessed W. Try another letter.")
        word, *rest = (text.text for text in lay_out(game))
        said = " ".join(rest)
        assert len(word) == len(secret)
        assert " ".join(["GUESSED:", *sorted(game.guesses.upper())]) in said
        assert f"WRONG: {game.misses}/{game.allowance}" in said
        assert ("PLAY AGAIN" in said) == game.is_over
        assert ("_" in word) != game.is_over


def test_every_length_of_secret_and_a_long_hint_fit(states):
    for length in range(1, 31):
        (game,) = states(Variant.HANGMAN, "w" * length, "")
        check_nothing_clips_or_overlaps(
            replace(game, guesses=PLAIN.letters, hints=("wordy (☃) " * 99,))
        )
        assert lay_out(game)[0].scale >= (4 if length <= 12 else 2)


@pytest.mark.parametrize("alphabet", ALPHABETS, ids=lambda alphabet: alphabet.language)
@pytest.mark.parametrize("length", [5, 30])
def test_a_whole_alphabet_of_guesses_is_drawn_with_no_clipping(states, alphabet, length):
    secret, capitals = alphabet.letters[-length:], alphabet.upper(alphabet.letters)
    *_, won = states(Variant.HANGMAN, secret, secret, own_pool=Pool({secret: None}, alphabet))
    game = replace(won, guesses=alphabet.letters[::-1])
    check_nothing_clips_or_overlaps(game)
    word, *rest = (text.text for text in lay_out(game))
    assert word == capitals[-length:]
    assert " ".join(rest).startswith(" ".join(["GUESSED:", *capitals]))


def test_english_keeps_its_own_capitals_in_a_turkish_game(states):
    *_, game = states(Variant.HANGMAN, "kir", "i", own_pool=Pool({"kir": None}, alphabet_of("tr")))
    assert "YES, IT HAS İ." in " ".join(text.text for text in lay_out(game, game.last_guess))


def test_no_name_escapes_the_folder_or_collides():
    names = ["a b", "a_b", "a/b", "a\\b", "..", "../x", "zoe", "zoë", "李", "雷", "\ufdfa" * 40]
    files = list(map(file_name, names))
    assert len(set(files)) == len(names)
    assert all(re.fullmatch(r"hangman_[a-z0-9_-]{1,60}(\.[0-9a-f]+)?\.bmp", name) for name in files)


@pytest.mark.parametrize(
    ("secret", "key", "drawn"),
    [
        ("Fuß", "s", "__ß"),
        ("œuf", "e", "Œ__"),
        ("tæl", "a", "_Æ_"),
        ("þú", "t", "Þ_"),
        ("ĳs", "j", "Ĳ_"),
    ],
)
def test_a_letter_that_folds_to_several_has_one_place(states, secret, key, drawn):
    before, after = states(Variant.HANGMAN, secret, key)
    assert [lay_out(game)[0].text for game in (before, after)] == ["_" * len(drawn), drawn]
    check_nothing_clips_or_overlaps(after, after.last_guess)
