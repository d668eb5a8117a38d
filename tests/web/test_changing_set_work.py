"""Marks, practice and pupils' access, when lists, groups and set work change around them."""

import pytest

from tests.support.homes import carry
from tests.support.spelling import add_list, spell
from wordstats import Players
from wordstats.household.actor import OWNER
from wordstats.household.assignments import Assignments
from wordstats.household.groups import Groups
from wordstats.household.household import Household
from wordstats.household.reports import Reports
from wordstats.household.undo import Undo
from wordstats.household.word_lists import WordLists
from wordstats.household.year_end import Move, YearEnd
from wordstats.store.database import Database
from wordstats.store.players import player_named

DAY = 86_400
WORDS = "apple bread chair"


@pytest.fixture
def ann(household, guest):
    ann = guest("ann")
    Groups(household).add("4A", ["ann"])
    return ann


@pytest.fixture
def take(owner, ann):
    def take_the_test(answers, *, close=True):
        """A hyphen is a pass."""
        owner.post("/api/tests/1/open", json={"read_by": "teacher"}).raise_for_status()
        for number, typed in enumerate(answers.split(), 1):
            write(ann, number, typed.strip("-")).raise_for_status()
        if close:
            owner.post("/api/tests/1/close")

    return take_the_test


@pytest.fixture
def elsewhere(library, clock, tmp_path):
    home = Household(Database(tmp_path / "elsewhere.db"), library, clock)
    yield home
    home.close()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "export.json"


def write(pupil, number, typed):
    return pupil.post("/api/tests/1/answers", json={"number": number, "typed": typed})


def set_list(household, words, name="spellings", group="4A", language=None):
    add_list(household, name, words, language)
    Assignments(household, OWNER).set(name, [group])


def stages(household):
    return [(work.list, work.stage) for work in Assignments(household, OWNER).all()]


def report(household, name="ann"):
    return Reports(household, OWNER).on(name).lists


def marks(household):
    return [str(mark) for each in report(household) for mark in each.marks]


def marked_words(pupil):
    return " ".join(mark["word"] for mark in pupil.get("/api/tests/1/sheet").json()["marks"])


@pytest.mark.parametrize("days", [0, 3, 70])
@pytest.mark.parametrize("new", [f"{WORDS} dance eagle", "apple bread window", "apple bread"])
def test_a_test_with_answers_keeps_its_words(household, ann, take, clock, days, new):
    set_list(household, WORDS)
    take(WORDS)
    clock.advance(days * DAY)
    add_list(household, "spellings", new)
    assert (marks(household), marked_words(ann)) == (["3 of 3"], WORDS)
    assert stages(household) == [("spellings", "over"), ("spellings", "running")]


@pytest.mark.parametrize(
    ("language", "old", "new", "is_respelt"),
    [
        (None, "could", "would", False),
        (None, "couldn't", "wouldn't", False),
        (None, "Tuesday", "Thursday", False),
        (None, "recieve", "receive", True),
        (None, "wich", "which", True),
        ("fr", "lerche", "perche", True),
        (None, "colour", "colour/color", True),
        ("fr", "poison", "poisson", False),
        ("fr", "éleve", "élève", True),
    ],
)
def test_only_a_respelling_reaches_a_closed_test_and_it_costs_no_mark(
    household, ann, take, language, old, new, is_respelt
):
    set_list(household, f"{old} zoo", language=language)
    take(f"{old} zoo")
    add_list(household, "spellings", f"{new} zoo", language)
    assert marked_words(ann) == f"{new if is_respelt else old} zoo"
    assert marks(household) == ["2 of 2"]


def test_counting_accents_again_costs_past_work_no_mark(household, take, clock):
    set_list(household, "café", language="fr")
    WordLists(household, OWNER).change("spellings", ignores_accents=True)
    take("cafe")
    clock.advance(7 * DAY)
    set_list(household, WORDS, "next")
    WordLists(household, OWNER).change("spellings", ignores_accents=False)
    assert marks(household) == ["1 of 1"]


def test_undoing_an_edit_leaves_a_later_test_its_words(household, take):
    set_list(household, "apple bread")
    add_list(household, "spellings", WORDS)
    take(WORDS)
    Undo(household).undo()
    assert marks(household) == ["3 of 3"]


def test_undoing_a_correction_costs_a_later_test_no_mark(household, take):
    set_list(household, "apple recieve")
    add_list(household, "spellings", "apple receive")
    take("apple receive")
    Undo(household).undo()
    assert marks(household) == ["2 of 2"]


