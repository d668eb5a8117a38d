import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitors import PATIENCE_MS, QUIET, Visitors
from tests.support.server import serving_here


@pytest.fixture(scope="module")
def chromium():
    """Sync Playwright keeps an event loop running, so it must end before any async test."""
    if not (path := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def new_server(chromium, wordstats):
    with serving_here() as server:
        yield server


@pytest.fixture
def server(new_server):
    """Its owner has given their name, so no page asks for it."""
    with new_server.client() as client:
        client.put("/api/me/name", json={"name": "login"}).raise_for_status()
    return new_server


@pytest.fixture
def api(server):
    with server.client() as client:
        yield client


@pytest.fixture
def visit(chromium, server):
    """Opens a link in a browser of its own. Any error in its console fails the test."""
    with closing(Visitors(chromium, server)) as visitors:
        yield visitors.open
    assert visitors.errors == []


@pytest.fixture
def sql(sqlite_file):
    """Runs statements on the server's database, where `earlier(moment)` is ten minutes before."""

    def earlier(moment):
        moved = datetime.fromisoformat(moment) - timedelta(minutes=10)
        return moved.isoformat(" ", "microseconds")

    def run(*statements):
        with closing(sqlite3.connect(sqlite_file, timeout=10)) as db, db:
            db.create_function("earlier", 1, lambda moment: moment and earlier(moment))
            for statement in statements:
                db.execute(statement)

    return run


@pytest.fixture
def run_out_the_clock(sql):
    return lambda: sql(
        "UPDATE games SET clock_origin = earlier(clock_origin)",
        "UPDATE matches SET started_at = earlier(started_at)",
    )
