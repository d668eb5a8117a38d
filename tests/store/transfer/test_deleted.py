"""What was deleted here stays deleted, until it is asked for."""

import json
import re

import pytest
from sqlalchemy import select

from tests.support.games import BOARD, every_view, play, start
from tests.support.history import NAMES, fill, fill_with_spelling
from tests.support.homes import carry, exported, hangman, list_of, oxo, resumed
from wordstats import Players
from wordstats.household.actor import OWNER, Actor
from wordstats.household.corrections import delete_game
from wordstats.household.house_rules import make_rules, rules_of
from wordstats.household.transfer import export_to, import_from
from wordstats.household.upkeep import tallies_are_right
from wordstats.household.word_lists import WordLists
from wordstats.model.deletion import Deletion
from wordstats.model.word_list import StoredList
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest
from wordstats.rules.oxo import Mark


@pytest.fixture
def lists(household):
    return WordLists(household, OWNER)


@pytest.fixture
def older(household, tmp_path):
    """Exports now. Calling what it returns imports that file."""

    def export(**options):
        export_to(household, path := tmp_path / "older.json", overwrite=True, **options)
        return lambda home=household, **options: import_from(home, path, **options)

    return export


def remembered(household):
    with household.db.reading() as session:
        return session.scalars(select(Deletion.key)).all()


def names_in(household):
    return [player.name for player in Players(household).all()]


def test_a_deleted_game_is_skipped_until_it_is_asked_for(household, alice, older):
    play(household, alice, "pet")
    views, bring = every_view(household, "alice"), older()
    delete_game(household, OWNER, 1)
    assert bring().summary() == "Added nothing. Skipped what was deleted here: 1 word game."
    assert bring(dry_run=True, restore_deleted=True).added == {"games": 1}
    assert bring().skipped == {"games": 1}
    assert bring(restore_deleted=True).summary() == "Added 1 word game."
    assert (every_view(household, "alice"), remembered(household)) == (views, [])


def test_a_deleted_copy_stays_deleted_under_any_uuid(household, elsewhere, alice, file):
    start(household, alice, board=BOARD).pause()
    carry(household, elsewhere, file)
    resumed(household, "alice").submit("pet")
    resumed(elsewhere, "alice").submit("real")
    carry(household, elsewhere, file)
    delete_game(household, OWNER, 1)
    report = carry(elsewhere, household, file)
    assert (report.added, report.skipped) == ({}, {"games": 2})


class TestARemovedPlayer:
    def test_they_stay_away_with_all_that_was_theirs(self, household, players, older, file):
        fill(household)
        fill_with_spelling(household)
        bring, whole = older(), every_view(household, *NAMES)
        players.remove("alice")
        without = exported(household, file)
        report = bring()
        assert report.summary() == (
            "Added nothing. Skipped what was deleted here: 1 player, 5 word games, 3 games of "
            "Apples or Hangman, 1 game of Noughts and Crosses, 6 tries at spelling and 1 house "
            "rule."
        )
        assert exported(household, file) == without
        assert bring(restore_deleted=True).added == report.skipped
        for view in ("alice words", "alice hangman", "alice oxo", "Zoë oxo"):
            assert every_view(household, *NAMES)[view] == whole[view]
        assert (remembered(household), tallies_are_right(household)) == ([], True)

    def test_nothing_readable_is_kept_of_them(self, household, players, file):
        fill(household)
        make_rules(household, Actor.owner(players.named("alice").id), ["pet"], None)
        players.remove("alice")
        assert remembered(household)
        assert all(re.fullmatch("[0-9a-f-]{28,36}", key) for key in remembered(household))
        assert "alice" not in json.dumps(exported(household, file))

    @pytest.mark.parametrize("player", [None, "alice"])
    def test_a_new_game_against_them_comes_without_their_name(
        self, household, elsewhere, players, alice, bob, file, player
    ):
        carry(household, elsewhere, file)
        players.remove("bob")
        actor = Actor.owner(Players(elsewhere).named("alice").id)
        OxoHandle.begin(elsewhere, actor, OxoRequest("bob")).resign(Mark.O)
        assert carry(elsewhere, household, file, player=player).added == {"oxo_games": 1}
        assert "bob" not in json.dumps(exported(household, file))

    def test_their_games_do_not_come_back_as_someone_elses(
        self, household, elsewhere, players, alice, bob, file
    ):
        play(household, bob, "pet")
        hangman(household, "bob").guess("a")
        oxo(household, "bob", "a1")
        carry(household, elsewhere, file)
        players.remove("bob")
        Players(elsewhere).merge("bob", "alice")
        report = carry(elsewhere, household, file)
        assert (report.added, report.skipped.total()) == ({}, 3)

    def test_a_new_player_of_their_name_is_not_given_their_games(
        self, household, players, alice, bob, older
    ):
        play(household, bob, "pet")
        bring = older()
        players.remove("bob")
        players.add("bob")
        assert bring().skipped == {"players": 1, "games": 1}


