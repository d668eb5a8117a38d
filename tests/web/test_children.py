"""A child's profile on a server."""

import pytest

from tests.support.spelling import add_list

BEER = "beer/xyat/zzzc/zzzz"


@pytest.fixture
def child(guest):
    return guest("kit", vocabulary="child")


def vocabulary_row(client):
    return next(r for r in client.get("/api/settings").json()["form"] if r["name"] == "vocabulary")


def test_a_guest_may_turn_it_on_and_only_the_owner_off(guest, owner):
    kit = guest("kit")
    assert len(vocabulary_row(kit)["choices"]) == 2
    assert kit.patch("/api/settings", json={"vocabulary": "child"}).status_code == 200
    row = vocabulary_row(kit)
    assert [choice["value"] for choice in row["choices"]] == ["child"]
    assert "To turn Child off, ask" in row["help"]
    for change in ({"vocabulary": "ADULT"}, {"vocabulary": "adult", "reset": True}):
        assert kit.patch("/api/settings", json=change).status_code == 403
    assert kit.patch("/api/settings", json={"reset": True}).json()["vocabulary"] == "child"
    off = owner.patch("/api/settings", params={"player": "kit"}, json={"vocabulary": "adult"})
    assert off.json()["vocabulary"] == "adult"


def test_no_request_gets_a_child_an_adults_words(child):
    adult = {"vocabulary": "adult"}
    game = child.post("/api/games", json={}).json()["id"]
    child.post(f"/api/games/{game}/quit")
    for reply in (
        child.post("/api/games", json=adult),
        child.post(f"/api/games/{game}/again", json=adult),
        child.post("/api/guessing", json={"look": "hangman", **adult}),
        child.get("/api/paper/worksheets", params=adult),
    ):
        assert reply.status_code == 400
        assert "always has a child's words" in reply.json()["detail"]


def test_the_reply_to_a_grown_up_word_does_not_repeat_it(child):
    game = child.post("/api/games", json={"board": BEER}).json()["id"]
    reply = child.post(f"/api/games/{game}/words", json={"word": "beer"})
    assert "beer" not in reply.text
    assert (reply.json()["reason"], reply.json()["points"]) == ("not_in_this_game", 0)


def test_nor_does_it_in_a_match(owner, child):
    match = owner.post("/api/matches", json={}).json()["id"]
    child.post(f"/api/matches/{match}/join")
    owner.post(f"/api/matches/{match}/start")
    game = child.get(f"/api/matches/{match}").json()["game_id"]
    reply = child.post(f"/api/games/{game}/words", json={"word": "shit"}).json()
    assert (reply["word"], reply["reason"]) == ("", "not_in_this_game")


def test_a_new_name_on_a_childs_device_is_a_childs_too(device, invitation):
    tablet = device()
    kit = tablet.join(invitation, "kit")
    kit.request("PATCH", "settings", vocabulary="child")
    kit.request("DELETE", "me")
    assert tablet.get("/api/me").json()["vocabulary_form"]["value"] == "child"
    refused = tablet.post("/api/players", json={"name": "dad", "vocabulary": "adult"})
    assert (refused.status_code, refused.json()["remedy"]["step"]) == (403, "ask_to_be_let_in")
    assert tablet.join(invitation, "kat").get("settings").json()["vocabulary"] == "child"


@pytest.mark.usefixtures("screened_lists")
def test_a_child_reads_a_list_without_its_grown_up_words(household, owner, child):
    add_list(household, "week", {"glass": "it holds beer", "vodka": ""})
    assert owner.get("/api/lists/week").json()["count"] == 2
    shown = child.get("/api/lists/week").json()
    assert (shown["entries"], shown["can_correct"]) == ([{"word": "glass", "clue": ""}], False)
