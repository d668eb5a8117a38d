import pytest


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def no_colour(monkeypatch):
    """Pictures then show in the characters alone, so a snapshot of the text holds them."""
    monkeypatch.setenv("NO_COLOR", "1")
