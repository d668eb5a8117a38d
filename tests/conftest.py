import os
import shutil
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from tests.support import postgres, sql
from tests.support.clock import FakeClock
from tests.support.commands import Commands
from tests.support.systems import end_children_with_this_process, standing_for
from wordstats import Players
from wordstats.common import garbage
from wordstats.household.household import Household
from wordstats.lexicon.library import Library
from wordstats.store import connections
from wordstats.store.database import Database

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
garbage.collect_rarely()
end_children_with_this_process()
sql.share_compiled_statements()

# A test that uses one of these is `slow`. So is one that says so, as those that start processes do.
SLOW_FIXTURES = {"chromium", "postgres_server", "postgres_url"}


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        database = item.callspec.params.get("db_place") if hasattr(item, "callspec") else None
        if SLOW_FIXTURES & {*item.fixturenames, database}:
            item.add_marker("slow")


def pytest_xdist_auto_num_workers():
    """No more than the cores, since a test's browser and server need them too."""
    return min(os.cpu_count() or 1, 8)


@pytest.fixture(scope="session")
def cache_folder(tmp_path_factory):
    """One for all workers, which is safe because the cache is written atomically."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own) / "cache"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def library(cache_folder):
    library = Library(cache_folder)
    library.english()
    return library


@pytest.fixture(scope="session")
def english(library):
    return library.english()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, cache_folder):
    """Shuts out the user's own files and terminal settings, for child processes too."""
    home = tmp_path / "home"
    home.mkdir()
    for name in ("WORDSTATS_DB", "NO_COLOR", "FORCE_COLOR", "COLORFGBG", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("WORDSTATS_HOME", str(home))
    monkeypatch.setenv("LOGNAME", "login")
    monkeypatch.setenv("TERM", "xterm-256color")
    with standing_for(cache_folder, home / "cache"):
        yield home


@pytest.fixture(autouse=True)
def flushing(monkeypatch):
    """Commits in this process do not wait for the disk. A test of durability overrides this."""
    monkeypatch.setattr(connections, "flush_every_commit", sql.skip_flushing)


@pytest.fixture(scope="session")
def postgres_server():
    with postgres.server() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server.migrated_database()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.db"
    Database(path).close()
    return path


@pytest.fixture
def sqlite_file(home, empty_database):
    return shutil.copy(empty_database, home / "wordstats.db")


@pytest.fixture(params=["sqlite_file", "postgres_url"], ids=["sqlite", "postgresql"])
def db_place(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def screened_lists(monkeypatch, library):
    """Every list is taken to be as long as a dictionary, and so is screened for a child."""
    monkeypatch.setattr("wordstats.lexicon.dictionary.MOST_PICKED_BY_HAND", 0)
    library._opened.cache_clear()
    yield
    library._opened.cache_clear()


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def household(db_place, library, clock):
    seeds = (f"seed {number}" for number in count())
    with Household(Database(db_place), library, clock, lambda: next(seeds)) as household:
        yield household


@pytest.fixture
def players(household):
    return Players(household)


@pytest.fixture
def alice(players):
    return players.choose("alice")


@pytest.fixture
def bob(players, alice):
    return players.add("bob")


@pytest.fixture
def wordstats(library, sqlite_file):
    return Commands()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """CI has every program that the tests use, so there a skip is a failure."""
    report = yield
    reads_shared_files = "shared folder" in str(report.longrepr)
    if report.skipped and os.environ.get("WORDSTATS_TEST_NO_SKIPS") and not reads_shared_files:
        report.outcome = "failed"
        report.longrepr = f"This test may not be skipped here: {report.longrepr}"
    return report
