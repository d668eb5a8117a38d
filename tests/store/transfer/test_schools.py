"""Groups, set work and tests, carried between computers."""

import json
import os
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from tests.support.history import fill_with_a_school
from tests.support.homes import carry, exported, list_of
from tests.support.rows import all_rows
from tests.support.set_work import answer, school, set_test
from tests.support.spelling import add_list, spell
from wordstats import Players
from wordstats.common.errors import InputError, WordstatsError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.assignments import Assignments
from wordstats.household.groups import Groups
from wordstats.household.transfer import import_from
from wordstats.household.undo import Undo
from wordstats.household.word_lists import WordLists
from wordstats.household.year_end import Move, YearEnd
from wordstats.play.spelling.dictation import PupilsTest

DAY = 86_400
WEEK = "w/c 4 Jan"


def work(home):
    return Assignments(home, OWNER)


def lists(home):
    return WordLists(home, OWNER)


def running(home):
    return {each.group or "everyone": each.list for each in work(home).running()}


def members(home):
    return {group.name: group.players for group in Groups(home).all() if not group.archived}


@pytest.fixture
def sync(household, elsewhere, file):
    """There and back. The two must then agree, and a second round must change nothing."""

    def there_and_back(*, agree=True):
        carry(household, elsewhere, file)
        carry(elsewhere, household, file)
        settled = school(household), school(elsewhere)
        for report in (carry(household, elsewhere, file), carry(elsewhere, household, file)):
            assert not report.added + report.updated
        assert (school(household), school(elsewhere)) == settled
        assert not agree or settled[0] == settled[1]

    return there_and_back


@pytest.fixture
def on_both(household, elsewhere, file):
    fill_with_a_school(household)
    carry(household, elsewhere, file)


def test_a_school_arrives_whole(household, elsewhere, on_both, file):
    assert school(elsewhere) == school(household)
    assert exported(elsewhere, file) == exported(household, file)
    week = lists(elsewhere).dictionary(WEEK)
    assert (week.title, week.ignores_accents) == (WEEK, True)
    assert [item.word for item in week.word_list.in_order()] == ["yacht", "recieve", "island"]
    assert {row["added_on"] for row in all_rows(elsewhere)["players"]} != {None}


def test_the_same_classes_made_on_both_are_one_for_good(household, elsewhere, sync):
    for home in (household, elsewhere):
        Groups(home).add("4A", ["Ann", "Sam Lee"])
        Groups(home).add("4B", ["Sam Lee"], are_new=True)
        lists(home).add("week", list_of("cat"))
    for home in (household, elsewhere):
        work(home).set("week", ["4A"])
    sync()
    assert members(household) == {"4A": ["Ann", "Sam Lee (4A)"], "4B": ["Sam Lee (4B)"]}
    assert len(work(household).all()) == 1
    Groups(household).change("4A", name="Oak")
    sync()
    assert list(members(elsewhere)) == ["4B", "Oak"]


def test_a_class_that_was_made_on_two_days_has_one_stay_each(household, elsewhere, sync):
    for home in (household, elsewhere):
        Groups(home).add("4A", ["Ann", "Ben"])
        home.clock.advance(DAY)
    Groups(household).change("4A", leave=["Ben"])
    sync()
    assert len(school(household)["memberships"]) == 2
    assert members(elsewhere) == {"4A": ["Ann"]}


def test_namesakes_are_never_taken_for_each_other(household, elsewhere, sync):
    Groups(household).add("4A", ["Sam Lee"])
    Groups(elsewhere).add("4B", ["Sam Lee"])
    sync()
    assert school(household)["players"] == ["Sam Lee (4A)", "Sam Lee (4B)"]


def test_one_name_does_not_say_which_namesake(household, on_both, new_home, file):
    Players(home := new_home()).add("Sam Lee")
    assert carry(home, household, file).new_players == ["Sam Lee (2)"]


@pytest.mark.parametrize("days", [0, 1])
def test_leaving_and_coming_back_travel(household, elsewhere, on_both, sync, days):
    Groups(elsewhere).change("4A", leave=["Ann"])
    sync()
    assert "Ann" not in members(household)["4A"]
    household.clock.advance(days * DAY)
    Groups(elsewhere).change("4A", join=["Ann"])
    sync()
    assert "Ann" in members(household)["4A"]


