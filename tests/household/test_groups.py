from datetime import timedelta

import pytest
from sqlalchemy import func, select

from tests.support.school import two_classes
from tests.support.spelling import add_list, spell
from wordstats.common.errors import InputError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.assignments import Assignments
from wordstats.household.cards import Cards
from wordstats.household.chosen_work import WorkChooser
from wordstats.household.enrolment import Enrolment
from wordstats.household.groups import Groups
from wordstats.household.history import scope_for
from wordstats.household.reports import Reports
from wordstats.household.undo import Undo
from wordstats.household.word_lists import WordLists
from wordstats.household.year_end import Move, YearEnd
from wordstats.model.spelling import SpellingTry
from wordstats.rules.enrolment import Pupil
from wordstats.statistics.shown_words import ShownWords
from wordstats.statistics.spelling_sheets import SheetReader

DAY = 24 * 60 * 60


@pytest.fixture
def ids(household, alice):
    return two_classes(household)


@pytest.fixture
def groups(household, ids):
    return Groups(household)


@pytest.fixture
def year_end(household, ids):
    return YearEnd(household)


@pytest.fixture
def work(household, players, ids, clock):
    """4A is two days into one list, which Ann has tried, and has another planned."""
    add_list(household, "first", "cat dog")
    add_list(household, "second", "hen fox")
    Assignments(household, OWNER).plan(["first", "second"], ["4A"])
    spell(household, players.named("Ann"), "first", "kat")
    clock.advance(2 * DAY)
    return Assignments(household, OWNER)


def sizes(groups):
    return [(group.name, len(group.players), bool(group.archived)) for group in groups.all()]


def stages(work):
    return [(each.list, each.stage) for each in work.all()]


def lists_now(household, player_id):
    return WordLists(household, Actor.guest(player_id)).set_now()


def tries(household):
    with household.db.reading() as session:
        return session.scalar(select(func.count()).select_from(SpellingTry))


def test_a_shared_name_is_refused_with_the_forms_to_type(players, ids):
    with pytest.raises(InputError, match=r'Say which: "Sam Lee \(4A\)" or "Sam Lee \(4B\)"'):
        players.choose("sam lee")
    with pytest.raises(InputError, match="Say which"):
        players.choose("Sam Lee (4C)")
    for typed in ("sam lee (4b)", "Sam Lee(4B)", f"#{ids['Sam Lee (4B)']}"):
        assert players.choose(typed).id == ids["Sam Lee (4B)"]
    assert len(players.all()) == 7


def test_every_label_finds_its_own_player(players, groups, year_end):
    long = "W" * 40
    groups.add("A class (with brackets)", ["Sam Lee", long], are_new=True)
    groups.add("4A", [long], are_new=True)
    groups.change("4A", join=["Sam Lee (4B)"])
    year_end.archive("A class (with brackets)")
    players.add("Sam Lee (4B)")
    everyone = players.all(with_left=True)
    assert [players.named(player.label).id for player in everyone] == [p.id for p in everyone]


def test_only_a_group_makes_a_namesake(players, groups):
    for clash in (
        lambda: players.add("Sam Lee"),
        lambda: players.add("zelda", in_browser=True),
        lambda: players.edit("Ann", new_name="Zelda"),
        lambda: groups.add("4A", ["ann"], are_new=True),
    ):
        with pytest.raises(InputError, match="already"):
            clash()
    assert players.edit("Sam Lee (4A)", new_name="SAM LEE").label == "SAM LEE (4A)"


def test_adding_says_who_is_new_and_who_came_from_elsewhere(players, groups):
    assert groups.add("Reds", ["zelda", "Neo", "neo"]).account == [
        "Made the group Reds, with 2 players.",
        "Created a new player, Neo.",
        "From other groups: Zelda (4B).",
    ]
    assert players.named("Neo").settings.vocabulary == "child"
    assert groups.add("4a", ["Sam Lee"]).account == ["Nobody was added: they are in 4A already."]


def test_one_bad_name_changes_nothing(players, groups):
    before = groups.all(), players.all()
    for bad in ("Sam Lee", " "):
        with pytest.raises(InputError):
            groups.add("Reds", ["Neo", "Ann", bad])
    assert (groups.all(), players.all()) == before


def test_names_go_by_the_owners_language(players, groups):
    group = groups.add("Reds", ["Åsa", "Émile", "Zara"]).group
    assert group.players == ["Åsa", "Émile", "Zara"]
    players.adjust_settings("alice", {"dictionary": "swedish"})
    assert groups.one("Reds").players == ["Émile", "Zara", "Åsa"]


def test_archiving_ends_the_work_and_keeps_the_results(household, players, year_end, work, ids):
    assert year_end.archive("4A").account[1] == "Cancelled 1 planned list."
    assert stages(work) == [("first", "over")]
    assert (tries(household), lists_now(household, ids["Ann"])) == (1, [])
    assert [p.name for p in players.all(with_left=True) if p.has_left] == ["Abe", "Ann", "Sam Lee"]
    with pytest.raises(InputError, match="4A is archived"):
        Groups(household).change("4A", join=["Zelda"])


