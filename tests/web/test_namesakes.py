"""Two pupils with one name are told apart wherever they are side by side."""

import pytest

from tests.support.games import play_dealt
from tests.support.school import two_classes
from wordstats.glasses.frames import Frames
from wordstats.household.actor import Actor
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
