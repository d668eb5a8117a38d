import zlib

import pytest
from sqlalchemy import select

from tests.support.games import play
from tests.support.homes import carry, list_of, oxo
from tests.support.rows import all_rows
from tests.support.spelling import spell
from wordstats import Players
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER, Actor
from wordstats.household.corrections import delete_game, move_game
from wordstats.household.erasure import Erasure
from wordstats.household.house_rules import make_rules
from wordstats.household.undo import Undo
from wordstats.household.upkeep import tallies_are_right
from wordstats.household.word_lists import WordLists
from wordstats.model.undo import UndoEntry
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest

SECRETS = [b"philippa", b"pip@example.org", b"kkatt", b"zqzqz", b"plaster"]


def erase(household, name):
    erasure = Erasure(household, OWNER)
    found = erasure.named(name)
    return erasure.erase(player_id=found.player_id, entry_id=found.entry_id)


def secrets_left(household):
    with household.db.reading() as session:
        entries = session.scalars(select(UndoEntry)).all()
        stored = [zlib.decompress(e.packed) + f"{e.title} {e.contents}".encode() for e in entries]
    # A board's common words may hold the ones that they found.
    rows = {table: rows for table, rows in all_rows(household).items() if table != "boards"}
    stored.append(repr(rows).encode())
    if file := household.db.location.file:
        stored += [
            each.read_bytes() for each in file.parent.glob(f"{file.name}*") if each.is_file()
        ]
    return [secret for secret in SECRETS if any(secret in each.lower() for each in stored)]


@pytest.fixture
def child(household, elsewhere, tmp_path, players, alice, bob):
    """She is in the rows of several tables, and in several entries."""
    Players(elsewhere).add("Philippa", "pip@example.org")
    Players(elsewhere).add("cy")
    carry(elsewhere, household, tmp_path / "philippa_2030.json")
    child, lists = players.named("Philippa"), WordLists(household, OWNER)
    lists.add("week", list_of("cat"))
    play(household, child, "plaster")
    delete_game(household, OWNER, play(household, child, "plaster").id)
    move_game(household, OWNER, play(household, bob, "plaster").id, "Philippa")
    play(household, alice, "cat", board="catx/xxxx/xxxx/xxxx")
    spell(household, child, "week", "kkatt")
    make_rules(household, Actor.owner(child.id), ["zqzqz"], True)
    oxo(household, "Philippa", "a1")
    OxoHandle.begin(household, Actor.owner(bob.id), OxoRequest("Philippa"))
    Access(household, OWNER).issue(Role.INVITATION, note="Philippa's tablet")
    players.adjust_settings("Philippa", {"dictionary": "week"})
    lists.remove("week")
    return child


@pytest.mark.parametrize("first", ["nothing", "removed", "merged", "merged, and bob is erased"])
def test_nothing_of_them_is_left(household, players, child, first):
    if first == "removed":
        players.remove(child.id)
    elif first != "nothing":
        players.merge(child.id, "bob")
    assert len(secrets_left(household)) == len(SECRETS)
    erase(household, "bob" if "erased" in first else "philippa")
    assert secrets_left(household) == []
    assert [game["score"] for game in all_rows(household)["games"]] == [3]
    assert tallies_are_right(household)

    undo = Undo(household)
    assert [change.title for change in undo.all()] == ["Removed the list week", "Imported a file"]
    undo.undo()
    undo.undo()
    assert {player.name for player in players.all()} <= {"alice", "bob"}
    assert secrets_left(household) == []


def test_an_import_does_not_bring_them_back(household, elsewhere, file, players, child):
    erase(household, "Philippa")
    carry(elsewhere, household, file)
    assert [player.name for player in players.all()] == ["alice", "bob", "cy"]


def test_a_namesake_who_was_removed_earlier_is_mentioned(household, players, bob):
    players.remove("bob")
    players.add("Bob")
    assert "Another Bob was removed" in erase(household, "bob").notes[0]
    assert len(erase(household, "bob").notes) == 1
    assert Undo(household).all() == []
