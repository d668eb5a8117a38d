"""Every game lands in the right profile."""

from dataclasses import replace
from hashlib import sha256

import pytest
from sqlalchemy import text

from tests.support.devices import Device
from tests.support.games import BOARD
from tests.support.history import roll_back
from wordstats import Players
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER
from wordstats.store.backup import copy_database
from wordstats.store.database import Database
from wordstats.web.app import create_app


def names(tab):
    return [profile["name"] for profile in tab.get("me").json()["profiles"]]


def test_a_shared_tablet_asks_who_is_playing_and_holds_both(device, invitation):
    tablet = device()
    ann = tablet.join(invitation, "ann")
    assert tablet.open(invitation) == {"who": "1"}
    bob = tablet.join(invitation, "bob")
    assert names(ann) == ["ann", "bob"]
    assert [tab.post("games").json()["player"] for tab in (ann, bob)] == ["ann", "bob"]
    assert bob.post("games/1/words", word="cat").status_code == 403
    tablet.put("/api/me", json={"name": "ann"})
    assert (tablet.tab().id, bob.get("me").json()["player"]) == (ann.id, "bob")


def test_each_tab_keeps_the_player_of_the_link_that_it_opened(device, access, alice, bob):
    phone = device()
    phone.open(access.issue(Role.PLAYER, alice.id))
    first = phone.tab()
    assert phone.open(access.issue(Role.PLAYER, bob.id)) == {"as": str(bob.id)}
    assert first.post("games").json()["player"] == "alice"


def test_a_tab_whose_player_has_signed_out_saves_nothing(device, invitation, teacher):
    tablet = device()
    ann, bob = tablet.join(invitation, "ann"), tablet.join(invitation, "bob")
    ann.request("DELETE", "me")
    refusal = ann.post("games")
    assert (refusal.status_code, refusal.json()["remedy"]["step"]) == (403, "choose_player")
    assert teacher.get("games/1").status_code == 404
    bob.request("DELETE", "me")
    assert tablet.post("/api/players", json={"name": "cy"}).status_code == 201


def test_an_owner_who_has_signed_out_is_not_told_to_ask_themselves(teacher):
    teacher.request("DELETE", "me")
    refusal = teacher.get("me")
    assert refusal.status_code == 401
    assert "Open the owner's link" in refusal.json()["detail"]


def test_someone_removed_is_told_so_even_if_they_still_have_a_seat(teacher, pupil):
    ann = pupil("ann")
    game = teacher.post("oxo", by_link=True).json()["id"]
    ann.device.open(teacher.post(f"oxo/{game}/link").json()["url"])
    teacher.request("DELETE", f"players/{ann.id}")
    refusal = ann.get("news")
    assert refusal.status_code == 401
    assert refusal.json()["detail"].startswith("Your profile has been removed.")


def test_the_news_has_the_players_name_as_it_is_now(teacher, pupil):
    ann = pupil("ann")
    teacher.request("PATCH", f"players/{ann.id}", name="Annie")
    assert ann.get("news").json()["player"] == "Annie"


def test_the_owners_tab_keeps_its_player_and_only_looks_at_anothers_game(teacher, pupil, players):
    zoe = pupil("zoe")
    zoe.post("games", board=BOARD)
    teacher.device.put("/api/me", json={"name": "zoe"})
    teacher.request("PATCH", "settings", size=8)
    assert [player.settings.size for player in players.all()] == [8, 4]
    assert teacher.get("games/1").json()["may"] == []
    assert teacher.post("games/1/words", word="pet").status_code == 403


def test_the_owner_stays_the_owner(teacher, access, bob):
    laptop = teacher.device
    assert laptop.open(access.issue(Role.PLAYER, bob.id)) == {"as": str(bob.id)}
    laptop.post("/api/players", json={"name": "cy"})
    me = laptop.get("/api/me").json()
    assert (me["role"], me["player"]) == ("owner", "alice")
    assert laptop.tab(bob.id).get("links").status_code == 200


def test_a_cookie_from_before_a_browser_was_the_owners_does_not_make_one(pupil, access, device):
    tablet, copy = pupil("zoe").device, device()
    copy.cookies.update(tablet.cookies)
    tablet.open(access.for_a_server()[0])
    assert [one.get("/api/links").status_code for one in (tablet, copy)] == [200, 401]


def test_a_restart_gives_the_same_links_and_the_profile_that_the_owner_chose(teacher, access, bob):
    before = access.for_a_server()[0], access.printed_invitation()
    teacher.device.put("/api/me", json={"name": "bob"})
    token, owner = access.for_a_server()
    assert (token, access.printed_invitation(), owner.name) == (*before, "bob")
    assert len(access.links()) == 2


def test_without_its_key_a_server_makes_new_links_and_the_old_ones_still_work(
    access, household, client
):
    old = access.printed_invitation()
    (household.home / "links.key").write_bytes(b"")
    new = access.printed_invitation()
    assert new != old
    assert [client(token).get("/api/me").status_code for token in (old, new)] == [200, 200]


@pytest.mark.parametrize(
    ("name", "everyone"), [("Ms Lee", ["ann", "Ms Lee", "zoe"]), ("ann", ["ann", "zoe"])]
)
def test_only_the_owners_own_name_takes_over_the_stand_in(access, device, players, name, everyone):
    laptop = device()
    laptop.open(access.for_a_server()[0])
    players.add("ann")
    device().join(access.printed_invitation(), "zoe")
    assert laptop.get("/api/me").json()["needs_name"]
    laptop.put("/api/me/name", json={"name": name})
    me = laptop.get("/api/me").json()
    assert (me["player"], me["whom_to_ask"], me["needs_name"]) == (name, name, False)
    assert [player.name for player in players.all()] == everyone


