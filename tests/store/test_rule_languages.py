"""Rules that were stored with no language get the same ones from a migration and an import."""

# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

import json

import pytest

from tests.support.games import start
from tests.support.history import roll_back
from tests.support.list_boards import stored_list
from wordstats import Players
from wordstats.common.errors import InputError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.house_rules import make_rules, rules_by_language
from wordstats.household.transfer import export_to, import_from
from wordstats.household.word_lists import WordLists
from wordstats.store.database import Database

# For each player, what they have played with, and the languages that each rule is to get.
# A word with a + is allowed, and any other is blocked.
CASES = {
    "both": (
        ["english", "french"],
        {"dîner": "fr", "pet": "all", "café": "en fr", "+pâté": "en fr", "fuß": "de"},
    ),
    "english": (["english"], {"pet": "en", "+naïve": "en", "crêpe": "all", "ёлка": "ru"}),
    "french": (["french"], {"diner": "fr", "péché": "fr"}),
    "newcomer": ([], {"pet": "all", "dîner": "fr"}),
    "pupil": (["french", "week"], {"dîner": "fr", "maître": "en fr"}),
    "turkish": (["kelime"], {"kir": "tr", "çiğ": "tr", "millî": "all"}),
}
EVERYONES = {"pet": "all", "maître": "en fr tr"}


def make(household, actor, words, **whose):
    for word in words:
        make_rules(household, actor, [word.strip("+")], "+" in word, language="all", **whose)


def languages(household, actor, **whose):
    found = {}
    for ruling in rules_by_language(household, actor, **whose):
        for word in [*(f"+{word}" for word in ruling.allowed), *ruling.blocked]:
            found[word] = f"{found.get(word, '')} {ruling.language}".strip()
    return found


def check(household):
    for name, (_, expected) in CASES.items():
        assert languages(household, Actor.owner(Players(household).named(name).id)) == expected
    assert languages(household, OWNER, everyone=True) == EVERYONES


@pytest.fixture
def ruled(household):
    stored_list(household, "maître table", "week")
    stored_list(household, "kır kir çiğ", "kelime", "tr")
    for name, (dictionaries, words) in CASES.items():
        player = Players(household).add(name)
        Players(household).adjust_settings(name, {"dictionary": [*dictionaries, "english"][0]})
        for dictionary in map(WordLists(household, OWNER).dictionary, dictionaries):
            start(household, player, board="tabl/kire/aaaa/aaaa", dictionary=dictionary).quit()
        make(household, Actor.owner(player.id), words)
    make(household, OWNER, EVERYONES, everyone=True)
    return household


def rewritten(household, file, version):
    """Its export, with no language for any rule."""
    export_to(household, file)
    export = json.loads(file.read_text(encoding="utf-8")) | {"version": version}
    for rule in export["house_rules"]:
        del rule["language"]
    file.write_text(json.dumps(export), encoding="utf-8")
    return file


def test_the_migration_and_an_export_after_it(ruled, db_place, elsewhere, file):
    roll_back(ruled.db, "0008")
    Database(db_place).close()
    check(ruled)
    export_to(ruled, file)
    import_from(elsewhere, file)
    check(elsewhere)


def test_an_earlier_export(ruled, elsewhere, file):
    import_from(elsewhere, rewritten(ruled, file, 3))
    check(elsewhere)
    assert not import_from(elsewhere, file).added
    assert not import_from(ruled, file).added


def test_a_rule_of_version_4_must_say_its_language(household, elsewhere, file):
    make(household, OWNER, ["pet"], everyone=True)
    with pytest.raises(InputError, match="house_rules, record 1: language"):
        import_from(elsewhere, rewritten(household, file, 4))


def test_syncing_keeps_languages_apart(household, elsewhere, file):
    make_rules(household, OWNER, ["pain"], False, everyone=True, language="all")
    make_rules(household, OWNER, ["pain"], True, everyone=True, language="fr")
    make_rules(household, OWNER, ["pet"], False, everyone=True, language="fr")
    make_rules(elsewhere, OWNER, ["pet"], True, everyone=True, language="en")
    export_to(household, file)
    assert import_from(elsewhere, file).notes == []
    expected = {"+pet": "en", "pet": "fr", "+pain": "fr", "pain": "all"}
    assert languages(elsewhere, OWNER, everyone=True) == expected
