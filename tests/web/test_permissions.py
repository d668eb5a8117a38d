"""What a guest may do with a game that is partly someone else's."""

import pytest

from tests.support.games import BOARD, start
from wordstats.rules.settings import LANGUAGE_NAMES


@pytest.fixture
def zoe(owner, guest):
    """She is O in game 1, which alice began at one screen."""
    zoe = guest("zoe")
    owner.post("/api/oxo", json={"opponent": "zoe"})
    return zoe


def test_a_guest_moves_only_their_own_mark_in_a_game_between_profiles(owner, zoe):
    seen = zoe.get("/api/oxo/1").json()
    assert (seen["yours"], "play" in seen["may"]) == (["O"], False)
    assert zoe.post("/api/oxo/1/moves", json={"square": "b2", "number": 1}).status_code == 409
    assert owner.get("/api/oxo/1").json()["yours"] == ["X", "O"]
    assert zoe.post("/api/oxo/1/resign").json()["winner"] == "X"


def test_a_guest_cannot_start_a_rematch_against_another_profile(owner, zoe):
    assert "again" not in zoe.post("/api/oxo/1/resign").json()["may"]
    assert zoe.post("/api/oxo/1/rematch").status_code == 403
    assert owner.get("/api/oxo/2").status_code == 404
    assert owner.post("/api/oxo/1/rematch").json()["seats"]["X"]["name"] == "zoe"


def test_a_word_game_says_what_its_viewer_may_do(owner, guest):
    zoe = guest("zoe")
    assert zoe.post("/api/games", json={"board": BOARD}).json()["may"] == [
        "play",
        "reroll",
        "pause",
        "quit",
    ]
    assert zoe.post("/api/games/1/pause").json()["may"] == ["resume", "quit"]
    assert zoe.post("/api/games/1/quit").json()["may"] == ["again", "make_rule"]
    assert owner.get("/api/games/1/review").json()["may"] == []
    assert "hint" in zoe.post("/api/games", json={"untimed": True}).json()["may"]
    assert "reroll" not in zoe.post("/api/games", json={"daily": True}).json()["may"]


def test_a_match_says_what_each_viewer_may_do(owner, guest, clock):
    zoe = guest("zoe")
    assert {"leave", "start"} <= set(owner.post("/api/matches", json={}).json()["may"])
    assert zoe.get("/api/matches/1").json()["may"] == ["join"]
    game_id = owner.post("/api/matches/1/start").json()["game_id"]
    assert owner.get(f"/api/games/{game_id}").json()["may"] == ["play"]
    clock.advance(180)
    assert zoe.get("/api/matches/1").json()["may"] == []
    assert "again" in owner.get("/api/matches/1").json()["may"]


def test_a_match_never_takes_words_on_trust(owner):
    owner.patch("/api/settings", json={"dictionary": "none"})
    form = {row["name"]: row for row in owner.get("/api/matches/form").json()}
    assert [choice["value"] for choice in form["dictionary"]["choices"]] == [*LANGUAGE_NAMES]
    for request in ({}, {"dictionary": "NONE"}):
        match = owner.post("/api/matches", json=request).json()
        game_id = owner.post(f"/api/matches/{match['id']}/start").json()["game_id"]
        rows = owner.get(f"/api/games/{game_id}").json()["rows"]
        nonsense = "".join([*rows[0], *reversed(rows[1])])
        reply = owner.post(f"/api/games/{game_id}/words", json={"word": nonsense}).json()
        assert reply["reason"] == "not_in_dictionary"


def test_a_game_that_a_terminal_is_playing_can_only_be_taken_over(owner, household, alice):
    start(household, alice, board=BOARD)
    assert owner.get("/api/games/1").json()["may"] == ["resume"]
