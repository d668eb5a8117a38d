"""Groups and set work through removals, merges, erasures and their undoing."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from tests.support.history import fill_with_a_school
from tests.support.homes import list_of
from tests.support.rows import all_rows
from tests.support.set_work import answer, school
from tests.support.spelling import spell
from wordstats.household.actor import OWNER
from wordstats.household.assignments import Assignments
from wordstats.household.erasure import Erasure
from wordstats.household.groups import Groups
from wordstats.household.undo import Undo
from wordstats.household.upkeep import back_up, integrity_faults
from wordstats.household.word_lists import WordLists
from wordstats.household.year_end import Move, YearEnd
from wordstats.model.spelling import SpellingTry
from wordstats.store.backup import has_all_of
from wordstats.store.undo.entries import ChangeKind, undoable

WEEK = "w/c 4 Jan"


@pytest.fixture(autouse=True)
def _school(household):
    fill_with_a_school(household)


@pytest.fixture
def undo(household):
    return Undo(household)


@pytest.fixture
def lists(household):
    return WordLists(household, OWNER)


@pytest.fixture
def work(household):
    return Assignments(household, OWNER)


def running(work):
    return {each.group or "everyone": each.list for each in work.running()}


def test_every_change_is_taken_back_exactly(household, players, lists, undo):
    year_end, before = YearEnd(household), all_rows(household)
    for change in [
        lambda: players.remove("Sam Lee (4B)"),
        lambda: players.merge("Ann", "Sam Lee (4A)"),
        lambda: players.merge("Ben", "Ann"),
        lambda: lists.remove("Romans"),
        lambda: lists.change(WEEK, word_list=list_of("yacht", "receive", "island")),
        lambda: lists.change(WEEK, word_list=list_of("knight")),
        lambda: year_end.remove("4A"),
        lambda: year_end.archive("4A", "Reds"),
        lambda: year_end.move_up([Move("4A", "4B"), Move("4B", "5B")]),
    ]:
        change()
        assert all_rows(household) != before
        assert undo.undo().notes == []
        assert all_rows(household) == before


def test_a_merge_keeps_every_group_the_earlier_day_and_the_first_answer(household, players, work):
    household.clock.advance(86_400)
    Groups(household).add("4A", ["Annie"])
    answer(household, work.all(["4A"])[0].id, "Annie", "yacht", "yacht")
    first_day = all_rows(household)["players"][0]["added_on"]
    players.merge("Ann", "Annie")
    now = school(household)
    assert [line for line in now["memberships"] if line.startswith("Ann")] == [
        f"Annie in {group} {first_day} None" for group in ("4A", "Reds")
    ]
    answers = [line for line in now["tries"] if line.startswith("Ann") and line.endswith("True")]
    assert answers == [
        f"Annie at {WEEK} for 4A island  False True",
        f"Annie at {WEEK} for 4A yacht yot False True",
    ]
    assert all_rows(household)["players"][-1]["added_on"] == first_day


def test_tries_at_new_words_outlast_the_undoing_of_the_edit(household, players, lists, work, undo):
    lists.change(WEEK, word_list=list_of("knight"))
    spell(household, players.named("Ann"), WEEK, "nite")
    tries = school(household)["tries"]
    undo.undo()
    assert school(household)["tries"] == tries
    assert next(each.id for each in work.running() if each.group == "4A") == work.all(["4A"])[0].id
    assert integrity_faults(household) == []


def test_work_follows_a_list_that_returns_under_another_name(lists, work, undo):
    lists.remove("Romans")
    lists.add("Romans", list_of("villa"))
    undo.undo()
    assert running(work)["4B"] == "Romans-2"


def test_work_that_was_set_since_stands(household, lists, work, undo):
    day = work.all(["4A"])[-1].starts_on
    lists.remove("Romans")
    work.set(WEEK, ["4A"], day)
    undo.undo()
    household.clock.advance(timedelta(weeks=2).total_seconds())
    assert running(work)["4A"] == WEEK


def test_a_list_returns_but_an_archived_groups_work_stays_ended(household, lists, undo):
    household.clock.advance(2 * 86_400)
    lists.remove("Romans")
    removal = undo.all()[0].id
    household.clock.advance(86_400)
    YearEnd(household).archive("4A", "4B")
    undo.undo(removal)
    work = Assignments(household, OWNER)
    assert "Romans" in [each.name for each in lists.all()]
    assert {each.stage for each in work.all()} == {"over", "cancelled"}
    for group in ("4A", "4B"):
        YearEnd(household).bring_back(group)
    assert {each.stage for each in work.all()} <= {"over", "cancelled"}


def test_a_group_returns_under_a_free_name(household, undo):
    YearEnd(household).archive("4A")
    Groups(household).make("4a")
    assert undo.undo().notes == ["Another group is called 4A, so this one is 4A (2)."]


def test_a_pupil_returns_though_their_work_was_cancelled(household, players, work, undo):
    players.remove("Sam Lee (4B)")
    work.cancel(work.all(["4B"])[0].id)
    undo.undo()
    assert "Sam Lee (4B) at practice legion legion True False" in school(household)["tries"]


def test_erasing_a_pupil_leaves_their_namesake_and_their_groups_undo(household, players, undo):
    sam = players.named("Sam Lee (4B)")
    YearEnd(household).remove("4B")
    Erasure(household, OWNER).erase(player_id=sam.id)
    undo.undo()
    assert Groups(household).one("4B").players == ["Ben"]
    assert school(household)["players"] == ["Ann", "Ben", "Sam Lee"]


def test_a_deleted_answer_does_not_replace_a_new_one(household, work, undo):
    with household.db.writing() as session:
        tried = session.scalars(select(SpellingTry).filter_by(typed="yot")).one()
        with undoable(session, household.clock.now(), ChangeKind.DELETE_TRY, "yacht"):
            session.delete(tried)
    answer(household, work.all(["4A"])[0].id, "Ann", "yacht", "yacht")
    tries = school(household)["tries"]
    assert undo.undo().notes == ["yacht has been answered again in its test, and that stands."]
    assert school(household)["tries"] == tries


@pytest.mark.parametrize("db_place", ["sqlite_file"], indirect=True)
def test_a_backup_that_lacks_a_group_does_not_stand_for_one_that_has_it(household, tmp_path):
    Groups(household).make("Blues")
    back_up(household, earlier := tmp_path / "earlier.db")
    back_up(household, same := tmp_path / "same.db")
    YearEnd(household).remove("Blues")
    back_up(household, later := tmp_path / "later.db")
    assert (has_all_of(same, earlier), has_all_of(later, earlier)) == (True, False)


def test_answers_in_a_test_are_not_called_tries(household, players, work):
    answer(household, work.all(["4B"])[0].id, "Sam Lee (4B)", "legion", "lejun")
    assert players.belongings("Sam Lee (4B)") == "1 try at spelling and 1 test answer"
