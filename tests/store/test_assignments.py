"""Set work follows its list, and a pupil's tries follow the work."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from wordstats.common.errors import InputError, NotFoundError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.groups import add_to_group
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.model.assignment import Assignment
from wordstats.model.spelling import SpellingTry
from wordstats.play.spelling.handle import SpellingHandle
from wordstats.play.spelling.request import SpellingRequest
from wordstats.rules.alphabet import PLAIN
from wordstats.store.assignments import SetWork, assign
from wordstats.store.word_lists import list_named, stored_list

DAY = 24 * 60 * 60


class School:
    def __init__(self, household):
        self.household, self.lists = household, WordLists(household, OWNER)

    @property
    def today(self):
        return self.household.clock.now().date()

    def write(self, name, words):
        items = [Item(word, True, "", "") for word in sorted(words.split())]
        self.lists.add(name, WordList.of(items, PLAIN), replace=True)

    def set(self, name, group, *pupils, days_ahead=0):
        with self.household.db.writing() as session:
            found = add_to_group(session, group, [pupil.id for pupil in pupils], self.today)
            starts_on = self.today + timedelta(days_ahead)
            assign(session, list_named(session, name), found, starts_on, self.today)

    def as_seen_by(self, pupil):
        return WordLists(self.household, Actor.guest(pupil.id))

    def spell(self, pupil, name, typed):
        actor = Actor.guest(pupil.id)
        request = SpellingRequest.for_list(self.household, actor, name)
        spelling = SpellingHandle.open(self.household, actor, request)
        spelling.answer(typed, spelling.snapshot.tries)

    def record(self):
        """For each piece of set work: its title, its words and the tries that count for it."""
        with self.household.db.reading() as session:
            timetable, found = SetWork(session, self.today), []
            for work in session.scalars(select(Assignment).filter_by(is_set=True).order_by("id")):
                items = stored_list(self.household.db, session, work.digest).items()
                tries = select(SpellingTry.word, SpellingTry.is_right)
                tried = session.execute(tries.where(timetable.practice_at(work))).all()
                found.append((work.title, " ".join(item.word for item in items), tried))
            return found


@pytest.fixture
def school(household):
    school = School(household)
    school.write("Week 1", "recieve scene thief")
    school.write("w/c 14 Jan", "island knight")
    return school


def test_a_planned_week_starts_by_itself_and_is_hidden_until_then(school, clock, alice, bob):
    school.set("week 1", "Red", alice)
    school.set("w/c 14 Jan", "Red", days_ahead=7)
    hers = school.as_seen_by(alice)
    assert hers.set_now() == [info.name for info in hers.all()] == ["Week 1"]
    with pytest.raises(NotFoundError, match="not one of your lists now"):
        hers.dictionary("w/c 14 Jan")
    clock.advance(7 * DAY)
    assert hers.set_now() == ["w/c 14 Jan"]
    assert len(hers.all()) == 2
    assert school.as_seen_by(bob).all() == []


def test_new_words_under_an_old_name_are_new_work(school, clock, alice):
    school.set("week 1", "Red", alice)
    school.spell(alice, "week 1", "recieve")
    clock.advance(7 * DAY)
    school.write("week 1", "cat dog")
    school.spell(alice, "week 1", "kat")
    assert school.record() == [
        ("Week 1", "recieve scene thief", [("recieve", True)]),
        ("Week 1", "cat dog", [("cat", False)]),
    ]


def test_a_pupil_who_wrote_what_the_teacher_meant_is_marked_right(school, alice):
    school.set("week 1", "Red", alice)
    school.spell(alice, "week 1", "receive")
    school.write("week 1", "receive scene thief")
    assert school.record() == [("Week 1", "receive scene thief", [("receive", True)])]


def test_work_outlasts_its_list_and_has_nothing_to_do_with_the_next_of_its_name(school, alice):
    school.set("week 1", "Red", alice)
    school.set("week 1", "Blue", days_ahead=7)
    school.spell(alice, "week 1", "recieve")
    school.lists.remove("week 1")
    school.write("week 1", "cat")
    school.lists.change("week 1", new_name="Pets")
    assert school.record() == [("Week 1", "recieve scene thief", [("recieve", True)])]
    assert school.as_seen_by(alice).set_now() == []


def test_practice_counts_for_a_list_that_is_set_later_and_by_two_groups(school, alice):
    school.spell(alice, "week 1", "recieve")
    school.set("week 1", "4A", alice)
    school.set("week 1", "Red", alice)
    assert [tried for _, _, tried in school.record()] == [[("recieve", True)]] * 2
    assert school.as_seen_by(alice).set_now() == ["Week 1"]


def test_clearing_a_list_set_today_does_not_bring_back_last_weeks(school, clock):
    school.lists.set_this_week("week 1")
    clock.advance(7 * DAY)
    school.lists.set_this_week("w/c 14 Jan")
    school.lists.set_this_week(None)
    assert school.lists.this_week() is None
    assert [title for title, _, _ in school.record()] == ["Week 1"]


def test_a_term_is_added_whole_or_not_at_all(school):
    words = school.lists.own_list("week 1")
    with pytest.raises(InputError, match="already a list called w/c 14 Jan"):
        school.lists.add_all([("week 3", words), ("W/C 14 JAN", words)])
    assert [info.name for info in school.lists.all()] == ["w/c 14 Jan", "Week 1"]


def test_a_list_removed_on_its_first_day_was_still_set_for_the_whole_group(school, alice, bob):
    school.set("week 1", "Red", alice, bob)
    school.spell(alice, "week 1", "recieve")
    school.lists.remove("week 1")
    with school.household.db.reading() as session:
        assert [w.title for w in SetWork(session, school.today).so_far_for(bob.id)] == ["Week 1"]
    assert school.as_seen_by(bob).set_now() == []
