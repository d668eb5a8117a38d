"""`wordstats serve` as real processes, on loopback."""

import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from tests.support.commands import read_until, run_process
from tests.support.server import serving
from wordstats.engine.solver import solve
from wordstats.rules.grid import Grid

pytestmark = pytest.mark.slow


def test_serve_prints_the_owners_link_first_and_logs_no_token(wordstats):
    with serving() as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert "--lan" in read_until(server.process, "Only this computer")
        with httpx2.Client(follow_redirects=True, trust_env=False, timeout=30) as browser:
            assert browser.get(server.owner_link).status_code == 200
        busy = run_process("serve", "--port", server.url.rpartition(":")[2])
        assert (busy.returncode, b"Cannot listen" in busy.stderr) == (1, True)
        server.process.terminate()
        assert server.owner_token.encode() not in b"".join(server.process.communicate())


def test_lan_adds_an_invitation_with_a_qr_code_and_workers_share_the_games(wordstats):
    with serving("--lan", "--bind", "127.0.0.1", "--workers", 2) as server:
        token = read_until(server.process, "Invitation").strip().partition("=")[2]
        assert read_until(server.process, "█")
        with server.client(token) as guest:
            assert guest.post("/api/players", json={"name": "zoe"}).status_code == 201
    assert "invitation" in wordstats("links")


def test_killing_one_of_two_servers_mid_match_loses_no_acknowledged_word(postgres_url, english):
    with serving("--db", postgres_url) as one, serving("--db", postgres_url) as two:
        with one.client() as host:
            host.post("/api/matches", json={"size": 8})
            path = f"/api/games/{host.post('/api/matches/1/start').json()['game_id']}"
            tiles = sum(host.get(path).json()["rows"], [])  # noqa: RUF017
        words = [solution.word for solution in solve(Grid(tuple(tiles), 8), english)][:60]
        acknowledged, halfway = [], threading.Event()

        def send_all(server):
            with server.client(one.owner_token) as client:
                for word in words:
                    if client.post(f"{path}/words", json={"word": word}).json()["accepted"]:
                        acknowledged.append(word)
                    if server is one and word == words[20]:
                        halfway.set()

        with ThreadPoolExecutor() as pool:
            doomed, survivor = pool.submit(send_all, one), pool.submit(send_all, two)
            assert halfway.wait(60)
            one.process.kill()
            survivor.result()
            assert isinstance(doomed.exception(), httpx2.TransportError | None)
        with two.client(one.owner_token) as client:
            game = client.get(path).json()
    assert len(acknowledged) == len(set(acknowledged)) >= len(words) - 1
    assert (sorted(game["words"]), game["score"]) == (sorted(words), len("".join(words)))


def test_starting_the_server_again_prints_the_same_links(wordstats):
    def printed():
        with serving("--lan", "--bind", "127.0.0.1") as server:
            return server.owner_token, read_until(server.process, "Invitation").partition("=")[2]

    assert printed() == printed()
