"""A seat by link belongs to whoever took it."""

import pytest


@pytest.fixture
def host(teacher):
    def host():
        game_id = teacher.post("oxo", by_link=True).json()["id"]
        return game_id, teacher.post(f"oxo/{game_id}/link").json()["url"]

    return host


@pytest.fixture
def sit(device):
    def sit(link, name=None, phone=None, **more):
        phone = phone or device()
        query = phone.open(link)
        return phone, phone.post("/api/seat/join", params=query, json={"name": name, **more})

    return sit


def opponents(teacher):
    return list(teacher.get("stats/oxo").json()["data"]["by_opponent"])


def test_by_link_again_is_a_new_game_once_the_seat_is_taken(teacher, host, sit):
    first, link = host()
    assert host() == (first, link)
    sit(link, "bob")
    second, link = host()
    cy, _ = sit(link, "cy")
    cy.post("/api/seat/resign")
    assert (second, opponents(teacher)) == (first + 1, ["cy"])
    assert [game["id"] for game in teacher.get("oxo").json()] == [first]


def test_a_newcomer_to_a_taken_seat_gets_a_new_game_once_its_taker_is_away(
    teacher, host, sit, clock
):
    _, link = host()
    bob, _ = sit(link, "bob")
    cy, refusal = sit(link, "cy")
    assert (refusal.status_code, "bob's" in refusal.text) == (409, True)
    assert cy.post("/api/seat/resign").status_code == 403
    assert not cy.get("/api/seat").json()["seated"]
    clock.advance(10)
    assert sit(link, "cy", cy)[1].json()["id"] == 2
    assert teacher.get("oxo/1").json()["newcomer"] == {"game_id": 2, "name": "cy"}
    assert sit(link, "di")[1].status_code == 409
    teacher.get("oxo/2")
    cy.post("/api/seat/resign?game=2")
    assert (opponents(teacher), bob.get("/api/seat").json()["seated"]) == (["cy"], True)


def test_a_guest_without_a_profile_takes_their_seat_back_by_name(host, sit, clock):
    _, link = host()
    sit(link, "bob")
    assert sit(link, "Bob")[1].status_code == 409
    clock.advance(10)
    assert sit(link, "Bob")[1].json()["id"] == 1


def test_a_profiles_seat_is_not_had_by_typing_its_name(teacher, pupil, host, sit, clock):
    bob, (_, link) = pupil("bob"), host()
    assert sit(link, phone=bob.device)[1].json()["seats"]["O"]["name"] == "bob"
    assert bob.device.get("/api/seat/profiles").json() == [{"id": bob.id, "name": "bob"}]
    clock.advance(10)
    assert sit(link, "bob")[1].json()["id"] == 2


def test_a_friend_on_a_pupils_phone_plays_under_their_own_name(pupil, host, sit):
    _, reply = sit(host()[1], "cy", pupil("bob").device, as_guest=True)
    assert reply.json()["seats"]["O"]["name"] == "cy"


def test_two_seats_in_two_tabs_stay_two_games(teacher, host, sit):
    phone, _ = sit(host()[1], "bob")
    sit(host()[1], "bob", phone)
    teacher.post("oxo/1/moves", square="b2", number=1)
    phone.post("/api/seat/moves?game=1", json={"square": "a1", "number": 2})
    assert [phone.get(f"/api/seat?game={n}").json()["moves"] for n in (1, 2)] == [["b2", "a1"], []]


def test_a_game_that_nobody_joined_is_dropped_not_lost(teacher, host, device):
    _, link = host()
    teacher.post("oxo/1/moves", square="b2", number=1)
    assert teacher.post("oxo/1/resign").json()["dropped"]
    assert teacher.get("stats/oxo").json()["data"]["played"] == 0
    assert device().open(link).status_code == 401


def test_a_rematch_takes_the_guest_along_and_is_made_once(teacher, host, sit):
    bob, _ = sit(host()[1], "bob")
    bob.post("/api/seat/resign")
    assert [teacher.post("oxo/1/rematch").json()["id"] for _ in range(2)] == [2, 2]
    assert bob.get("/api/seat?game=1").json()["rematch_id"] == 2
    moved = bob.post("/api/seat/moves?game=2", json={"square": "b2", "number": 1}).json()
    assert (moved["yours"], moved["seats"]["X"]["name"]) == (["X"], "bob")


