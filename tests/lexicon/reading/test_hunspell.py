"""Which of a Hunspell dictionary's stems are words by themselves."""

import pytest

from tests.support.reading import sure, words_of
from wordstats.lexicon.reading.source import Source

RULES = """SET UTF-8
NEEDAFFIX n
ONLYINCOMPOUND c
FORBIDDENWORD f
SFX p Y 2
SFX p 0 0/e [^sx] is:sg
SFX p 0 s [^sx]
SFX v Y 2
SFX v er er [^é]er
SFX v er ons er
SFX o Y 1
SFX o 0 0s .
SFX m Y 1
SFX m 0 0/n .
SFX k Y 1
SFX k 0 0/c .
PFX z Y 1
PFX z 0 0 é.
"""


def stems_taken(folder, rules, *stems):
    (folder / "own.aff").write_text(rules, encoding="utf-8")
    (folder / "own.dic").write_text("\n".join([str(len(stems)), *stems]), encoding="utf-8")
    return words_of(sure(Source.at(folder / "own.dic")))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_stem_that_needs_an_affix_is_a_word_if_a_zero_affix_fits_it(tmp_path, line_end):
    words = ["jardin/pn", "parler/nv", "école/zn", "sous"]
    parts = ["prix/pn", "créer/nv", "cole/zn", "aqu/n", "bi/no", "tri/nm", "geo/nk"]
    barred = ["jardain/pnf", "anti/pnc"]
    taken = stems_taken(tmp_path, RULES.replace("\n", line_end), *words, *parts, *barred)
    assert taken == ["jardin", "parler", "école", "sous"]


@pytest.mark.parametrize(
    ("rules", "word", "part"),
    [
        ("FLAG long\nNEEDAFFIX ()\nSFX S. Y 1\nSFX S. 0 0 .", "S.()", ".S()"),
        ("FLAG num\nPSEUDOROOT 7\nSFX 12 Y 1\nSFX 12 0 0", "12,7", "1,2,7"),
        ("AF 2\nAF pn\nAF n\nNEEDAFFIX n\nSFX p Y 1\nSFX p 0 0 .", "1", "2"),
    ],
)
def test_every_way_of_writing_flags(tmp_path, rules, word, part):
    assert stems_taken(tmp_path, rules, f"jardin/{word}", f"aqu/{part}") == ["jardin"]
