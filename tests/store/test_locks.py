"""Who waits for whom, among the threads and connections of a few open databases."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import pytest
from sqlalchemy import Engine, event, select, text

from tests.support.commands import eventually
from tests.support.games import BOARD, play, start
from wordstats.common.errors import LockedError, StorageError
from wordstats.household.overdue import settle_overdue
from wordstats.household.transfer import export_to, import_from
from wordstats.model import Game, PlayedWord, WordTotal
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.terms import State
from wordstats.store import connections, tallies
from wordstats.store.database import Database
from wordstats.store.rounds import unseal_finished_rounds

on_postgresql = pytest.mark.parametrize(
    "db_place", ["postgres_url"], ids=["postgresql"], indirect=True
)


@pytest.fixture
def db(household):
    return household.db


@pytest.fixture
def other(db_place, db):
    """The same database, as another worker has it."""
    with closing(Database(db_place)) as other:
        yield other


@pytest.fixture
def threads():
    with ThreadPoolExecutor(40) as threads:
        yield threads


def write(db, players=(), wait=0.2):
    with db.writing(players, wait=wait) as session:
        return session.scalar(text("SELECT 1"))


def read(db, sql="SELECT 1"):
    with db.reading() as session:
        return session.scalar(text(sql))


def sessions(db, condition):
    ours = "datname = current_database() AND backend_type = 'client backend'"
    return read(db, f"SELECT count(*) FROM pg_stat_activity WHERE {ours} AND {condition}")


@contextmanager
def stalled(db, players=()):
    with db.writing(players, is_long=True):
        yield


@on_postgresql
@pytest.mark.parametrize(("held", "wanted"), [([1], [2]), ([1, 3], [4, 2])])
def test_writers_for_different_players_work_at_once(db, other, held, wanted):
    with stalled(db, held):
        assert write(db, wanted)
        assert write(other, wanted)


def test_writers_whose_players_overlap_take_turns(db, other):
    for held, wanted in [([1], [1]), ([1, 2], [3, 2]), ([1], []), ([], [1]), ([], [])]:
        for second in (db, other):
            with stalled(db, held), pytest.raises(LockedError, match="locked by another"):
                write(second, wanted, wait=0)
            assert write(second, wanted)


@on_postgresql
def test_writers_who_name_players_in_opposite_orders_do_not_deadlock(db, other, threads):
    orders = [(db, [1, 2, 3]), (other, [3, 2, 1])] * 30
    assert all(threads.map(lambda order: write(*order, wait=60), orders))


@on_postgresql
def test_a_writer_that_needs_everything_starts_no_queue_behind_a_stalled_one(db, other, threads):
    with stalled(db, [1]):
        waiting = threads.submit(write, other, wait=60)
        eventually(lambda: sessions(db, "wait_event = 'PgSleep'"))
        assert all(write(db, [2], wait=0) for _ in range(20))
        assert not waiting.done()
    assert waiting.result()


@on_postgresql
def test_a_writer_that_needs_everything_gets_its_turn_on_a_server_that_is_never_idle(
    db, other, threads
):
    done, busy = threading.Event(), threading.Barrier(5)

    def keep_writing(player):
        busy.wait()
        while not done.is_set():
            with db.writing([player]) as session:
                session.execute(text(f"SELECT pg_sleep({0.05 + player / 100})"))

    writers = [threads.submit(keep_writing, player) for player in range(1, 5)]
    try:
        busy.wait()
        eventually(lambda: sessions(other, "wait_event = 'PgSleep'") == 4)
        assert write(other, wait=30)
    finally:
        done.set()
    assert [writer.result() for writer in writers] == [None] * 4


@on_postgresql
def test_one_players_retries_take_one_connection_and_leave_the_rest(db, other, threads):
    with stalled(other, [1]):
        retries = [threads.submit(write, db, [1], 60) for _ in range(20)]
        eventually(lambda: sessions(other, "wait_event = 'advisory'"))
        assert write(db, [2])
        assert sessions(other, "wait_event = 'advisory'") == 1
    assert all(retry.result() for retry in retries)


@on_postgresql
def test_writers_who_wait_leave_connections_for_readers(db, other, threads):
    with stalled(other):
        writers = [threads.submit(write, db, [player], 60) for player in range(1, 31)]
        eventually(lambda: sessions(other, "wait_event = 'advisory'") == 5)
        assert read(db)
        with pytest.raises(LockedError, match="too many requests waiting"):
            write(db, [99])
    assert all(writer.result() for writer in writers)


def test_a_crowd_shares_the_fewest_connections_though_each_needs_two(postgres_url, threads):
    def read_twice(number):
        with db.writing([number]) if number % 2 else db.reading() as session:
            session.execute(text("SELECT pg_sleep(0.01)"))
            return sessions(db, "true")

    with closing(Database(postgres_url, connections=3)) as db:
        eventually(lambda: sessions(db, "true") == 1)
        assert max(threads.map(read_twice, range(40))) <= 3


@on_postgresql
def test_workers_together_take_half_of_the_servers_connections_at_most(db):
    allowed = int(read(db, "SHOW max_connections"))
    most = allowed // 6
    assert db.connections_for_each(1) == 10
    assert all(n * db.connections_for_each(n) <= allowed / 2 for n in range(1, most + 1))
    with pytest.raises(StorageError, match=f"Start {most} at most, or raise .*max_connections"):
        db.connections_for_each(most + 1)


@on_postgresql
def test_a_writer_that_stalls_is_ended_and_told_so(db, other, alice, monkeypatch):
    with ExitStack() as stack:
        with monkeypatch.context() as patch:
            patch.setattr(connections, "WRITERS_SILENCE_SECONDS", 1)
            session = stack.enter_context(db.writing())
        session.execute(text("UPDATE players SET name = 'lost'"))
        assert write(other, wait=30)
        with pytest.raises(StorageError, match="Nothing was changed"):
            stack.close()
    assert (read(db, "SELECT name FROM players"), write(db)) == ("alice", 1)


@on_postgresql
def test_import_export_and_migration_may_be_silent_for_long(
    household, alice, tmp_path, postgres_server
):
    def note_limit(connection):
        show = "SHOW idle_in_transaction_session_timeout"
        limits.add(connection.connection.cursor().execute(show).fetchone()[0])

    play(household, alice, "plaster")
    limits = set()
    event.listen(Engine, "commit", note_limit)
    try:
        export_to(household, tmp_path / "all.json")
        import_from(household, tmp_path / "all.json")
        Database(postgres_server.empty_database()).close()
    finally:
        event.remove(Engine, "commit", note_limit)
    limits.add(read(household.db, "SHOW idle_in_transaction_session_timeout"))
    assert limits == {"5min"}


@on_postgresql
def test_totals_count_what_is_committed_and_nothing_else(household, db, alice):
    game_id = start(household, alice, board=BOARD).id

    def count(session, word):
        tallies.count_word(session, session.get(Game, game_id), PlayedWord(word=word))

    with suppress(KeyError), db.writing([alice.id]) as session:
        count(session, "failed")
        raise KeyError
    with db.writing([alice.id]) as session:
        count(session, "it's 100%; \\")
        with session.begin_nested():
            count(session, "kept")
        with suppress(KeyError), session.begin_nested():
            with session.begin_nested():
                count(session, "undone")
            raise KeyError
    with db.reading() as session:
        assert set(session.scalars(select(WordTotal.word))) == {"it's 100%; \\", "kept"}


@on_postgresql
def test_writers_who_count_the_same_words_in_opposite_orders_do_not_deadlock(
    household, db, alice, bob, threads
):
    words = [f"word{number}" for number in range(30)]
    together = threading.Barrier(2)

    def count_all(player, game_id, words):
        for _ in range(5):
            with db.writing([player.id]) as session:
                for word in words:
                    tallies.count_word(session, session.get(Game, game_id), PlayedWord(word=word))
                together.wait(30)

    games = [start(household, player, board=BOARD).id for player in (alice, bob)]
    list(threads.map(count_all, (alice, bob), games, (words, words[::-1])))
    with db.reading() as session:
        assert list(session.scalars(select(WordTotal.times))) == [10] * 30


@on_postgresql
@pytest.mark.parametrize("change", [tallies.recount, unseal_finished_rounds])
def test_what_changes_everyones_rows_is_refused_under_a_players_lock(db, change):
    with pytest.raises(TypeError, match="name no players"), db.writing([1]) as session:
        change(session)


def test_an_overdue_game_that_is_locked_is_left_for_next_time(household, other, alice, bob, clock):
    games = [start(household, who, UtcTimer(clock), board=BOARD).id for who in (alice, bob)]
    clock.advance(600)

    def are_over():
        with other.reading() as session:
            return [session.get(Game, game).state is State.TIME_UP for game in games]

    with stalled(other, [alice.id]):
        assert not settle_overdue(household)
        assert are_over() == [False, other.locks_players]
        household.db.lock_wait_seconds = 0.1
        with pytest.raises(LockedError):
            settle_overdue(household, patiently=True)
    assert settle_overdue(household)
    assert are_over() == [True, True]
