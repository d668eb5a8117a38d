"""A small history with something of everything in it."""

from datetime import date, timedelta

from alembic import command

from tests.support.games import BOARD, answers, play, play_dealt, start
from tests.support.set_work import answer, set_test
from tests.support.spelling import spell
from wordstats import Players
from wordstats.household.actor import OWNER, Actor
from wordstats.household.assignments import Assignments
from wordstats.household.groups import Groups
from wordstats.household.house_rules import make_rules
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.pool import pool_from
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.guessing import Variant
from wordstats.rules.languages import alphabet_of
from wordstats.rules.latin import latin_for
from wordstats.rules.oxo import Position
from wordstats.store.migrating import alembic_config, migration_transaction

NAMES = ("alice", "Zoë")


def fill(household):
    players, lists = Players(household), WordLists(household, OWNER)
    alice, zoe = players.add("alice", "alice@example.org"), players.add("Zoë")
    items = [
        Item("ano", False, "", ""),
        Item("año", True, "", "year"),
        Item("cafe", True, "café", ""),
    ]
    lists.add("clase", WordList.of(items, latin_for("es")))
    make_rules(household, OWNER, ["pers"], True, everyone=True)
    make_rules(household, Actor.owner(alice.id), ["pet"], False)
    for player, words in [(alice, 3), (zoe, 5)]:
        play_dealt(household, player, words, daily=True)
    household.clock.advance(86_400)
    play_dealt(household, alice, 4)
    play(household, alice, "plaster pers /reroll")
    play(household, alice, practice=True)
    start(household, alice, board=BOARD).submit("real")
    players.adjust_settings("Zoë", {"dictionary": "clase", "minutes": 1})
    play(household, zoe, "año cafe", board="cafe/xñxx/oxxx/xxxx")
    for look, guesses in [
        (Variant.APPLES, "zat"),
        (Variant.HANGMAN, "bcdefg"),
        (Variant.HANGMAN, "a"),
    ]:
        game = GuessingHandle.begin(
            household, Actor.owner(alice.id), GuessingRequest(look, word="at")
        )
        for guess in guesses:
            game.guess(guess)
    for opponent, moves in [("Zoë", "a1 b1 a2 b2 a3"), ("computer", "b2")]:
        table = OxoHandle.begin(household, Actor.owner(alice.id), OxoRequest(opponent))
        for number, move in enumerate(moves.split(), 1):
            table.move(table.snapshot.board.turn, Position.parse(move), number)


def fill_with_rivals_and_terms(household):
    """More for `fill`'s players: the kinds of game and the terms that it does not have."""
    alice, zoe = Players(household).all()
    english = household.library.dictionary()
    play_dealt(household, zoe, 4, dictionary=english, scoring="classic", vocabulary="child")
    play_dealt(household, alice, 2, vs="Zoë")
    play_dealt(household, alice, 3, vs="computer", level="easy", clock="bonus", deal="rich")
    play_dealt(household, alice, 2, drill="endings")
    late = play_dealt(household, alice, 1, date=date(2030, 1, 2))
    late.keep_looking()
    late.submit(answers(household, late)[-1])
    late.stop_looking()
    complete = start(household, alice, board="catx/zzzz/zzzz/zzzz", untimed=True)
    complete.submit("cat")


def fill_with_spelling(household):
    """More for `fill`'s players: tries at Spell, on two days."""
    alice, zoe = Players(household).all()
    spell(household, alice, "clase", "ano ano cafe año café")
    household.clock.advance(86_400)
    spell(household, alice, "clase", "año")
    spell(household, zoe, "clase", "=ano")


def fill_with_languages(household):
    """More for `fill`'s players: ready-made languages, a wide alphabet, and a run of boards."""
    (alice, _), lists = Players(household).all(), WordLists(household, OWNER)
    french = lists.dictionary("french")
    play(household, alice, "été tête", dictionary=french, board="etex/txxx/xxxx/xxxx")
    Players(household).adjust_settings("alice", {"dictionary": "german"})
    start(household, alice, daily=True).quit()
    Players(household).adjust_settings("alice", {"dictionary": "english"})
    items = [Item("ґанок", True, "", "porch"), Item("їжак", True, "", "hedgehog", "їжак, -и")]
    lists.add("тварини", WordList.of(sorted(items), alphabet_of("uk")))
    ukrainian = lists.dictionary("тварини")
    play(household, alice, "їжак", dictionary=ukrainian, board="їжак/яяяя/яяяя/яяяя")
    request = GuessingRequest(Variant.APPLES, word="їжак", own_pool=pool_from(ukrainian))
    GuessingHandle.begin(household, Actor.owner(alice.id), request).guess("ї")
    words = ("because", "friendship", "laughter", "mountain", "window")
    lists.add("week1", WordList.of([Item(word, True, "", "") for word in words], PLAIN))
    lists.set_this_week("week1")
    start(household, alice, words=lists.dictionary("week1"), size=4).quit()


def fill_with_a_school(household):
    """Two classes with a Sam Lee each and an ability group, a week's work with its test, a pupil
    who has left a group, and work that is planned. It stands alone, or adds to `fill`."""
    groups, lists = Groups(household), WordLists(household, OWNER)
    players, work = Players(household), Assignments(household, OWNER)
    groups.add("4A", ["Ann", "Sam Lee"])
    groups.add("4B", ["Ben", "Sam Lee"], are_new=True)
    groups.add("Reds", ["Ann", "Ben"])
    words = [Item(word, True, "", "") for word in ("yacht", "recieve", "island")]
    lists.add("w/c 4 Jan", WordList.of(words, PLAIN), ignores_accents=True)
    lists.add("Romans", WordList.of([Item("legion", True, "", "")], PLAIN))
    (week,) = work.set("w/c 4 Jan", ["4A"])
    work.set("Romans", ["4B"])
    work.set("Romans", ["4A"], household.clock.now().date() + timedelta(weeks=2))
    spell(household, players.named("Ann"), "w/c 4 Jan", "x y")
    spell(household, players.named("Sam Lee (4B)"), "Romans", "legion")
    household.clock.advance(86_400)
    groups.change("Reds", leave=["Ben"])
    set_test(household, week.id, is_open=True)
    answer(household, week.id, "Ann", "yacht", "yot")
    answer(household, week.id, "Ann", "island", "")
    answer(household, week.id, "Sam Lee (4A)", "yacht", "yacht")
    set_test(household, week.id, is_open=False)


def roll_back(db, revision):
    """Leave the database as an earlier schema would hold it."""
    with migration_transaction(db.engine, db.location) as connection:
        command.downgrade(alembic_config(connection), revision)