def test_words_added_on_another_computer_leave_a_test_alone(
    household, elsewhere, file, take, clock
):
    set_list(household, "apple bread")
    carry(household, elsewhere, file)
    clock.advance(DAY)
    take("apple bread")
    add_list(elsewhere, "spellings", WORDS)
    carry(elsewhere, household, file)
    carry(household, elsewhere, file)
    assert marks(household) == marks(elsewhere) == ["2 of 2"]
    assert stages(household) == stages(elsewhere)


def test_a_merge_keeps_the_written_answer(household, take, guest, owner, clock):
    twin = guest("anne")
    Groups(household).add("4A", ["anne"])
    set_list(household, WORDS)
    take("", close=False)
    write(twin, 1, "").raise_for_status()
    clock.advance(60)
    take(WORDS)
    Players(household).merge("anne", "ann")
    assert marks(household) == ["3 of 3"]


def test_another_list_on_the_same_day_leaves_a_test_to_its_pupils(
    household, elsewhere, file, ann, owner, take
):
    set_list(household, WORDS)
    take("", close=False)
    set_list(household, "zebra yacht", "next")
    assert len(ann.get("/api/this-week").json()["tests"]) == 1
    take(WORDS)
    assert marked_words(ann) == WORDS
    carry(household, elsewhere, file)
    assert stages(household) == stages(elsewhere) == [("spellings", "over"), ("next", "running")]


def test_a_reused_name_does_not_show_another_groups_words(household, ann, take, clock):
    Groups(household).add("4B", ["zelda"])
    set_list(household, WORDS)
    ann.post("/api/spelling", json={"words": "spellings"}).raise_for_status()
    with household.db.writing() as session:
        player = player_named(session, "ann")
        weights = player.settings.weights
        player.adjust_settings(player.settings.using("spellings", weights, weights))
    take(WORDS)
    clock.advance(7 * DAY)
    YearEnd(household).move_up([Move("4A", "5A")])
    set_list(household, "quokka narwhal", group="4B")
    assert ann.get("/api/lists/spellings").status_code == 404
    assert ann.get("/api/spelling/1").status_code == 404
    assert ann.post("/api/spelling", json={"words": "spellings"}).status_code == 404
    results = ann.get("/api/stats/spelling", params={"words": "spellings"}).json()["data"]
    assert [each["word"] for each in results] == WORDS.split()


def test_an_old_list_for_everyone_does_not_come_back(household, guest, clock):
    add_list(household, "old", "zebra yacht")
    Assignments(household, OWNER).set("old")
    clock.advance(7 * DAY)
    ann = guest("ann")
    Groups(household).add("4A", ["ann"])
    set_list(household, WORDS)
    clock.advance(250 * DAY)
    YearEnd(household).move_up([Move("4A", "5A")])
    assert [each.name for each in report(household)] == ["spellings"]
    assert ann.get("/api/this-week").json()["lists"] == []


@pytest.mark.parametrize(
    ("is_set", "new", "asked", "summaries"),
    [
        (False, "apple bread zebra", ["zebra"], ["2 of 2 secure"]),
        (True, "apple bread zebra", ["zebra"], ["2 of 3 secure"]),
        (False, "apple yacht zebra", ["yacht", "zebra"], ["1 of 1 secure", "2 of 2 secure"]),
        (False, "yacht zebra", ["yacht", "zebra"], ["3 of 3 secure"]),
    ],
)
def test_an_edit_keeps_the_practice_at_the_words_that_stay(
    household, guest, clock, is_set, new, asked, summaries
):
    bob = guest("bob")
    add_list(household, "home", WORDS)
    if is_set:
        Assignments(household, OWNER).set("home")
    spell(household, Players(household).named("bob"), "home", WORDS)
    clock.advance(8 * DAY)
    add_list(household, "home", new)
    session = bob.post("/api/spelling", json={"words": "home"}).json()
    assert [each["word"] for each in session["results"]] == asked
    assert [each.summary for each in report(household, "bob")] == summaries


def test_a_pupil_who_changed_class_is_not_in_the_old_ones_test(household, ann, owner, take, clock):
    set_list(household, WORDS)
    clock.advance(3 * DAY)
    Groups(household).change("4A", leave=["ann"])
    take("", close=False)
    assert ann.get("/api/this-week").json()["tests"] == []
    assert owner.get("/api/tests/1").json()["pupils"] == []
    assert write(ann, 1, "apple").status_code == 404
    assert ann.get("/api/stats/summary").status_code == 200


