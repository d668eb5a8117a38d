import re

import pytest

from benchmarks.advice import puzzles, told
from benchmarks.simulated_players import STRENGTHS
from tests.support.games import BOARD, answers, start
from wordstats import scope_for
from wordstats.cli.output import say_sections
from wordstats.model import Game
from wordstats.rules.notation import parse_grid
from wordstats.rules.refusal import Reason
from wordstats.rules.skills import Skill, edge_words
from wordstats.rules.word_forms import stem_among
from wordstats.statistics.coaching.accuracy import Tries
from wordstats.statistics.coaching.advice import advice_for
from wordstats.statistics.coaching.evidence import evidence_from
from wordstats.statistics.coaching.measures import Finding, measure, tally
from wordstats.statistics.views.skills import SkillStatistics


def steadily(household, player, choose, *, slips=0, over_seconds=175, **request):
    """A game whose words come at an even pace."""
    game = start(household, player, **request)
    fit = list(filter(game.dictionary.may_show, answers(household, game)))
    words = list(choose(fit, game.snapshot.grid))
    for _ in range(slips):
        game.submit("zzz")
    for word in words:
        household.clock.advance(over_seconds / len(words))
        assert game.submit(word).accepted
    household.clock.advance(301)
    game.refresh()
    return game


def every_other(words, grid):
    return words[::2]


def no_endings(words, grid):
    return [word for word in words if not stem_among(word, words)][::2]


def advice(household, game):
    with household.db.reading() as session:
        return advice_for(session, session.get(Game, game.id), game.dictionary)


def view(household, **filters):
    return SkillStatistics(household.db, scope_for(household, "alice", **filters))


def skills(household, **filters):
    return {skill["name"]: skill for skill in view(household, **filters).to_json()["skills"]}


def evidence(words, found, english=True):
    return evidence_from(
        [(parse_grid(BOARD), words.split())],
        dict.fromkeys(found.split(), 0),
        [],
        time_ms=60_000,
        ran_out=True,
        points=len,
        english=english,
    )


def test_an_ending_is_a_chance_only_once_its_stem_is_found():
    game = evidence("rat rats plan plans tag tags", "rat plan plans")
    assert tally([game], Skill.ENDINGS) == (1, 2)


def test_another_language_has_no_endings_but_has_families():
    game = evidence("rat rats tar", "rat", english=False)
    assert (tally([game], Skill.ENDINGS), tally([game], Skill.FAMILIES)) == ((0, 0), (0, 1))


def test_a_word_keeps_to_the_edge_only_if_every_way_of_tracing_it_does():
    grid = parse_grid("cats/xaox/xtxx/xxxx")
    assert edge_words(grid, ["cat", "cats", "oat"]) == {"cats"}
    assert edge_words(parse_grid("cats/xxox/xxxx/xxxx"), ["cat", "cats", "tos"]) == {
        "cat",
        "cats",
        "tos",
    }


def test_a_word_that_came_too_late_is_no_failed_try():
    assert Tries.of(3, [Reason.TOO_LATE, Reason.NOT_TOUCHING]).accuracy == 0.75
    assert Tries.of(0, []).accuracy is None


def test_long_words_are_no_gap_where_there_are_no_short_ones():
    game = evidence("plaster plant plants slate stale least", "plant")
    assert measure([game] * 10)[Skill.LONG_WORDS].finding is Finding.UNKNOWN


def test_one_game_gives_true_advice_that_claims_no_habit(household, alice):
    game = steadily(household, alice, lambda *_: ["rat", "plan", "sin"], board=BOARD)
    given = advice(household, game)
    assert not given.is_habit
    assert "habit" not in given.sentence
    assert given.words
    assert set(given.words) <= set(answers(household, game)) - {"rat", "plan", "sin"}
    assert all(word in given.sentence for word in given.words)
    assert f"{given.points} points" in given.sentence


def test_however_stark_a_first_game_it_is_no_habit_yet(household, alice):
    games = [steadily(household, alice, no_endings, deal="rich", size=6) for _ in range(2)]
    assert [advice(household, game).is_habit for game in games] == [False, True]


