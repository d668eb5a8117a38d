"""Writers in one process."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.commands import eventually
from wordstats.store.locks import FairLock


def test_a_writer_that_comes_straight_back_goes_behind_one_that_waits():
    lock, order = FairLock(), []

    def write(name):
        assert lock.acquire(timeout=60)
        order.append(name)
        lock.release()

    assert lock.acquire(timeout=0)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(write, "waiting")
        eventually(lambda: len(lock._queue) == 2)
        lock.release()
        write("straight back")
        waiting.result()
    assert order == ["waiting", "straight back"]


def test_one_who_gives_up_keeps_nobody_out():
    lock = FairLock()
    assert lock.acquire(timeout=0)
    assert not lock.acquire(timeout=0.01)
    lock.release()
    assert lock.acquire(timeout=0)
