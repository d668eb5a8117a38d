"""A move is judged by when it arrived, and nothing ends ahead of one that was in time."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import pytest

from tests.support.commands import SKIPPING_WORDSTATS, eventually, skip_ahead
from tests.support.games import BOARD, start
from tests.support.server import serving
from wordstats import WordGame
from wordstats.common.errors import LockedError
from wordstats.engine.solver import solve
from wordstats.household import arrivals
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER, Actor
from wordstats.household.clock import Clock
from wordstats.household.overdue import settle_overdue
from wordstats.model import Game
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.reading import MatchCache
from wordstats.play.match.request import MatchRequest
from wordstats.play.word_game.batch import SentWord
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.match import Stage
from wordstats.rules.refusal import Reason
from wordstats.rules.terms import State
from wordstats.store.database import Database
from wordstats.web.write_batcher import StillWaitingError, WriteBatcher


@pytest.fixture(params=["sqlite_file", "postgres_url"], ids=["sqlite", "postgresql"])
def db_place(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def other(household, db_place):
    """Another worker, or another program."""
    with replace(household, db=Database(db_place)) as other:
        yield other


def on_the_server(household, player, game_id=1):
    return WordGame(household, Actor.guest(player.id), game_id, UtcTimer(household.clock))


def begin(household, player, **request):
    return start(household, player, UtcTimer(household.clock), minutes=1, **request)


def stored(household, game_id=1):
    with household.db.reading() as session:
        game = session.get_one(Game, game_id)
        return game, [(word.word, word.at_ms) for word in game.words]


async def sent(move):
    task = asyncio.create_task(move)
    await asyncio.sleep(0)
    return task


async def send(queue, game, word):
    return await sent(queue.submit(SentWord(game, word)))


def test_words_that_wait_across_the_bell_keep_their_times(household, other, alice, clock):
    game, queue = begin(household, alice, board=BOARD), WriteBatcher(household)

    async def play():
        with other.db.writing():
            answers = []
            for seconds, word in (50, "plaster"), (9, "real"), (1, "plant"):
                clock.advance(seconds)
                answers.append(await send(queue, game, word))
        return [judged.verdict.accepted for judged in await asyncio.gather(*answers)]

    assert asyncio.run(play()) == [True, True, False]
    assert stored(household)[1] == [("plaster", 50_000), ("real", 59_000)]
    assert game.submit("real").refusal.reason is Reason.ALREADY_PLAYED


def test_a_word_outlasts_the_lock_wait_and_its_second_try_has_its_verdict(
    household, other, alice, clock
):
    game, queue = begin(household, alice, board=BOARD), WriteBatcher(household)
    household.db.lock_wait_seconds = 0.1

    async def play():
        with other.db.writing():
            clock.advance(59)
            with pytest.raises(StillWaitingError):
                await queue.submit(SentWord(game, "plaster"))
            clock.advance(20)
            await asyncio.sleep(0.2)
            household.db.lock_wait_seconds = 30
            again = await send(queue, game, "plaster")
        return await again

    verdict, snapshot = asyncio.run(play())
    assert (verdict.accepted, snapshot.time_left_ms) == (True, 0)
    assert stored(household)[1] == [("plaster", 59_000)]


def test_a_waiting_words_bonus_serves_the_next_on_another_worker(household, other, alice, clock):
    game = begin(household, alice, board=BOARD, clock="bonus")  # It starts with 20 seconds.
    clock.advance(19)

    async def play():
        with arrivals.in_turn(household, game.id) as arrived, game.as_of(arrived):
            clock.advance(4)
            second = await send(WriteBatcher(other), on_the_server(other, alice), "real")
            await asyncio.sleep(0.1)
            assert game.submit("plaster").accepted
        return await second

    assert asyncio.run(play()).game.time_left_ms == 7000
    assert stored(household)[1] == [("plaster", 19_000), ("real", 23_000)]


def test_nobody_else_ends_a_game_ahead_of_a_word_in_time(household, other, alice, clock):
    game = begin(household, alice, board=BOARD)
    clock.advance(59)
    with arrivals.in_turn(household, game.id) as arrived, game.as_of(arrived):
        clock.advance(5)
        assert not settle_overdue(other, patiently=True)
        seen = on_the_server(other, alice).look(in_passing=True)
        assert (seen.state, seen.time_left_ms) == (State.RUNNING, 0)
        other.db.lock_wait_seconds = 0.1
        with pytest.raises(LockedError):
            on_the_server(other, alice).review()
        assert game.submit("plaster").accepted
    assert settle_overdue(other)
    assert stored(household)[1] == [("plaster", 59_000)]


def test_the_ranking_waits_for_a_word_in_time_but_not_for_a_late_one(
    household, other, alice, bob, clock, english
):
    match = MatchHandle.begin(household, Actor.owner(alice.id), MatchRequest(minutes=1))
    MatchHandle(household, Actor.guest(bob.id), match.id).join()
    begun, matches = match.start(), MatchCache(other)
    game = on_the_server(household, alice, begun.own_game_id)
    clock.advance(59)
    with arrivals.in_turn(household, game.id) as arrived, game.as_of(arrived):
        clock.advance(2)
        assert matches.read(match.id).stage is Stage.RUNNING
        assert game.submit(solve(begun.grid, english, 3)[0].word).accepted
    with arrivals.in_turn(household, game.id):
        final = matches.read(match.id)
    assert final.stage is Stage.OVER
    assert [standing.words for standing in final.results.standings] == [1, 0]


def test_the_moves_of_a_killed_worker_hold_nothing_up(household, alice, db_place, clock):
    game = begin(household, alice, board=BOARD)
    script = (
        "import sys; from wordstats import Household; from wordstats.household import arrivals\n"
        "with arrivals.in_turn(Household.open(sys.argv[1]), 1): print(flush=True); input()"
    )
    command = [sys.executable, "-c", script, str(db_place)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        worker.stdout.readline()
        assert arrivals.arrivals_of(household).first_for([game.id])
        worker.kill()
    assert not arrivals.arrivals_of(household).first_for([game.id])


def test_a_data_folder_that_cannot_be_written_stops_no_word(household, alice, tmp_path):
    (tmp_path / "file").touch()
    game = begin(replace(household, home=tmp_path / "file"), alice, board=BOARD)
    assert game.submit("plaster").accepted


@pytest.mark.parametrize(
    ("move", "state"), [("pause", State.PAUSED), ("quit", State.QUIT), ("reroll", State.RUNNING)]
)
def test_no_other_move_is_charged_for_its_wait(household, other, alice, clock, move, state):
    game, queue = begin(household, alice), WriteBatcher(household)

    async def play():
        with other.db.writing():
            clock.advance(55)
            answer = await sent(queue.make(game, getattr(game, move)))
            clock.advance(30)
        return await answer

    after = asyncio.run(play())
    assert (after.state, after.time_left_ms) == (state, 5000)


@pytest.mark.parametrize("move", ["submit", "pause", "quit", "reroll"])
def test_a_terminals_move_is_judged_before_it_waits(household, alice, clock, monkeypatch, move):
    game, writing = start(household, alice, board=BOARD, minutes=1), household.db.writing

    @contextmanager
    def slowly(*arguments, **options):
        clock.advance(8)
        with writing(*arguments, **options) as session:
            yield session

    clock.advance(55)
    monkeypatch.setattr(household.db, "writing", slowly)
    assert game.submit("plaster").accepted if move == "submit" else getattr(game, move)()
    assert stored(household)[0].time_used_ms == 55_000
    assert game.seconds_left() == (0 if move == "submit" else 5)


@pytest.mark.slow
def test_a_class_on_two_servers_loses_no_word_to_a_lock_that_is_held_at_the_bell(
    household, db_place, players, alice, english
):
    household = replace(household, clock=Clock())
    pupils = [alice, *(players.add(f"pupil{number}") for number in range(29))]
    tokens = [Access(household, OWNER).issue(Role.PLAYER, pupil.id) for pupil in pupils]
    match = MatchHandle.begin(household, Actor.owner(alice.id), MatchRequest(minutes=5))
    for pupil in pupils:
        MatchHandle(household, Actor.guest(pupil.id), match.id).join()

    with (
        serving("--db", db_place, command=SKIPPING_WORDSTATS) as first,
        serving("--db", db_place, command=SKIPPING_WORDSTATS) as second,
        first.client() as sender,
        second.client() as onlooker,
        ThreadPoolExecutor(len(pupils)) as pool,
    ):
        begun = match.start()
        games = {standing.player_id: standing.game_id for standing in begun.standings}
        word = {"word": solve(begun.grid, english, 3)[0].word}

        def play(pupil, token):
            headers = {"authorization": f"Bearer {token}"}
            return sender.post(f"/api/games/{games[pupil.id]}/words", json=word, headers=headers)

        def ranking():
            seen = onlooker.get(f"/api/matches/{match.id}").json()
            return seen["standings"] if seen["stage"] == "over" else None

        with household.db.writing(is_long=True):
            pool.map(play, pupils, tokens)
            waiting = arrivals.arrivals_of(household)
            eventually(lambda: len(waiting.first_for(games.values())) == len(pupils))
            skip_ahead(300)
            assert ranking() is None
        assert [standing["words"] for standing in eventually(ranking)] == [1] * len(pupils)


@pytest.mark.parametrize("move", ["pause", "quit"])
def test_a_request_to_stop_outlasts_the_lock_wait(household, other, owner, clock, move):
    owner.post("/api/games", json={"board": BOARD, "minutes": 1})
    household.db.lock_wait_seconds = 0.1
    clock.advance(55)
    with other.db.writing():
        assert owner.post(f"/api/games/1/{move}").status_code == 503
        clock.advance(30)
    eventually(lambda: stored(household)[0].state is not State.RUNNING)
    assert stored(household)[0].time_used_ms == 55_000
