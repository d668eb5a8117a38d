"""Set work and its tries, as they are stored."""

from sqlalchemy import select

from tests.support.rows import all_rows
from wordstats import Players
from wordstats.household.actor import OWNER
from wordstats.model.assignment import Assignment, ReadBy
from wordstats.model.spelling import SpellingTry
from wordstats.play.spelling.dictation import TeachersTest
from wordstats.store.players import labels
from wordstats.store.word_lists import list_in


def filed(household):
    """Each assignment's list, standing and words, and the words that were tried under it."""
    with household.db.reading() as session:
        return sorted(_described(session, work) for work in session.scalars(select(Assignment)))


def _described(session, work):
    items = list_in(session, work.digest).items() if work.digest else ()
    tried = session.scalars(select(SpellingTry.word).filter_by(assignment_id=work.id))
    standing = "set" if work.is_set else "removed" if work.is_list_removed else "unset"
    words = " ".join(item.written for item in items)
    return work.list_name, standing, words, " ".join(sorted(set(tried)))


def set_test(household, work_id, *, is_open):
    test = TeachersTest(household, OWNER, work_id)
    if is_open:
        test.open(ReadBy.TEACHER)
    else:
        test.close()
    household.clock.advance(60)


def answer(household, work_id, name, word, typed):
    """In its test."""
    player_id, now = Players(household).named(name).id, household.clock.now()
    with household.db.writing() as session:
        work = session.get_one(Assignment, work_id)
        whose = {"player_id": player_id, "assignment_id": work_id, "list_name": work.list_name}
        written = {"word": word, "typed": typed, "is_right": word == typed, "is_test": True}
        session.add(SpellingTry(**whose, **written, made_at=now, local_date=now.date()))
    household.clock.advance(60)


def school(household):
    """All about groups, set work and tries, with no id or UUID, for comparing two computers."""
    rows = all_rows(household)
    with household.db.reading() as session:
        names = labels(session)
    groups = {None: "everyone"} | {row["id"]: row["name"] for row in rows["groups"]}
    works = {
        row["id"]: f"{row['title']} for {groups[row['group_id']]}" if row["is_set"] else "practice"
        for row in rows["assignments"]
    }

    def lines(table, name_of, *columns, only=lambda _: True):
        return sorted(
            " ".join([name_of(row), *(str(row[column]) for column in columns)])
            for row in filter(only, rows[table])
        )

    def stay(row):
        return f"{names[row['player_id']]} in {groups[row['group_id']]}"

    def tried(row):
        return f"{names[row['player_id']]} at {works[row['assignment_id']]}"

    def stands(row):
        return row["is_set"] and row["starts_on"] != row["ends_on"]

    work = "digest", "starts_on", "ends_on", "test_opened_at", "test_closed_at"
    return {
        "players": sorted(names.values()),
        "groups": lines("groups", lambda row: row["name"], "archived_on"),
        "memberships": lines("memberships", stay, "joined_on", "left_on"),
        "work": lines("assignments", lambda row: works[row["id"]], *work, only=stands),
        "tries": lines("spelling_tries", tried, "word", "typed", "is_right", "is_test"),
    }
