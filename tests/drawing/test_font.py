import pytest

from wordstats.drawing import font
from wordstats.rules.languages import LANGUAGES
from wordstats.rules.latin import ANY_LATIN

ALPHABETS = [ANY_LATIN, *(language.alphabet for language in LANGUAGES.values())]


@pytest.mark.parametrize("alphabet", ALPHABETS, ids=lambda alphabet: alphabet.language)
def test_every_letter_has_a_glyph_of_its_own_within_5x7(alphabet):
    characters = alphabet.upper(alphabet.letters) + "0123456789 _-'"
    glyphs = {font.GLYPHS[character] for character in characters}
    assert len(glyphs) == len(characters)
    assert all(x < 5 and y < 7 for glyph in glyphs for x, y in glyph)
