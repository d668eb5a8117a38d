import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import BOARD, every_view, play, play_dealt, start
from tests.support.history import (
    NAMES,
    fill,
    fill_with_languages,
    fill_with_rivals_and_terms,
    fill_with_spelling,
)
from tests.support.homes import carry, exported, hangman, list_of
from tests.support.list_boards import stored_list
from wordstats import Players, WordGame
from wordstats.common.errors import InputError, NotFoundError
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER, Actor
from wordstats.household.corrections import delete_game, move_game
from wordstats.household.transfer import export_to, import_from
from wordstats.household.upkeep import tallies_are_right
from wordstats.household.word_lists import WordLists
from wordstats.model import Board, Game, Player
from wordstats.model.assignment import Assignment
from wordstats.model.group import Group, Membership
from wordstats.model.guessing import GuessingGame
from wordstats.model.oxo import OxoGame, OxoSeat
from wordstats.model.spelling import SpellingTry
from wordstats.rules.records import RecordFigures
from wordstats.rules.scoring import GameFigures
from wordstats.store.transfer import game_records, records, set_work_records


def test_an_export_imported_into_an_empty_database_gives_the_same(household, elsewhere, file):
    fill(elsewhere)
    delete_game(elsewhere, OWNER, play(elsewhere, Players(elsewhere).named("alice")).snapshot.id)
    token = Access(elsewhere, OWNER).issue(Role.OWNER)
    carry(elsewhere, household, file)
    first = file.read_text(encoding="utf-8")
    assert every_view(household, *NAMES) == every_view(elsewhere, *NAMES)
    assert WordGame(household, OWNER, 7).review() == WordGame(elsewhere, OWNER, 7).review()
    again = carry(household, household, file)
    assert (again.summary(), again.notes) == ("Added nothing.", [])
    assert file.read_text(encoding="utf-8") == first
    assert token not in first
    assert play(household, Players(household).current()).snapshot.id > 7


@pytest.mark.parametrize(
    ("model", "record", "left_out"),
    [
        (
            Player,
            records.PlayerRecord,
            "id name_key unique_words chosen_order is_stand_in settings_version",
        ),
        (
            Game,
            game_records.GameRecord,
            "holder clock_origin clock_boot clock_uptime settings_version "
            "hinted_word hinted_tiles looking rival_score best_word "
            + " ".join([*GameFigures._fields, *RecordFigures._fields, "is_sealed", "round_id"]),
        ),
        (Board, game_records.BoardRecord, "game_id number size fingerprint"),
        (GuessingGame, records.GuessingRecord, "id status misses"),
        (SpellingTry, set_work_records.SpellingRecord, "id assignment_id"),
        (Assignment, set_work_records.WorkRecord, "id group_id"),
        (Group, set_work_records.GroupRecord, "id"),
        (Membership, set_work_records.MembershipRecord, "group_id"),
        (OxoGame, records.OxoRecord, "id rematch_id"),
        (OxoSeat, records.SeatRecord, "game_id seen_at holder_id"),
    ],
    ids=lambda value: getattr(value, "__tablename__", ""),
)
def test_a_column_is_exported_unless_it_is_worked_out_or_only_holds_here(model, record, left_out):
    columns = set(model.__table__.columns.keys()) - {"player_id"}
    assert columns - set(record.model_fields) <= set(left_out.split())


def test_a_game_brings_its_refused_words_and_the_list_it_practised(
    household, elsewhere, alice, file
):
    WordLists(elsewhere, OWNER).add("week", list_of("cow"))
    WordLists(household, OWNER).add("week", list_of("cat"))
    week = WordLists(household, OWNER).dictionary("week")
    game = start(household, alice, practice=True, words=week)
    game.submit("x")
    game.quit()
    carry(household, elsewhere, file)
    assert WordGame(elsewhere, OWNER, 1).review().refused == game.review().refused != []
    assert exported(elsewhere, file)["games"][0]["practice_list"] == "week-2"


