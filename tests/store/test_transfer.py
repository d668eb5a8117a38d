import csv
import json
from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import BOARD, every_view, play, play_dealt, start
from tests.support.history import NAMES, fill
from wordstats import Players, WordGame
from wordstats.errors import InputError, NotFoundError
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER
from wordstats.household.history import delete_game, move_game
from wordstats.household.house_rules import make_rules
from wordstats.household.transfer import export_to, import_from
from wordstats.household.upkeep import tallies_are_right
from wordstats.store.database import Database


@pytest.fixture
def file(tmp_path):
    return tmp_path / "export.json"


@pytest.fixture
def elsewhere(household, tmp_path):
    """Another computer, on SQLite."""
    with replace(household, db=Database(tmp_path / "elsewhere.db")) as other:
        yield other


def carry(source, target, file, **options):
    export_to(source, file, overwrite=True, **options)
    return import_from(target, file)


def test_an_export_imported_into_an_empty_database_gives_the_same(household, elsewhere, file):
    fill(elsewhere)
    delete_game(elsewhere, OWNER, play(elsewhere, Players(elsewhere).named("alice")).snapshot.id)
    token = Access(elsewhere, OWNER).issue(Role.OWNER)
    carry(elsewhere, household, file)
    first = file.read_text(encoding="utf-8")
    assert every_view(household, *NAMES) == every_view(elsewhere, *NAMES)
    assert WordGame(household, 7).review() == WordGame(elsewhere, 7).review()
    assert not any(carry(household, household, file).values())
    assert file.read_text(encoding="utf-8") == first
    assert token not in first
    assert play(household, Players(household).current()).snapshot.id > 7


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


class TestFiles:
    @pytest.fixture
    def db_place(self, sqlite_file):
        return sqlite_file

    @pytest.fixture
    def text(self, household, file):
        fill(household)
        export_to(household, file)
        return file.read_text(encoding="utf-8")

    @pytest.mark.parametrize(
        ("spoil", "reason"),
        [
            (lambda text: text[:-300], "cut short"),
            (lambda text: "", "not a JSON export"),
            (lambda text: '{"name": "other program"}', "not a JSON export"),
            (lambda text: text.replace('"version":1', '"version":2'), "newer release"),
            (lambda text: text.replace('["plaster",0', '["plasters",0'), "its score"),
            (lambda text: text.replace('"games":7', '"games":8'), "should have 8 games"),
            (lambda text: text.replace('"language":"es"', '"language":"sv"'), "digest"),
            (lambda text: text.replace('"a1 b1', '"a1 a1'), "already taken"),
        ],
    )
    def test_a_bad_file_is_refused_whole(self, elsewhere, file, text, spoil, reason):
        file.write_text(spoil(text), encoding="utf-8")
        with pytest.raises(InputError, match=reason):
            import_from(elsewhere, file)
        assert Players(elsewhere).all() == []

    def test_layout_and_key_order_do_not_matter(self, elsewhere, file, text):
        file.write_text(
            json.dumps(json.loads(text), indent=2, sort_keys=True), encoding="utf-8-sig"
        )
        assert import_from(elsewhere, file)["games"] == 7

    def test_any_one_wrong_value_is_refused_or_harmless(self, household, file, text, tmp_path):
        numbers = count()

        @settings(max_examples=40)
        @given(st.data(), st.sampled_from([None, -1, 10**30, "", "\0", "x", [], {}, True]))
        def check(data, wrong):
            document = node = json.loads(text)
            while isinstance(node, dict | list) and node:
                parent, key = (
                    node,
                    data.draw(
                        st.sampled_from(list(node) if isinstance(node, dict) else range(len(node)))
                    ),
                )
                node = parent[key]
            parent[key] = wrong
            file.write_text(json.dumps(document))
            with replace(household, db=Database(tmp_path / f"{next(numbers)}.db")) as fresh:
                with suppress(InputError):
                    import_from(fresh, file)
                assert tallies_are_right(fresh)
                every_view(fresh, *(player.name for player in Players(fresh).all()))

        check()

    def test_csv_keeps_text_as_text_and_numbers_as_numbers(self, household, players, tmp_path):
        fill(household)
        play(household, players.add("=1+1"), "/reroll")
        export_to(household, path := tmp_path / "games.csv")
        assert path.read_bytes().startswith(b"\xef\xbb\xbf")
        rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
        assert [(row["player"], row["score"]) for row in rows[6:8]] == [
            ("Zoë", "7"),
            ("'=1+1", "-5"),
        ]
        assert rows[6]["words_played"] == "año café"
        assert {row["game"] for row in rows} == {
            "word game",
            "apples",
            "hangman",
            "noughts and crosses",
        }

    def test_nothing_is_overwritten_unasked(self, wordstats, db_place, file):
        file.write_text("mine")
        for command in ("export", "backup"):
            assert "--force" in wordstats.refusal(command, file)
            assert "the database itself" in wordstats.refusal(command, db_place, "--force")
        assert file.read_text() == "mine"
        wordstats("export", file, "--force")
        assert "Added nothing" in wordstats("import", file)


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


def test_an_import_never_drops_a_move_made_here(household, elsewhere, alice, file):
    game = start(household, alice, board=BOARD)
    make_rules(household, OWNER, ["İstanbul"], True, everyone=True)
    carry(household, elsewhere, file)
    game.submit("plaster")
    copy = WordGame.latest_unfinished(elsewhere, Players(elsewhere).current().id)
    copy.start()
    copy.quit()
    assert not any(carry(elsewhere, household, file).values())
    assert game.refresh().words == ("plaster",)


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