def test_a_tick_that_was_taken_back_at_once_stays_so(household, elsewhere, on_both, sync):
    Groups(elsewhere).change("4B", join=["Ann"])
    sync()
    Groups(elsewhere).change("4B", leave=["Ann"])
    sync()
    assert "Ann" not in members(household)["4B"]


@pytest.mark.parametrize("days", [0, 1])
def test_archiving_and_bringing_back_travel(household, elsewhere, on_both, sync, days):
    Groups(household).add("4A", ["Late"])
    YearEnd(elsewhere).archive("4A")
    sync()
    assert ("4A" in members(household), running(household)) == (False, {"4B": "Romans"})
    household.clock.advance(days * DAY)
    YearEnd(elsewhere).bring_back("4A")
    sync()
    assert members(household)["4A"] == ["Ann", "Late", "Sam Lee (4A)"]


def move_ann(home, old, new):
    Groups(home).change(old, leave=["Ann"])
    Groups(home).change(new, join=["Ann"])


# A change, and the one that takes it back.
THERE_AND_BACK = {
    "name": (
        lambda home: Groups(home).change("4A", name="Oak"),
        lambda home: Groups(home).change("Oak", name="4A"),
    ),
    "archiving": (
        lambda home: YearEnd(home).archive("4A"),
        lambda home: YearEnd(home).bring_back("4A"),
    ),
    "leaving": (
        lambda home: Groups(home).change("4A", leave=["Ann"]),
        lambda home: Groups(home).change("4A", join=["Ann"]),
    ),
    "moving": (lambda home: move_ann(home, "4A", "4B"), lambda home: move_ann(home, "4B", "4A")),
    "stopping": (
        lambda home: work(home).stop(["4A"]),
        lambda home: work(home).set(WEEK, ["4A"]),
    ),
    "accents": (
        lambda home: lists(home).change(WEEK, ignores_accents=False),
        lambda home: lists(home).change(WEEK, ignores_accents=True),
    ),
}


@pytest.mark.parametrize("db_place", ["sqlite_file"], indirect=True)
@pytest.mark.parametrize("seconds", [-1, DAY], ids=["a slow clock", "days apart"])
@pytest.mark.parametrize("what", THERE_AND_BACK)
def test_a_change_travels_and_no_older_export_reverts_it(
    household, elsewhere, on_both, tmp_path, what, seconds
):
    def state(home):
        return members(home), running(home), lists(home).dictionary(WEEK).ignores_accents

    files, here, there = [], household, elsewhere
    for number, change in enumerate(THERE_AND_BACK[what] * 2):
        household.clock.advance(seconds)
        change(here)
        wanted, before = state(here), state(there)
        assert wanted != before
        files.append(tmp_path / f"{number}.json")
        carry(here, there, files[-1])
        Undo(there).undo()
        assert state(there) == before
        for file, home in product(reversed(files), (there, here)):
            import_from(home, file)
            assert state(home) == wanted
        if number == 1:
            here, there = there, here


def test_the_later_of_two_new_names_stands(household, elsewhere, on_both, sync):
    YearEnd(household).archive("4A")
    Groups(elsewhere).change("4A", name="Oak")
    sync()
    Groups(elsewhere).change("Oak", name="Ash")
    household.clock.advance(60)
    YearEnd(household).bring_back("Oak", "Elm")
    sync()
    assert list(members(elsewhere)) == ["4B", "Elm", "Reds"]


@pytest.mark.parametrize("is_changed_here", [True, False])
def test_ignoring_accents_marks_a_test_again_on_both(household, elsewhere, sync, is_changed_here):
    Groups(household).add("4A", ["Ann"])
    add_list(household, "french", "café", "fr")
    lists(household).set_this_week("french")
    sync()
    editor, other = (household, elsewhere) if is_changed_here else (elsewhere, household)
    answer(other, work(other).all()[0].id, "Ann", "café", "cafe")
    lists(editor).change("french", ignores_accents=True)
    sync()
    assert school(other)["tries"] == ["Ann at french for everyone café cafe True True"]


