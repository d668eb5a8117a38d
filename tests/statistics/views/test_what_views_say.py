"""The tables and sentences that a player reads, and the figures at which they change."""

from datetime import date

import pytest

from tests.support.games import answers, play, play_dealt, start
from wordstats import scope_for
from wordstats.statistics.base import Page
from wordstats.statistics.views.registry import view_named


@pytest.fixture
def view(household):
    def view(name, page=None, **options):
        return view_named(name)(household.db, scope_for(household, "alice", **options), page)

    return view


def section(view, title):
    (found,) = [section for section in view.sections() if section.title == title]
    return found


def score(household, player, points):
    """A full game in which one word earns that many points."""
    game = start(household, player)
    game.submit(next(word for word in answers(household, game) if len(word) == points))
    household.clock.advance(180)
    game.refresh()


@pytest.mark.parametrize("options", [{}, {"size": 4}], ids=["tallied", "filtered"])
def test_a_page_says_that_there_is_more_only_if_there_is(household, alice, view, options):
    play(household, alice, "tear real pet")
    more = [view("words", Page(1, limit), **options).display().more for limit in (2, 3, 4)]
    assert more == [True, False, False]


def test_head_to_head_shows_a_draw_as_neither_won_nor_lost(household, alice, bob, view):
    play(household, alice, "plaster pet real")
    play(household, bob, "strangers plant")
    record = dict(view("versus", opponent="bob").display().rows)
    assert record == {"Played": 1, "Won": 0, "Lost": 0, "Drawn": 1, "Points": "14 to 14"}


def test_words_that_only_one_found_come_most_often_then_longest_first(household, alice, bob, view):
    other = "pers/latg/sine/xxxx"
    play(household, alice, "pet plaster plant real")
    play(household, alice, "pet", board=other)
    play(household, bob, "real strangers")
    play(household, bob, board=other)
    assert section(view("versus", opponent="bob"), "Words that only one found").rows == [
        ("alice", 3, "pet, plaster, plant"),
        ("bob", 1, "strangers"),
    ]


def test_a_leaders_average_is_called_doubtful_until_the_fifth_game(household, alice, view):
    def doubts():
        leaders = view("leaders").display()
        return [
            "* From fewer than 5 games." in leaders.notes,
            leaders.rows[0][3].endswith("*"),
        ]

    for _ in range(4):
        play_dealt(household, alice, 1)
    assert doubts() == [True, True]
    play_dealt(household, alice, 1)
    assert doubts() == [False, False]


def test_progress_lists_bests_and_a_calendar_that_ends_today(household, alice, clock, view):
    score(household, alice, 4)
    score(household, alice, 3)
    clock.advance(86_400)
    progress = view("progress")
    assert section(progress, "Personal bests").rows == [("4x4", 3, 4, 2, "usual")]
    assert (
        progress.display().notes[0].startswith("The latest game scored 3, and those before it 4.0")
    )
    calendar = section(progress, "Days played")
    assert calendar.first_day == date(2029, 9, 17)  # The Monday 25 weeks before this week's.
    assert (len(calendar.counts), calendar.counts[-3:]) == (25 * 7 + 5, [0, 2, 0])


@pytest.mark.parametrize(
    ("earlier", "recent", "verdict"),
    [(3, 7, "usual ups and downs"), (2, 7, "you are improving"), (7, 2, "below your earlier")],
    ids=["1.9 errors up", "2.5 errors up", "2.5 errors down"],
)
def test_a_change_is_believed_beyond_two_and_a_fifth_standard_errors(
    household, alice, view, earlier, recent, verdict
):
    for better_games in (earlier, recent):
        for number in range(10):
            score(household, alice, 4 if number < better_games else 3)
    assert verdict in view("progress").to_json()["verdict"]


def test_a_game_that_does_not_count_is_never_the_best_to_beat(household, alice, view):
    play(household, alice, "plaster strangers")
    unfinished = start(household, alice)
    unfinished.submit(answers(household, unfinished)[0])
    score(household, alice, 3)
    assert view("summary").to_json()["usual"]["best"] == 3
