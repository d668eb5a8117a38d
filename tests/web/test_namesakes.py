"""Two pupils with one name are told apart wherever they are side by side."""

import pytest

from tests.support.games import play_dealt
from tests.support.school import two_classes
from wordstats.glasses.frames import Frames
from wordstats.household.actor import Actor
from wordstats.household.groups import Groups
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.guessing import Variant

SAMS = ["Sam Lee (4A)", "Sam Lee (4B)"]


@pytest.fixture
def sams(household, teacher, players):
    two_classes(household)
    return [players.named(label) for label in SAMS]


def test_in_a_round_of_turns(teacher, sams, clock):
    turns = teacher.post("rounds", others=[sam.id for sam in sams]).json()["turns"]
    assert [turn["player"] for turn in turns] == ["alice", *SAMS]
    for turn in turns:
        teacher.post("rounds/1/start", game_id=turn["game_id"]).raise_for_status()
        clock.advance(600)
        played = teacher.get("rounds/1").json()
    assert {each["player"] for each in played["standings"]} == {"alice", *SAMS}


def test_in_the_tables_of_all_players(household, teacher, sams):
    for sam in sams:
        play_dealt(household, sam, 3)
    games = teacher.get("stats/games?all_players=true").json()["data"]
    assert {game["player"] for game in games} == set(SAMS)
    records = teacher.get("stats/records?all_players=true").json()["data"]
    assert records["longest_word"]["player"] in SAMS


def test_at_noughts_and_crosses(teacher, sams):
    for number, sam in enumerate(sams, 1):
        teacher.post("oxo", opponent_id=sam.id, new=True).raise_for_status()
        teacher.post(f"oxo/{number}/moves", square="b2", number=0)
        teacher.post(f"oxo/{number}/resign").raise_for_status()
    table = teacher.get("stats/oxo?all_players=true").json()["data"]
    assert set(table["by_player"]) == set(table["by_opponent"]) == {"alice", *SAMS}


def test_each_has_a_frame_for_their_glasses(household, sams, tmp_path):
    for sam in sams:
        game = GuessingHandle.begin(
            household, Actor.owner(sam.id), GuessingRequest(Variant.HANGMAN)
        )
        Frames(tmp_path).write(game.snapshot)
    assert len(list(tmp_path.glob("hangman_sam_lee*.bmp"))) == 2


def test_on_a_live_board_at_one_screen(teacher, sams):
    game = teacher.device.tab(sams[0].id).post("oxo", opponent_id=sams[1].id).json()
    assert [seat["name"] for seat in game["seats"].values()] == SAMS
    assert teacher.post("oxo", opponent_id=sams[1].id).json()["seats"]["O"]["name"] == SAMS[1]


def test_on_a_live_board_by_link_but_not_to_whoever_else_has_the_link(teacher, sams, device, clock):
    def names(reply):
        return [seat["name"] for seat in reply.json()["seats"].values()]

    tablets, stranger = [device(), device()], device()
    cards = teacher.post("cards", players=[sam.id for sam in sams]).json()
    for tablet, card in zip(tablets, cards, strict=True):
        tablet.open(card["url"])
    host = tablets[0].tab()
    host.post("oxo", by_link=True)
    link = host.post("oxo/1/link").json()["url"]
    for each in (tablets[1], stranger):
        each.open(link)
    assert names(tablets[1].post("/api/seat/join", json={})) == names(host.get("oxo/1")) == SAMS
    assert names(stranger.get("/api/seat")) == ["Sam Lee", "Another player"]
    clock.advance(60)  # The link gives a game of their own only while its taker is away.
    own_game = stranger.post("/api/seat/join", json={"name": "Sam Lee"})
    assert names(own_game) == ["Sam Lee", "Sam Lee (guest)"]


def test_one_who_has_left_is_known_by_their_last_class_alone(household, teacher, sams, clock):
    Groups(household).add("Red", [SAMS[1]])
    clock.advance(86_400)
    teacher.post("groups/move-up", moves=[{"group": 2}, {"group": 3}]).raise_for_status()
    [left] = [p for p in teacher.get("players?left=true").json() if p["id"] == sams[1].id]
    assert (left["label"], left["groups"]) == ("Sam Lee (4B, left 2030)", ["4B, left 2030"])
    asked = teacher.post("class/preview", text="Name,Class\nSam Lee,5C\n").text
    assert "Sam Lee (4B, left 2030)" in asked
    assert teacher.get("me?player=Sam Lee (Red, left 2030)").json()["player_id"] == sams[1].id