def test_a_game_on_a_list_brings_its_clues_and_the_boards_to_come(
    household, elsewhere, alice, file
):
    game = start(household, alice, words=stored_list(household), size=4)
    carry(household, elsewhere, file)
    copy = WordGame(elsewhere, Actor.owner(alice.id), 1)
    assert copy.start().list_board == game.snapshot.list_board
    copy.quit()
    assert copy.again().snapshot.list_board.number == 2


def test_a_stand_in_who_is_known_elsewhere_is_not_taken_over(household, elsewhere, players, file):
    players.choose()
    Players(elsewhere).add("login")
    carry(elsewhere, household, file)
    players.choose("sam")
    assert [player.name for player in players.all()] == ["login", "sam"]


def test_two_computers_merge_and_only_the_first_play_of_a_board_counts(
    household, elsewhere, alice, file
):
    play_dealt(elsewhere, Players(elsewhere).add("ALICE"), 2, daily=True)
    play_dealt(household, alice, 1, daily=True)
    carry(elsewhere, household, file)
    carry(household, elsewhere, file)
    for computer in (household, elsewhere):
        games = every_view(computer, "alice")["alice games"]
        assert [(game["words"], game["mark"]) for game in games] == [(2, None), (1, "replay")]
        assert tallies_are_right(computer)


def test_a_game_finished_elsewhere_replaces_its_unfinished_copy(household, elsewhere, alice, file):
    start(household, alice, board=BOARD).submit("real")
    carry(household, elsewhere, file)
    resumed = WordGame.latest_unfinished(elsewhere, Players(elsewhere).current().id)
    resumed.start()
    resumed.submit("pet")
    resumed.quit()
    carry(elsewhere, household, file)
    assert [(g["id"], g["score"]) for g in every_view(household, "alice")["alice games"]] == [
        (1, 7)
    ]


def test_one_players_export_leaves_the_others_out(household, elsewhere, file):
    fill(household)
    carry(household, elsewhere, file, player="zoë")
    assert "alice@" not in file.read_text(encoding="utf-8")
    assert [player.name for player in Players(elsewhere).all()] == ["Zoë"]
    assert every_view(elsewhere, "Zoë")["Zoë oxo"]["by_opponent"]["alice"]["lost"] == 1
    carry(household, elsewhere, file, player="alice")
    assert every_view(elsewhere, "alice")["alice oxo"]["won"] == 1


@pytest.mark.parametrize("db_place", ["sqlite_file"], indirect=True)
def test_nothing_is_overwritten_unasked(wordstats, db_place, file):
    file.write_text("mine")
    for command in ("export", "backup"):
        assert "--force" in wordstats.refusal(command, file)
        for own in (db_place, f"{db_place}-journal"):
            assert "the database itself" in wordstats.refusal(command, own, "--force")
    assert file.read_text() == "mine"
    wordstats("export", file, "--force")
    assert "Added nothing" in wordstats("import", file)


def test_a_dry_run_says_the_same_and_changes_nothing(household, elsewhere, alice, file):
    fill(elsewhere)
    before = exported(household, file)
    tried = carry(elsewhere, household, file, dry_run=True)
    assert exported(household, file) == before
    assert play(household, alice).snapshot.id == 1
    delete_game(household, OWNER, 1)
    done = carry(elsewhere, household, file)
    assert (tried.notes, tried.added) == (done.notes, done.added)
    assert done.notes[0] == "Taken to be the same player, by name alone: alice."
    assert done.added["games"] == 7


def test_a_dry_run_needs_no_lock_and_reports_as_the_import_does(household, elsewhere, file):
    fill(household)
    fill_with_spelling(household)
    fill_with_languages(household)
    carry(household, elsewhere, file)
    fill_with_rivals_and_terms(elsewhere)
    hangman(elsewhere, "alice").guess("t")
    delete_game(household, OWNER, 1)
    export_to(elsewhere, file, overwrite=True)
    household.db.lock_wait_seconds = 0
    with household.db.writing():
        tried = import_from(household, file, dry_run=True)
    done = import_from(household, file)
    assert all([done.added, done.updated, done.skipped])
    assert (tried.notes, tried.summary(), tried.undo_id) == (done.notes, done.summary(), None)


