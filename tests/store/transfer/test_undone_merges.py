"""A wrong merge that reached another computer before it was undone, and what imports say."""

import re

import pytest

from tests.support.games import play
from tests.support.homes import carry, list_of
from tests.support.spelling import spell
from wordstats import Players
from wordstats.household.actor import OWNER
from wordstats.household.undo import Undo
from wordstats.household.word_lists import WordLists


def words(home):
    return {player.name: player.unique_words for player in Players(home).all()}


@pytest.mark.parametrize("it", ["is new", "knows both", "has its own play"])
def test_the_report_leads_out_of_it(household, elsewhere, players, alice, bob, file, it):
    if it == "knows both":
        carry(household, elsewhere, file)
    elif it == "has its own play":
        play(elsewhere, Players(elsewhere).add("zoe"), "real")
    play(household, alice, "pet")
    WordLists(household, OWNER).add("week", list_of("cat"))
    spell(household, alice, "week", "cat")
    players.merge("alice", "bob")
    carry(household, elsewhere, file)
    Undo(household).undo()

    preview = carry(household, elsewhere, file, dry_run=True)
    report = carry(household, elsewhere, file)
    assert preview.lines == report.lines
    said = " ".join(report.lines)
    if it == "is new":
        assert "alice into bob. The merge came with" in said
    else:
        assert re.search(r"to alice, but here they stay with bob: game \d and 1 try at", said)
    if report.undo_id:
        Undo(elsewhere).undo(report.undo_id)
    for number in re.findall(r"number (\d+)", said):
        Undo(elsewhere).undo(int(number))
    assert carry(household, elsewhere, file).ways_out == []
    assert words(elsewhere).items() >= {"alice": 1, "bob": 0}.items()


def test_a_merge_made_here_is_not_put_down_to_an_import(household, elsewhere, alice, bob, file):
    play(household, alice, "pet")
    carry(household, elsewhere, file)
    Players(elsewhere).merge("alice", "bob")
    assert carry(household, elsewhere, file).ways_out == []


def test_new_and_deleted_players_are_named(household, elsewhere, alice, bob, file):
    assert carry(household, elsewhere, file, dry_run=True).lines == ["New here: alice and bob."]
    carry(household, elsewhere, file)
    Players(elsewhere).remove("bob")
    assert carry(household, elsewhere, file).lines == ["Deleted here, so left out: bob."]


def test_an_import_that_adds_nothing_has_no_undo(household, elsewhere, alice, file):
    Players(elsewhere).add("alice")
    report = carry(household, elsewhere, file)
    assert (report.summary(), report.undo_id, Undo(elsewhere).all()) == ("Added nothing.", None, [])
