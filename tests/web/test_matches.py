"""A match belongs to everyone in it."""

from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta, timezone
from itertools import product

import pytest

from wordstats.common.errors import MoveError
from wordstats.household.actor import OWNER
from wordstats.household.corrections import delete_game, move_game
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.model import Board
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.notation import parse_grid

GRID = parse_grid("pers/latg/sine/ters")


@pytest.fixture(params=["sqlite_file", "postgres_url"], ids=["sqlite", "postgresql"])
def db_place(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def gather(monkeypatch):
    def gather(host, *others, start=True):
        monkeypatch.setattr(Board, "recreate", lambda board, _, *rules: board.lay(GRID, *rules))
        match_id = host.post("matches").json()["id"]
        for other in others:
            other.post(f"matches/{match_id}/join")
        if start:
            host.post(f"matches/{match_id}/start")

    return gather


def match(tab, match_id=1):
    return tab.get(f"matches/{match_id}").json()


def players_in(tab, match_id=1):
    return [standing["player"] for standing in match(tab, match_id)["standings"]]


def say(tab, word):
    return tab.post(f"games/{match(tab)['own_game_id']}/words", word=word).json()


def test_a_match_runs_to_its_ranking_without_its_host(teacher, pupil, gather, clock):
    host, bob = pupil("host"), pupil("bob")
    gather(host, bob)
    teacher.request("DELETE", f"players/{host.id}")
    assert say(bob, "plant")["accepted"]
    clock.advance(180)
    assert (match(bob)["stage"], players_in(bob)) == ("over", ["bob"])
    assert bob.post("matches/1/rematch").json()["host"] == "bob"


def test_a_guests_lobby_passes_to_someone_who_is_there_but_the_owners_waits(
    teacher, pupil, gather, clock
):
    host, away, bob, onlooker = map(pupil, ("host", "away", "bob", "onlooker"))
    gather(host, away, bob, start=False)
    gather(teacher, bob, start=False)
    for _ in range(3):
        clock.advance(20)
        assert (match(host)["host"], match(bob)["host"]) == ("host", "host")
    clock.advance(31)
    assert [match(tab)["host"] for tab in (onlooker, bob, away)] == ["host", "bob", "bob"]
    assert "start" in match(bob)["may"]
    assert match(bob, 2)["host"] == "alice"


def test_a_game_in_a_running_match_is_neither_deleted_nor_moved(
    teacher, bob, gather, household, clock
):
    gather(teacher)
    with pytest.raises(MoveError, match="still running"):
        delete_game(household, OWNER, 1)
    with pytest.raises(MoveError, match="still running"):
        move_game(household, OWNER, 1, "bob")
    clock.advance(180)
    delete_game(household, OWNER, 1)
    assert teacher.get("games/1").status_code == 404


def test_someone_put_out_stays_out_of_the_rematch_too_but_keeps_their_game(pupil, gather, clock):
    host, rude, bob = map(pupil, ("host", "rude", "bob"))
    gather(host, rude, bob)
    assert bob.post("matches/1/put-out", player_id=rude.id).status_code == 403
    host.post("matches/1/put-out", player_id=rude.id)
    assert rude.post("matches/1/join").status_code == 403
    assert say(rude, "plant")["accepted"]
    assert (players_in(bob), match(rude)["may"], len(match(rude)["notices"])) == (
        ["bob", "host"],
        [],
        1,
    )
    clock.advance(180)
    bob.post("matches/1/rematch")
    rude.post("matches/2/leave")
    assert [rude.post(f"matches/{path}").status_code for path in ("1/rematch", "2/join")] == [
        403,
        403,
    ]
    host.post("matches/2/let-back", player_id=rude.id)
    assert players_in(host, 2) == ["bob", "rude"]


@pytest.mark.parametrize("pupil_is_first", [True, False])
def test_a_pupils_rematch_and_the_teachers_new_lobby_are_one(
    teacher, pupil, gather, clock, pupil_is_first
):
    ann, bob = pupil("ann"), pupil("bob")
    gather(teacher, ann, bob)
    clock.advance(180)
    steps = [lambda: ann.post("matches/1/rematch"), lambda: teacher.post("matches", minutes=1)]
    for step in steps if pupil_is_first else steps[::-1]:
        step()
    (lobby,) = bob.get("matches").json()
    assert (lobby["minutes"], players_in(teacher, lobby["id"])) == (1, ["alice", "ann"])
    assert bob.get("news").json()["matches"] == [{"id": 2, "text": "A rematch is open."}]


def test_an_old_lobby_is_found_by_those_in_it_and_by_all_once_it_is_played(
    teacher, pupil, gather, clock
):
    ann, bob = pupil("ann"), pupil("bob")
    gather(teacher, ann, start=False)
    clock.advance(7200)
    assert [len(tab.get("matches").json()) for tab in (teacher, ann, bob)] == [1, 1, 0]
    teacher.post("matches/1/start")
    assert len(bob.get("matches").json()) == 1
    assert [news["id"] for news in ann.get("news").json()["matches"]] == [1]


def test_a_lobby_ends_when_it_is_called_off_or_left_for_a_day(teacher, pupil, gather, clock):
    ann = pupil("ann")
    for _ in range(2):
        gather(teacher, ann, start=False)
    assert teacher.post("matches/1/call-off").json()["called_off"]
    assert teacher.post("matches/1/start").status_code == 409
    clock.advance(86_401)
    assert (ann.get("matches").json(), match(ann, 2)["called_off"]) == ([], True)


def test_a_match_in_which_nothing_can_score_does_not_start(teacher, household, monkeypatch):
    unplayable = [Item(f"zq{''.join(end)}", True, "", "") for end in product("bcdfghjk", repeat=3)]
    WordLists(household, OWNER).add(
        "odd", WordList.of([Item("ten", True, "", ""), *unplayable], PLAIN)
    )
    monkeypatch.setattr(Board, "recreate", lambda board, _, *rules: board.lay(GRID, *rules))
    refusal = teacher.post("matches", dictionary="odd", min_length=5)
    assert (refusal.status_code, "No word could score" in refusal.text) == (400, True)
    teacher.post("matches", dictionary="odd")
    teacher.post("house-rules", word="ten", allow=False, everyone=True)
    assert teacher.post("matches/1/start").status_code == 409


def test_a_watcher_sees_the_board_and_afterwards_the_best_and_the_unfound(
    teacher, pupil, gather, clock
):
    ann, bob = pupil("ann"), pupil("bob")
    gather(ann, bob, start=False)
    assert match(teacher)["rows"] is None
    ann.post("matches/1/start")
    for tab, word in [(ann, "plastering"), (ann, "real"), (bob, "real")]:
        say(tab, word)
    running = match(teacher)
    assert (running["rows"][0], running["best_finds"], running["unfound"]) == (list("pers"), [], [])
    clock.advance(180)
    over = match(teacher)
    assert over["best_finds"] == [
        {"word": "plastering", "finders": ["ann"]},
        {"word": "real", "finders": ["ann", "bob"]},
    ]
    assert len(over["unfound"]) == 12
    assert "plastering" not in over["unfound"]


def test_good_words_that_arrive_too_late_are_named_and_are_not_missed(teacher, gather, clock):
    gather(teacher)
    clock.advance(181)
    assert [say(teacher, word)["reason"] for word in ("plastering", "plastering", "zzz")] == [
        "too_late"
    ] * 3
    review = teacher.get("games/1/review").json()
    assert (review["late"], review["score"]) == (["plastering"], 0)
    assert "plastering" not in [miss["word"] for miss in review["missed"]]


def test_a_host_who_watched_is_not_offered_that_board_to_race(teacher, pupil, gather, clock):
    ann, bob = pupil("ann"), pupil("bob")
    gather(teacher, ann, start=False)
    teacher.post("matches/1/leave")
    teacher.post("matches/1/start")
    say(ann, "plant")
    clock.advance(181)
    assert players_in(teacher) == ["ann"]
    assert [len(tab.get("rivals").json()["races"]) for tab in (teacher, bob)] == [0, 1]


def test_a_host_who_is_there_keeps_the_lobby_while_the_database_is_busy(
    pupil, gather, household, clock
):
    host, bob = pupil("host"), pupil("bob")
    gather(host, bob, start=False)
    clock.advance(25)
    with ThreadPoolExecutor() as pool:
        with household.db.writing():
            look = pool.submit(match, host)
            wait([look], timeout=2)
        assert "start" in look.result()["may"]
    clock.advance(25)
    assert match(bob)["host"] == "host"


def test_a_lobby_lasts_its_day_in_any_time_zone(teacher, gather, clock):
    clock.wall = clock.wall.astimezone(timezone(timedelta(hours=12)))
    gather(teacher, start=False)
    clock.advance(23 * 3600)
    assert [lobby["id"] for lobby in teacher.get("matches").json()] == [1]
