"""A class's names and cards, and signing in with a card's code."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product

import pytest

from tests.support.devices import Device
from wordstats.household.tokens import KEY_FILE
from wordstats.household.typed_codes import FOR_A_DEVICE, FOR_AN_OPENING
from wordstats.rules.card_code import CODE_LETTERS
from wordstats.web.app import create_app


@pytest.fixture
def cards(teacher):
    teacher.post("class", text="Ann\nBob\nCy", vocabulary="child")
    return {card["name"]: card for card in teacher.post("cards").json()}


def type_code(device, code):
    device.get("/")
    return device.post("/sign-in", data={"code": code})


def names_on(device):
    return [profile["name"] for profile in device.get("/api/me").json()["profiles"]]


def near_misses(code, count):
    endings = ("".join(letters) for letters in product(CODE_LETTERS, repeat=2))
    return list(islice((code[:-2] + end for end in endings if end != code[-2:]), count))


def far_misses(cards, count):
    taken = {card["code"][:3] for card in cards.values()}
    openings = ("".join(letters) for letters in product(CODE_LETTERS, repeat=3))
    return list(
        islice((opening + "BBBBBBB" for opening in openings if opening not in taken), count)
    )


def test_a_class_is_added_as_children_and_those_already_here_are_left_alone(teacher, owner):
    pasted = "1. Ann\n2. ALICE\n3. Bob"
    preview = teacher.post("class/preview", text=pasted).json()
    assert (preview["new"], preview["already_here"]) == (["Ann", "Bob"], ["alice"])
    assert len(teacher.get("players").json()) == 1
    assert teacher.post("class", text=pasted, vocabulary="child").json()["account"] == [
        "Added 2 players, with a child's words: Ann and Bob.",
        "Already here, and left as they were: alice.",
    ]
    settings = [owner.get(f"/api/settings?player={name}").json() for name in ("Ann", "alice")]
    assert [each["vocabulary"] for each in settings] == ["child", "adult"]
    assert teacher.post("class", text=pasted).json()["added"] == []


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"text": "Ann\nSam\nsam"}, "Sam is there twice"),
        ({"text": "Ann\n" + "x" * 41}, "A name can have 40 characters"),
        ({"text": "Ann\nB\x1bob"}, "may be a pupil: 'B ob'"),
        ({"text": "\n".join(f"Ann {n}" for n in range(2_001))}, "over 2,000 rows"),
        ({"text": " "}, "no names"),
        ({"text": "Ann\nBob", "vocabulary": "infant"}, "child"),
    ],
)
def test_one_bad_name_means_that_nobody_is_added(teacher, body, why):
    refused = teacher.post("class", **body)
    assert refused.status_code == 400
    assert why in refused.json()["detail"]
    assert len(teacher.get("players").json()) == 1


def test_printing_again_gives_the_same_cards_and_none_for_the_owner(teacher, cards):
    assert list(cards) == ["Ann", "Bob", "Cy"]
    assert teacher.post("cards").json() == list(cards.values())
    assert teacher.post("cards", players=[cards["Bob"]["player_id"]]).json() == [cards["Bob"]]
    assert [link["role"] for link in teacher.get("links").json()] == ["owner"]


def test_a_stranger_at_the_bare_address_is_offered_a_place_for_the_code(device, cards):
    reply = device().get("/")
    assert reply.status_code == 401
    assert 'name="code"' in reply.text
    assert "alice" not in reply.text


def test_a_card_signs_in_by_its_link_or_its_code_though_the_door_is_closed(device, teacher, cards):
    teacher.request("PUT", "door", open=False)
    tablet = device()
    tablet.open(cards["Ann"]["url"])
    reply = type_code(tablet, cards["Bob"]["code"])
    assert reply.headers["location"] == f"/?as={cards['Bob']['player_id']}"
    assert names_on(tablet) == ["Bob"]
    assert tablet.tab().post("cards").status_code == 403


def test_a_card_is_no_invitation(device, cards):
    tablet = device()
    type_code(tablet, cards["Ann"]["code"])
    tablet.delete("/api/me")
    assert tablet.post("/api/players", json={"name": "Zed"}).status_code == 403
    assert "type_code" in tablet.get("/api/me").json()["may"]
    type_code(tablet, cards["Ann"]["code"])
    assert names_on(tablet) == ["Ann"]


@pytest.mark.parametrize(
    "retyped",
    [
        str.lower,
        lambda code: code.replace(" ", ""),
        lambda code: f" {'-'.join(code)}. ",
        lambda code: code.translate(str.maketrans("BSZ", "852")),
    ],
)
def test_case_spaces_and_look_alikes_are_forgiven(device, cards, retyped):
    assert type_code(device(), retyped(cards["Ann"]["code"])).status_code == 303


def test_what_cannot_be_a_code_is_explained_kept_as_text_and_not_counted(device, cards):
    tablet, code = device(), cards["Ann"]["code"]
    for _ in range(FOR_A_DEVICE.at_once + 1):
        assert "you typed 9" in type_code(tablet, code[:-1]).text
    refused = type_code(tablet, '"><a>').text
    assert "No code has A in it" in refused
    assert 'value="&quot;&gt;&lt;a&gt;"' in refused
    assert type_code(tablet, code).status_code == 303


def test_the_database_holds_no_code(device, cards, sqlite_file):
    code = cards["Ann"]["code"]
    type_code(device(), near_misses(code, 1)[0])
    stored = b"".join(file.read_bytes() for file in sqlite_file.parent.glob(f"{sqlite_file.name}*"))
    assert b"Ann" in stored
    assert code[:7].encode() not in stored
    assert code.replace(" ", "")[:8].encode() not in stored


def test_a_prankster_holds_up_only_their_own_device_and_not_for_long(device, cards, clock):
    prankster = device()
    replies = [type_code(prankster, code).status_code for code in far_misses(cards, 40)]
    assert replies == [401] * 10 + [429] * 30
    assert "Wait 1 minute" in type_code(prankster, cards["Ann"]["code"]).text
    assert type_code(device(), cards["Bob"]["code"]).status_code == 303
    clock.advance(FOR_A_DEVICE.then_one_each.seconds)
    assert type_code(prankster, cards["Ann"]["code"]).status_code == 303


def test_guesses_at_a_card_are_limited_across_devices_workers_and_restarts(household, cards, clock):
    ann = cards["Ann"]
    workers = [create_app(household) for _ in range(2)]

    def guess(numbered):
        return type_code(Device(workers[numbered[0] % 2]), numbered[1]).status_code

    with ThreadPoolExecutor(4) as pool:
        replies = sorted(pool.map(guess, enumerate(near_misses(ann["code"], 16))))
    assert replies == [401] * 10 + [429] * 6
    restarted = create_app(household)
    assert "Wait 15 minutes" in type_code(Device(restarted), ann["code"]).text
    other = next(card for card in cards.values() if card["code"][:3] != ann["code"][:3])
    assert type_code(Device(restarted), other["code"]).status_code == 303
    assert Device(restarted).open(ann["url"]) == {}
    clock.advance(FOR_AN_OPENING.then_one_each.seconds)
    assert type_code(Device(restarted), ann["code"]).status_code == 303


def test_a_replaced_card_stops_working_and_signs_out_only_its_pupil(device, teacher, cards):
    tablet, old = device(), cards["Ann"]
    for name in ("Ann", "Bob"):
        type_code(tablet, cards[name]["code"])
    new = teacher.post(f"cards/{old['player_id']}/replace").json()
    assert names_on(tablet) == ["Bob"]
    assert "has been replaced" in type_code(device(), old["code"]).text
    assert "has been replaced" in device().open(old["url"]).text
    assert teacher.post("cards").json() == [new, cards["Bob"], cards["Cy"]]
    type_code(tablet, new["code"])
    assert names_on(tablet) == ["Ann"]


def test_a_card_follows_a_merge_and_ends_with_its_player(device, teacher, cards):
    ann, bob, cy = (card["player_id"] for card in cards.values())
    teacher.post(f"players/{ann}/merge", into=bob)
    teacher.request("DELETE", f"players/{cy}")
    assert type_code(device(), cards["Ann"]["code"]).headers["location"] == f"/?as={bob}"
    assert "has been removed" in type_code(device(), cards["Cy"]["code"]).text
    teacher.post(f"cards/{bob}/replace")
    assert {type_code(device(), card["code"]).status_code for card in cards.values()} == {401}


def test_without_the_key_old_squares_still_work_and_new_cards_are_made(
    household, device, teacher, cards
):
    (household.home / KEY_FILE).unlink()
    assert device().open(cards["Ann"]["url"]) == {}
    assert type_code(device(), cards["Ann"]["code"]).status_code == 401
    assert type_code(device(), teacher.post("cards").json()[0]["code"]).status_code == 303
    (household.home / KEY_FILE).write_bytes(b"damaged")
    assert KEY_FILE in teacher.post("cards").json()["detail"]


def test_a_server_for_one_seat_takes_no_codes(household, cards):
    tablet = Device(create_app(household, seat_only=True))
    assert 'name="code"' not in tablet.get("/").text
    assert type_code(tablet, cards["Ann"]["code"]).status_code == 401
