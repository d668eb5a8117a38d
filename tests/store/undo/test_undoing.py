from datetime import timedelta

import pytest
from sqlalchemy import func, select, text

from tests.support import history
from tests.support.games import BOARD, play, play_dealt, start
from tests.support.homes import carry, hangman, list_of, oxo, resumed
from tests.support.rows import all_rows, everything
from tests.support.spelling import spell
from wordstats import Players
from wordstats.common.errors import MoveError, NotFoundError
from wordstats.common.files import quoted
from wordstats.household.actor import OWNER, Actor
from wordstats.household.cards import Cards
from wordstats.household.corrections import delete_game, move_game
from wordstats.household.house_rules import make_rules
from wordstats.household.undo import Undo
from wordstats.household.upkeep import tallies_are_right
from wordstats.household.word_lists import WordLists
from wordstats.model.undo import UndoEntry
from wordstats.store.undo.change import Change

DAY = 86_400


@pytest.fixture
def undo(household):
    return Undo(household)


@pytest.fixture
def lists(household):
    return WordLists(household, OWNER)


def games(household):
    """Each word game's player and words, by its number."""
    rows = all_rows(household)
    names = {player["id"]: player["name"] for player in rows["players"]}
    return {
        game["id"]: " ".join(
            [names[game["player_id"]]]
            + [word["word"] for word in rows["played_words"] if word["game_id"] == game["id"]]
        )
        for game in rows["games"]
    }


def stored_entries(household):
    with household.db.reading() as session:
        return session.scalar(select(func.count(UndoEntry.id)))


def test_every_kind_of_change_is_taken_back_exactly(household, players, lists, undo):
    history.fill(household)
    history.fill_with_spelling(household)
    Cards(household, OWNER).to_print()
    lists.set_this_week("clase")
    before = everything(household)
    for change, title in [
        (lambda: players.remove("alice"), "Removed alice"),
        (lambda: players.merge("alice", "Zoë"), "Merged alice into Zoë"),
        (lambda: delete_game(household, OWNER, 4), "Deleted game 4"),
        (lambda: move_game(household, OWNER, 1, "Zoë"), "Moved game 1 to Zoë"),
        (lambda: lists.remove("clase"), "Removed the list clase"),
        (lambda: lists.add("clase", list_of("cat"), replace=True), "Changed the words of clase"),
    ]:
        change()
        assert all_rows(household) != {k: v for k, v in before.items() if k != "views"}
        undone = undo.undo()
        assert (undone.change.title, undone.notes) == (title, [])
        assert everything(household) == before
    assert undo.all() == []


def test_an_import_is_taken_back_exactly(household, elsewhere, file, undo, alice):
    history.fill(elsewhere)
    history.fill_with_spelling(elsewhere)
    play(household, alice, "plaster")
    before = everything(household)
    first = carry(elsewhere, household, file)
    assert carry(elsewhere, household, file).undo_id is None
    assert [change.id for change in undo.all()] == [first.undo_id]
    assert undo.undo(first.undo_id).notes == []
    assert everything(household) == before
    assert carry(elsewhere, household, file).added == first.added


def test_whoever_has_played_since_an_import_stays(household, elsewhere, file, players, undo):
    cy, dee = Players(elsewhere).add("cy"), Players(elsewhere).add("dee")
    play(elsewhere, dee, "real")
    play(elsewhere, cy, "real")
    unfinished = start(elsewhere, cy, board=BOARD)
    unfinished.submit("late")
    unfinished.pause()
    hangman(elsewhere, "cy").guess("z")
    oxo(elsewhere, "cy", "a1")
    carry(elsewhere, household, file)
    resumed(household, "cy").submit("plaster")
    hangman(household, "cy").guess("a")
    oxo(household, "cy", "b2")

    [note] = undo.undo().notes
    assert note.startswith("Kept because of play since then: 1 player, 1 word game, 1 game of")
    rows = all_rows(household)
    assert [player.name for player in players.all()] == ["cy"]
    assert games(household) == {3: "cy late plaster"}
    assert [game["guesses"] for game in rows["guessing_games"]] == ["za"]
    assert ([game["moves"] for game in rows["oxo_games"]], len(rows["oxo_seats"])) == (["a1 b2"], 2)
    assert tallies_are_right(household)


