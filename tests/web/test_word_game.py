"""The daily board, rivals and keeping looking, over the API."""

import shutil
from dataclasses import fields
from datetime import timedelta

import pytest

from tests.support.devices import unfinished_games
from tests.support.games import BOARD, answers
from tests.support.systems import not_on_windows
from wordstats.household.actor import OWNER
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.request import GameRequest
from wordstats.web.routes.games import NewGame


def begin(client, **request):
    reply = client.post("/api/games", json=request)
    assert reply.status_code == 201, reply.text
    return reply.json()


def say(client, game, word):
    return client.post(f"/api/games/{game['id']}/words", json={"word": word}).json()


def finish(client, game):
    client.post(f"/api/games/{game['id']}/quit").raise_for_status()


def test_a_new_game_takes_every_option_of_a_request():
    assert set(NewGame.model_fields) - {"key"} == {field.name for field in fields(GameRequest)}


@pytest.mark.parametrize(
    ("request_", "complaint"),
    [
        ({"date": "2999-01-01"}, "not out yet"),
        ({"date": "yesterday"}, "date"),
        ({"level": "hard"}, "Only the computer"),
        ({"vs": "computer", "level": "x"}, "level"),
        ({"vs": "nobody"}, "nobody"),
        ({"scoring": "x"}, "scoring"),
        ({"drill": "juggling"}, "juggling"),
    ],
)
def test_a_bad_option_is_named_and_starts_nothing(owner, request_, complaint):
    reply = owner.post("/api/games", json=request_)
    assert reply.is_client_error
    assert complaint in reply.json()["detail"]
    assert unfinished_games(owner) == []


def test_later_finds_earn_nothing_and_the_review_ends_the_looking(owner, clock):
    game = begin(owner, board=BOARD, scoring="classic", clock="bonus")
    first = say(owner, game, "plaster")
    assert (first["points"], first["seconds_added"]) == (5, 5)
    assert owner.post("/api/games/1/keep-looking").status_code == 409
    clock.advance(999)
    assert "5 points" in owner.get("/api/games/1").json()["time_up"]["result"]
    for _ in range(2):
        assert owner.post("/api/games/1/keep-looking").json()["looking"] == "going_on"
    later = say(owner, game, "real")
    assert (later["is_later"], later["game"]["score"]) == (True, 5)
    assert later["game"]["later_words"] == ["real"]
    assert len(owner.post("/api/games/1/hint").json()["game"]["hint"]["path"]) == 1
    owner.get("/api/games/1/review")
    assert owner.post("/api/games/1/keep-looking").status_code == 409


def test_a_done_daily_can_be_told_beforehand_and_is_still_replayed_if_asked(owner):
    assert owner.post("/api/daily/done", json={"daily": True}).json() is None
    finish(owner, first := begin(owner, daily=True))
    today = owner.get("/api/daily").json()
    for request in ({"daily": True}, {"date": today["day"]}, {"code": today["postcard"]}):
        assert owner.post("/api/daily/done", json=request).json() == today
    assert unfinished_games(owner) == []
    replay = begin(owner, daily=True)
    assert (replay["state"], replay["rows"]) == ("running", first["rows"])
    assert owner.get("/api/daily").json()["game_id"] == first["id"] != replay["id"]


def test_the_calendar_tells_a_day_done_on_time_from_one_done_later(household, owner, clock):
    today = clock.now().date()
    earlier = today - timedelta(days=40)
    for day in (today, earlier):
        game = begin(owner, date=str(day))
        say(owner, game, answers(household, WordGame(household, OWNER, game["id"]))[0])
        finish(owner, game)
        days = owner.get("/api/daily/calendar", params={"month": str(day)}).json()["days"]
        done = [(each["day"], each["is_on_time"]) for each in days if each["score"] is not None]
        assert done == [(str(day), day == today)]
    assert owner.get("/api/daily/calendar?month=2999-01-01").status_code == 400


def test_a_guest_sees_a_rivals_score_but_no_word_or_game_of_theirs(household, owner, guest, clock):
    zoe = guest("zoe")
    game = begin(owner, daily=True)
    clock.advance(30)
    word = answers(household, WordGame(household, OWNER, game["id"]))[0]
    say(owner, game, word)
    clock.advance(999)
    daily, rivals = zoe.get("/api/daily"), zoe.get("/api/rivals")
    assert daily.json()["others"] == [{"player": "alice", "score": len(word)}]
    assert (daily.json()["game_id"], daily.json()["postcard"]) == (None, None)
    assert rivals.json()["races"] == [
        {
            "player": "alice",
            "boards": 1,
            "line": "1 board to race. Next: the daily board of 2030-03-14.",
        }
    ]
    race = begin(zoe, vs="alice")
    assert race["rival"] == {"name": "alice", "score": 0, "steps": [[30_000, len(word)]]}
    assert word not in str(race)
    for path in ("/api/daily", "/api/daily/calendar", "/api/rivals"):
        assert zoe.get(path, params={"player": "alice"}).status_code == 403


def test_someone_still_at_the_door_sees_no_scores(client, invitation):
    for path in ("/api/daily", "/api/daily/calendar", "/api/rivals"):
        assert client(invitation).get(path).status_code == 403


def test_every_way_of_making_a_profile_takes_its_vocabulary(owner, guest, client, invitation):
    child = {"vocabulary": "child"}
    owner.post("/api/players", json={"name": "added", **child})
    guest("invited", **child)
    asked = client(invitation).post("/api/requests", json={"name": "asked", **child}).json()
    owner.post(f"/api/requests/{asked['number']}/answer", json={"let_in": True})
    owner.put("/api/me/name", json={"name": "named", **child})
    for name in ("added", "invited", "asked", "named"):
        assert owner.get("/api/settings", params={"player": name}).json()["vocabulary"] == "child"


def test_coming_back_to_a_profile_leaves_its_vocabulary_alone(owner, client, invitation):
    again = {"name": "alice", "vocabulary": "child"}
    asked = client(invitation).post("/api/requests", json=again).json()
    owner.post(f"/api/requests/{asked['number']}/answer", json={"let_in": True}).raise_for_status()
    owner.put("/api/me/name", json=again).raise_for_status()
    assert owner.get("/api/settings").json()["vocabulary"] == "adult"


def test_an_unknown_vocabulary_makes_no_profile(owner, client, invitation):
    body = {"name": "zoe", "vocabulary": "baby"}
    for refused in (
        owner.post("/api/players", json=body),
        owner.put("/api/me/name", json=body),
        client(invitation).post("/api/players", json=body),
        client(invitation).post("/api/requests", json=body),
    ):
        assert refused.status_code == 400
    assert [player["name"] for player in owner.get("/api/players").json()] == ["alice"]


@not_on_windows("it cannot delete a file that is open")
@pytest.mark.parametrize("is_replaced", [False, True])
def test_no_word_is_accepted_into_a_database_that_has_been_deleted(
    owner, sqlite_file, empty_database, is_replaced
):
    owner.post("/api/games", json={"board": BOARD})
    assert owner.post("/api/games/1/words", json={"word": "real"}).json()["accepted"]
    sqlite_file.unlink()
    if is_replaced:
        shutil.copy(empty_database, sqlite_file)
    assert owner.post("/api/games/1/words", json={"word": "plaster"}).status_code == 503
    assert owner.post("/api/games", json={}).status_code == 503
