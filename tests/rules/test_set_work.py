from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordstats.rules.alphabet import PLAIN
from wordstats.rules.set_work import EVERYONE, Attendance, ListEdit, Period, PlannedWork, Timetable

RED, BLUE = 1, 2


def day(number):
    return date(2030, 1, 7) + timedelta(number)


def days(start, end=None):
    return Period(day(start), date.max if end is None else day(end))


def timetable(*work):
    return Timetable(
        PlannedWork(number, group, day(start), day(end[0]) if end else None)
        for number, (group, start, *end) in enumerate(work)
    )


def test_work_lasts_until_the_next_for_the_same_group_or_until_it_is_stopped():
    planned = timetable((RED, 0), (BLUE, 3), (RED, 7, 10), (RED, 14))
    assert [planned.running(RED, day(n)) for n in (-1, 0, 6, 7, 10, 14)] == [None, 0, 0, 2, None, 3]


def test_cancelled_work_ends_nothing():
    assert timetable((RED, 0), (RED, 7, 7)).running(RED, day(8)) == 0


def test_a_late_joiner_has_that_weeks_work_and_none_before():
    planned = timetable((RED, 0), (RED, 7), (RED, 14), (EVERYONE, -7, 0))
    assert planned.of(Attendance(days(9), {RED: [days(9)]})) == {2: [days(14)], 1: [days(9, 14)]}


def test_work_for_everyone_is_for_those_whose_groups_have_none():
    planned = timetable((EVERYONE, 0), (RED, 7, 14))
    assert planned.of(Attendance(Period(), {RED: [Period()]}))[0] == [days(0, 7)]
    assert planned.of(Attendance(Period(), {BLUE: [Period()]})) == {0: [days(0)]}


def test_later_work_for_everyone_ends_a_groups_for_good():
    planned = timetable((EVERYONE, 7, 14), (RED, 0), (EVERYONE, 3, 3))
    assert planned.of_group(RED) == {0: [days(7, 14)], 1: [days(0, 7)]}


@pytest.mark.parametrize("order", [(RED, EVERYONE), (EVERYONE, RED)])
@pytest.mark.parametrize("weekday", [0, 1, 6])
def test_within_a_week_a_groups_work_wins(order, weekday):
    planned = timetable(*((whose, 0 if whose else weekday) for whose in order), (EVERYONE, 7))
    assert planned.of_group(RED) == {2: [days(7)], order.index(RED): [days(0, 7)]}


_periods = st.builds(days, st.integers(0, 12), st.integers(0, 12))


@given(_periods, st.lists(_periods.filter(lambda period: not period.is_empty), max_size=4))
def test_a_period_without_others_has_just_the_days_that_none_of_them_has(period, others):
    left = period.without(others)
    for each in map(day, range(13)):
        is_wanted = period.has(each) and not any(other.has(each) for other in others)
        assert sum(part.has(each) for part in left) == is_wanted


@pytest.mark.parametrize(
    ("new", "respelt", "is_a_correction"),
    [
        ("receive light fight sight", {"recieve": "receive"}, True),
        ("recieve light/lite fight sight", {"light": "light/lite"}, True),
        ("recieve night fight sight", {}, True),
        ("recieve light fight sight piece field", {}, True),
        ("recieve light fight", {}, True),
        ("deceive night might right", {}, False),
        ("cat dog", {}, False),
    ],
)
def test_an_edit_is_a_correction_unless_it_brings_a_new_weeks_words(new, respelt, is_a_correction):
    old = ["recieve", "light", "fight", "sight"]
    edit = ListEdit.between(old, new.split(), PLAIN, lambda word: word != "recieve")
    assert (edit.respelt, edit.is_a_correction) == (respelt, is_a_correction)
