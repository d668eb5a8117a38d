"""The owner decides who is in."""


def lobby_link(tab, match_id=1):
    return tab.post(f"matches/{match_id}/link").json()


def revoke_first_invitation(teacher):
    link_id = min(
        link["id"] for link in teacher.get("links").json() if link["role"] == "invitation"
    )
    assert teacher.request("DELETE", f"links/{link_id}").status_code == 204


def test_revoking_an_invitation_closes_every_way_in_that_came_from_it(teacher, pupil, device):
    teacher.post("matches")
    projector = lobby_link(teacher)["url"]
    ann, bob, friend = pupil("ann"), device().join(projector, "bob"), device()
    ann.post("oxo", by_link=True)
    seat = ann.post("oxo/1/link").json()["url"]
    friend.open(seat)
    revoke_first_invitation(teacher)
    for reply in (ann.get("me"), bob.get("me")):
        assert reply.status_code == 401
        assert reply.json()["detail"].endswith("withdrawn. Ask alice to let you in.")
    assert [device().open(link).status_code for link in (projector, seat)] == [401, 401]
    assert friend.get("/api/seat").status_code == 401
    assert lobby_link(teacher) == {
        "url": "http://127.0.0.1:8417/?who=1#/match/1/join",
        "admits_newcomers": False,
    }


def test_a_stranger_is_not_told_the_owners_name(teacher, client):
    assert "alice" not in client("guess").get("/").text


def test_a_lobbys_link_is_no_new_invitation_and_ends_with_its_match(
    teacher, invitation, device, clock
):
    teacher.post("matches")
    link = lobby_link(teacher)
    assert link == lobby_link(teacher)
    bob, dawdler = device().join(link["url"], "bob"), device()
    dawdler.open(link["url"])
    assert [(one["role"], one["came_in"]) for one in teacher.get("links").json()] == [
        ("invitation", ["bob"]),
        ("owner", []),
    ]
    teacher.post("matches/1/start")
    clock.advance(180)
    assert device().open(link["url"]).status_code == 401
    assert dawdler.post("/api/players", json={"name": "cy"}).status_code == 401
    assert bob.device.open(link["url"]) == {"who": "1"}
    assert bob.get("me").status_code == 200


def test_a_removed_pupil_needs_the_owner_to_come_back(teacher, pupil, invitation, clock):
    ann = pupil("ann")
    teacher.request("DELETE", f"players/{ann.id}")
    assert "removed. Ask alice" in ann.device.get("/").text
    ann.device.open(invitation)
    assert ann.device.post("/api/players", json={"name": "ann2"}).status_code == 403
    assert ann.device.get("/api/me").json()["may"] == ["ask", "sign_out"]
    number = ann.device.post("/api/requests", json={"name": "ann"}).json()["number"]
    teacher.post(f"requests/{number}/answer", let_in=True)
    assert ann.device.get("/api/me").json()["player"] == "ann"
    clock.advance(1)
    assert ann.device.join(teacher.post("links").json()["url"], "her brother")


def test_closing_the_door_stops_newcomers_and_nobody_else(teacher, pupil, device, invitation):
    ann, phone = pupil("ann"), device()
    teacher.request("PUT", "door", open=False)
    phone.open(invitation)
    for route in ("players", "requests"):
        assert phone.post(f"/api/{route}", json={"name": "bob"}).status_code == 403
    assert phone.post("/api/requests", json={"name": "ann"}).status_code == 201
    assert ann.post("matches").status_code == 201
    assert not lobby_link(teacher)["admits_newcomers"]
    teacher.request("PUT", "door", open=True)
    assert phone.join(invitation, "bob")


def test_a_request_dies_with_its_invitation(teacher, pupil, device, invitation):
    phone, _ = device(), pupil("ann")
    phone.open(invitation)
    number = phone.post("/api/requests", json={"name": "ann"}).json()["number"]
    revoke_first_invitation(teacher)
    assert teacher.post(f"requests/{number}/answer", let_in=True).status_code == 409


def test_the_list_of_links_says_what_each_is_for(teacher, bob):
    url = teacher.post("links", note="Year 4").json()["url"]
    teacher.post("links", player="bob")
    links = teacher.get("links").json()
    assert [link["purpose"] for link in links] == [
        "A link for bob",
        "An invitation: Year 4",
        "The owner's own link",
    ]
    assert [link["url"] for link in links[1:]] == [url, None]


def test_signing_out_first_is_no_way_round_being_removed(teacher, pupil, invitation):
    bob = pupil("bob")
    bob.request("DELETE", "me")
    teacher.request("DELETE", f"players/{bob.id}")
    bob.device.open(invitation)
    assert bob.device.post("/api/players", json={"name": "bob"}).status_code == 403


def test_a_new_name_is_no_way_back_into_a_match(teacher, pupil, clock):
    bob = pupil("bob")
    teacher.post("matches")
    bob.post("matches/1/join")
    teacher.post("matches/1/put-out", player_id=bob.id)
    bob.request("DELETE", "me")
    assert bob.device.post("/api/players", json={"name": "bob2"}).status_code == 403
    clock.advance(86_401)
    assert bob.device.post("/api/players", json={"name": "his sister"}).status_code == 201


def test_a_request_for_a_new_name_that_has_since_been_taken_is_declined(teacher, pupil):
    number = pupil("ann").post("requests", name="rob").json()["number"]
    pupil("rob")
    assert teacher.post(f"requests/{number}/answer", let_in=True).status_code == 409
    assert teacher.get("news").json()["requests"] == []
