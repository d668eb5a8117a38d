"""On PostgreSQL a move waits for its own game's players, and for nobody else."""

from contextlib import closing, contextmanager

import pytest
from sqlalchemy import select, update

from tests.support.games import BOARD, start
from tests.support.spelling import add_list, spell
from wordstats import Players
from wordstats.common.errors import LockedError
from wordstats.household.actor import Actor
from wordstats.model.guessing import GuessingGame
from wordstats.model.oxo import OxoGame
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest
from wordstats.rules.guessing import Variant
from wordstats.rules.oxo import Mark, Position
from wordstats.store.database import Database
from wordstats.store.owners import writing_for_owners


@pytest.fixture(params=["postgresql"])
def db_place(postgres_url):
    return postgres_url


@pytest.fixture
def stalled(db_place, household):
    household.db.lock_wait_seconds = 0.1
    with closing(Database(db_place)) as other:
        yield lambda player: other.writing([player.id], is_long=True)


def hangman(household, player):
    request = GuessingRequest(Variant.HANGMAN, word="at")
    return GuessingHandle.begin(household, Actor.owner(player.id), request)


def a_word(household, player):
    game = start(household, player, board=BOARD)
    return lambda: game.submit("plaster").accepted


def a_guess(household, player):
    game = hangman(household, player)
    return lambda: game.guess("a").guesses


def a_spelling(household, player):
    add_list(household, "week", "because")
    session = spell(household, player, "week")
    return lambda: session.answer("becos", 0).tries


def a_mark_against(household, player):
    host = Actor.owner(Players(household).add("host").id)
    table = OxoHandle.begin(household, host, OxoRequest(player.name, mark="x"))
    return lambda: table.move(Mark.X, Position.parse("b2"), 1).moves


@pytest.mark.parametrize("prepare", [a_word, a_guess, a_spelling, a_mark_against])
def test_a_move_waits_for_its_own_player_alone(household, stalled, alice, bob, prepare):
    move = prepare(household, alice)
    with stalled(alice), pytest.raises(LockedError):
        move()
    with stalled(bob):
        assert move()


def test_a_game_that_changes_hands_meanwhile_is_locked_with_everything(
    household, stalled, alice, bob, monkeypatch
):
    db, game_id, writing = household.db, hangman(household, alice).id, household.db.writing

    @contextmanager
    def after_a_merge(*players, **terms):
        if players:
            with writing() as session:
                session.execute(update(GuessingGame).values(player_id=bob.id))
        with writing(*players, **terms) as session:
            yield session

    monkeypatch.setattr(db, "writing", after_a_merge)
    move = writing_for_owners(db, select(GuessingGame.player_id).filter_by(id=game_id))
    with move, pytest.raises(LockedError), writing([bob.id]):
        pass


def test_a_look_at_a_locked_game_by_link_is_answered(household, stalled, alice):
    table = OxoHandle.begin(household, Actor.owner(alice.id), OxoRequest(by_link=True))

    def seen_at():
        with household.db.reading() as session:
            return session.get(OxoGame, table.id).local_seat.seen_at

    with stalled(alice):
        assert table.attend().id == table.id
    assert seen_at() is None
    table.attend()
    assert seen_at()
