"""Pupils see their own groups' lists and players only."""

import re
from itertools import product

import pytest

from tests.support.games import play_dealt
from tests.support.school import two_classes
from tests.support.spelling import add_list, spell
from wordstats.household.access import Role
from wordstats.household.actor import OWNER
from wordstats.household.assignments import Assignments
from wordstats.household.groups import Groups
from wordstats.household.year_end import YearEnd
from wordstats.statistics.views.registry import VIEWS

# In small letters, 4b may be inside the hash in a file's address.
OF_4B = re.compile(r"4B|(?i:zelda|zorro|zoology|\b4b\b)")


@pytest.fixture(params=["sqlite_file", "postgres_url"], ids=["sqlite", "postgresql"])
def db_place(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def ids(household, teacher):
    return two_classes(household)


@pytest.fixture
def tab(device, access, ids):
    def tab(name):
        tablet = device()
        tablet.open(access.issue(Role.PLAYER, ids[name]))
        return tablet.tab()

    return tab


def names(tab, path="players"):
    return [player["label"] for player in tab.get(path).json()]


def offered(tab):
    return [match["id"] for match in tab.get("matches").json()]


def every_get(app):
    """Each path with the ids and names in use, and with each option that names something."""
    values = {"name": [*VIEWS, "apples", "nothing"]}
    options = {
        "all_players": ["true"],
        "left": ["true"],
        "group": [1, 2],
        "work": [1, 2],
        "opponent": ["nobody", "Sam Lee", "%235"],
        "player": ["nobody", "Sam Lee", "%235"],
        "words": ["nothing"],
        "game": [1, 2],
    }
    for path, methods in app.openapi()["paths"].items():
        parameters = methods.get("get", {}).get("parameters")
        if "get" not in methods:
            continue
        places = re.findall(r"{(\w+)}", path)
        taken = {parameter["name"] for parameter in parameters or ()}
        queries = [f"{key}={value}" for key in taken & options.keys() for value in options[key]]
        for chosen in product(*(values.get(place, range(1, 9)) for place in places)):
            address = path.format(**dict(zip(places, chosen, strict=True)))
            yield from (f"{address}?{query}" for query in ["", *queries])


def test_no_route_tells_a_pupil_of_another_class(app, household, players, teacher, tab, ids, clock):
    add_list(household, "apples", "bramley russet")
    add_list(household, "zoology", "badger otter")
    Assignments(household, OWNER).set("apples", ["4A"])
    Assignments(household, OWNER).set("zoology", ["4B"])
    for name in ("Zelda", "Sam Lee (4B)", "Abe", "Ann"):
        play_dealt(household, players.named(name), 3, daily=True)
        play_dealt(household, players.named(name), 3)
    spell(household, players.named("Zelda"), "zoology", "bajer")
    zelda, ann = tab("Zelda"), tab("Ann")
    teacher.post("matches")  # For everyone, but it is over before Ann looks.
    zelda.post("matches/1/join")
    teacher.post("matches/1/start")
    clock.advance(600)
    teacher.get("matches/1")
    zelda.post("oxo", opponent="computer")
    zelda.post("guessing", look="apples")
    zelda.post("matches", words="zoology")
    teacher.post("matches", group=2, words="zoology")
    zelda.post("matches/3/join")

    replies = {}
    for path in every_get(app):
        clock.advance(0.2)  # To stay within the rate limit, whose refusals would prove nothing.
        replies[path] = ann.device.get(path, headers={"x-wordstats-player": str(ann.id)})
    assert [path for path, reply in replies.items() if OF_4B.search(reply.text)] == []
    assert [path for path, reply in replies.items() if reply.status_code >= 429] == []
    # The same routes do tell her of her own class, and Zelda of hers.
    for path in ("players?", "daily?", "rivals?", "stats/leaders?"):
        assert "Abe" in replies[f"/api/{path}"].text
        assert re.search("Zelda|Sam Lee", zelda.get(path).text)


def test_naming_another_classs_pupil_or_list_is_like_naming_nothing(household, tab):
    add_list(household, "zoology", "badger otter")
    Assignments(household, OWNER).set("zoology", ["4B"])
    ann = tab("Ann")
    for hidden, absent, ask in [
        ("Zelda", "Nobby", lambda name: ann.post("games", vs=name)),
        ("Zelda", "Nobby", lambda name: ann.get(f"stats/versus?opponent={name}")),
        ("Zelda", "Nobby", lambda name: ann.post("rounds", others=[name])),
        ("Zelda", "Nobby", lambda name: ann.post("oxo", opponent=name)),
        ("zoology", "nothing", lambda name: ann.request("PATCH", "settings", dictionary=name)),
        ("zoology", "nothing", lambda name: ann.post("matches", words=name)),
        ("zoology", "nothing", lambda name: ann.post("games", words=name)),
    ]:
        reply, control = ask(hidden), ask(absent)
        assert reply.status_code in (400, 403, 404), reply.text
        assert reply.text.replace(hidden, absent) == control.text
        assert not OF_4B.search(control.text)


def test_a_game_with_another_groups_list_is_neither_ranked_nor_raced(
    household, players, tab, alice
):
    add_list(
        household, "zoology", " ".join(map("".join, product("bdlmnprst", "aeiou", "bdlmnprst")))
    )
    Assignments(household, OWNER).set("zoology", ["4B"])
    players.adjust_settings("alice", {"dictionary": "zoology"})
    play_dealt(household, alice, 1)
    for path in ("rivals", "stats/leaders"):
        assert "zoology" in tab("Zelda").get(path).text
        assert "zoology" not in tab("Ann").get(path).text


def test_only_the_owner_is_told_of_namesakes_and_of_those_who_have_left(household, teacher, tab):
    assert names(tab("Ann")) == ["Abe", "alice", "Ann", "Sam Lee"]
    assert set(tab("Ann").get("players").json()[0]) == {"id", "name", "label"}
    assert names(teacher)[3:5] == ["Sam Lee (4A)", "Sam Lee (4B)"]
    YearEnd(household).archive("4B")
    assert names(teacher) == ["Abe", "alice", "Ann", "Sam Lee (4A)"]
    assert "Sam Lee (4B, left 2030)" in names(teacher, "players?left=true")
    assert [card["group"] for card in teacher.post("cards").json()] == ["4A"] * 3


def test_a_groups_match_and_its_rematch_are_for_its_pupils(teacher, tab, clock):
    ann, zelda = tab("Ann"), tab("Zelda")
    assert teacher.post("matches", group=1).json()["title"].endswith("match for 4A")
    assert "token" not in teacher.post("matches/1/link").json()["url"]
    teacher.post("matches", group=2)
    assert (offered(ann), offered(zelda)) == ([1], [2])
    assert zelda.post("matches/1/join").json() == zelda.post("matches/99/join").json()
    assert ann.post("matches/1/join").status_code == 200
    teacher.post("matches/1/start")
    clock.advance(600)
    assert ann.post("matches/1/rematch").json()["group"] == "4A"
    assert (offered(ann), offered(zelda)) == ([3], [2])
    assert ann.post("matches", group=1).status_code == 403


def test_a_pupils_match_is_for_those_who_can_see_them(tab, household):
    tab("Ann").post("matches")
    assert (offered(tab("Abe")), offered(tab("Zelda"))) == ([1], [])
    Groups(household).add("Reds", ["Ann", "Zelda"])
    assert offered(tab("Zelda")) == [1]


def test_only_those_in_a_match_are_told_of_another_classs_pupils(teacher, tab, clock):
    ann = tab("Ann")

    def named(match):
        return {each["player"] for each in match["standings"]}

    def check_she_only_looks_on(*replies):
        for match in (*replies, ann.get("matches/1").json(), *ann.get("matches").json()):
            assert named(match) == {"alice", "Abe", "Another player"}
            assert not OF_4B.search(str(match))

    teacher.post("matches")
    for name in ("Abe", "Zelda"):
        tab(name).post("matches/1/join")
    check_she_only_looks_on()
    assert named(ann.post("matches/1/join").json()) == {"alice", "Abe", "Ann", "Zelda"}
    check_she_only_looks_on(ann.post("matches/1/leave").json())
    ann.post("matches/1/join")
    teacher.post("matches/1/start")
    teacher.post("matches/1/put-out", player_id=ann.id)
    check_she_only_looks_on()
    clock.advance(600)
    assert ann.get("matches/1").status_code == 404


def test_a_pupil_who_takes_over_a_rematch_is_told_of_no_stranger(household, tab, ids, clock):
    Groups(household).add("Reds", ["Abe", "Zelda"])
    (abe := tab("Abe")).post("matches")
    for name in ("Sam Lee (4A)", "Zelda"):
        tab(name).post("matches/1/join")
        abe.post("matches/1/put-out", player_id=ids[name])
    abe.post("matches/1/start")
    clock.advance(600)
    assert len(abe.post("matches/1/rematch").json()["put_out"]) == 2
    (ann := tab("Ann")).post("matches/2/join")
    clock.advance(120)
    ann.get("matches/2")
    for reply in (ann.get("matches/2"), ann.post("matches/2/let-back", player_id=ids["Zelda"])):
        assert [each["player"] for each in reply.json()["put_out"]] == ["Sam Lee"]
        assert not OF_4B.search(reply.text)


def test_namesakes_in_one_match_are_told_apart(teacher, tab):
    teacher.post("matches")
    for name in ("Sam Lee (4A)", "Sam Lee (4B)"):
        tab(name).post("matches/1/join")
    standings = teacher.get("matches/1").json()["standings"]
    assert {each["player"] for each in standings} == {"alice", "Sam Lee (4A)", "Sam Lee (4B)"}


def test_a_removed_groups_lobby_does_not_become_everyones(teacher, tab):
    teacher.post("matches", group=1)
    assert teacher.request("DELETE", "groups/1").status_code == 204
    assert offered(tab("Zelda")) == []


def test_leaders_can_be_one_groups(household, players, teacher, ids):
    for name in ids:
        play_dealt(household, players.named(name), 1)

    def leaders(query):
        return {leader["player"] for leader in teacher.get(f"stats/leaders{query}").json()["data"]}

    assert leaders("?group=2") == {"Sam Lee", "Zelda", "Zorro"}
    assert leaders("") == {"alice", *ids}


def test_a_guest_can_change_no_group(tab):
    ann = tab("Ann")
    for method, path, body in [
        ("GET", "", {}),
        ("POST", "", {"name": "Mine"}),
        ("PATCH", "/2", {"join": [ann.id]}),
        ("DELETE", "/1", {}),
        ("POST", "/1/pupils", {"name": "Friend"}),
        ("POST", "/1/archive", {}),
        ("POST", "/1/bring-back", {}),
        ("POST", "/move-up", {"moves": [{"group": 1}]}),
    ]:
        assert ann.request(method, f"groups{path}", **body).status_code == 403
