import pytest


@pytest.fixture
def db_place(sqlite_file):
    """The database that a command opens."""
    return sqlite_file