@pytest.mark.parametrize("tries", ["", "yacht"])
def test_removing_a_list_set_by_mistake_leaves_the_real_one(household, ann, clock, tries):
    set_list(household, WORDS)
    clock.advance(2 * DAY)
    set_list(household, "yacht zebra", "oops")
    spell(household, Players(household).named("ann"), "oops", tries)
    WordLists(household, OWNER).remove("oops")
    assert stages(household)[0] == ("spellings", "running")


def test_whoever_took_a_test_is_out_of_it_when_it_is_opened_again(household, ann, take, clock):
    set_list(household, WORDS)
    take("apple")
    clock.advance(DAY)
    take("", close=False)
    assert write(ann, 2, "bread").status_code == 409
    assert ann.get("/api/this-week").json()["tests"] == []
    assert ann.get("/api/stats/summary").status_code == 200


def test_practice_follows_a_first_days_edit_and_its_undoing(household, ann):
    set_list(household, WORDS)
    spell(household, Players(household).named("ann"), "spellings", WORDS)
    add_list(household, "spellings", "apple yacht zebra")
    assert [each.summary for each in report(household)] == ["1 of 3 secure", "3 of 3 secure"]
    Undo(household).undo()
    assert [each.summary for each in report(household)] == ["3 of 3 secure"]


def edit(owner, rows, **more):
    """What the page is told beforehand, and the reply to saving. `rows` are counted from 1."""
    corrections = {row: [{"text": word} for word in words.split()] for row, words in rows.items()}
    asked = {"name": "spellings", "corrections": corrections}
    effect = owner.post("/api/list-rows", json=asked).raise_for_status().json()["effect"]
    return effect, owner.patch("/api/lists/spellings", json=asked | more)


@pytest.fixture
def slip(household, ann, take, clock):
    """The list has "form" for "from", and ann wrote "from" in its test."""
    set_list(household, "apple form zoo")
    spell(household, Players(household).named("ann"), "spellings", "apple form zoo")
    clock.advance(DAY)
    take("apple from zoo")


def test_a_teacher_may_say_that_another_word_is_a_correction(household, owner, ann, slip):
    effect, _ = edit(owner, {2: "from"}, are_corrections=True)
    assert effect["needs_warning"]
    assert "new work from today" in effect["text"]
    assert "form to from" in effect["if_corrections"]
    assert (marks(household), marked_words(ann)) == (["3 of 3"], "apple from zoo")
    assert [each.summary for each in report(household)] == ["2 of 3 secure"]
    Undo(household).undo()
    assert (marks(household), marked_words(ann)) == (["2 of 3"], "apple form zoo")
    assert stages(household) == [("spellings", "running")]


def test_a_teachers_correction_reaches_another_computer(household, owner, slip, elsewhere, file):
    carry(household, elsewhere, file)
    edit(owner, {2: "from"}, are_corrections=True)
    carry(household, elsewhere, file)
    carry(elsewhere, household, file)
    assert marks(household) == marks(elsewhere) == ["3 of 3"]
    assert stages(household) == stages(elsewhere) == [("spellings", "running")]


def test_new_work_does_not_report_the_words_that_stay_as_untried(household, owner, slip):
    edit(owner, {2: "from"})
    assert marks(household) == ["2 of 3"]
    new = {key.value: [w.written for w in ws] for key, ws in report(household)[0].words.items()}
    assert new == {"secure": ["apple", "zoo"], "shaky": [], "untried": ["from"]}


@pytest.mark.parametrize(
    ("rows", "pairs"),
    [
        ({1: "maple", 2: "from"}, "apple to maple and form to from"),
        ({2: "", 3: "zoo from"}, "form to from"),
        ({2: "from farm"}, None),
        ({2: ""}, None),
        ({1: "", 2: "", 3: "zoo maple from"}, None),
    ],
)
def test_each_word_that_is_corrected_needs_one_replacement(household, owner, slip, rows, pairs):
    effect, saved = edit(owner, rows, are_corrections=True)
    if pairs:
        assert pairs in effect["if_corrections"]
        assert marks(household) == ["3 of 3"]
    else:
        assert (effect["if_corrections"], saved.status_code) == (None, 400)
    assert stages(household) == [("spellings", "running")]


def test_only_an_edit_that_affects_results_needs_a_warning(household, owner, take, clock):
    set_list(household, "apple recieve")
    assert not edit(owner, {3: "zoo"})[0]["needs_warning"]
    take("apple receive")
    assert not edit(owner, {2: "receive"})[0]["needs_warning"]
    clock.advance(7 * DAY)
    set_list(household, WORDS, "next")
    assert edit(owner, {1: "ample"})[0]["text"].startswith("Earlier weeks keep the old words")