def test_a_file_is_checked_to_its_end_before_the_lock_is_taken(household, elsewhere, file):
    fill(elsewhere)
    document = exported(elsewhere, file)
    document["games"][-1]["score"] += 1
    file.write_text(json.dumps(document))
    household.db.lock_wait_seconds = 0
    with household.db.writing(), pytest.raises(InputError, match="its score"):
        import_from(household, file)


def test_the_command_tells_what_it_would_do_and_then_what_it_did(wordstats, tmp_path, file):
    wordstats("play", "--board", BOARD, "--player", "sam", input="pet")
    wordstats("export", file)
    there = ["--db", tmp_path / "there.db"]
    wordstats("players", "add", "Sam", *there)
    merged = "Taken to be the same player, by name alone: Sam.\n"
    assert wordstats("import", file, "--dry-run", *there) == f"{merged}Would add 1 word game.\n"
    assert wordstats("import", file, *there).startswith(f"{merged}Added 1 word game.\n")


names = st.sampled_from(["ann", "ben", "cy"])
steps = st.one_of(
    st.tuples(st.just("play"), names, st.sets(st.sampled_from(["pet", "real", "tear"]))),
    st.tuples(st.sampled_from(["move", "delete"]), names, st.integers(0, 9)),
    st.tuples(st.sampled_from(["rename", "remove", "export", "import"]), names, names),
)


def test_the_tallies_always_equal_a_recount(household, players, file, clock):
    games = [0]

    @settings(max_examples=12)
    @given(st.lists(steps, min_size=6, max_size=10))
    def check(script):
        for step, name, detail in script:
            clock.advance(40_000)
            game_id = games[-1 - detail % len(games)] if isinstance(detail, int) else 0
            with suppress(InputError, NotFoundError):
                take(step, name, detail, game_id)
            assert tallies_are_right(household)

    def take(step, name, detail, game_id):
        match step:
            case "play":
                games.append(
                    play(household, players.choose(name), " ".join(sorted(detail))).snapshot.id
                )
            case "move":
                move_game(household, OWNER, game_id, name)
            case "delete":
                delete_game(household, OWNER, game_id)
            case "rename":
                players.edit(name, new_name=detail)
            case "remove":
                players.remove(name)
            case "export":
                export_to(household, file, overwrite=True)
            case "import":
                import_from(household, file)

    check()


def test_a_rename_does_not_split_a_player_who_was_merged(
    household, elsewhere, players, alice, file
):
    play(elsewhere, Players(elsewhere).add("alice"), "pet")
    carry(household, elsewhere, file)
    players.edit("alice", new_name="ally")
    play(household, alice, "real")
    carry(household, elsewhere, file)
    carry(elsewhere, household, file)
    for computer in (household, elsewhere):
        assert [player.unique_words for player in Players(computer).all()] == [2]


def test_rivals_terms_later_words_and_spellings_travel(household, elsewhere, file):
    fill(household)
    fill_with_rivals_and_terms(household)
    fill_with_spelling(household)
    carry(household, elsewhere, file)
    assert every_view(household, *NAMES) == every_view(elsewhere, *NAMES)
    for game_id in range(8, 14):
        assert (
            WordGame(household, OWNER, game_id).review()
            == WordGame(elsewhere, OWNER, game_id).review()
        )
    assert WordGame(elsewhere, OWNER, 9).snapshot.rival.name == "Zoë"


def test_languages_alphabets_and_runs_of_boards_travel(household, elsewhere, file):
    fill(household)
    fill_with_languages(household)
    carry(household, elsewhere, file)
    assert every_view(household, *NAMES) == every_view(elsewhere, *NAMES)
    for game_id in range(8, 12):
        assert (
            WordGame(household, OWNER, game_id).review()
            == WordGame(elsewhere, OWNER, game_id).review()
        )
    assert WordGame(elsewhere, OWNER, 10).snapshot.grid.alphabet.language == "uk"
