from tests.support.homes import carry, list_of
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists


def test_the_mark_travels_with_a_new_list_but_overrules_no_choice(household, elsewhere, file):
    here, there = WordLists(household, OWNER), WordLists(elsewhere, OWNER)
    there.add("week1", list_of("island"), this_week=True)
    carry(elsewhere, household, file)
    assert here.this_week() == "week1"
    there.add("week2", list_of("knight"), this_week=True)
    carry(elsewhere, household, file)
    assert here.this_week() == "week1"
    here.set_this_week(None)
    carry(elsewhere, household, file)
    assert here.this_week() is None
