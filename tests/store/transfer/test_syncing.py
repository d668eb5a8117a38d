"""Carrying history to and fro between two computers that both go on being used."""

import csv
import json
from contextlib import suppress

import pytest

from tests.support.games import BOARD, answers, every_view, play, play_dealt, start
from tests.support.homes import carry, exported, hangman, list_of, oxo, resumed
from wordstats import Players, WordGame
from wordstats.common.errors import MoveError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.corrections import move_game
from wordstats.household.house_rules import make_rules, rules_of
from wordstats.household.transfer import export_to, import_from
from wordstats.household.word_lists import WordLists
from wordstats.model import Player


def words_by_player(household):
    return {
        player.name: [word["word"] for word in view(household, player.name, "words")]
        for player in Players(household).all()
    }


def view(household, name, which):
    return every_view(household, name)[f"{name} {which}"]


def results(household, file):
    """Alice's Hangman and Noughts and Crosses as the CSV has them, if her views agree."""
    export_to(household, file, format="csv", overwrite=True)
    rows = csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines())
    listed = [row["result"] for row in rows]
    records = [view(household, "alice", which) for which in ("hangman", "oxo")]
    for result in ("won", "lost"):
        assert sum(record[result] for record in records) == listed.count(result)
    assert sum(view(household, "alice", "summary")["other_games"].values()) == len(listed)
    return listed


def there_and_back(here, there, file):
    return [carry(here, there, file).summary(), carry(there, here, file).summary()]


class TestPlayers:
    @pytest.fixture
    def two_sams(self, household, elsewhere, players, file):
        """The other computer knows only the first, and by the name that the second now has."""
        play(household, players.add("sam"), "pet")
        carry(household, elsewhere, file)
        players.edit("sam", new_name="sam k")
        play(household, players.add("sam"), "real")

    @pytest.mark.parametrize("player", [None, "sam"])
    def test_a_name_that_passed_to_someone_else_joins_nobody(
        self, household, elsewhere, new_home, two_sams, file, player
    ):
        report = carry(household, elsewhere, file, player=player)
        assert "Renamed, since someone else here has the name: sam to sam (2)." in report.notes
        assert words_by_player(elsewhere) == {"sam": ["pet"], "sam (2)": ["real"]}
        assert carry(elsewhere, household, file).summary() == "Added nothing."
        carry(household, empty := new_home(), file)
        assert words_by_player(empty) == {"sam": ["real"], "sam k": ["pet"]}

    def test_a_uuid_outranks_a_name(self, household, elsewhere, players, alice, bob, file):
        carry(household, elsewhere, file)
        for old, new in [("alice", "x"), ("bob", "alice"), ("x", "bob")]:
            players.edit(old, new_name=new)
        play(household, alice, "pet")
        assert carry(household, elsewhere, file).notes == [
            "Names left as they are here: alice (bob in the file) and bob (alice in the file)."
        ]
        assert words_by_player(elsewhere) == {"alice": ["pet"], "bob": []}

    def test_players_marked_as_each_other_restore_whole(self, household, new_home, two_sams, file):
        document = exported(household, file)
        first, second = document["players"]
        first["other_uuids"], second["other_uuids"] = [second["uuid"]], [first["uuid"]]
        with household.db.writing() as session:
            for record in document["players"]:
                marked = session.query(Player).filter_by(uuid=record["uuid"]).one()
                marked.other_uuids = record["other_uuids"][0]
        carry(household, from_the_database := new_home(), file)
        file.write_text(json.dumps(document))
        import_from(from_an_old_export := new_home(), file)
        assert import_from(household, file).notes == []
        for home in (household, from_the_database, from_an_old_export):
            assert words_by_player(home) == {"sam": ["real"], "sam k": ["pet"]}
            assert [p["other_uuids"] for p in exported(home, file)["players"]] == [[], []]

    def test_two_who_were_made_one_here_are_two_again(self, household, elsewhere, two_sams, file):
        with elsewhere.db.writing() as session:
            second = exported(household, file)["players"][1]
            session.query(Player).one().other_uuids = second["uuid"]
        carry(household, elsewhere, file)
        assert words_by_player(elsewhere) == {"sam": ["pet"], "sam (2)": ["real"]}

    def test_a_merge_made_here_alone_loses_no_game_on_either_computer(
        self, household, elsewhere, players, alice, bob, file
    ):
        play(household, alice, "pet")
        play(household, bob, "real")
        carry(household, elsewhere, file)
        players.merge("bob", "alice")
        assert carry(household, elsewhere, file).notes == [
            "The file gives these to alice, but here they stay with bob: game 2."
        ]
        carry(elsewhere, household, file)
        assert words_by_player(household) == {"alice": ["pet", "real"]}
        assert words_by_player(elsewhere) == {"alice": ["pet"], "bob": ["real"]}

    @pytest.mark.parametrize(
        ("theirs", "why"),
        [
            ({"email": "sam@example.com"}, "their email addresses differ"),
            ({"vocabulary": "child"}, "only one of them is a child"),
        ],
    )
    def test_namesakes_who_differ_stay_apart_until_they_are_merged(
        self, household, elsewhere, players, file, theirs, why
    ):
        play(household, players.add("sam", "sam@example.org"), "pet")
        play(elsewhere, Players(elsewhere).add("sam", **theirs), "real")
        report = carry(elsewhere, household, file)
        assert report.notes == [
            f"Renamed, since someone else here has the name, and {why}: sam to sam (2)."
        ]
        assert report.namesakes == [("sam (2)", "sam")]
        assert players.named("sam").settings.vocabulary == "adult"
        carry(household, elsewhere, file)
        assert words_by_player(household) == {"sam": ["pet"], "sam (2)": ["real"]}
        assert words_by_player(elsewhere) == {"sam": ["real"], "sam (2)": ["pet"]}
        players.merge("sam (2)", "sam")
        assert carry(elsewhere, household, file).summary() == "Added nothing."
        assert words_by_player(household) == {"sam": ["pet", "real"]}

    @pytest.mark.parametrize("email", [None, "SAM@example.org"])
    def test_namesakes_with_nothing_between_them_are_one(
        self, household, elsewhere, players, file, email
    ):
        players.add("sam", "sam@example.org")
        Players(elsewhere).add("Sam", email)
        assert not carry(elsewhere, household, file).added

    def test_a_login_that_has_not_played_has_no_age(self, household, elsewhere, players, file):
        players.choose()
        Players(elsewhere).add("login", vocabulary="child")
        carry(elsewhere, household, file)
        assert [player.settings.vocabulary for player in players.all()] == ["child"]

    def test_next_years_sam_is_not_last_years(self, household, elsewhere, players, file):
        play(household, players.add("sam"), "pet")
        carry(household, elsewhere, file)
        players.remove("sam")
        play(household, players.add("sam"), "real")
        carry(household, elsewhere, file)
        assert words_by_player(elsewhere) == {"sam": ["pet"], "sam (2)": ["real"]}

    def test_names_that_two_imports_made_up_join_nobody(self, household, elsewhere, players, file):
        play(household, players.add("sam (2)"), "pet")
        play(elsewhere, Players(elsewhere).add("sam (2)"), "real")
        carry(elsewhere, household, file)
        assert words_by_player(household) == {"sam (2)": ["pet"], "sam (3)": ["real"]}


