"""A made-up school year that ends today."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from benchmarks.made_up_games import Turn, write_export
from benchmarks.measuring import python
from wordstats import Household, Player, Players
from wordstats.common.batches import batches
from wordstats.household.actor import OWNER
from wordstats.household.groups import add_to_group
from wordstats.household.word_lists import WordLists
from wordstats.lexicon import english
from wordstats.lexicon.parsed_list import list_of
from wordstats.lexicon.reading.account import Entry
from wordstats.model.assignment import Assignment, ReadBy
from wordstats.model.spelling import SpellingTry
from wordstats.rules.settings import CHILD
from wordstats.store.assignments import assign
from wordstats.store.word_lists import list_named

TEACHER = "teacher"
CLASS_SIZE = 30
WEEKS = 36
WORDS_A_LIST = 15
# For each class. A word has a test, and one or two tries in practice.
GAMES = 2_000
TRIES = 40_000


def pupil_name(number: int) -> str:
    return f"pupil {number + 1}"


def class_name(number: int) -> str:
    return f"class {number + 1}"


def list_name(week: int) -> str:
    return f"week {week + 1}"


def build_year(db: Path, classes: int) -> None:
    today = datetime.now().astimezone().date()
    first_day = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    names = [pupil_name(number) for number in range(classes * CLASS_SIZE)]
    export = db.with_suffix(".games.json")
    write_export(export, names, _turns(classes, first_day, today))
    python("-m", "wordstats", "import", str(export), "--db", str(db))
    export.unlink()
    random = Random(classes)
    with Household.open(db) as household:
        Players(household).name_the_owner(TEACHER)
        Players(household).choose(TEACHER)
        lists = _add_lists(household, random)
        with household.db.writing(is_long=True) as session:
            by_name = {player.name: player for player in session.scalars(select(Player))}
            for number, pupils in enumerate(batches(map(by_name.__getitem__, names), CLASS_SIZE)):
                for pupil in pupils:
                    pupil.adjust_settings(pupil.settings.changed(vocabulary=CHILD))
                ids = [pupil.id for pupil in pupils]
                group = add_to_group(session, class_name(number), ids, first_day)
                for week, words in enumerate(lists):
                    monday = first_day + timedelta(weeks=week)
                    named = list_named(session, list_name(week))
                    work = assign(session, named, group, monday, monday)
                    _do_work(session, work, words, ids, today, random)


def _turns(classes: int, first_day: date, today: date) -> Iterator[Turn]:
    """Half of them are on the board that a classmate just had."""
    count, start = classes * GAMES, _at_nine(first_day)
    for number in range(count):
        when = start + (today - first_day) * number / count
        yield Turn(number % (classes * CLASS_SIZE), when, number % 2 == 1)


def _add_lists(household: Household, random: Random) -> list[list[str]]:
    easy = [each.word for each in english.entries() if each.is_for_children and len(each.word) > 4]
    lists = list(batches(random.sample(easy, WEEKS * WORDS_A_LIST), WORDS_A_LIST))
    for week, words in enumerate(lists):
        rows = [Entry(word, "") for word in words]
        WordLists(household, OWNER).add(list_name(week), list_of(rows, None))
    return lists


def _do_work(
    session: Session,
    work: Assignment,
    words: Sequence[str],
    pupils: Sequence[int],
    today: date,
    random: Random,
) -> None:
    days = [min(work.starts_on + timedelta(days=day), today) for day in (0, 2, 4)]
    work.test_read_by = ReadBy.TEACHER
    work.test_opened_at = work.test_closed_at = _at_nine(days[-1])
    pairs = list(product(pupils, words))
    again = random.sample(pairs, -(-TRIES // WEEKS) - 2 * len(pairs))
    rows: list[dict[str, Any]] = []
    for day, some, is_test in zip(days, (pairs, again, pairs), (False, False, True), strict=True):
        for pupil, word in some:
            slip = random.randrange(4 * len(word))  # A quarter of them lose a letter.
            typed = word[:slip] + word[slip + 1 :]
            rows.append(
                {
                    "player_id": pupil,
                    "assignment_id": work.id,
                    "list_name": work.list_name,
                    "is_test": is_test,
                    "word": word,
                    "typed": typed,
                    "is_right": typed == word,
                    "made_at": _at_nine(day),
                    "local_date": day,
                }
            )
    session.execute(insert(SpellingTry), rows)


def _at_nine(day: date) -> datetime:
    return datetime.combine(day, time(9), UTC)
