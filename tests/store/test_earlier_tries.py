"""Tries from before there was set work, in a database, an export and what can be undone."""

import json
import shutil
import zlib
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from sqlalchemy import select, text

from tests.support.history import roll_back
from tests.support.homes import carry, list_of
from tests.support.rows import all_rows
from tests.support.set_work import filed
from tests.support.spelling import add_list
from wordstats.household import upkeep
from wordstats.household.actor import OWNER
from wordstats.household.undo import Undo
from wordstats.household.word_lists import WordLists
from wordstats.model.base import new_uuid
from wordstats.model.undo import ChangeKind, UndoEntry
from wordstats.store.database import Database

TRIES = [
    ("spellings", "knight", "2020-01-06"),
    ("spellings", "island", "2020-01-14"),
    ("spellings", "Café", "2020-01-13"),
    ("extra", "otter", "2020-01-07"),
    ("gone", "badger", "2020-01-08"),
    ("./words.txt", "stoat", "2020-01-09"),
]
ADD_TRY = text("""
    INSERT INTO spelling_tries
        (uuid, player_id, list_name, word, typed, is_right, made_at, local_date)
    SELECT :uuid, id, :name, :word, 'x', false, '2020-01-20 09:00:00', :day FROM players
""")


def as_release_2_1(household, tries=TRIES, this_week="spellings"):
    add_list(household, "spellings", "café island")
    add_list(household, "extra", "otter")
    add_list(household, "untried", "weasel")
    roll_back(household.db, "0012")
    with household.db.writing() as session:
        for name, word, day in tries:
            values = {"uuid": new_uuid(), "name": name, "word": word}
            session.execute(ADD_TRY, values | {"day": date.fromisoformat(day)})
        mark = text("UPDATE list_names SET is_this_week = true WHERE name = :name")
        session.execute(mark, {"name": this_week})


def upgrade(db_place):
    Database(db_place).close()


def start_of_set_work(household):
    (work,) = (row for row in all_rows(household)["assignments"] if row["is_set"])
    return work["starts_on"]


def test_every_try_is_filed_and_this_weeks_list_stays_set(household, db_place, alice):
    as_release_2_1(household)
    upgrade(db_place)
    assert filed(household) == [
        ("./words.txt", "removed", "", "stoat"),
        ("extra", "unset", "otter", "otter"),
        ("gone", "removed", "", "badger"),
        ("spellings", "set", "café island", "Café island"),
        ("spellings", "unset", "", "knight"),
    ]
    assert WordLists(household, OWNER).set_now() == ["spellings"]
    assert start_of_set_work(household) == date(2020, 1, 13)


@pytest.mark.parametrize("tries", [[], [("spellings", "island", "2999-01-01")]])
def test_this_weeks_list_never_begins_in_the_future(household, db_place, alice, tries):
    as_release_2_1(household, tries)
    upgrade(db_place)
    assert start_of_set_work(household) <= datetime.now().astimezone().date()


@pytest.mark.parametrize("db_place", ["sqlite_file"], indirect=True)
def test_copies_that_are_upgraded_apart_agree(household, db_place, alice, tmp_path):
    as_release_2_1(household)
    household.db.close()
    with replace(household, db=Database(shutil.copy(db_place, tmp_path / "copy.db"))) as copy:
        upgrade(db_place)
        assert all_rows(copy)["assignments"] == all_rows(household)["assignments"]
        assert carry(copy, household, tmp_path / "export.json").summary() == "Added nothing."


class TestUndoingWhatAnEarlierReleaseDid:
    @pytest.fixture
    def lists(self, household):
        return WordLists(household, OWNER)

    def age_the_entry(self, household, was_this_week):
        """As that release would have recorded it."""
        with household.db.writing() as session:
            entry = session.scalars(select(UndoEntry)).one()
            tables = json.loads(zlib.decompress(entry.packed))
            tables.pop("assignments", None)
            for row in filter(None, (row for pair in tables.get("list_names", ()) for row in pair)):
                row["is_this_week"] = was_this_week
            for row, _ in tables.get("spelling_tries", ()):
                del row["assignment_id"], row["is_test"]
            entry.packed = zlib.compress(json.dumps(tables).encode())

    @pytest.mark.parametrize(("chosen", "set_now"), [(None, "gone"), ("extra", "extra")])
    def test_a_removed_list_has_its_tries_and_its_week_again(
        self, household, db_place, alice, lists, chosen, set_now
    ):
        add_list(household, "gone", "badger vole")
        lists.remove("gone")
        self.age_the_entry(household, was_this_week=True)
        as_release_2_1(household, this_week=chosen)
        upgrade(db_place)
        Undo(household).undo()
        assert lists.set_now() == [set_now]
        assert [work for work in filed(household) if work[0] == "gone"] == [
            ("gone", "unset" if chosen else "set", "badger vole", "badger")
        ]

    def test_an_edited_list_is_set_with_its_old_words(self, household, db_place, alice, lists):
        add_list(household, "spellings", "knight")
        add_list(household, "spellings", "café island")
        self.age_the_entry(household, was_this_week=True)
        as_release_2_1(household, TRIES[:2])
        upgrade(db_place)
        Undo(household).undo()
        assert lists.set_now() == ["spellings"]
        assert filed(household) == [
            ("spellings", "set", "café island", "island"),
            ("spellings", "set", "knight", "knight"),
        ]

    def test_a_removed_players_tries_are_filed(self, household, db_place, players, alice):
        as_release_2_1(household)
        upgrade(db_place)
        before = filed(household)
        players.remove("alice")
        self.age_the_entry(household, was_this_week=False)
        Undo(household).undo()
        assert filed(household) == before

    def test_an_imported_list_goes_though_it_came_as_this_weeks(self, household, db_place, lists):
        lists.add("brought", words := list_of("vole"))
        rows = {"list_names": [[None, {"name": "brought", "digest": words.digest}]]}
        with household.db.writing() as session:
            facts = {"name": "a.json", "title": "", "contents": "", "last_chosen": 0}
            packed, now = zlib.compress(json.dumps(rows).encode()), household.clock.now()
            session.add(
                UndoEntry(
                    kind=ChangeKind.IMPORT, made_at=now.astimezone(UTC), packed=packed, **facts
                )
            )
        self.age_the_entry(household, was_this_week=True)
        as_release_2_1(household, [], this_week="brought")
        upgrade(db_place)
        Undo(household).undo()
        assert "brought" not in [info.name for info in lists.all()]
        assert filed(household) == []


def test_the_doctor_finds_a_try_with_no_assignment_and_files_it(household, alice):
    add_list(household, "extra", "otter")
    with household.db.writing() as session:
        values = {"uuid": new_uuid(), "name": "extra", "word": "otter", "day": date(2020, 1, 7)}
        session.execute(ADD_TRY, values)
    assert upkeep.count_loose_tries(household) == 1
    upkeep.file_loose_tries(household)
    assert upkeep.count_loose_tries(household) == 0
    assert filed(household) == [("extra", "unset", "otter", "otter")]