class TestGamesPlayedOnDifferently:
    @pytest.mark.parametrize("synced_midway", [False, True])
    def test_both_word_games_are_kept_and_the_later_is_a_replay(
        self, household, elsewhere, alice, file, clock, synced_midway
    ):
        game = start(household, alice)
        shared, ours, *theirs = answers(household, game)[:4]
        game.submit(shared)
        game.pause()
        carry(household, elsewhere, file)
        here, there = resumed(household, "alice"), resumed(elsewhere, "alice")
        here.submit(ours)
        for word in theirs:
            there.submit(word)
        if synced_midway:
            there_and_back(household, elsewhere, file)
        there.quit()
        clock.advance(5)
        here.quit()
        report = carry(elsewhere, household, file)
        if not synced_midway:
            assert report.notes == [
                "Played on differently in the file, so both are kept, the later as a replay: "
                "game 1."
            ]
        carry(household, elsewhere, file)
        assert there_and_back(household, elsewhere, file) == ["Added nothing."] * 2
        for home in (household, elsewhere):
            marks = {game["words"]: game["mark"] for game in view(home, "alice", "games")}
            assert marks == {3: None, 2: "replay"}

    def test_a_game_quit_elsewhere_costs_no_move_made_here(self, household, elsewhere, alice, file):
        game = start(household, alice, board=BOARD)
        carry(household, elsewhere, file)
        game.submit("plaster")
        resumed(elsewhere, "alice").quit()
        assert carry(elsewhere, household, file).summary() == "Added 1 word game."
        assert game.refresh().words == ("plaster",)

    @pytest.mark.parametrize("seconds_later", [0, 5])
    def test_both_of_each_other_game_are_kept_and_the_first_to_finish_counts(
        self, household, elsewhere, alice, file, clock, seconds_later
    ):
        hangman(household, "alice").guess("a")
        oxo(household, "alice", "a1 b1")
        carry(household, elsewhere, file)
        hangman(household, "alice").guess("t")
        oxo(household, "alice", "a2 b2 a3")
        clock.advance(seconds_later)
        hangman(elsewhere, "alice").quit()
        oxo(elsewhere, "alice", "a2 b2 c1 b3")
        both = "1 game of Apples or Hangman and 1 game of Noughts and Crosses."
        assert carry(household, elsewhere, file).notes == [
            "Played on differently in the file, so both are kept, but only the first to finish "
            f"counts: {both}"
        ]
        assert there_and_back(elsewhere, household, file) == [f"Added {both}", "Added nothing."]
        assert results(household, file) == results(elsewhere, file)
        assert len(results(household, file)) == 2
        if seconds_later:
            assert results(household, file) == ["won", "won"]

    def test_a_copy_that_is_finished_after_the_import_does_not_count(
        self, household, elsewhere, alice, file, clock
    ):
        hangman(household, "alice").guess("a")
        carry(household, elsewhere, file)
        (ours := hangman(household, "alice")).guess("z")
        hangman(elsewhere, "alice").quit()
        carry(elsewhere, household, file)
        clock.advance(5)
        ours.guess("t")
        assert results(household, file) == ["lost"]

    def test_a_copy_that_was_finished_alike_twice_ranks_by_the_earlier_time(
        self, household, elsewhere, new_home, alice, file, clock
    ):
        hangman(household, "alice").guess("a")
        homes = household, new_home(), elsewhere
        for home in homes[1:]:
            carry(household, home, file)
        for home, guesses in zip(homes, ["t", "bcdefghijk", "t"], strict=True):
            clock.advance(5)
            game = hangman(home, "alice")
            for guess in guesses:
                with suppress(MoveError):
                    game.guess(guess)
        carry(homes[1], elsewhere, file)
        assert results(elsewhere, file) == ["lost"]
        carry(household, elsewhere, file)
        assert results(elsewhere, file) == ["won"]