@pytest.mark.parametrize(("since", "left"), [("", "alice late"), ("sat", "alice late real sat")])
def test_a_game_that_an_import_took_further(household, elsewhere, file, alice, undo, since, left):
    game = start(household, alice, board=BOARD)
    game.submit("late")
    game.pause()
    carry(household, elsewhere, file)
    further = resumed(elsewhere, "alice")
    further.submit("real")
    further.pause()
    carry(elsewhere, household, file)
    if since:
        assert resumed(household, "alice").submit(since).accepted
    undo.undo()
    assert games(household) == {1: left}
    assert tallies_are_right(household)


def test_an_imported_list_stays_once_it_is_in_use(household, elsewhere, file, alice, lists, undo):
    for name, word in [("chosen", "cat"), ("spelt", "cow"), ("unused", "pig")]:
        WordLists(elsewhere, OWNER).add(name, list_of(word))
    carry(elsewhere, household, file)
    household.clock.advance(1)
    Players(household).adjust_settings("alice", {"dictionary": "chosen"})
    spell(household, alice, "spelt", "cow")
    undo.undo()
    assert [info.name for info in lists.all()] == ["chosen", "spelt"]


def test_play_after_a_merge_stays_with_the_kept_player(household, players, alice, bob, undo):
    start(household, bob, board=BOARD).pause()
    players.adjust_settings("bob", {"vocabulary": "child"})
    players.merge("bob", "alice")
    continued = resumed(household, "alice")
    continued.submit("late")
    continued.quit()
    play(household, alice, "real")
    players.adjust_settings("alice", {"size": 6})
    undo.undo()
    assert games(household) == {1: "bob late", 2: "alice real"}
    settings = players.named("alice").settings
    assert (settings.size, settings.vocabulary) == (6, "adult")


def test_a_name_that_has_been_taken_is_not_taken_back(household, players, bob, lists, undo):
    play(household, bob, "real")
    lists.add("week", list_of("cat"), this_week=True)
    players.adjust_settings("alice", {"dictionary": "week"})
    players.remove("bob")
    lists.remove("week")
    players.add("BOB")
    lists.add("week", list_of("dog"), this_week=True)
    assert undo.undo().notes == ["Another list is called week, so this one is week-2."]
    assert undo.undo().notes == [
        "Someone else is called bob, so this player is bob (2). If they are one person, merge them "
        f"under Players, or with: wordstats players merge {quoted('bob (2)')} bob"
    ]
    assert games(household) == {1: "bob (2) real"}
    assert players.named("alice").settings.dictionary == "week-2"
    assert [lists.own_list(name).lines()[:3] for name in ("week", "week-2")] == [b"dog", b"cat"]
    assert lists.set_now() == ["week"]


def test_a_list_that_returns_under_another_name_keeps_its_capitals(lists, undo):
    lists.add("Animaux", list_of("chat"), this_week=True)
    lists.remove("animaux")
    lists.add("Animaux", list_of("chien"))
    assert undo.undo().notes == ["Another list is called Animaux, so this one is Animaux-2."]
    assert [info.name for info in lists.all()] == ["Animaux", "Animaux-2"]
    assert lists.set_now() == ["Animaux-2"]


def test_the_current_player_returns_unless_another_was_chosen(players, bob, undo):
    players.choose("bob")
    players.remove("bob")
    undo.undo()
    assert players.current().name == "bob"
    players.remove("bob")
    players.choose("alice")
    undo.undo()
    assert players.current().name == "alice"


def test_a_player_whose_list_has_gone_returns_on_english(household, players, bob, lists, undo):
    lists.add("week", list_of("cat"))
    players.adjust_settings("bob", {"dictionary": "week"})
    play(household, bob, "cat", board="catx/xxxx/xxxx/xxxx")
    players.remove("bob")
    lists.remove("week")
    assert undo.undo(1).notes == ["The list week has gone, so bob is on English."]
    assert players.named("bob").settings == players.named("alice").settings
    assert everything(household)["views"]["bob games"][0]["score"] == 3


def test_out_of_order_it_says_what_to_undo_first(household, players, bob, undo):
    play(household, bob, "real")
    players.add("cy")
    delete_game(household, OWNER, 1)
    players.merge("bob", "alice")
    players.remove("cy")
    players.remove("alice")
    with pytest.raises(MoveError, match='undone "Removed alice" and then "Merged bob into alice"'):
        undo.undo(1)
    for entry_id in (4, 2, 1):
        undo.undo(entry_id)
    assert games(household) == {1: "bob real"}


def test_a_list_that_was_renamed_since_its_edit_says_so(lists, undo):
    lists.add("week", list_of("cat"))
    lists.change("week", word_list=list_of("dog"))
    lists.change("week", new_name="term")
    with pytest.raises(MoveError, match="Call it week again"):
        undo.undo()


