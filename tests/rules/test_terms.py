import pytest

from wordstats.rules.match import Effort, ranking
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


def test_players_who_tie_share_the_higher_place():
    scores = {"cy": 3, "Bo": 9, "al": 9, "di": 3, "ed": 0}
    standings = ranking([Effort(0, name, None, score, 0) for name, score in scores.items()])
    assert [(s.rank, s.player) for s in standings] == [
        (1, "al"),
        (1, "Bo"),
        (3, "cy"),
        (3, "di"),
        (5, "ed"),
    ]


def test_a_word_is_a_players_own_if_nobody_else_found_it():
    ann, bob = ranking(
        [Effort(1, "ann", 1, 12, 3, ["cat", "ant", "plant"]), Effort(2, "bob", 2, 3, 1, ["cat"])]
    )
    assert (ann.only_words, bob.only_words) == (["plant", "ant"], [])
