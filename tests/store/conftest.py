import shutil
from contextlib import ExitStack
from dataclasses import replace
from itertools import count

import pytest

from wordstats.store.database import Database


@pytest.fixture
def file(tmp_path):
    return tmp_path / "export.json"


@pytest.fixture
def new_home(household, tmp_path, empty_database):
    """Makes another computer, on SQLite: empty, or with a copy of a database."""
    paths = (tmp_path / f"{number}.db" for number in count())
    with ExitStack() as homes:
        yield lambda like=empty_database: homes.enter_context(
            replace(household, db=Database(shutil.copy(like, next(paths))))
        )


@pytest.fixture
def elsewhere(new_home):
    return new_home()
