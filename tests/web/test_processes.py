"""Real servers and real terminals, on loopback."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2

from tests.support.commands import Screen, eventually, read_until, run_process, spawn
from tests.support.server import serving
from wordstats.engine.solver import solve
from wordstats.rules.grid import Grid
from wordstats.web.seat_client import RemoteOxoGame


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


def tell(process, line):
    process.stdin.write(line.encode() + b"\n")
    process.stdin.flush()


def test_two_terminals_play_across_a_link_and_both_record_it(wordstats, tmp_path, home):
    away = tmp_path / "away.db"
    hosting = ["oxo", "--host", "--bind", "127.0.0.1", "--port", 0, "--player", "alice"]
    with spawn(*hosting) as host:
        try:
            link = re.search(r"http\S+", read_until(host, "link"))[0]
            joining = ["oxo", "--join", link, "--player", "bob", "--db", away]
            tell(host, "a1\na2\na3")
            first_visit = run_process(*joining, input=b"b1\n")
            assert b"--join the same link" in first_visit.stdout
            read_until(host, "bob has dropped out")
            second_visit = run_process(*joining, input=b"a1\nb2\n")
            assert b"already taken" in second_visit.stdout
            assert b"X wins" in second_visit.stdout
            read_until(host, "X wins")
            assert eventually(lambda: host.poll() == 0)
        finally:
            host.kill()
    assert wordstats.json("stats", "oxo")["by_opponent"]["bob"]["won"] == 1
    assert wordstats.json("stats", "oxo", "--db", away)["by_opponent"]["alice"]["lost"] == 1
    assert "Cannot reach 127.0.0.1" in wordstats.refusal("oxo", "--join", link)
    assert "not a link" in wordstats.refusal("oxo", "--join", "nonsense")


def test_a_hosts_link_stays_in_view_until_the_opponent_comes(wordstats):
    with Screen("oxo", "--host", "--bind", "127.0.0.1", "--port", "0", "--player", "a") as screen:
        screen.expect("Waiting for your opponent")
        link = re.search(r"http\S+", screen.text.replace("\n", ""))[0]
        RemoteOxoGame(link, "bob")
        screen.expect("Player X's move")


def test_a_terminal_that_hosts_again_follows_a_newcomer_to_a_new_game(wordstats, tmp_path):
    hosting = ["oxo", "--host", "--bind", "127.0.0.1", "--port", 0, "--player", "alice"]

    def visit(name, moves):
        link = re.search(r"http\S+", read_until(host, "link"))[0]
        away = ["--player", name, "--db", tmp_path / "away.db"]
        return run_process("oxo", "--join", link, *away, input=moves).stdout

    with spawn(*hosting) as host:
        try:
            tell(host, "b2")
            visit("bob", b"")
            read_until(host, "bob has dropped out")
        finally:
            host.kill()
    with spawn(*hosting) as host:
        try:
            tell(host, "a1")
            assert b"O resigned" in visit("cy", b"/quit\n")
        finally:
            host.kill()
    assert list(wordstats.json("stats", "oxo")["by_opponent"]) == ["cy"]


def test_starting_the_server_again_prints_the_same_links(wordstats):
    def printed():
        with serving("--lan", "--bind", "127.0.0.1") as server:
            return server.owner_token, read_until(server.process, "Invitation").partition("=")[2]

    assert printed() == printed()