def test_a_removed_guest_loses_the_seat_and_the_host_loses_nothing(teacher, pupil, host, sit):
    bob = pupil("bob")
    sit(host()[1], phone=bob.device)
    teacher.request("DELETE", f"players/{bob.id}")
    assert bob.device.get("/api/seat").status_code == 401
    assert teacher.post("oxo/1/resign").json()["dropped"]


def test_a_rematch_reaches_a_profiles_other_device_and_nobody_elses(
    teacher, pupil, device, host, sit
):
    bob, (_, link), tablet, stranger = pupil("bob"), host(), device(), device()
    sit(link, phone=bob.device)
    tablet.open(teacher.post("links", player="bob").json()["url"])
    for other in (tablet, stranger):
        other.open(link)
    bob.device.post("/api/seat/resign")
    teacher.post("oxo/1/rematch")
    assert [one.get("/api/seat?game=2").json()["seated"] for one in (tablet, stranger)] == [
        True,
        False,
    ]


@pytest.fixture
def friend(teacher, host, sit):
    """She has lost game 1, and the host has begun a rematch."""
    phone, _ = sit(host()[1], "bob")
    phone.post("/api/seat/resign")
    assert teacher.post("oxo/1/rematch").json()["would_drop"]
    return phone


def record(teacher):
    data = teacher.get("stats/oxo").json()["data"]
    return data["won"], data["lost"]


def test_a_rematch_that_the_friend_never_saw_is_dropped_not_lost(teacher, friend):
    assert teacher.post("oxo/2/resign").json()["dropped"]
    assert record(teacher) == (1, 0)
    assert friend.get("/api/seat?game=1").json()["rematch_id"] is None
    assert teacher.post("oxo/1/rematch").json()["id"] == 3
    assert friend.get("/api/seat?game=3").json()["seated"]


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_rematch_that_the_friend_came_to_is_lost_by_resigning(teacher, friend, has_moved):
    if has_moved:
        friend.post("/api/seat/moves?game=2", json={"square": "b2", "number": 1})
    else:
        friend.get("/api/seat?game=2")
    assert not teacher.get("oxo/2").json()["would_drop"]
    assert not teacher.post("oxo/2/resign").json()["dropped"]
    assert record(teacher) == (1, 1)


def test_a_guest_who_types_a_profiles_name_has_a_row_of_their_own(teacher, pupil, host, sit):
    phone, _ = sit(host()[1], phone=pupil("bob").device)
    phone.post("/api/seat/resign")
    game_id, link = host()
    stranger, reply = sit(link, "bob")
    assert reply.json()["seats"]["O"]["name"] == "bob"
    assert teacher.get(f"oxo/{game_id}").json()["seats"]["O"]["name"] == "bob (guest)"
    stranger.post("/api/seat/resign")
    assert opponents(teacher) == ["bob", "bob (guest)"]


def test_opening_a_link_on_a_used_device_asks_who_it_is(host, sit):
    _, link = host()
    tablet, _ = sit(link, "bob")
    assert tablet.open(link) == {"game": "1", "who": "1"}


@pytest.mark.parametrize("first_is_over", [False, True])
@pytest.mark.parametrize("who", ["same phone", "new phone", "profile"])
def test_a_second_friend_who_reopens_the_link_is_back_in_their_own_game(
    teacher, pupil, host, sit, clock, who, first_is_over
):
    _, link = host()
    bob, _ = sit(link, "bob")
    clock.advance(10)
    name, phone = (None, pupil("cy").device) if who == "profile" else ("cy", None)
    cy, _ = sit(link, name, phone)
    teacher.post("oxo/2/moves", square="b2", number=1)
    if first_is_over:
        bob.post("/api/seat/resign")
    clock.advance(10)
    assert cy.get("/api/seat/games?game=1").json() == [{"game_id": 2, "name": "cy"}]
    cy, back = sit(link, name, None if who == "new phone" else cy)
    assert (back.json()["id"], back.json()["moves"]) == (2, ["b2"])
    assert cy.post("/api/seat/moves?game=2", json={"square": "a1", "number": 2}).is_success
    assert teacher.get("oxo/3").status_code == 404


def test_a_name_does_not_reach_a_game_that_came_from_another_link(host, sit, clock):
    sit(host()[1], "cy")
    _, link = host()
    sit(link, "bob")
    clock.advance(10)
    assert sit(link, "cy")[1].json()["id"] == 3
