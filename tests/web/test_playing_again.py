"""A pupil plays a list again only while it is open to them."""

from dataclasses import replace

import pytest

from tests.support.school import two_classes
from tests.support.spelling import add_list
from wordstats.common.errors import ForbiddenError
from wordstats.household.access import Role
from wordstats.household.actor import OWNER, Actor
from wordstats.household.assignments import Assignments
from wordstats.household.word_lists import WordLists
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import RoundRequest
from wordstats.play.word_game.request import GameRequest


@pytest.fixture
def ann(household, teacher, device, access):
    """A pupil of 4A, which has been set a list."""
    ids = two_classes(household)
    add_list(household, "pets", "cat dog hen rabbit")
    Assignments(household, OWNER).set("pets", ["4A"])
    tablet = device()
    tablet.open(access.issue(Role.PLAYER, ids["Ann"]))
    return tablet.tab()


def a_game(household, ann):
    ann.post("games", words="pets").raise_for_status()
    ann.post("games/1/quit").raise_for_status()
    return "games/1/again"


def a_match(household, ann):
    ann.post("matches", words="pets").raise_for_status()
    ann.post("matches/1/start").raise_for_status()
    household.clock.advance(3600)
    return "matches/1/rematch"


@pytest.mark.parametrize("finish", [a_game, a_match])
@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_list_that_was_set_by_mistake_is_not_dealt_again(household, ann, finish, is_cancelled):
    again = finish(household, ann)
    if is_cancelled:
        Assignments(household, OWNER).cancel(1)
    reply = ann.post(again)
    assert reply.is_success != is_cancelled
    assert ("no longer set" in reply.text) == is_cancelled


def test_nor_is_it_for_another_round_of_turns(household, ann, players):
    abe = players.named("Abe")
    tablet = replace(Actor.guest(ann.id), held=(abe.id,))
    words = WordLists(household, tablet).dictionary("pets")
    played = RoundHandle.begin(
        household, tablet, RoundRequest(("Abe",), game=GameRequest(words=words))
    )
    for turn in played.snapshot.turns:
        game = played.turn(turn.game_id)
        game.start()
        game.quit()
    Assignments(household, OWNER).cancel(1)
    with pytest.raises(ForbiddenError, match="no longer set"):
        played.again()