def test_only_the_earlier_game_on_a_board_counts(household, players, bob, undo):
    play_dealt(household, bob, 1, seed="x")
    delete_game(household, OWNER, 1)
    play_dealt(household, bob, 2, seed="x")
    undo.undo()
    assert [game["exclusion"] for game in all_rows(household)["games"]] == [None, "replay"]


def test_ids_that_were_used_again(household, elsewhere, file, players, alice, bob, lists, undo):
    lists.add("week", list_of("cat"))
    play(household, bob, "real")
    play(household, bob, "late")
    spell(household, bob, "week", "kat")
    make_rules(household, Actor.owner(bob.id), ["zzz"], True)
    players.remove("bob")
    spell(household, alice, "week", "cat")
    make_rules(household, Actor.owner(alice.id), ["yyy"], True)
    play(elsewhere, Players(elsewhere).add("cy"), "plaster")
    carry(elsewhere, household, file)
    undo.undo(1)
    play(household, alice, "sat")
    rows = all_rows(household)
    assert sorted(games(household).values()) == ["alice sat", "bob late", "bob real", "cy plaster"]
    assert {(t["player_id"], t["typed"]) for t in rows["spelling_tries"]} == {
        (1, "cat"),
        (2, "kat"),
    }
    assert {(r["player_id"], r["word"]) for r in rows["house_rules"]} == {(1, "yyy"), (2, "zzz")}


def test_an_undone_removal_is_no_longer_skipped(household, elsewhere, file, players, bob, undo):
    carry(household, elsewhere, file)
    play(elsewhere, Players(elsewhere).named("bob"), "real")
    players.remove("bob")
    undo.undo()
    assert all_rows(household)["deletions"] == []
    assert carry(elsewhere, household, file).added["games"] == 1


def test_an_entry_survives_columns_that_come_and_go(household, players, bob, undo):
    play(household, bob, "real")
    make_rules(household, Actor.owner(bob.id), ["zzz"], True)
    before = everything(household)
    players.remove("bob")
    with household.db.writing() as session:
        entry = session.scalars(select(UndoEntry)).one()
        change = Change.unpacked(entry.packed)
        (game,) = change.rows_of("games")
        del game.row["scoring"], game.row["hinted_word"]
        game.row["dropped_since"] = 1
        change.tables["dropped_since"] = [game]
        entry.packed = change.packed()
        session.execute(text("ALTER TABLE games ADD COLUMN added INTEGER NOT NULL DEFAULT 7"))
    undo.undo()
    assert everything(household) == before


def test_entries_last_30_days_and_a_look_drops_none(household, players, bob, clock, undo):
    players.remove("bob")
    clock.advance(30 * DAY - 1)
    assert [change.expires_on for change in undo.all()] == [(clock.now()).date()]
    clock.advance(1)
    assert undo.all() == []
    with pytest.raises(NotFoundError, match="kept for 30 days"):
        undo.undo(1)
    clock.wall -= timedelta(days=1)
    assert len(undo.all()) == 1
    clock.advance(DAY)
    players.remove("alice")
    assert stored_entries(household) == 1


def test_a_look_drops_an_entry_once_play_bears_the_clock_out(household, alice, bob, clock, undo):
    Players(household).remove("bob")
    clock.advance(30 * DAY)
    for left in (1, 0):
        play(household, alice)
        assert (undo.all(), stored_entries(household)) == ([], left)
        clock.advance(DAY)


@pytest.mark.parametrize("is_chosen_here", [False, True])
def test_an_imported_list_stays_if_it_was_made_this_weeks_here(
    household, elsewhere, file, lists, undo, is_chosen_here
):
    WordLists(elsewhere, OWNER).add("week1", list_of("cat"), this_week=not is_chosen_here)
    carry(elsewhere, household, file)
    if is_chosen_here:
        lists.set_this_week("week1")
    assert bool(undo.undo().notes) == is_chosen_here
    assert lists.this_week() == ("week1" if is_chosen_here else None)


def test_a_games_other_copy_stays_deleted_until_that_is_undone_too(
    household, elsewhere, file, alice, undo
):
    start(household, alice, board=BOARD).pause()
    carry(household, elsewhere, file)
    resumed(household, "alice").submit("pet")
    resumed(elsewhere, "alice").submit("real")
    carry(elsewhere, household, file)
    for number in (1, 2):
        delete_game(household, OWNER, number)
    second, first, _ = undo.all()
    undo.undo(first.id)
    assert carry(elsewhere, household, file).skipped == {"games": 1}
    undo.undo(second.id)
    assert all_rows(household)["deletions"] == []
