import pytest
from sqlalchemy import text

from wordstats.common.cancellation import Cancellation, Cancelled
from wordstats.store.cancelling import stop_cancelled_queries

RENAME = text("UPDATE players SET name = name || '!'")


@pytest.fixture
def db(household, alice):
    stop_cancelled_queries(household.db)
    return household.db


def name_in(db):
    with db.reading() as session:
        return session.scalar(text("SELECT name FROM players"))


def test_cancelled_work_begins_no_write_and_leaves_no_lock(db):
    def rename():
        with db.writing() as session:
            session.execute(RENAME)

    cancellation = Cancellation()
    cancellation.cancel()
    for work in (rename, lambda: name_in(db)):
        with pytest.raises(Cancelled):
            cancellation.run(work)
    rename()
    assert name_in(db) == "alice!"


def test_work_that_is_cancelled_in_a_write_goes_on_to_its_end(db):
    cancellation = Cancellation()

    def rename_twice():
        for _ in range(2):
            with db.writing() as session:
                cancellation.cancel()
                session.execute(RENAME)
        return name_in(db)

    assert cancellation.run(rename_twice) == "alice!!"
