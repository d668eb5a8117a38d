from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.interpreted import interpreted
from wordstats.engine import search
from wordstats.engine.hider import Hider
from wordstats.lexicon.unfit import unfit_words
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.chance import Chance
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.rules.tracing import path_of

WEEK = """
accident believe calendar describe early famous grammar height island knowledge library
""".split()  # noqa: SIM905


def hider(seed="1", **options):
    return Hider(PLAIN, DEFAULT_SETTINGS.weights, Chance(seed), **options)


@settings(max_examples=25)
@given(
    st.lists(st.text("abest", min_size=2, max_size=16), min_size=1, max_size=12, unique=True),
    st.sampled_from([None, 4, 5]),
)
def test_a_run_hides_every_word_once_where_it_can_be_traced(words, size):
    run = hider().run(words, size)
    assert sorted(word for _, hidden in run for word in hidden) == sorted(words)
    for grid, hidden in run:
        assert grid.columns == (size or grid.columns)
        assert hidden
        assert all(path_of(grid, word) for word in hidden)


def test_a_list_takes_one_board_no_larger_than_it_needs():
    ((small, _),) = hider().run(["cat", "hat", "chat", "that", "queen"])
    ((large, _),) = hider().run(WEEK)
    assert (small.columns, large.columns) == (4, 7)


def test_a_word_may_take_every_tile():
    word = "abcdefghijklmnoprstuvwxyz"
    ((grid, _),) = hider().run([word])
    assert grid.columns == 5
    assert path_of(grid, word)


def test_a_run_shares_its_words_out_evenly_and_begins_with_the_first():
    run = hider(most=10).run(WEEK)
    assert [len(hidden) for _, hidden in run] == [6, 5]
    assert set(WEEK[:4]) <= set(run[0][1])


def test_a_seed_gives_one_run_whether_compiled_or_not(monkeypatch):
    def run(seed):
        return hider(seed).run(WEEK, 5)

    first = run("1")
    monkeypatch.setattr("wordstats.engine.hider.count_words", interpreted(search).count_words)
    assert first == run("1") != run("2")


def test_drawn_tiles_spell_no_offensive_word_even_on_a_winding_path():
    offensive = unfit_words("en").offensive
    for seed in range(10):
        ((grid, _),) = hider(str(seed)).run(["dog"], 6)
        assert [word for word in offensive if path_of(grid, word)] == []


def test_screening_does_not_split_a_list_that_fits_one_board():
    assert [len(hider(str(seed)).run(WEEK)) for seed in range(20)] == [1] * 20