def test_an_ability_group_keeps_a_pupil_from_leaving(groups, year_end):
    groups.add("Reds", ["Ann"])
    assert year_end.archive("4A").account[-1] == "Ann has not left, being still in Reds."


def test_an_archived_class_still_tells_namesakes_apart(household, players, groups, year_end, ids):
    groups.add("Reds", ["Sam Lee (4A)", "Sam Lee (4B)", "Zelda"])
    account = year_end.move_up([Move("4A", "5A"), Move("4B")]).account
    assert account[-1] == "Sam Lee (was in 4B) and Zelda have not left, being still in Reds."
    assert players.named("Sam Lee (was in 4B)").id == ids["Sam Lee (4B)"]
    cards = Cards(household, OWNER).to_print(group_id=groups.one("Reds").id)
    assert [card.group for card in cards] == ["5A", "was in 4B", "Reds"]


def test_an_adult_outside_the_classes_is_no_pupil_until_given_a_card(household, players, alice):
    def pupils():
        cards = [card.name for card in Cards(household, OWNER).to_print()]
        assert len(list(Reports(household, OWNER).on_the_class())) == len(cards)
        return cards

    Groups(household).add("4A", ["Ann"])
    Enrolment(household, OWNER).add([Pupil("Late Joiner")])
    assert pupils() == ["Ann", "Late Joiner"]
    Cards(household, OWNER).to_print([alice.id])
    assert pupils() == ["alice", "Ann", "Late Joiner"]


def test_cancelling_later_work_revives_none_of_an_archived_groups(household, year_end, work):
    household.clock.advance(7 * DAY)
    work = Assignments(household, OWNER)
    year_end.archive("4A")
    work.cancel(work.all()[-1].id)
    assert stages(work) == [("first", "over")]


@pytest.mark.parametrize("days", [0, 3])
def test_an_archived_group_comes_back_with_its_pupils(groups, year_end, clock, days):
    before = groups.one("4A")
    year_end.archive("4A")
    clock.advance(days * DAY)
    groups.make("4A")
    assert groups.one("4A (2030)").players == ["Abe", "Ann", "Sam Lee (4A, left 2030)"]
    with pytest.raises(InputError, match="Another group is called 4A"):
        year_end.bring_back("4A")
    year_end.bring_back("4A", "Oak")
    assert groups.one("Oak").player_ids == before.player_ids


def test_classes_move_up_at_once_and_free_their_names(household, groups, year_end, work):
    groups.change("4B", name="5A")
    in_4a, in_5a = groups.one("4A").player_ids, groups.one("5A").player_ids
    with pytest.raises(InputError, match="5A still has 3 pupils"):
        year_end.move_up([Move("4A", "5A")])
    year_end.move_up([Move("4A", "5A"), Move("5A", "6A")])
    groups.add("4A", ["Newcomer"])
    assert (groups.one("5A").player_ids, groups.one("6A").player_ids) == (in_4a, in_5a)
    assert work.all(["4A"]) == []
    assert [each.list for each in work.all(["4A (2030)"])] == ["first"]


def test_a_pupils_class_comes_before_an_older_ability_group(players, groups, year_end):
    groups.add("Reds", ["Abe"])
    year_end.move_up([Move("4A", "5A")])
    assert players.all()[0].groups == ["5A", "Reds"]


def test_groups_mix_only_when_asked(groups, year_end):
    year_end.move_up([Move("4A", "4b")], may_mix=True)
    assert sizes(groups) == [("4B", 6, False), ("4A", 3, True)]


def test_a_removed_groups_work_is_nobodys(household, year_end, work, ids, alice, clock):
    year_end.remove("4A")
    assert (stages(work), tries(household)) == ([("first", "cancelled")], 1)
    for _ in range(2):
        assert not any(lists_now(household, one) for one in (alice.id, *ids.values()))
        clock.advance(timedelta(weeks=1).total_seconds())


def test_a_removed_groups_grid_has_only_its_own_pupils(household, players, year_end, work):
    work.set("first", ["4B"])
    spell(household, players.named("Zelda"), "first", "cat")
    for group in ("4A", "4B"):
        year_end.remove(group)
    scope = scope_for(household, actor=OWNER, everyone=True)
    reader = SheetReader(household.db, scope, ShownWords(household.db, household.library, "adult"))
    grids = (reader.sheet(WorkChooser(household, OWNER).with_id(each.id)) for each in work.all())
    assert [[pupil.name for pupil in grid.pupils] for grid in grids] == [["Ann"], ["Zelda"]]
    assert {reader.whom_for(each) for each in reader.practised()} == {"no longer set"}


@pytest.mark.parametrize(
    "end",
    [
        lambda year_end: year_end.remove("4A"),
        lambda year_end: year_end.archive("4A", "4B"),
        lambda year_end: year_end.move_up([Move("4A", "4B"), Move("4B", "5B")]),
    ],
    ids=["remove", "archive", "move up"],
)
def test_each_ending_can_be_undone(household, groups, year_end, work, ids, end):
    before = groups.all(), work.all()
    end(year_end)
    Undo(household).undo(Undo(household).all()[0].id)
    assert (groups.all(), work.all()) == before
    assert lists_now(household, ids["Ann"]) == ["first"]
