"""What is cached of a game between its words never differs from the database."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest
from sqlalchemy import text

from tests.support.games import BOARD
from wordstats.common.errors import ForbiddenError, MoveError, NotFoundError, StorageError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.corrections import delete_game
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import RoundRequest
from wordstats.play.word_game.batch import SentWord, submit_words
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import UtcTimer
from wordstats.store import tallies
from wordstats.store.database import Database

WORDS = ["plaster", "real", "plant", "late", "rate", "zzz", "pers", "tan", "sir", "ten"]


@pytest.fixture
def begin(household, clock):
    def begin(player, **request):
        request = GameRequest(board=BOARD, **request)
        game = WordGame.new(household, Actor.guest(player.id), request, UtcTimer(clock))
        game.start()
        return game

    return begin


@pytest.fixture
def other_worker(household, db_place):
    with replace(household, db=Database(db_place)) as other:
        yield other


def on(household, game, actor=None):
    """The same game, as a server would open it."""
    actor = actor or Actor.guest(game.snapshot.player_id)
    return WordGame(household, actor, game.id, UtcTimer(household.clock))


def assert_tallies_are_right(household):
    with household.db.reading() as session:
        assert tallies.are_right(session)


def test_a_refusal_spoils_no_other_word_of_its_transaction(begin, household, alice, bob):
    hers, his = begin(alice), begin(bob)
    first, stolen, again, lost, other = submit_words(
        household,
        [
            SentWord(hers, "plaster"),
            SentWord(on(household, hers, Actor.guest(bob.id)), "real"),
            SentWord(hers, "plaster"),
            SentWord(WordGame(household, OWNER, 10**30), "real"),
            SentWord(his, "plaster"),
        ],
    )
    assert (first.verdict.points, again.verdict.repeated, other.verdict.points) == (7, True, 7)
    assert (type(stolen), type(lost)) == (ForbiddenError, NotFoundError)
    assert hers.look().words == his.look().words == ("plaster",)
    assert_tallies_are_right(household)


@pytest.mark.parametrize("db_place", ["sqlite_file"], indirect=True)
def test_words_that_could_not_be_stored_are_not_remembered_either(begin, household, alice):
    game = begin(alice)
    game.submit("plaster")
    with household.db.writing() as session:
        fail = "SELECT RAISE(ABORT, 'no room')"
        session.execute(text(f"CREATE TRIGGER t BEFORE INSERT ON played_words BEGIN {fail}; END"))
    with pytest.raises(StorageError):
        submit_words(household, [SentWord(game, "real"), SentWord(game, "plant")])
    assert game.snapshot.words == ("plaster",)
    with household.db.writing() as session:
        session.execute(text("DROP TRIGGER t"))
    [judged] = submit_words(household, [SentWord(game, "real")])
    assert judged.game.words == game.look().words == ("plaster", "real")
    assert_tallies_are_right(household)


def test_a_cached_game_that_is_deleted_takes_no_more_words(begin, household, alice):
    game = begin(alice)
    submit_words(household, [SentWord(game, "plaster")])
    delete_game(household, OWNER, game.id)
    assert isinstance(submit_words(household, [SentWord(game, "real")])[0], NotFoundError)


def test_a_round_that_a_late_word_ends_counts_every_turn_as_it_is_stored(
    household, other_worker, clock, alice, bob
):
    request = RoundRequest(("bob",), None, GameRequest(board=BOARD))
    played = RoundHandle.begin(household, Actor.owner(alice.id), request)
    for _ in range(2):
        turn = played.turn(played.look().due.game_id, UtcTimer(clock))
        turn.start()
        turn.submit("plaster")
        on(other_worker, turn).submit("real")
        clock.advance(200)
        if turn.snapshot.player_id == alice.id:
            turn.refresh()
    assert not turn.submit("plant").accepted
    assert turn.snapshot.words == ("plaster", "real")
    with household.db.reading() as session:
        assert tallies.kept(session, alice.id) == {"plaster": 1, "real": 1}
    assert_tallies_are_right(household)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_elsewhere_a_cached_game_is_as_it_is_stored(
    seed, other_worker, begin, household, clock, players, alice, bob
):
    chance = random.Random(seed)
    games = [begin(alice, clock="bonus"), begin(alice, untimed=True), begin(bob)]
    elsewhere = [
        lambda game: game.submit(chance.choice(WORDS)),
        lambda game: on(other_worker, game).submit(chance.choice(WORDS)),
        lambda game: game.pause(),
        lambda game: game.start(),
        lambda game: game.start(),
        lambda game: game.hint(),
        lambda game: game.keep_looking(),
        lambda game: chance.random() < 0.3 and game.reroll(),
        lambda game: players.edit(game.look().player, new_name=f"name {chance.random()}"),
        lambda game: clock.advance(chance.uniform(0, 60)),
    ]
    compared = 0
    for _ in range(40):
        with suppress(MoveError):
            chance.choice(elsewhere)(chance.choice(games))
        some = chance.sample(games, 2)
        outcomes = submit_words(household, [SentWord(game, chance.choice(WORDS)) for game in some])
        for game, outcome in zip(some, outcomes, strict=True):
            if not isinstance(outcome, MoveError):
                assert outcome.game == game.look()
                compared += 1
    assert compared > 20
    assert_tallies_are_right(household)
