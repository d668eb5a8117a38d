"""Noughts and Crosses between two terminals, on loopback."""

import re
from contextlib import contextmanager

import pytest

from tests.support.commands import (
    SKIPPING_WORDSTATS,
    Screen,
    eventually,
    read_until,
    run_process,
    skip_ahead,
    spawn,
    tell,
)
from wordstats.web.seat_client import RemoteOxoGame


def link_of(host):
    link = re.search(r"http\S+", read_until(host, "link"))[0]
    read_until(host, "You are X")
    return link


def see_bob_drop_out(host):
    read_until(host, "bob is here")
    skip_ahead(7)
    read_until(host, "bob has dropped out")


@pytest.mark.slow
def test_two_terminals_play_across_a_link_and_both_record_it(wordstats, tmp_path, home):
    away = tmp_path / "away.db"
    hosting = ["oxo", "--host", "--bind", "127.0.0.1", "--port", 0, "--player", "alice"]
    with spawn(*hosting, command=SKIPPING_WORDSTATS) as host:
        try:
            link = link_of(host)
            joining = ["oxo", "--join", link, "--player", "bob", "--db", away]
            tell(host, "a1\na2\na3")
            first_visit = run_process(*joining, input=b"b1\n")
            assert b"--join the same link" in first_visit.stdout
            see_bob_drop_out(host)
            second_visit = run_process(*joining, input=b"a1\nb2\n")
            assert b"already taken" in second_visit.stdout
            assert b"X wins" in second_visit.stdout
            read_until(host, "X wins")
            eventually(lambda: skip_ahead(3) or host.poll() == 0)  # It stays for a moment.
        finally:
            host.kill()
    assert wordstats.json("stats", "oxo")["by_opponent"]["bob"]["won"] == 1
    assert wordstats.json("stats", "oxo", "--db", away)["by_opponent"]["alice"]["lost"] == 1
    assert "Cannot reach 127.0.0.1" in wordstats.refusal("oxo", "--join", link)
    assert "not a link" in wordstats.refusal("oxo", "--join", "nonsense")


@pytest.mark.slow
def test_a_hosts_link_stays_in_view_until_the_opponent_comes(wordstats):
    with Screen("oxo", "--host", "--bind", "127.0.0.1", "--port", "0", "--player", "a") as screen:
        screen.expect("Waiting for your opponent")
        link = re.search(r"http\S+", screen.text.replace("\n", ""))[0]
        RemoteOxoGame(link, "bob")
        screen.expect("Player X's move")


@pytest.mark.slow
def test_a_terminal_that_hosts_again_follows_a_newcomer_to_a_new_game(wordstats, tmp_path):
    hosting = ["oxo", "--host", "--bind", "127.0.0.1", "--port", 0, "--player", "alice"]

    def visit(name, moves):
        link = link_of(host)
        away = ["--player", name, "--db", tmp_path / "away.db"]
        return run_process("oxo", "--join", link, *away, input=moves).stdout

    with spawn(*hosting, command=SKIPPING_WORDSTATS) as host:
        try:
            tell(host, "b2")
            visit("bob", b"")
            see_bob_drop_out(host)
        finally:
            host.kill()
    with spawn(*hosting, command=SKIPPING_WORDSTATS) as host:
        try:
            tell(host, "a1")
            assert b"O resigned" in visit("cy", b"/quit\n")
        finally:
            host.kill()
    assert list(wordstats.json("stats", "oxo")["by_opponent"]) == ["cy"]


def test_a_seats_link_is_shown_only_once_its_server_is_made(wordstats, monkeypatch):
    @contextmanager
    def announced(*_):
        print("server made")
        yield

    def no_game(*_):
        raise SystemExit(0)

    monkeypatch.setattr("wordstats.web.serving.serving_a_seat", announced)
    monkeypatch.setattr("wordstats.cli.plain.oxo_network._NetworkDisplay", no_game)
    output = wordstats("oxo", "--host", "--bind", "127.0.0.1", "--port", 0, "--player", "a")
    assert output.index("server made") < output.index("this link")