@pytest.mark.parametrize("options", [{}, {"player": "bob"}, {"restore_deleted": True}])
def test_what_a_merged_player_did_elsewhere_goes_to_the_one_who_was_kept(
    household, elsewhere, players, alice, bob, file, options
):
    carry(household, elsewhere, file)
    players.merge("bob", "alice")
    play(elsewhere, Players(elsewhere).named("bob"), "pet")
    Players(elsewhere).adjust_settings("bob", {"vocabulary": "child"})
    assert carry(elsewhere, household, file, **options).notes == [
        "Merged earlier, so taken as one player: bob into alice.",
        "Given a child's words, as in the file: alice.",
    ]
    assert [(player.name, player.unique_words) for player in players.all()] == [("alice", 1)]


def test_in_a_game_between_two_who_were_merged_the_kept_one_keeps_their_seat(
    household, elsewhere, players, alice, bob, file
):
    carry(household, elsewhere, file)
    players.merge("bob", "alice")
    actor = Actor.owner(Players(elsewhere).named("bob").id)
    OxoHandle.begin(elsewhere, actor, OxoRequest("alice")).resign(Mark.X)
    carry(elsewhere, household, file)
    assert every_view(household, "alice")["alice oxo"]["by_opponent"]["bob"]["won"] == 1


class TestLists:
    def test_a_removed_one_leaves_nothing_behind(self, household, lists, older):
        lists.add("week", list_of("cat"), this_week=True)
        bring = older()
        lists.remove("week")
        assert bring().skipped == {"word_lists": 1, "assignments": 1}
        with household.db.reading() as session:
            assert not session.scalars(select(StoredList)).all()
        assert bring(restore_deleted=True).added == {"word_lists": 1, "assignments": 1}
        assert lists.set_now() == ["week"]
        assert remembered(household) == []

    def test_the_old_words_of_an_edited_one_are_no_second_list(self, lists, older):
        lists.add("week", list_of("cat"))
        bring = older()
        lists.change("week", new_name="spring", word_list=list_of("cat", "cow"))
        assert bring().skipped == {"word_lists": 1}
        assert [info.name for info in lists.all()] == ["spring"]

    def test_adding_it_again_forgets_its_deletion(self, household, lists):
        lists.add("week", list_of("cat"))
        lists.remove("week")
        lists.add("again", list_of("cat"))
        assert remembered(household) == []

    @pytest.mark.parametrize(("is_edited", "dictionary"), [(False, "english"), (True, "week")])
    def test_a_newcomer_who_played_with_it_keeps_their_game(
        self, household, elsewhere, players, lists, file, is_edited, dictionary
    ):
        lists.add("week", list_of("pet"))
        carry(household, elsewhere, file)
        if is_edited:
            lists.change("week", word_list=list_of("real"))
        else:
            lists.remove("week")
        play(elsewhere, Players(elsewhere).adjust_settings("sam", {"dictionary": "week"}), "pet")
        assert carry(elsewhere, household, file).added == {"players": 1, "games": 1}
        assert players.named("sam").settings.dictionary == dictionary
        assert len(exported(household, file)["word_lists"]) == 1 + is_edited
        assert play(household, players.named("sam"), "real").snapshot.words == ("real",)


@pytest.mark.parametrize("everyone", [False, True])
def test_a_forgotten_house_rule_stays_forgotten(household, alice, older, everyone):
    actor = Actor.owner(alice.id)
    make_rules(household, actor, ["pet", "real"], False, everyone=everyone)
    bring = older()
    make_rules(household, actor, ["pet", "real"], None, everyone=everyone)
    assert bring().skipped == {"house_rules": 2}
    make_rules(household, actor, ["pet"], False, everyone=everyone)
    assert len(remembered(household)) == 1
    assert bring(restore_deleted=True).added == {"house_rules": 1}
    assert rules_of(household, actor, everyone=everyone).blocked == ["pet", "real"]
    assert remembered(household) == []


def test_a_dropped_game_of_noughts_and_crosses_stays_dropped(household, alice, older):
    table = OxoHandle.begin(household, Actor.owner(alice.id), OxoRequest(by_link=True))
    bring = older()
    table.resign(Mark.X)
    assert bring().skipped == {"oxo_games": 1}


class TestInAnExport:
    @pytest.fixture
    def bring(self, household, players, alice, bob, older):
        """An export from before bob was removed and cy was merged."""
        players.add("cy")
        play(household, alice, "pet")
        bring = older()
        players.remove("bob")
        players.merge("cy", "alice")
        return bring

    def test_deletions_move_to_a_new_computer(self, household, elsewhere, bring, file):
        carry(household, elsewhere, file)
        assert bring(elsewhere).skipped == {"players": 1}
        assert names_in(elsewhere) == ["alice"]

    def test_they_remove_nothing(self, household, elsewhere, bring, file):
        bring(elsewhere)
        carry(household, elsewhere, file)
        assert names_in(elsewhere) == ["alice", "bob", "cy"]

    def test_a_computer_with_a_history_keeps_to_its_own(self, household, elsewhere, bring, file):
        play(elsewhere, Players(elsewhere).add("dee"))
        carry(household, elsewhere, file)
        assert not bring(elsewhere).skipped

    def test_one_players_export_has_none(self, household, bring, file):
        export_to(household, file, player="alice")
        assert json.loads(file.read_text(encoding="utf-8"))["deletions"] == []
