"""A PostgreSQL server that answers, but cannot be used as it is."""

from contextlib import contextmanager

import pytest

from tests.support.commands import run_process


@pytest.fixture
def made(postgres_server):
    import psycopg

    @contextmanager
    def made(kind, name, terms):
        with psycopg.connect(postgres_server.url, autocommit=True) as admin:
            admin.execute(f"CREATE {kind} {name} {terms}")
            try:
                yield
            finally:
                admin.execute(f"DROP {kind} {name}" + " WITH (FORCE)" * (kind == "DATABASE"))

    return made


@pytest.fixture
def encoded(made, postgres_server):
    @contextmanager
    def encoded(encoding):
        with made("DATABASE", "encoded", f"ENCODING '{encoding}' TEMPLATE template0"):
            yield postgres_server.url_of("encoded")

    return encoded


def test_a_postgresql_database_in_sql_ascii_gets_one_message(wordstats, encoded):
    with encoded("SQL_ASCII") as url:
        for command in ["stats", "play", "doctor", "players", "export out.json"]:
            message = wordstats.refusal(*command.split(), "--db", url)
            assert "SQL_ASCII" in message
            assert "createdb --encoding UTF8" in message
        served = run_process("serve", "--port", 0, "--workers", 2, "--db", url, timeout=120)
        assert (served.returncode, served.stdout, served.stderr.decode()) == (1, b"", message)


def test_a_postgresql_url_that_names_an_encoding_still_opens_sql_ascii(wordstats, encoded):
    with encoded("SQL_ASCII") as url:
        assert "Zoë" in wordstats("players", "add", "Zoë", "--db", f"{url}?client_encoding=utf8")


def test_a_postgresql_database_in_latin_1_refuses_only_what_it_cannot_hold(wordstats, encoded):
    with encoded("LATIN1") as url:
        wordstats("players", "add", "Zoë", "--db", url)
        assert "cannot hold every letter" in wordstats.refusal("players", "add", "Ζωή", "--db", url)
        assert "Zoë" in wordstats("players", "--db", url)


def test_the_environment_cannot_change_the_encoding_of_postgresql(
    wordstats, postgres_url, monkeypatch
):
    monkeypatch.setenv("PGCLIENTENCODING", "SQL_ASCII")
    assert "Ζωή" in wordstats("players", "add", "Ζωή", "--db", postgres_url)


def test_a_postgresql_server_with_no_connection_to_spare_says_so(wordstats, made, postgres_url):
    with made("ROLE", "latecomer", "LOGIN CONNECTION LIMIT 0"):
        url = postgres_url.replace("wordstats@", "latecomer@")
        assert "no connection to spare" in wordstats.refusal("stats", "--db", url)
