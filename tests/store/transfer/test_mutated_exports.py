"""An export with random faults is either refused, or leaves everything working."""

import json
import os
from contextlib import suppress
from copy import deepcopy
from datetime import date
from random import Random

import pytest

from tests.support.games import BOARD, play_dealt, start
from tests.support.history import (
    fill,
    fill_with_a_school,
    fill_with_rivals_and_terms,
    fill_with_spelling,
)
from tests.support.homes import carry, exported, hangman
from wordstats import Page, Players, WordGame, scope_for
from wordstats.common.errors import InputError, MoveError
from wordstats.drawing.sections import drawn
from wordstats.household.actor import OWNER
from wordstats.household.corrections import move_game
from wordstats.household.transfer import export_to, import_from
from wordstats.household.upkeep import back_up, tallies_are_right
from wordstats.model.oxo import Occupant
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.counting import Exclusion
from wordstats.rules.skills import Skill
from wordstats.rules.terms import Mode, State
from wordstats.statistics.review import display
from wordstats.statistics.review.json_view import to_json
from wordstats.statistics.views.registry import VIEWS, view_named

ROUNDS = int(os.environ.get("WORDSTATS_MUTATION_ROUNDS", "1"))
FILES_A_ROUND = 30

ANYTHING = [None, True, -1, 0.5, 10**30, "", "\0", "x", [], {}, [[]]]
NUMBERS = [0, 1, 2, 5, 8, 26, 1000, 2**30 - 1, 2**31 - 1, 3 * 10**12, 2**53 - 1]
TEXTS = [" ", "q", "ñ", "a a", "a" * 128, "[red]"]
TIMES = [None, "1900-01-01T00:00:00+23:00", "2030-03-15T12:00:00Z", "8999-12-31T23:59:59Z"]
LIKELY = {
    "mode": list(Mode),
    "state": list(State),
    "exclusion": [None, *Exclusion],
    "occupant": list(Occupant),
    "minutes": [None, 1, 5],
    "dictionary": ["english", "none", "clase", "gone"],
    "local_date": ["1900-01-01", "2030-03-16", "8999-12-31"],
    "daily_on": [None, "1900-01-01", "2030-03-15", "8999-12-31"],
    "drill": [None, *Skill],
    "rival_words": ["", "q@0", "zoo@999999999999 zoo@1"],
    "bonus_points": ["", "0 0 0 0", "999999999 0 0 1"],
    "started_at": TIMES,
    "ended_at": TIMES,
}


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


def places_in(node, field=()):
    """Each value's field, the list or object that holds it, and its key there."""
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        is_one_of_many = isinstance(value, dict | list) and isinstance(key, int)
        own = (*field, "*" if is_one_of_many or field[-1:] == ("weights",) else key)
        yield own, node, key
        if isinstance(value, dict | list):
            yield from places_in(value, own)


def mutate(document, random):
    """Most faults are plausible ones, since those are what gets past the checks."""
    places = list(places_in(document))
    field = random.choice(list(dict.fromkeys(place[0] for place in places)))
    _, holder, key = random.choice([place for place in places if place[0] == field])
    seen = [node[name] for own, node, name in places if own[-1] == field[-1]]
    alike = LIKELY.get(key) or (NUMBERS if type(holder[key]) is int else TEXTS)
    if random.random() < 0.1:
        del holder[key]
    else:
        holder[key] = deepcopy(random.choice(random.choice([ANYTHING, seen, seen, alike, alike])))
    with suppress(KeyError, TypeError):
        if field[0] != "counts":
            document["counts"][field[0]] = len(document[field[0]])


def look_at_everything(home):
    names = [player.label for player in Players(home).all()]
    for name in [None, *names]:
        for view in VIEWS:
            opponent = next((n for n in names if n != name), None) if view == "versus" else None
            if view == "versus" and not (name and opponent):
                continue
            scope = scope_for(home, name, everyone=name is None, opponent=opponent)
            statistics = view_named(view)(home.db, scope, Page())
            json.dumps(statistics.to_json(), allow_nan=False)
            for section in statistics.sections():
                drawn(section, 80)


def open_every_game(home, document):
    for record in document["games"]:
        game = WordGame(home, OWNER, record["id"], UtcTimer(home.clock))
        if not record["ended_at"]:
            game.start()
            with suppress(MoveError):
                game.hint()
            with suppress(MoveError):
                game.submit("pet")
                game.reroll()
            home.clock.advance(400)
        review = game.review()
        display.after_game(review), display.sections(review), to_json(review)
    for number in range(1, len(document["guessing_games"]) + 1):
        with suppress(MoveError):
            GuessingHandle(home, OWNER, number).guess("e")
    for number in range(1, len(document["oxo_games"]) + 1):
        OxoHandle(home, OWNER, number).let_the_computer_move()
    for player in Players(home).all():
        for request in ({}, {"practice": True}, {"date": date(2030, 3, 15)}):
            with suppress(InputError):
                play_dealt(home, player, 0, **request).review()
    if document["games"]:
        move_game(home, OWNER, document["games"][0]["id"], Players(home).all()[-1].label)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_mutated_export_is_refused_or_leaves_every_view_working(
    household, new_home, file, tmp_path, empty_database, seed
):
    fill(household)
    fill_with_rivals_and_terms(household)
    fill_with_spelling(household)
    fill_with_a_school(household)
    alice = Players(household).named("alice")
    for word_count in range(4):  # Enough for par.
        play_dealt(household, alice, word_count)
    start(household, alice, board=BOARD, untimed=True).submit("pers!")
    hangman(household, "Zoë").guess("z")
    back_up(household, full_database := tmp_path / "full.db")
    original, random, accepted = exported(household, file), Random(seed), 0
    for _ in range(FILES_A_ROUND):
        document = deepcopy(original)
        for _ in range(random.choice([1, 1, 2, 3])):
            mutate(document, random)
        with new_home(random.choice([empty_database, full_database])) as home:
            before = exported(home, file)
            (mutated := tmp_path / "mutated.json").write_text(json.dumps(document))
            try:
                import_from(home, mutated)
            except InputError:
                assert exported(home, file) == before
                continue
            accepted += 1
            assert tallies_are_right(home)
            look_at_everything(home)
            export_to(home, tmp_path / "games.csv", overwrite=True)
            open_every_game(home, exported(home, file))
            with new_home() as another:
                carry(home, another, file)
    assert 0 < accepted < FILES_A_ROUND
