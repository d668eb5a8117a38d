import zlib

import pytest
from sqlalchemy import select

from tests.support.games import play
from tests.support.homes import carry, hangman, list_of, oxo
from tests.support.rows import all_rows
from tests.support.spelling import add_list, spell
from wordstats import Players
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER, Actor
from wordstats.household.corrections import delete_game, move_game
from wordstats.household.erasure import Erasure
from wordstats.household.house_rules import make_rules
from wordstats.household.undo import Undo
from wordstats.household.upkeep import tallies_are_right
from wordstats.household.word_lists import WordLists
from wordstats.model.link import Link
from wordstats.model.undo import UndoEntry
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest
from wordstats.rules.oxo import Mark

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


def test_asking_for_what_was_deleted_brings_back_nothing_of_theirs(
    household, elsewhere, file, players, alice, bob
):
    play(household, bob, "pet")
    game = play(household, alice, "real")
    carry(household, elsewhere, file)
    play(elsewhere, Players(elsewhere).named("bob"), "plaster")
    delete_game(household, OWNER, game.id)
    erase(household, "bob")
    report = carry(elsewhere, household, file, restore_deleted=True)
    assert (report.added, report.skipped) == ({"games": 1}, {"players": 1, "games": 2})
    assert "Erased here for good" in report.notes[-1]

    delete_game(elsewhere, OWNER, 3)
    Players(elsewhere).merge("bob", "alice")
    assert carry(elsewhere, household, file, restore_deleted=True).added == {}


def test_what_was_imported_after_a_merge_goes_with_whoever_played_it(
    household, elsewhere, file, players, bob
):
    zelda = Players(elsewhere).add("zelda")
    carry(elsewhere, household, file)
    players.merge("zelda", "bob")
    add_list(elsewhere, "week", "island")
    spell(elsewhere, zelda, "week", "iland")
    play(elsewhere, zelda, "pet")
    carry(elsewhere, household, file)
    play(household, bob, "real")
    assert "Not erased" not in " ".join(erase(household, "zelda").notes)
    carry(elsewhere, household, file, restore_deleted=True)
    rows = all_rows(household)
    assert ([row["word"] for row in rows["played_words"]], rows["spelling_tries"]) == (["real"], [])
    assert tallies_are_right(household)


def test_their_copy_of_a_game_goes_too_and_so_does_noughts_and_crosses(
    household, elsewhere, file, players, bob
):
    Players(elsewhere).add("zelda")
    hangman(elsewhere, "zelda").guess("z")
    carry(elsewhere, household, file)
    hangman(household, "zelda").guess("x")
    players.merge("zelda", "bob")
    hangman(elsewhere, "zelda").guess("y")
    oxo(elsewhere, "zelda", "a1")
    carry(elsewhere, household, file)
    assert len(all_rows(household)["guessing_games"]) == 2
    notes = erase(household, "zelda").notes
    assert all_rows(household)["guessing_games"] == []
    assert all_rows(household)["oxo_games"] == []
    assert "Not erased" not in " ".join(notes)


def test_what_a_merge_leaves_with_the_other_player_is_named(
    household, elsewhere, file, players, bob
):
    zelda = Players(elsewhere).add("zelda")
    carry(household, elsewhere, file)
    carry(elsewhere, household, file)
    players.merge("zelda", "bob")
    play(elsewhere, zelda, "pet")
    Players(elsewhere).merge("zelda", "bob")
    number = carry(elsewhere, household, file).undo_id
    notes = " ".join(erase(household, "zelda").notes)
    assert "Not erased: 1 word game that went to bob" in notes
    assert f"undo that import (number {number}) and import the file again" in notes
    Undo(household).undo(number)
    assert all_rows(household)["games"] == []


@pytest.mark.parametrize("is_removed_first", [False, True])
def test_a_removed_opponent_returns_with_their_game(
    household, elsewhere, file, players, bob, is_removed_first
):
    zelda = players.add("zelda")
    OxoHandle.begin(household, Actor.owner(zelda.id), OxoRequest("bob")).resign(Mark.O)
    before = all_rows(household)
    players.remove("zelda")
    if is_removed_first:
        players.remove("bob")
    erase(household, "bob")
    assert all_rows(household)["oxo_games"] == []
    Undo(household).undo()
    after = all_rows(household)
    assert after["oxo_games"] == before["oxo_games"]
    assert {seat["player_id"] for seat in after["oxo_seats"]} == {zelda.id, None}
    assert {row["key"] for row in after["deletions"]} == {before["players"][1]["uuid"]}


def test_another_childs_notes_are_left(household, players, bob):
    access, sam_b = Access(household, OWNER), players.add("Sam B")
    players.add("Sam")
    access.issue(Role.PLAYER, sam_b.id, note="Sam B's tablet")
    access.issue(Role.INVITATION, note="For Sam B")
    access.issue(Role.PLAYER, bob.id, note="Sam's brother")
    access.issue(Role.INVITATION, note="For Sam and Sam B")
    assert "a note on a link for bob, which" in erase(household, "Sam").notes[0]
    with household.db.reading() as session:
        notes = session.scalars(select(Link.note).order_by(Link.id)).all()
    assert notes == ["Sam B's tablet", "For Sam B", "Sam's brother", None]
