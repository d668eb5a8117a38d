"""Nobody is shown the words of a board that could still count for them."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.support.web_games import (
    begin,
    data,
    find,
    padded,
    play,
    review,
    start_match,
    targets,
    words_in,
)
from wordstats.household.actor import OWNER, Actor
from wordstats.household.transfer import export_to, import_from
from wordstats.household.undo import Undo
from wordstats.play.word_game.daily import daily_status
from wordstats.rules import share_code
from wordstats.rules.grid import Grid
from wordstats.store.database import Database

TODAY = date(2030, 3, 14)
VIEWS = ("summary", "games", "records", "words", "missed", "skills", "progress", "leaders")


@pytest.fixture(params=["sqlite_file", "postgres_url"], ids=["sqlite", "postgresql"])
def db_place(request):
    return request.getfixturevalue(request.param)


def long_ones(household, game_id):
    return {word for word in targets(household, game_id) if len(word) > 6}


def test_the_owner_sees_no_word_of_a_daily_until_she_has_played_it(household, teacher, pupil):
    bob = pupil("bob")
    his = play(household, bob, 12, daily=True, to_the_end=True)
    secret = long_ones(household, his)
    paths = [f"games/{his}", f"games/{his}/review", f"games/{his}/late"]
    for view in VIEWS:
        paths += [f"stats/{view}?all_players=true", f"stats/{view}?player=bob&size=4"]

    def leaks():
        return {path.split("?")[0] for path in paths if secret & words_in(teacher.get(path))}

    assert leaks() == set()
    assert review(teacher, his)["boards"][0]["rows"] is None
    withheld = teacher.get("stats/words?all_players=true").json()["withheld"]
    assert withheld["line"] == (
        "The words of the daily board of 2030-03-14 are hidden, because alice can still play it."
    )
    assert secret & words_in(bob.get("stats/words"))

    hers = begin(teacher, daily=True)
    find(household, teacher, hers, 1, skip=20)
    assert leaks() == set()
    teacher.post(f"games/{hers}/quit")
    assert leaks() >= {f"games/{his}/review", "stats/summary", "stats/games", "stats/records"}
    assert review(teacher, hers)["mark"] is None


def test_hidden_words_are_taken_from_the_counts_of_the_rest(household, teacher, pupil):
    bob = pupil("bob")
    his = play(household, bob, 3, daily=True)
    best = targets(household, his)[0]
    rows = review(bob, his)["boards"][0]["rows"]
    other = begin(bob, board=padded(rows))
    bob.post(f"games/{other}/words", word=best)
    for query in ("", "&limit=1", "&since=2030-01-01", f"&search={best[:3]}"):
        assert data(teacher, f"words?all_players=true{query}") == [{"word": best, "times": 1}]


@pytest.mark.parametrize("where", ["games/{}/reveal", "stats/words/reveal?all_players=true"])
@pytest.mark.parametrize("has_begun", [False, True])
def test_showing_anyway_makes_her_game_a_replay(household, teacher, pupil, where, has_begun):
    bob = pupil("bob")
    his = play(household, bob, 1, daily=True)
    if has_begun:
        teacher.post(f"games/{begin(teacher, daily=True)}/pause")
    assert teacher.post(where.format(his)).status_code == 204
    assert review(teacher, his)["missed"]
    assert "will be a replay" in teacher.get("daily").json()["line"]
    if not has_begun:
        assert teacher.post("games/briefing", daily=True).json()["is_replay"]

    hers = play(household, teacher, 9, daily=True)
    assert review(teacher, hers)["mark"] == "replay"
    assert bob.get("daily").json()["others"] == []
    assert (
        teacher.get("daily").json()["streak"],
        data(bob, "versus?opponent=alice")["played"],
    ) == (0, 0)


def test_an_ordinary_board_that_was_shown_is_no_race_and_no_first_go(household, teacher, pupil):
    his = play(household, pupil("bob"), to_the_end=True)
    assert teacher.get("rivals").json()["races"]
    code = review(teacher, his)["code"]
    assert teacher.get("rivals").json()["races"] == []
    assert review(teacher, play(household, teacher, code=code))["mark"] == "replay"


def test_watching_a_match_to_its_words_gives_up_its_board(household, teacher, pupil, clock):
    bob, watcher, away = pupil("bob"), pupil("watcher"), pupil("away")
    find(household, bob, start_match(teacher, bob)[bob.id])
    clock.advance(181)
    assert watcher.get("matches/1").json()["best_finds"]
    assert [len(tab.get("rivals").json()["races"]) for tab in (watcher, away)] == [0, 1]


def in_a_match(household, teacher, bob):
    start_match(teacher, bob)
    return bob.get("matches/1").json()["rows"], lambda: household.clock.advance(181)


def watching_a_match(household, teacher, bob):
    start_match(teacher)
    return bob.get("matches/1").json()["rows"], lambda: household.clock.advance(181)


def in_a_round(household, teacher, bob):
    begun = teacher.post("rounds", others=["bob"]).json()
    turn = teacher.post("rounds/1/start", game_id=begun["due"]["game_id"]).json()
    return turn["rows"], lambda: teacher.post("rounds/1/end")


def in_a_paused_daily(household, teacher, bob):
    game = bob.post("games", daily=True).json()
    bob.post(f"games/{game['id']}/pause")
    return game["rows"], lambda: bob.post(f"games/{game['id']}/quit")


def in_a_paused_game(household, teacher, bob):
    game = bob.post("games").json()
    bob.post(f"games/{game['id']}/pause")
    return game["rows"], lambda: bob.post(f"games/{game['id']}/quit")


@pytest.mark.parametrize(
    "contest", [in_a_match, watching_a_match, in_a_round, in_a_paused_daily, in_a_paused_game]
)
@pytest.mark.parametrize("by", ["board", "code"])
def test_a_guest_in_a_contest_gets_no_answers_for_letters_of_their_own(
    household, teacher, pupil, contest, by
):
    bob = pupil("bob")
    rows, end = contest(household, teacher, bob)
    request = {"board": padded(rows), "untimed": True}
    if by == "code":
        grid = Grid(tuple(t for r in rows for t in [*r, "z"]) + ("z",) * 5, 5)
        request = {"code": share_code.encode(share_code.SharedBoard(grid, None, 3, "fair"))}
    spy = begin(bob, **request)
    find(household, bob, spy, 10, skip=30)
    assert bob.post(f"games/{spy}/hint").status_code == 409
    bob.post(f"games/{spy}/quit")
    secret = long_ones(household, spy)
    for path in (f"games/{spy}/review", "stats/missed?limit=999", "stats/skills"):
        assert not secret & words_in(bob.get(path)), path
    assert bob.post("games", practice=True).status_code == 400
    if contest not in (in_a_paused_daily, in_a_paused_game):
        assert review(bob, spy)["withheld"]["cost"] is None
        bob.post(f"games/{spy}/reveal")
        assert review(bob, spy)["missed"] == []
    end()
    assert secret <= words_in(bob.get(f"games/{spy}/review"))


def test_a_guest_can_give_up_a_paused_daily_for_those_answers(household, teacher, pupil):
    bob = pupil("bob")
    rows, _ = in_a_paused_daily(household, teacher, bob)
    spy = play(household, bob, board=padded(rows))
    bob.post(f"games/{spy}/reveal")
    assert review(bob, spy)["missed"]
    assert review(bob, play(household, bob, daily=True))["mark"] == "replay"


def test_a_second_game_on_a_paused_board_does_not_give_its_answers(household, teacher):
    first = teacher.post("games", seed="s").json()["id"]
    teacher.post(f"games/{first}/pause")
    second = begin(teacher, seed="s", untimed=True)
    assert teacher.post(f"games/{second}/hint").status_code == 409
    teacher.post(f"games/{second}/quit")
    assert review(teacher, second)["missed"] == []
    teacher.post(f"games/{first}/quit")
    assert review(teacher, second)["missed"]


@pytest.mark.parametrize("dictionary", ["english", "french"])
@pytest.mark.parametrize("days", [-400, -1, 1])
def test_a_dailys_code_is_that_dates_daily(household, teacher, pupil, clock, dictionary, days):
    sender, day = pupil("sender"), TODAY + timedelta(days)
    sender.request("PATCH", "settings", dictionary=dictionary)
    clock.set_by(days=days)
    theirs = play(household, sender, daily=True)
    code = review(sender, theirs)["code"]
    teacher.request("DELETE", f"players/{sender.id}")  # Nobody here has played it.
    clock.set_by(days=-days)

    assert not teacher.post("games/briefing", code=code).json()["is_replay"]
    hers = review(teacher, play(household, teacher, code=code))
    assert hers["name"].startswith(f"Daily board {day}")
    assert (hers["mark"], hers["settings"]["dictionary"]) == (None, dictionary)
    clock.set_by(days=1)
    assert teacher.get("daily").json()["streak"] == (days == 1)


def test_a_code_with_no_date_is_known_by_its_tiles(household, teacher, pupil, clock):
    bob = pupil("bob")
    old = play(household, bob, date="2029-01-01")
    recent = play(household, bob, date="2030-03-11")
    codes = [share_code.decode(review(bob, game)["code"]) for game in (old, recent)]
    teacher.request("DELETE", f"games/{recent}")
    for shared in codes:
        code = share_code.encode(replace(shared, daily_on=None))
        name = teacher.post("games", code=code).json()["name"]
        assert name == f"Daily board {shared.daily_on}"


def test_a_code_cannot_open_a_board_that_is_not_out_or_set_a_days_tiles(household, teacher, pupil):
    bob = pupil("bob")
    shared = share_code.decode(review(bob, play(household, bob))["code"])
    forged = share_code.encode(replace(shared, daily_on=TODAY))
    assert teacher.post("games", code=forged).json()["name"] == "Shared board"
    early = share_code.encode(replace(shared, daily_on=TODAY + timedelta(3)))
    assert "is not out yet" in teacher.post("games", code=early).json()["detail"]


def test_deleting_a_daily_gives_no_new_first_try_and_undo_brings_the_first_back(household, teacher):
    first = play(household, teacher, 1, daily=True)
    teacher.request("DELETE", f"games/{first}")
    assert teacher.get("daily").json()["mark"] == "replay"
    household.clock.advance(60)
    second = play(household, teacher, 9, daily=True)
    assert review(teacher, second)["mark"] == "replay"
    Undo(household, OWNER).undo()
    assert [review(teacher, game)["mark"] for game in (first, second)] == [None, "replay"]


def test_what_was_seen_follows_a_player_through_a_merge_and_an_export(
    household, teacher, pupil, players, clock, tmp_path
):
    bob, twin = pupil("bob"), pupil("twin")
    teacher.post(f"games/{play(household, bob, daily=True)}/reveal")
    clock.advance(60)
    played_as_twin = play(household, twin, daily=True)
    export_to(household, tmp_path / "alice.json", player="alice")
    players.merge("alice", "twin")
    assert review(twin, played_as_twin)["mark"] == "replay"

    with replace(household, db=Database(tmp_path / "other.db")) as elsewhere:
        import_from(elsewhere, tmp_path / "alice.json")
        assert daily_status(elsewhere, Actor.owner(1)).mark == "replay"


@pytest.mark.parametrize("meanwhile", ["nothing", "reveal", "replay"])
def test_an_unfinished_daily_that_is_deleted_and_brought_back_counts_only_if_unspoilt(
    household, teacher, pupil, meanwhile
):
    his, hers = play(household, pupil("bob"), daily=True), begin(teacher, daily=True)
    find(household, teacher, hers)
    teacher.post(f"games/{hers}/pause")
    teacher.request("DELETE", f"games/{hers}")
    household.clock.advance(60)
    assert review(teacher, his)["missed"] == []
    if meanwhile == "reveal":
        teacher.post(f"games/{his}/reveal")
    elif meanwhile == "replay":
        play(household, teacher, daily=True)
    Undo(household, OWNER).undo()
    teacher.post(f"games/{hers}/quit")
    assert review(teacher, hers)["mark"] == (None if meanwhile == "nothing" else "replay")


def test_skipping_her_turn_to_see_the_words_gives_up_the_board(household, teacher, pupil, clock):
    bob = pupil("bob")
    teacher.device.tab(bob.id).post("rounds", others=["alice"])
    teacher.post("rounds/1/start", game_id=1)
    find(household, bob, 1)
    clock.advance(181)
    assert teacher.get("rounds/1").json()["due"]["player"] == "alice"
    assert teacher.post("rounds/1/skip", game_id=2).json()["best_finds"]
    assert teacher.get("rivals").json()["races"] == []


def test_a_match_hides_neither_a_friends_board_nor_what_a_guest_found(household, teacher, pupil):
    bob, code = pupil("bob"), review(teacher, play(household, teacher))["code"]
    start_match(teacher)
    assert review(bob, play(household, bob, code=code))["missed"]
    typed = review(bob, play(household, bob, board="pers/latg/sine/ters"))
    assert (len(typed["words"]), typed["missed"], typed["long_word"]) == (2, [], None)


def test_the_warning_names_the_latest_board_and_only_those_in_view(household, teacher, pupil):
    bob, _ = pupil("bob"), pupil("cy")
    for day in ("2029-01-01", str(TODAY)):
        play(household, bob, date=day)
    line = teacher.get("stats/words?player=bob").json()["withheld"]["line"]
    assert "2 boards, up to the daily board of 2030-03-14, are hidden" in line
    assert teacher.get("stats/versus?player=bob&opponent=cy").json()["withheld"] is None


@pytest.mark.parametrize(
    ("view", "races"), [("games?", 1), ("words?limit=4&", 1), ("words?", 0), ("missed?", 0)]
)
def test_a_list_of_a_boards_words_gives_it_up(household, teacher, pupil, view, races):
    play(household, pupil("bob"), 10, to_the_end=True)
    teacher.get(f"stats/{view}all_players=true").raise_for_status()
    assert len(teacher.get("rivals").json()["races"]) == races


def test_a_code_carries_on_its_unfinished_game(household, teacher, pupil):
    bob, code = pupil("bob"), review(teacher, play(household, teacher))["code"]
    first = begin(bob, code=code)
    bob.post(f"games/{first}/pause")
    assert bob.post("games/briefing", code=code).json()["start"] == "Carry on"
    assert play(household, bob, code=code) == first
    assert review(bob, first)["mark"] is None


def test_a_paused_daily_that_was_played_out_under_another_name_is_spoilt_by_the_merge(
    household, pupil, players, clock
):
    ella, ela = pupil("Ella"), pupil("Ela")
    ella.post(f"games/{(hers := begin(ella, daily=True))}/pause")
    clock.advance(60)
    play(household, ela, daily=True)
    players.merge("Ela", "Ella")
    assert review(ella, play(household, ella, daily=True))["mark"] == "replay"
    assert ella.get("daily").json()["game_id"] == hers


def test_a_guest_gets_no_answers_for_a_daily_that_they_have_not_begun(household, teacher, pupil):
    bob, cy = pupil("bob"), pupil("cy")
    for day in (TODAY, date(2029, 1, 1)):
        hers = play(household, teacher, date=str(day))
        rows = review(teacher, hers)["boards"][0]["rows"]
        if day == TODAY:  # Nobody here need have played a recent one.
            teacher.request("DELETE", f"games/{hers}")
        tiles = tuple(tile for row in rows for tile in ["z", *reversed(row)])
        code = share_code.encode(share_code.SharedBoard(Grid(("z",) * 5 + tiles, 5), 3, 3, "fair"))
        altered = "/".join(["zzzz", *("".join(row) for row in rows[1:])])
        for request in ({"board": padded(rows)}, {"code": code}, {"board": altered}):
            assert f"daily board of {day}" in bob.post("games", **request).json().get("detail", "")
        play(household, bob, date=str(day))
        assert review(bob, play(household, bob, board=padded(rows)))["missed"]
    assert review(cy, play(household, cy, board="pers/latg/sine/ters"))["missed"]