def test_a_guest_starts_from_the_default_settings(teacher, pupil):
    teacher.request("PATCH", "settings", size=8, dictionary="none")
    settings = pupil("zoe").get("settings").json()
    assert (settings["size"], settings["dictionary"]) == (4, "english")


@pytest.mark.parametrize("name", ["fuckyou", "\u3164", "\u2800", "alice\u200d", "\u0430lice"])
def test_a_guest_cannot_take_an_obscene_blank_or_borrowed_name(client, invitation, pupil, name):
    assert client(invitation).post("/api/players", json={"name": name}).status_code == 400
    assert pupil("Cassandra Dickson-Hancock").get("me").status_code == 200


@pytest.mark.parametrize("let_in", [True, False])
def test_a_pupil_on_a_new_phone_asks_and_the_owner_answers(
    teacher, pupil, device, invitation, let_in
):
    ann, phone = pupil("ann"), device()
    phone.open(invitation)
    remedy = phone.post("/api/players", json={"name": "ANN"}).json()["remedy"]
    assert (remedy["step"], remedy["name"]) == ("ask_to_be_let_in", "ann")
    number = [phone.post("/api/requests", json={"name": "ann"}).json()["number"] for _ in range(2)][
        1
    ]
    assert phone.tab(ann.id).get("me").status_code == 403
    assert teacher.get("news").json()["requests"] == [
        {"number": number, "name": "ann", "is_new": False}
    ]
    assert ann.post(f"requests/{number}/answer", let_in=True).status_code == 403
    for _ in range(2):
        assert teacher.post(f"requests/{number}/answer", let_in=let_in).status_code == 204
    assert phone.tab(ann.id).get("me").is_success == let_in
    assert phone.get(f"/api/requests/{number}").json()["state"] == (
        "open" if let_in else "declined"
    )


def test_two_servers_on_one_computer_keep_their_own_cookies(household, pupil, tmp_path):
    ann = pupil("ann")
    with replace(household, db=Database(tmp_path / "other.db")) as other:
        phone = Device(create_app(other), "http://127.0.0.1:9000")
        phone.cookies = ann.device.cookies
        phone.join(Access(other, OWNER).printed_invitation(), "annie")
        ann.device.cookies = phone.cookies
        assert [one.get("/api/me").json()["player"] for one in (ann.device, phone)] == [
            "ann",
            "annie",
        ]


def test_a_database_that_has_moved_still_knows_its_browsers(household, db_place, pupil, tmp_path):
    ann = pupil("ann")
    copy_database(db_place, tmp_path / "moved.db")
    with replace(household, db=Database(tmp_path / "moved.db")) as moved:
        phone = Device(create_app(moved))
        phone.cookies = ann.device.cookies
        assert phone.get("/api/me").json()["player"] == "ann"


def test_links_that_release_1_0_stored_keep_working(
    household, db_place, alice, bob, device, client
):
    roll_back(household.db, "0005")
    rows = [
        ("invite", "invitation", None, None),
        ("bobs", "player", 1, bob.id),
        ("own", "owner", None, alice.id),
    ]
    with household.db.writing() as session:
        for token, role, parent, player in rows:
            session.execute(
                text(
                    "INSERT INTO links (token_hash, role, created_at, parent_id, player_id) "
                    "VALUES (:hash, :role, '2030-01-01 00:00:00', :parent, :player)"
                ),
                {
                    "hash": sha256(token.encode()).hexdigest(),
                    "role": role,
                    "parent": parent,
                    "player": player,
                },
            )
    Database(db_place).close()
    tablet = device()
    tablet.open("bobs")
    assert tablet.get("/api/me").json()["player"] == "bob"
    assert names(tablet.join("invite", "cy")) == ["bob", "cy"]
    assert client("own").delete("/api/links/1").status_code == 204
    assert tablet.get("/api/me").status_code == 401


def test_after_a_merge_a_device_is_the_kept_player_and_so_is_its_open_tab(
    teacher, pupil, household
):
    ann, annie = pupil("ann"), pupil("annie")
    annie.post("games", board=BOARD)
    teacher.post(f"players/{annie.id}/merge", into=ann.id)
    assert annie.post("games/1/words", word="pet").json()["game"]["player"] == "ann"
    assert annie.device.tab().id == ann.id
    assert [player.name for player in Players(household).all()] == ["alice", "ann"]


def test_a_guest_whose_new_profile_is_asked_for_twice_is_led_back_to_it(pupil):
    again = pupil("ann").device.post("/api/players", json={"name": "ann"})
    assert (again.status_code, again.json()["remedy"]["step"]) == (400, "choose_player")


def test_a_name_given_in_the_terminal_is_not_taken_for_the_owners(access, client, players):
    laptop = client(access.for_a_server()[0])
    players.choose("kid")
    me = laptop.get("/api/me").json()
    assert (me["needs_name"], "kid" in me["whom_to_ask"]) == (True, False)
    laptop.put("/api/me/name", json={"name": "Mum"})
    assert [player.name for player in players.all()] == ["kid", "Mum"]
    assert not laptop.get("/api/me").json()["needs_name"]