def test_moving_up_frees_a_name_on_both(household, elsewhere, on_both, sync):
    YearEnd(elsewhere).move_up([Move("4A", "4B"), Move("4B", "5B")])
    sync()
    assert members(household)["4B"] == ["Ann", "Sam Lee (4B)"]


def test_a_test_is_closed_on_both_with_one_answer_a_word(household, elsewhere, on_both, sync):
    def romans(home):
        return work(home).all(["4B"])[0].id

    set_test(household, romans(household), is_open=True)
    sync()
    answer(elsewhere, romans(elsewhere), "Ben", "legion", "lejun")
    answer(household, romans(household), "Ben", "legion", "legion")
    set_test(elsewhere, romans(elsewhere), is_open=False)
    sync()
    assert not work(household).one(romans(household)).is_test_open
    bens = [line for line in school(household)["tries"] if line.startswith("Ben")]
    assert bens == ["Ben at Romans for 4B legion lejun False True"]


def test_a_written_answer_beats_an_earlier_pass(household, elsewhere, on_both, sync):
    answer(household, work(household).all(["4B"])[0].id, "Ben", "legion", "")
    answer(elsewhere, work(elsewhere).all(["4B"])[0].id, "Ben", "legion", "legion")
    sync()
    bens = [line for line in school(household)["tries"] if line.startswith("Ben")]
    assert bens == ["Ben at Romans for 4B legion legion True True"]


def test_the_oddest_values_that_can_be_stored_arrive(household, elsewhere, file):
    name, word = "İ" * 40, "/".join(letter * 30 for letter in "abcdefgh")
    Groups(household).add("4A", ["Ann"])
    lists(household).add(name, list_of("cat"), this_week=True)
    answer(household, work(household).all()[0].id, "Ann", word, "x" * 200)
    household.clock.advance(-DAY)
    YearEnd(household).archive("4A")
    carry(household, elsewhere, file)
    assert school(elsewhere)["tries"] == school(household)["tries"]
    assert [info.name for info in lists(elsewhere).all()] == [name]


@pytest.mark.parametrize("is_corrected_here", [True, False])
def test_a_correction_reaches_the_list_its_work_and_its_marks(
    household, elsewhere, on_both, sync, is_corrected_here
):
    editor, other = (household, elsewhere) if is_corrected_here else (elsewhere, household)
    answer(other, work(other).all(["4A"])[0].id, "Ann", "recieve", "receive")
    lists(editor).change(WEEK, word_list=list_of("yacht", "receive", "island"))
    sync()
    assert [info.name for info in lists(other).all()] == ["Romans", WEEK]
    assert lists(other).own_list(WEEK) == lists(editor).own_list(WEEK)
    assert f"Ann at {WEEK} for 4A receive receive True True" in school(editor)["tries"]


def test_a_list_that_was_edited_on_both_keeps_both(household, elsewhere, on_both, sync):
    lists(household).change("Romans", word_list=list_of("legion", "villa"))
    lists(elsewhere).change("Romans", word_list=list_of("legion", "forum"))
    sync(agree=False)
    assert [info.name for info in lists(household).all()] == ["Romans", "Romans-2", WEEK]


def test_two_lists_for_one_day_come_to_one(household, elsewhere, sync):
    lists(household).add("cats", list_of("cat"), this_week=True)
    lists(elsewhere).add("dogs", list_of("dog"), this_week=True)
    sync()
    assert len(running(household)) == 1


def test_this_weeks_list_follows_and_so_does_having_none(household, elsewhere, sync):
    for name, word in [("week1", "island"), ("week2", "knight")]:
        lists(elsewhere).add(name, list_of(word), this_week=True)
        sync()
        assert lists(household).this_week() == name
    lists(household).set_this_week(None)
    sync()
    assert lists(elsewhere).this_week() is None


def test_practice_is_taken_over_on_both_when_its_list_is_set(household, elsewhere, alice, sync):
    lists(household).add("week", list_of("cat"))
    spell(household, alice, "week", "cat")
    sync()
    lists(elsewhere).set_this_week("week")
    sync()
    assert school(household)["tries"] == ["alice at week for everyone cat cat True False"]


