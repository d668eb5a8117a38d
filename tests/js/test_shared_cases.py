"""The page and the server read typed letters alike."""

import json
import random
import sys
import unicodedata
from pathlib import Path

import pytest

from wordstats.rules.alphabet import PLAIN
from wordstats.rules.grid import Grid
from wordstats.rules.languages import LANGUAGES, alphabet_of
from wordstats.rules.latin import ANY_LATIN, latin_with
from wordstats.rules.refusal import Refusal
from wordstats.rules.tracing import extend_path, lit_path, trace

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
ALPHABETS = [
    *(language.alphabet for language in LANGUAGES.values()),
    *map(latin_with, ("", "ñ", "åäö", "æøå")),
]
CALL_EACH = """
import { readFileSync } from "node:fs";
const [script, name, alphabets, calls] = JSON.parse(readFileSync(0, "utf8"));
const module = await import(`./wordstats/web/static/js/word-game/${script}`);
const make = (call) => module[name](...call.slice(0, -1), alphabets[call.at(-1)]);
console.log(JSON.stringify(calls.map(make)));
"""


def each(kind):
    return pytest.mark.parametrize("case", CASES[kind], ids=lambda case: case["name"])


def alphabet_in(case):
    """A row of the table, or a to z with some `own` letters."""
    return alphabet_of(case["language"]) if "language" in case else latin_with(case.get("own", ""))


def grid_of(case):
    rows = case["board"].split("/")
    alphabet = alphabet_in(case) if "language" in case else ANY_LATIN
    return Grid(tuple(map(alphabet.tile_for, "".join(rows))), len(rows), alphabet)


def as_sent(grid):
    return {"tiles": grid.tiles, "size": grid.columns}


@pytest.fixture
def in_the_page(node):
    """Each call's last argument is an alphabet."""

    def call_each(script, name, calls):
        alphabets = list({call[-1] for call in calls})
        numbered = [(*call[:-1], alphabets.index(call[-1])) for call in calls]
        request = [script, name, [alphabet.to_json() for alphabet in alphabets], numbered]
        return json.loads(
            node("--input-type=module", "--eval", CALL_EACH, input=json.dumps(request))
        )

    return call_each


@each("fold")
def test_folding(case):
    assert alphabet_in(case).fold(case["typed"]) == case["folded"]


@each("trace")
def test_tracing(case):
    grid, word = grid_of(case), alphabet_in(case).fold(case["typed"])
    path, refusal = lit_path(grid, word)
    assert (list(path), refusal is not None) == (case["path"], case["broken"])
    if case["broken"] or word.endswith("q"):
        assert isinstance(trace(grid, word), Refusal)
    else:
        assert trace(grid, word) == path


def test_the_page_passes_the_same_cases(in_the_page):
    calls = [(case["typed"], alphabet_in(case)) for case in CASES["fold"]]
    assert in_the_page("letters.js", "fold", calls) == [case["folded"] for case in CASES["fold"]]
    calls = [(as_sent(grid_of(case)), case["typed"], alphabet_in(case)) for case in CASES["trace"]]
    assert in_the_page("tracing.js", "trace", calls) == [
        {"path": case["path"], "isBroken": case["broken"]} for case in CASES["trace"]
    ]


@each("tap")
def test_tapping(case):
    after = extend_path(grid_of(case), tuple(case["path"]), case["place"])
    assert list(after) == case["after"]


def test_the_page_folds_every_character_as_the_server_does(in_the_page):
    """Cherokee, which no board has, is the one script that Unicode folds to capitals."""
    named = {chr(code): unicodedata.name(chr(code), "") for code in range(sys.maxunicode + 1)}
    left_out = ("CHEROKEE", "CJK UNIFIED", "HANGUL SYLLABLE")  # The last two only for speed.
    scripts = ("LATIN", "GREEK", "CYRILLIC", "MODIFIER")
    likely = [character for character, name in named.items() if name.startswith(scripts)]
    calls = [(one, PLAIN) for one, name in named.items() if name and not name.startswith(left_out)]
    calls += [
        (form, alphabet)
        for alphabet in ALPHABETS
        for character in likely
        for form in {character, unicodedata.normalize("NFD", character)}
    ]
    folded = in_the_page("letters.js", "fold", calls)
    assert len(likely) > 2000
    assert [
        (text, alphabet.language)
        for (text, alphabet), page in zip(calls, folded, strict=True)
        if page != alphabet.fold(text)
    ] == []


def test_the_page_prints_every_tile_as_the_server_does(in_the_page):
    calls = [(tile, alphabet) for alphabet in ALPHABETS for tile in alphabet.tiles]
    faces = [alphabet.face(tile) for tile, alphabet in calls]
    assert in_the_page("letters.js", "face", calls) == faces


def test_the_page_lights_the_servers_path_on_random_boards(in_the_page):
    chance, calls, expected = random.Random(1), [], []
    for _ in range(5000):
        size, alphabet = chance.randint(3, 5), chance.choice(ALPHABETS)
        letters = [*chance.sample(alphabet.letters, 3), *filter(alphabet.is_playable, "qu")]
        tiles = map(alphabet.tile_for, chance.choices(letters, k=size * size))
        grid = Grid(tuple(tiles), size, alphabet)
        keys = [*letters, *map(alphabet.upper, letters), "qu", "ñ"]
        typed = "".join(chance.choices(keys, k=chance.randint(1, 7)))
        path, refusal = lit_path(grid, alphabet.fold(typed))
        calls.append((as_sent(grid), typed, alphabet))
        expected.append({"path": list(path), "isBroken": refusal is not None})
    assert in_the_page("tracing.js", "trace", calls) == expected
