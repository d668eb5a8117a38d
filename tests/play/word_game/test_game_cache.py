"""What a server keeps of a game between words never differs from the database."""

import random
from contextlib import suppress

import pytest
from sqlalchemy import text

from tests.support.games import BOARD
from wordstats.common.errors import ForbiddenError, MoveError, NotFoundError, StorageError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.history import delete_game
from wordstats.play.word_game.desk import SentWord, WordDesk
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import UtcTimer
from wordstats.store import tallies

WORDS = ["plaster", "real", "plant", "late", "rate", "zzz", "pers", "tan", "sir", "ten"]


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def desk(household):
    return WordDesk(household)


@pytest.fixture
def begin(household, clock):
    def begin(player, **request):
        request = GameRequest(board=BOARD, **request)
        game = WordGame.new(household, Actor.guest(player.id), request, UtcTimer(clock))
        game.start()
        return game

    return begin


def sent(game, word, actor=None):
    return SentWord(actor or Actor.guest(game.snapshot.player_id), game.id, word)


def assert_tallies_are_right(household):
    with household.db.reading() as session:
        assert tallies.are_right(session)


def test_a_refusal_spoils_no_other_word_of_its_transaction(desk, begin, household, alice, bob):
    hers, his = begin(alice), begin(bob)
    first, stolen, again, lost, other = desk.take_together(
        [
            sent(hers, "plaster"),
            sent(hers, "real", Actor.guest(bob.id)),
            sent(hers, "plaster"),
            SentWord(OWNER, 10**30, "real"),
            sent(his, "plaster"),
        ]
    )
    assert (first.verdict.points, again.verdict.repeated, other.verdict.points) == (7, True, 7)
    assert (type(stolen), type(lost)) == (ForbiddenError, NotFoundError)
    assert hers.look().words == his.look().words == ("plaster",)
    assert_tallies_are_right(household)


def test_words_that_could_not_be_stored_are_not_remembered_either(desk, begin, household, alice):
    game = begin(alice)
    desk.take_together([sent(game, "plaster")])
    with household.db.writing() as session:
        fail = "SELECT RAISE(ABORT, 'no room')"
        session.execute(text(f"CREATE TRIGGER t BEFORE INSERT ON played_words BEGIN {fail}; END"))
    with pytest.raises(StorageError):
        desk.take_together([sent(game, "real"), sent(game, "plant")])
    assert desk.look_at_hand(Actor.guest(alice.id), game.id).words == ("plaster",)
    with household.db.writing() as session:
        session.execute(text("DROP TRIGGER t"))
    [judged] = desk.take_together([sent(game, "real")])
    assert judged.game.words == game.look().words == ("plaster", "real")
    assert_tallies_are_right(household)


def test_a_kept_game_that_is_deleted_takes_no_more_words(desk, begin, household, alice):
    game = begin(alice)
    desk.take_together([sent(game, "plaster")])
    delete_game(household, OWNER, game.id)
    assert desk.look_at_hand(Actor.guest(alice.id), game.id) is None
    assert isinstance(desk.take_together([sent(game, "real")])[0], NotFoundError)


def test_a_look_is_at_hand_only_for_its_own_actor_and_while_time_is_left(desk, begin, clock, alice):
    game, actor = begin(alice), Actor.guest(alice.id)
    desk.look(actor, game.id)
    clock.advance(179)
    assert desk.look_at_hand(actor, game.id).time_left_ms == 1000
    assert desk.look_at_hand(Actor.guest(alice.id + 1), game.id) is None
    clock.advance(1)
    assert desk.look_at_hand(actor, game.id) is None
    assert desk.look(actor, game.id).state.is_over


@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_elsewhere_a_kept_game_is_as_it_is_stored(
    seed, desk, begin, household, clock, players, alice, bob
):
    chance, other_worker = random.Random(seed), WordDesk(household)
    games = [begin(alice, clock="bonus"), begin(alice, untimed=True), begin(bob)]
    elsewhere = [
        lambda game: game.submit(chance.choice(WORDS)),
        lambda game: other_worker.take_together([sent(game, chance.choice(WORDS))]),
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
        for game in games:
            at_hand = desk.look_at_hand(Actor.guest(game.snapshot.player_id), game.id)
            assert at_hand in (None, game.look())
        some = chance.sample(games, 2)
        outcomes = desk.take_together([sent(game, chance.choice(WORDS)) for game in some])
        for game, outcome in zip(some, outcomes, strict=True):
            if not isinstance(outcome, MoveError):
                assert outcome.game == game.look()
                compared += 1
    assert compared > 20
    assert_tallies_are_right(household)