def test_games_that_went_further_are_reported(household, elsewhere, alice, file):
    start(household, alice, board=BOARD).pause()
    hangman(household, "alice").guess("a")
    oxo(household, "alice", "a1")
    carry(household, elsewhere, file)
    resumed(elsewhere, "alice").submit("pet")
    hangman(elsewhere, "alice").guess("z")
    oxo(elsewhere, "alice", "b2")
    assert carry(elsewhere, household, file).summary() == (
        "Added nothing, and brought 1 word game, 1 game of Apples or Hangman and 1 game of "
        "Noughts and Crosses up to date."
    )
    assert exported(household, file) == exported(elsewhere, file)


def test_a_moved_game_stays_with_its_player_even_as_it_goes_further(
    household, elsewhere, alice, bob, file
):
    start(household, alice, board=BOARD).pause()
    carry(household, elsewhere, file)
    move_game(household, OWNER, 1, "bob")
    resumed(elsewhere, "alice").submit("pet")
    assert carry(elsewhere, household, file).notes == [
        "The file gives these to alice, but here they stay with bob: game 1."
    ]
    assert words_by_player(household) == {"alice": [], "bob": ["pet"]}


def test_what_differs_is_left_and_named(household, elsewhere, players, alice, file):
    make_rules(household, OWNER, ["İstanbul", "pers"], True, everyone=True)
    make_rules(household, Actor.owner(alice.id), ["pet"], False)
    players.edit("alice", email="alice@example.org")
    carry(household, elsewhere, file)
    make_rules(elsewhere, OWNER, ["pers"], False, everyone=True)
    make_rules(elsewhere, Actor.owner(Players(elsewhere).named("alice").id), ["pet"], True)
    Players(elsewhere).adjust_settings("alice", {"size": 5})
    Players(elsewhere).edit("alice", email="alice@example.com")
    assert carry(elsewhere, household, file).notes == [
        "Email addresses that differ, left as they are here: alice.",
        "Settings that differ, left as they are here: alice.",
        "Left allowed for everyone, though blocked in the file: pers.",
        "Left blocked for alice, though allowed in the file: pet.",
    ]
    assert rules_of(household, Actor.owner(alice.id)).blocked == ["pet"]
    assert players.named("alice").settings.size == 4


class TestLists:
    def test_a_replaced_list_does_not_multiply(self, household, elsewhere, file):
        WordLists(household, OWNER).add("week", list_of("cat"))
        carry(household, elsewhere, file)
        WordLists(household, OWNER).add("week", list_of("cow", "pig"), replace=True)
        updated = "Added nothing, and brought 1 word list up to date."
        assert there_and_back(household, elsewhere, file) == [updated, "Added nothing."]
        assert there_and_back(household, elsewhere, file) == ["Added nothing."] * 2
        for home in (household, elsewhere):
            assert [info[:2] for info in WordLists(home, OWNER).all()] == [("week", 2)]

    def test_a_new_player_keeps_their_list_under_its_name_here(self, household, elsewhere, file):
        WordLists(household, OWNER).add("week", list_of("cat"))
        for name, word in [("week", "cow"), ("week-2", "pig")]:
            WordLists(elsewhere, OWNER).add(name, list_of(word))
        Players(elsewhere).adjust_settings("sam", {"dictionary": "week"})
        carry(elsewhere, household, file)
        assert Players(household).named("sam").settings.dictionary == "week-3"
        assert WordLists(household, OWNER).own_list("week-2") == list_of("pig")


def test_words_found_later_reach_a_computer_that_has_the_game_already(
    household, elsewhere, alice, file
):
    game = play_dealt(household, alice, 1)
    carry(household, elsewhere, file)
    game.keep_looking()
    game.submit(word := answers(household, game)[-1])
    assert carry(household, elsewhere, file).updated["games"] == 1
    assert WordGame(elsewhere, OWNER, game.id).snapshot.later_words == (word,)
    assert there_and_back(household, elsewhere, file) == ["Added nothing."] * 2
