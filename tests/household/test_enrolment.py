"""Adding a register: who is new, who joins a class, and who has to be asked about."""

import pytest

from wordstats.common.errors import InputError
from wordstats.household.actor import OWNER
from wordstats.household.enrolment import Enrolment, pupils_in
from wordstats.household.groups import Groups
from wordstats.household.undo import Undo
from wordstats.household.year_end import YearEnd
from wordstats.lexicon.reading.account import Entry
from wordstats.rules.enrolment import MAX_NAMES, Namesakes, Pupil

SAM_4A, SAM_4B, ADA = Pupil("Sam Lee", "4A"), Pupil("Sam Lee", "4B"), Pupil("Ada Quill", "4A")


@pytest.fixture
def enrolment(household):
    return Enrolment(household, OWNER)


@pytest.fixture
def classes(household):
    return lambda: {g.name: g.player_ids for g in Groups(household).all() if not g.archived}


def ids(enrolled):
    return [player.id for player in enrolled.added]


def test_a_class_column_makes_groups_and_adding_again_adds_only_the_joiner(enrolment, classes):
    first = enrolment.add([SAM_4A, SAM_4B, ADA])
    sam, namesake, ada = ids(first)
    assert "a different child in each" in " ".join(first.account)
    [ben] = ids(enrolment.add([Pupil("SAM LEE", "4b"), Pupil("Ben Roe", " 4b"), SAM_4A, ADA]))
    assert classes() == {"4A": [ada, sam], "4B": [ben, namesake]}


def test_other_groups_take_the_right_namesake_whether_new_or_not(enrolment, classes):
    sam, namesake = ids(enrolment.add([SAM_4A, SAM_4B]))
    register = [Entry("Sam Lee", "4A; Red"), Entry("sam lee", "4b;Blue"), Entry("Ada", "4A; red")]
    assert enrolment.preview(pupils_in(register, None)).new_groups == ["Red", "Blue"]
    [ada] = ids(enrolment.add(pupils_in(register, None)))
    assert classes() == {"4A": [ada, sam], "4B": [namesake], "Red": [ada, sam], "Blue": [namesake]}


def test_a_register_moves_a_pupil_between_the_other_groups_that_it_names(enrolment, classes):
    ann, bo = ids(
        enrolment.add([Pupil("Ann", "4A", ("Red", "Choir")), Pupil("Bo", "4A", ("Red",))])
    )
    moved = enrolment.add([Pupil("Ann", "4A", ("Blue",)), Pupil("Bo", "4A", ("Red",))])
    assert "Their groups change to these: Ann (4A, Choir, Blue)." in moved.account
    assert classes() == {"4A": [ann, bo], "Blue": [ann], "Choir": [ann], "Red": [bo]}


def test_a_small_class_comes_before_a_larger_ability_group_in_a_label(enrolment, household):
    reds = [Pupil(name, "4B", ("Red",)) for name in ("Ann", "Bo")]
    enrolment.add([Pupil("Sam", "4A", ("Red",)), Pupil("Sam", "4B"), *reds])
    assert Groups(household).all()[0].players == ["Sam (4A)"]


def test_a_register_with_no_classes_makes_no_group_and_names_none(enrolment, classes):
    assert enrolment.add([Pupil("Ann"), Pupil("Bob")]).account == [
        "Added 2 players, with a child's words: Ann and Bob."
    ]
    assert classes() == {}


def test_a_pupil_in_no_class_joins_theirs(enrolment, classes):
    [sam] = ids(enrolment.add([Pupil("Sam Lee")]))
    assert ids(enrolment.add([SAM_4A])) == []
    assert classes() == {"4A": [sam]}


@pytest.mark.parametrize(
    ("answer", "in_4a", "in_4b"),
    [(Namesakes.DIFFERENT, [1], [2]), (Namesakes.SAME, [1], [1]), (Namesakes.MOVED, [], [1])],
)
def test_a_name_in_another_class_is_asked_about(enrolment, classes, answer, in_4a, in_4b):
    enrolment.add([SAM_4A])
    with pytest.raises(InputError, match=r"Sam Lee \(4A\)\. Are these the same"):
        enrolment.add([SAM_4B, Pupil("Ben Roe", "4B")])
    assert classes() == {"4A": [1]}
    enrolment.add([SAM_4B], namesakes=answer)
    assert classes() == {"4A": in_4a, "4B": in_4b}
    assert enrolment.preview([SAM_4B]).question is None


def test_each_name_has_an_answer_of_its_own(enrolment, classes):
    sam, ada = ids(enrolment.add([SAM_4A, ADA]))
    register, answers = [SAM_4B, Pupil("Ada Quill", "4B")], {"Sam Lee": Namesakes.DIFFERENT}
    with pytest.raises(InputError, match=r"class: Ada Quill \(4A\)\. Are"):
        enrolment.add(register, namesakes=answers)
    [new] = ids(enrolment.add(register, namesakes=answers | {"Ada Quill": Namesakes.MOVED}))
    assert classes() == {"4A": [sam], "4B": [ada, new]}


def test_a_pupil_whose_class_was_archived_is_asked_about(household, enrolment, classes, clock):
    [sam] = ids(enrolment.add([SAM_4A]))
    clock.advance(24 * 3600)
    YearEnd(household).archive("4A")
    assert all(enrolment.preview([pupil]).question for pupil in (SAM_4A, Pupil("Sam Lee")))
    enrolment.add([Pupil("Sam Lee", "5A")], namesakes=Namesakes.MOVED)
    assert classes() == {"5A": [sam]}


