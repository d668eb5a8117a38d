import pytest
from sqlalchemy import text

from wordstats.errors import LockedError
from wordstats.store.database import Database


@pytest.fixture
def db(postgres_url):
    db = Database(postgres_url)
    db.lock_wait_seconds = 0.3
    yield db
    db.close()


def write(db, players=()):
    with db.writing(players) as session:
        return session.scalar(text("SELECT 1"))


@pytest.mark.parametrize(("held", "wanted"), [([1], [2]), ([1, 3], [4, 2])])
def test_writers_for_different_players_work_at_once(db, held, wanted):
    with db.writing(held) as session:
        session.connection()
        assert write(db, wanted)


@pytest.mark.parametrize(("held", "wanted"), [([1], [1]), ([1, 2], [3, 2]), ([1], []), ([], [1])])
def test_writers_whose_players_overlap_take_turns(db, held, wanted):
    with db.writing(held) as session:
        session.connection()
        with pytest.raises(LockedError):
            write(db, wanted)
    assert write(db, wanted)