def test_cancelled_work_stays_cancelled_and_keeps_its_tries(household, elsewhere, on_both, sync):
    (reds,) = work(household).set("Romans", ["Reds"])
    sync()
    spell(elsewhere, Players(elsewhere).named("Ann"), "Romans", "legion")
    work(household).cancel(reds.id)
    sync()
    assert "Reds" not in running(elsewhere)
    assert "Ann at Romans for Reds legion legion True False" in school(household)["tries"]


def test_a_removed_group_goes_only_where_it_was_removed(household, elsewhere, on_both, sync, file):
    before = school(elsewhere)
    YearEnd(household).remove("4A")
    sync(agree=False)
    assert (list(members(household)), running(household)) == (["4B", "Reds"], {"4B": "Romans"})
    assert school(elsewhere) == before
    carry(elsewhere, household, file, restore_deleted=True)
    assert school(household) == before


def test_an_import_says_that_a_group_was_removed_there(household, elsewhere, on_both, file):
    YearEnd(household).remove("4A")
    notes = carry(household, elsewhere, file).notes
    assert notes == ["Removed on the other computer, but still here, with their work: 4A."]


@pytest.mark.parametrize("player", [None, "cy"])
def test_a_removed_group_is_not_taken_for_a_new_one_of_its_name(household, elsewhere, file, player):
    Groups(household).add("Blue", ["ann", "bob"])
    carry(household, elsewhere, file)
    YearEnd(household).remove("Blue")
    Groups(household).add("Blue", ["cy"])
    carry(household, elsewhere, file, player=player)
    carry(elsewhere, household, file)
    assert members(household) == {"Blue": ["cy"]}
    if player is None:  # One player's export does not say what was removed.
        assert members(elsewhere) == {"Blue": ["ann", "bob"], "Blue (2)": ["cy"]}


def test_a_restored_group_is_not_taken_for_a_new_one_of_its_name(household, file):
    Groups(household).add("Blue", ["ann", "bob"])
    exported(household, file)
    YearEnd(household).remove("Blue")
    Groups(household).add("Blue", ["cy"])
    import_from(household, file, restore_deleted=True)
    assert members(household) == {"Blue": ["cy"], "Blue (2)": ["ann", "bob"]}


def test_work_set_elsewhere_does_not_run_for_an_archived_group(household, elsewhere, on_both, sync):
    YearEnd(household).archive("4A")
    work(elsewhere).set("Romans", ["4A"])
    sync()
    assert running(household) == running(elsewhere) == {"4B": "Romans"}


def test_an_import_of_pupils_says_to_print_their_cards(household, elsewhere, file):
    Groups(household).add("4A", ["Ann"])
    assert "print new ones here" in carry(household, elsewhere, file).lines[-1]
    assert carry(household, elsewhere, file).lines == []


class TestOnePupilsExport:
    def test_it_has_only_what_is_theirs(self, household, on_both, new_home, file):
        carry(household, home := new_home(), file, player="Sam Lee (4A)")
        text = file.read_text(encoding="utf-8")
        assert not [word for word in ("Ann", "Ben", "4B", "Reds", "omans") if f'{word}"' in text]
        assert (members(home), running(home)) == ({"4A": ["Sam Lee"]}, {"4A": WEEK})
        assert school(home)["tries"] == [f"Sam Lee at {WEEK} for 4A yacht yacht True True"]

    def test_it_has_nothing_of_an_open_test(self, household, on_both, new_home, file):
        set_test(household, work(household).all(["4A"])[0].id, is_open=True)
        carry(household, home := new_home(), file, player="Sam Lee (4A)")
        assert (school(home)["tries"], work(home).all()[0].has_test) == ([], False)

    def test_it_changes_nothing_for_the_rest_of_the_class(self, household, on_both, new_home, file):
        lists(household).set_this_week("Romans")
        carry(household, home := new_home(), file, player="Ann")
        before = running(household)
        lists(home).add("own", list_of("cat"), this_week=True)
        work(home).stop(["4A"])
        Groups(home).change("4A", name="Mine")
        lists(home).change(WEEK, ignores_accents=False)
        carry(home, household, file, player="Ann")
        assert running(household) == before
        assert lists(household).dictionary(WEEK).ignores_accents

    def test_its_list_for_everyone_ends_no_groups_list(self, household, on_both, new_home, file):
        carry(household, home := new_home(), file, player="Ann")
        before = running(household)
        household.clock.advance(DAY)
        lists(home).add("own", list_of("cat"), this_week=True)
        work(home).stop(["4A"])
        work(home).stop(["Reds"])
        carry(home, household, file, player="Ann")
        assert running(household) == before


