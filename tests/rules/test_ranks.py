from hypothesis import given
from hypothesis import strategies as st

from wordstats.rules.ranks import rank_for
from wordstats.rules.settings import DEFAULT_SETTINGS, Settings
from wordstats.rules.terms import Terms

DEFAULT = Terms.under(DEFAULT_SETTINGS)
all_terms = st.builds(
    Terms.under, st.builds(Settings, st.integers(1, 5), st.integers(4, 8)), timed=st.booleans()
)


def test_three_short_words_earn_the_first_rank_and_most_of_the_board_the_last():
    lines = [rank_for(points, 300, DEFAULT).line for points in (0, 9, 209, 210)]
    assert lines == [
        "9 points to Starter",
        "Starter, 21 points to Seeker",
        "Expert, 1 point to Wordsmith",
        "Wordsmith, the top rank",
    ]


@given(all_terms, st.integers(0, 3000), st.integers(0, 3000))
def test_the_points_in_view_are_exactly_those_that_the_next_rank_takes(terms, points, common):
    rank = rank_for(points, common, terms)
    if rank.next_name:
        assert rank_for(points + rank.points_to_next - 1, common, terms).name == rank.name
        assert rank_for(points + rank.points_to_next, common, terms).name == rank.next_name


@given(all_terms, st.integers(20, 3000))
def test_nothing_earns_no_rank_and_every_word_earns_the_last(terms, common):
    assert rank_for(0, common, terms).name is None
    assert rank_for(common, common, terms).name == "Wordsmith"
