"""The page and the server read typed letters alike. tracing.test.js runs the same cases."""

import json
import random
import sys
import unicodedata
from pathlib import Path

import pytest

from wordstats.rules.alphabet import PLAIN
from wordstats.rules.grid import Grid
from wordstats.rules.latin import latin_with
from wordstats.rules.refusal import Refusal
from wordstats.rules.tracing import extend_path, lit_path, trace

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
CALL_EACH = """
import { readFileSync } from "node:fs";
const [script, name, calls] = JSON.parse(readFileSync(0, "utf8"));
const module = await import(`./wordstats/web/static/js/word-game/${script}`);
console.log(JSON.stringify(calls.map((call) => module[name](...call))));
"""


def each(kind):
    return pytest.mark.parametrize("case", CASES[kind], ids=lambda case: case["name"])


def fold(text, own_letters):
    return latin_with(own_letters).fold(text)


def grid_of(board):
    rows = board.split("/")
    return Grid(tuple(map(PLAIN.tile_for, "".join(rows))), len(rows))


@pytest.fixture
def in_the_page(node):
    return lambda *request: json.loads(
        node("--input-type=module", "--eval", CALL_EACH, input=json.dumps(request))
    )


@each("fold")
def test_folding(case):
    assert fold(case["typed"], case["own"]) == case["folded"]


@each("trace")
def test_tracing(case):
    grid, word = grid_of(case["board"]), fold(case["typed"], case["own"])
    path, refusal = lit_path(grid, word)
    assert (list(path), refusal is not None) == (case["path"], case["broken"])
    if case["broken"] or word.endswith("q"):
        assert isinstance(trace(grid, word), Refusal)
    else:
        assert trace(grid, word) == path


@each("tap")
def test_tapping(case):
    after = extend_path(grid_of(case["board"]), tuple(case["path"]), case["place"])
    assert list(after) == case["after"]


def test_the_page_folds_every_character_as_the_server_does(in_the_page):
    """Cherokee, which no board has, is the one script that Unicode folds to capitals."""
    named = {chr(code): unicodedata.name(chr(code), "") for code in range(sys.maxunicode + 1)}
    left_out = ("CHEROKEE", "CJK UNIFIED", "HANGUL SYLLABLE")  # The last two only for speed.
    latin = [character for character, name in named.items() if "LATIN" in name]
    calls = [(text, "") for text, name in named.items() if name and not name.startswith(left_out)]
    calls += [
        (unicodedata.normalize(form, character), own)
        for own in ("ñ", "åäö", "æøå")
        for character in latin
        for form in ("NFC", "NFD")
    ]
    folded = in_the_page("letters.js", "fold", calls)
    assert len(latin) > 1000
    assert [call for call, page in zip(calls, folded, strict=True) if page != fold(*call)] == []


def test_the_page_lights_the_servers_path_on_random_boards(in_the_page):
    chance, calls, expected = random.Random(1), [], []
    for _ in range(3000):
        size = chance.randint(3, 5)
        grid = Grid(tuple(map(PLAIN.tile_for, chance.choices("aabquñ", k=size * size))), size)
        typed = "".join(
            chance.choices(["a", "A", "b", "q", "u", "qu", "ñ"], k=chance.randint(1, 7))
        )
        own = chance.choice(["", "ñ"])
        path, refusal = lit_path(grid, fold(typed, own))
        calls.append(({"tiles": grid.tiles, "size": size}, typed, own))
        expected.append({"path": list(path), "isBroken": refusal is not None})
    assert in_the_page("tracing.js", "trace", calls) == expected
