"""A throwaway PostgreSQL server on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from wordstats.store.database import Database


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server:
    def __init__(self, port: int) -> None:
        self.url = f"postgresql://wordstats@127.0.0.1:{port}/postgres"
        self._has_template = False

    def empty_database(self) -> str:
        self._run("DROP SCHEMA public CASCADE", "CREATE SCHEMA public")
        return self.url

    def migrated_database(self) -> str:
        """A copy of a template, which is quicker than running every migration again."""
        if not self._has_template:
            self._run("CREATE DATABASE migrated")
            Database(self.url_of("migrated")).close()
            self._has_template = True
        self._run(
            "DROP DATABASE IF EXISTS copy WITH (FORCE)", "CREATE DATABASE copy TEMPLATE migrated"
        )
        return self.url_of("copy")

    def url_of(self, database: str) -> str:
        return self.url.removesuffix("postgres") + database

    def _run(self, *statements: str) -> None:
        import psycopg

        with psycopg.connect(self.url, autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)


@contextmanager
def server(*, durable: bool = False) -> Iterator[Server]:
    pytest.importorskip("psycopg", reason="the postgres extra is not installed")
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if not found:
        pytest.skip("PostgreSQL's server programs are not installed")
    programs = Path(found).resolve().parent
    # PostgreSQL will not run as root.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        port = free_port()
        options = f"-p {port} -h 127.0.0.1 -k '' -c fsync={'on' if durable else 'off'}"
        run("initdb", "-U", "wordstats", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "-o", options, "-l", "log", "-w", "start")
        try:
            yield Server(port)
        finally:
            run("pg_ctl", "-m", "immediate", "stop")
