import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.shared import shared
from tests.support.strategies import grids, words
from wordstats.engine.solver import solve
from wordstats.lexicon import english as bundled
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import Kind
from wordstats.rules.judging import judge
from wordstats.rules.notation import parse_grid


def accepted(grid, candidates, lexicon, min_length):
    rules = {"min_length": min_length, "played": (), "dictionary": lexicon}
    return {word for word in candidates if judge(word, grid, **rules).accepted}


@given(grids(), st.dictionaries(words(), st.sampled_from(Kind), max_size=60), st.integers(2, 5))
def test_it_lists_just_what_play_accepts_less_the_never_suggested(grid, kinds, min_length):
    lexicon = Lexicon.of(kinds)
    solutions = solve(grid, lexicon, min_length)
    suggestible = [word for word, kind in kinds.items() if kind is not Kind.NEVER_SUGGESTED]
    assert sorted(s.word for s in solutions) == sorted(
        accepted(grid, suggestible, lexicon, min_length)
    )
    for found in solutions:
        word, path = found.word, found.path
        assert "".join(grid.tiles[place] for place in path) == word
        assert len(set(path)) == len(path)
        assert all(b in grid.neighbours[a] for a, b in zip(path, path[1:], strict=False))  # noqa: RUF007
        assert found.common == (kinds[word] is Kind.COMMON)


def test_the_same_holds_for_the_whole_english_list(english):
    grid = parse_grid("shit/qaer/nlcd/ogum")
    letters = set("".join(grid.tiles))
    candidates = {e.word: e.kind for e in bundled.entries() if letters.issuperset(e.word)}
    playable = accepted(grid, candidates, english, 3)
    held_back = {word for word in playable if candidates[word] is Kind.NEVER_SUGGESTED}
    assert held_back
    assert {solution.word for solution in solve(grid, english)} == playable - held_back


@pytest.mark.parametrize(
    ("board", "dictionary", "score"),
    [
        *[(f"board-points{n}.txt", "yawl", n) for n in (0, 1, 100, 500, 1000, 2000, 4540, 13464)],
        ("board4x4.txt", "algs4", 33),
        ("board-q.txt", "algs4", 84),
        ("str/eae/dlp", "enable2k", 545),
        ("pers/late/sind", "enable2k", 1651),
        ("pers/latg/sine/ters", "enable2k", 3625),
        ("qaic/drne/etas/nnil", "enable2k", 1391),
    ],
)
def test_published_scores(wordstats, board, dictionary, score):
    source = ["--file", shared(f"reference/boards/{board}")] if ".txt" in board else [board]
    words = shared(f"reference/dictionaries/{dictionary}.txt")
    result = wordstats.json("solve", *source, "--dictionary", words, "--scoring", "classic")
    assert result["score"] == score


def test_a_tile_that_the_list_lacks_is_in_no_word(english):
    grid = parse_grid("ca/ñt", own_letters="ñ")
    assert [found.word for found in solve(grid, english)] == ["act", "cat"]