def test_an_import_that_moves_things_on_is_undone_exactly(household, elsewhere, on_both, file):
    lists(elsewhere).change(WEEK, word_list=list_of("yacht", "receive", "island"))
    Groups(elsewhere).add("Blues", ["Ben", "Cy"])
    work(elsewhere).set("Romans", ["Blues"])
    spell(elsewhere, Players(elsewhere).named("Cy"), "Romans", "legion")
    YearEnd(elsewhere).archive("4B")
    Groups(elsewhere).change("4A", name="Oak")
    lists(elsewhere).change(WEEK, ignores_accents=False)
    before = all_rows(household)
    carry(elsewhere, household, file)
    assert school(household) == school(elsewhere)
    Undo(household).undo()
    assert all_rows(household) == before


def test_undoing_an_import_keeps_what_later_tries_need(household, elsewhere, on_both):
    spell(elsewhere, Players(elsewhere).named("Ben"), "Romans", "legion")
    Undo(elsewhere).undo()
    assert school(elsewhere)["tries"] == ["Ben at Romans for 4B legion legion True False"]
    assert (members(elsewhere), running(elsewhere)) == ({"4B": ["Ben"]}, {"4B": "Romans"})


@pytest.mark.parametrize(
    ("section", "changes", "reason"),
    [
        ("memberships", {"group": "0" * 32}, "a membership is of a group"),
        ("memberships", {"left_on": "2001-01-01"}, "ends before it begins"),
        ("assignments", {"group": "0" * 32}, "the group of an assignment"),
        ("assignments", {"digest": "0" * 64}, "the word list of an assignment"),
        ("assignments", {"digest": None}, "has no words"),
        ("spelling_tries", {"assignment": "0" * 32}, "an assignment that is not in it"),
        ("spelling_tries", {"typed": ""}, "not a pass in a test"),
        ("word_lists", {"titles": {"romans": "Greeks"}}, "a title differs"),
    ],
)
def test_a_damaged_school_is_refused(household, elsewhere, file, section, changes, reason):
    fill_with_a_school(household)
    document = exported(household, file)
    document[section][0] |= changes
    file.write_text(json.dumps(document))
    with pytest.raises(InputError, match=reason):
        import_from(elsewhere, file)
    assert Players(elsewhere).all() == []


def sit(home, work_id, pupil, typed):
    set_test(home, work_id, is_open=True)
    PupilsTest(home, Actor.guest(Players(home).named(pupil).id), work_id).answer(1, typed)


def do_something(home, random):
    group, name = random.choice(["4A", "4B", "Reds"]), random.choice([WEEK, "Romans"])
    pupil = random.choice(["Ann", "Ben"])
    deeds = [
        lambda: sit(home, random.choice(work(home).all()).id, pupil, random.choice(["", "yacht"])),
        lambda: Groups(home).change(group, join=[pupil]),
        lambda: Groups(home).change(group, leave=[pupil]),
        lambda: work(home).set(name, random.choice([[group], []])),
        lambda: work(home).stop([group]),
        lambda: work(home).cancel(random.choice(work(home).all()).id),
        lambda: spell(home, Players(home).named(pupil), name, "x", every_word=True),
        lambda: random.random() < 0.3 and YearEnd(home).archive(group),
        lambda: home.clock.advance(DAY),
    ]
    with suppress(WordstatsError):
        random.choice(deeds)()


@pytest.mark.parametrize("db_place", ["sqlite_file"], indirect=True)
@pytest.mark.parametrize("seed", range(int(os.environ.get("WORDSTATS_SYNC_STORIES", "3"))))
def test_two_computers_come_to_agree(household, elsewhere, on_both, file, sync, seed):
    random, homes = Random(seed), (household, elsewhere)
    for _ in range(40):
        do_something(random.choice(homes), random)
        if random.random() < 0.15:
            carry(*random.sample(homes, 2), file)
    sync()