@pytest.mark.parametrize(("scoring", "worth"), [("letters", len), ("classic", lambda word: 1)])
def test_advice_is_worth_the_points_of_the_words_missed(household, alice, scoring, worth):
    missed = ["rats", "lips"]
    request = {"board": "rats/xxxx/lips/xxxx", "scoring": scoring}
    game = steadily(household, alice, lambda words, _: sorted(set(words) - set(missed)), **request)
    given = advice(household, game)
    assert (given.skill, set(given.words)) == (Skill.ENDINGS, set(missed))
    assert given.points == sum(map(worth, missed))


def test_a_habit_is_named_and_later_games_do_not_rewrite_the_advice(household, alice):
    games = [steadily(household, alice, no_endings, deal="rich") for _ in range(3)]
    said = advice(household, games[-1])
    assert (said.skill, said.is_habit) == (Skill.ENDINGS, True)
    shown = view(household).to_json()["advice"]
    assert (shown["skill"], shown["is_habit"]) == ("endings", True)
    assert view(household).sections()[0].offer.request == {"drill": "endings"}
    steadily(household, alice, every_other)
    assert advice(household, games[-1]) == said


def test_a_child_is_told_what_to_try_and_not_what_they_missed(household, alice):
    for _ in range(3):
        game = steadily(household, alice, no_endings, vocabulary="child", deal="rich")
        given = advice(household, game)
        assert f"That is {len(''.join(given.words))} more points!" in given.sentence
        assert not any(harsh in given.sentence for harsh in ("miss", "habit", "expected"))
        assert all(map(household.library.childs_english.targets.kind, given.words))


@pytest.mark.parametrize(
    ("skill", "manner"),
    [(Skill.ACCURACY, {"slips": 60}), (Skill.LAST_MINUTE, {"over_seconds": 100})],
)
def test_slips_and_an_early_stop_are_noticed(household, alice, skill, manner):
    for _ in range(3):
        game = steadily(household, alice, every_other, **manner)
    assert skills(household)[skill]["finding"] == "a gap"
    assert advice(household, game).skill is skill


def test_a_game_given_up_at_once_teaches_nothing(household, alice):
    game = start(household, alice)
    game.submit(answers(household, game)[-1])
    game.quit()
    assert advice(household, game) is None
    assert view(household).to_json()["games"] == 0
    assert view(household).to_json()["advice"] is None


def test_the_view_counts_ordinary_games_within_the_filters(household, alice):
    small = steadily(household, alice, every_other)
    steadily(household, alice, lambda words, _: words[::5], size=5)
    steadily(household, alice, lambda words, _: words[:20], drill="edges", over_seconds=50)
    words = answers(household, small)
    long = skills(household, size=4)["long-words"]
    assert long["chances"] == sum(len(word) >= 5 for word in words)
    assert long["found"] == sum(len(word) >= 5 for word in words[::2])
    assert [step["games"] for step in skills(household)["long-words"]["trend"]] == [1, 1]


def test_the_view_says_whether_ordinary_games_improved_since_a_drill(household, alice):
    def change():
        (drilled,) = view(household).to_json()["drills"]
        return drilled["change"]

    for _ in range(2):
        steadily(household, alice, no_endings, deal="rich")
    steadily(household, alice, lambda words, _: words[:12], drill="endings", over_seconds=50)
    assert change() == "play a game to see"
    steadily(household, alice, lambda words, _: words, deal="rich")
    assert change() == "better"


@pytest.fixture(scope="module")
def boards(library):
    return puzzles(library, "suite", 20)


@pytest.mark.parametrize("gap", [Skill.ENDINGS, Skill.LONG_WORDS, Skill.EDGES])
def test_a_simulated_player_is_told_of_their_gap_within_three_games(boards, gap):
    assert told(boards, STRENGTHS["strong"], gap, seed="suite", players=20).habit >= 0.8


def test_a_simulated_player_with_no_gap_is_seldom_told_of_one(boards):
    assert told(boards, STRENGTHS["middling"], None, seed="suite", players=50).wrongly <= 0.14


def test_a_child_is_given_something_to_try_and_no_count_of_misses(
    household, alice, players, capsys
):
    for _ in range(3):
        steadily(household, alice, no_endings)
    say_sections(view(household).sections())
    assert "Endings: 0 of " in capsys.readouterr().out
    players.adjust_settings("alice", {"vocabulary": "child"})
    say_sections(view(household).sections())
    said = capsys.readouterr().out
    assert "Endings: one to try" in said
    assert "more points a game!" in said
    assert not re.search(r"\d of \d|habit|gap", said)
