"""What players stored with any release opens whole. Add a folder for a new format; change none."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.support.games import every_view
from tests.support.history import NAMES
from tests.support.shared import ROOT
from wordstats import Players, WordGame
from wordstats.household.actor import OWNER, Actor
from wordstats.household.house_rules import rules_of
from wordstats.household.transfer import import_from
from wordstats.household.upkeep import tallies_are_right
from wordstats.rules.share_code import decode
from wordstats.statistics.review.display import to_json
from wordstats.store.database import Database

pytestmark = pytest.mark.parametrize(
    "release", sorted((ROOT / "tests" / "fixtures").iterdir()), ids=lambda path: path.name
)


def holds(now, then):
    """Later releases may add keys, but not change or drop any."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def check_whole(household, release):
    statistics = json.loads((release / "statistics.json").read_text(encoding="utf-8"))
    assert holds(every_view(household, *NAMES), statistics)
    assert tallies_are_right(household)
    for file in release.glob("games.json"):
        for game_id, facts in json.loads(file.read_text(encoding="utf-8")).items():
            assert holds(to_json(WordGame(household, OWNER, int(game_id)).review()), facts)
    alice, zoe = Players(household).all()
    assert (alice.email, zoe.settings.dictionary, zoe.settings.minutes) == (
        "alice@example.org",
        "clase",
        1,
    )
    assert (
        rules_of(household, Actor.owner(alice.id)).blocked,
        rules_of(household, OWNER, everyone=True).allowed,
    ) == (
        ["pet"],
        ["pers"],
    )
    assert WordGame(household, OWNER, 7).dictionary.look_up("año").definitions == ["year"]
    unfinished = WordGame.latest_unfinished(household, alice.id)
    assert unfinished.start().words == ("real",)
    assert unfinished.submit("pers").accepted


@pytest.mark.parametrize("db_place", ["sqlite_file"], indirect=True)
def test_its_database_opens(household, release, tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as db:
        db.executescript((release / "database.sql").read_text(encoding="utf-8"))
    with replace(household, db=Database(path)) as opened:
        check_whole(opened, release)


def test_its_export_imports(household, release):
    import_from(household, release / "export.json")
    check_whole(household, release)


def test_its_codes_give_their_boards(release):
    for code, expected in json.loads((release / "codes.json").read_text(encoding="utf-8")).items():
        found = decode(code)
        rules = [found.minutes, found.min_length, found.board_type, found.scoring, found.clock]
        rules.append(found.dictionary)
        assert [str(found.grid), *rules][: len(expected)] == expected