@pytest.mark.parametrize(
    ("here", "register"),
    [([SAM_4A, SAM_4B], [Pupil("Sam Lee", "5A")]), ([Pupil("Sam Lee")], [SAM_4A, SAM_4B])],
)
def test_which_of_two_namesakes_is_never_guessed(enrolment, here, register):
    enrolment.add(here)
    assert enrolment.preview(register).question
    with pytest.raises(InputError, match="not clear who is who"):
        enrolment.add(register, namesakes=Namesakes.MOVED)


@pytest.mark.parametrize(
    ("pupils", "why"),
    [
        ([ADA, SAM_4A, SAM_4A], "twice"),
        ([SAM_4A, Pupil("Sam Lee")], "twice"),
        ([ADA, Pupil("Ben", "x" * 41)], "will not do"),
        ([Pupil(f"P{number}") for number in range(MAX_NAMES + 1)], "at a time"),
        ([], "no names"),
    ],
)
def test_a_problem_adds_nobody(enrolment, players, pupils, why):
    with pytest.raises(InputError, match=why):
        enrolment.add(pupils)
    assert players.all() == []


def test_a_name_in_recently_deleted_is_pointed_out(enrolment, players):
    sam, *_ = ids(enrolment.add([SAM_4A, SAM_4B, ADA]))
    players.remove(sam)
    [note, *_] = [note for note in enrolment.preview([SAM_4A, SAM_4B]).notes if "deleted" in note]
    assert note.startswith("In Recently deleted: Sam Lee.")


def test_a_whole_school_is_added_at_once(enrolment, classes):
    school = [Pupil(f"Pupil {number}", f"Class {number % 40}") for number in range(1_000)]
    assert len("".join(enrolment.add(school).account)) < 2_000
    assert [len(members) for members in classes().values()] == [25] * 40
    assert enrolment.preview(school).new == []


def register(names, group=""):
    return [Pupil(name, group) for name in names.split(", ")]


def test_with_no_classes_a_joiner_goes_in_the_class_that_the_others_share(enrolment, classes):
    sam, namesake, ada = ids(enrolment.add([SAM_4A, SAM_4B, ADA._replace(other_groups=("Red",))]))
    again = register("Sam Lee, Ada Quill, Cy Moss")
    assert "the new names go in 4A" in " ".join(enrolment.preview(again).warnings)
    [cy] = ids(enrolment.add(again))
    assert classes() == {"4A": [ada, cy, sam], "4B": [namesake], "Red": [ada]}


@pytest.mark.parametrize(
    "names",
    ["Zed", "Ann, Eve, Zed", "Ann, Bob, Zed", "Cy Lee, Di Lee, Zed, Yan"],
    ids=["nobody here", "two classes", "two groups in common", "a few namesakes"],
)
def test_a_class_that_is_not_clear_is_not_guessed_and_that_is_said(enrolment, names):
    reds = [Pupil(name, "4A", ("Red",)) for name in ("Ann", "Bob")]
    enrolment.add([*reds, *register("Cy Lee, Di Lee", "4A"), Pupil("Eve", "4B")])
    enrolled = enrolment.add(register(names))
    assert {pupil.group for pupil in enrolled.roll.new} == {""}
    assert "in no group: Zed" in " ".join(enrolled.account)


@pytest.mark.parametrize(("first", "second"), [("3A", ""), ("", "3B")])
def test_first_names_on_a_register_of_new_names_are_asked_about(enrolment, first, second):
    enrolment.add(register("Ava, Noah, Mia, Sam", first))
    assert enrolment.preview(register("Ava, Leo, Zara, Sam", second)).unanswered == ["Ava", "Sam"]
    assert not enrolment.preview(register("Ava, Noah, Mia, Sam, Leo, Zara", second)).unanswered


def test_two_classes_with_one_title_do_not_share_a_child(enrolment):
    enrolment.add(register("Ava, Noah, Mia", "Year 3"))
    [problem] = enrolment.preview(register("Ava, Tom, Eva", "Year 3")).problems
    assert "give it a name of its own" in problem


def test_only_an_absent_classmate_is_a_look_alike(enrolment):
    enrolment.add([*register("Jon Reed, Ana Diaz", "4A"), Pupil("Tom Hale", "4B")])
    roll = enrolment.preview(register("John Reed, Ana Diaz, Anna Diaz, Tom Hales", "4A"))
    [warning] = roll.warnings
    assert warning.startswith("John Reed may be Jon Reed (4A)")


def test_repeats_are_one_child_only_on_request_and_only_within_a_class(enrolment, classes):
    rows = [SAM_4A, SAM_4B, Pupil("SAM LEE", "4a", ("Red",))]
    enrolled = enrolment.add(rows, merge_repeats=True)
    sam, namesake = ids(enrolled)
    assert classes() == {"4A": [sam], "4B": [namesake], "Red": [sam]}
    assert "taken as one child each: Sam Lee." in " ".join(enrolled.account)


def test_undoing_a_removal_points_out_no_namesake_in_another_class(household, enrolment, players):
    sam, _ = ids(enrolment.add([SAM_4A, SAM_4B]))
    players.remove(sam)
    assert Undo(household).undo().notes == []
