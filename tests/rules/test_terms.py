import pytest

from wordstats.rules.settings import Settings
from wordstats.rules.terms import Terms

USUAL = Terms.under(Settings())


@pytest.mark.parametrize(
    ("changes", "line", "brief"),
    [
        ({}, "4x4, 3 minutes, words of 3 letters or more", "4x4, 3 min"),
        ({"minutes": None}, "4x4, untimed, words of 3 letters or more", "4x4, untimed"),
        (
            {"minutes": 1, "min_length": 4, "dictionary": "none", "deal": "random"},
            "4x4, 1 minute, words of 4 letters or more, on trust, random deal",
            "4x4, 1 min, 4+ letters, on trust, random deal",
        ),
    ],
)
def test_the_line_names_whatever_is_unusual(changes, line, brief):
    terms = USUAL._replace(**changes)
    assert (terms.line(), terms.line(brief=True)) == (line, brief)


def test_only_a_timed_game_has_a_deadline():
    assert USUAL.time_left_ms(179_999, words_found=9) == 1
    assert Terms.under(Settings(), timed=False).time_left_ms(10**9, words_found=0) is None


def test_on_one_board_only_the_deal_may_differ():
    assert USUAL.compares_on_one_board(USUAL._replace(deal="random"))
    for changes in ({"minutes": 2}, {"min_length": 4}, {"dictionary": "x"}, {"word_list": "x"}):
        assert not USUAL.compares_on_one_board(USUAL._replace(**changes))
