from concurrent.futures import CancelledError
from threading import Barrier, Event, current_thread

import pytest

from veridim.runtime.machine import in_threads, thread_storage


@pytest.fixture(autouse=True)
def two_threads(monkeypatch):
    monkeypatch.setenv("VERIDIM_THREADS", "2")


def test_calls_share_one_pool_and_may_nest():
    threads, both = set(), Barrier(2, timeout=30)

    def inner(item):
        threads.add(current_thread())
        return item

    def outer(item):
        both.wait()
        return sum(in_threads(inner, range(item + 3)))

    for _ in range(20):
        assert in_threads(outer, range(4)) == [3, 6, 10, 15]
    assert 2 <= len(threads) <= 3


def test_the_error_is_that_of_the_first_item_that_fails():
    second_failed = Event()

    def work(item):
        if item == 0:
            second_failed.wait(30)
        second_failed.set()
        raise IndexError(item)

    with pytest.raises(IndexError, match="0"):
        in_threads(work, range(5))


def test_storage_lasts_for_one_call():
    in_threads(lambda item: thread_storage().setdefault("kept", item), range(9))
    assert in_threads(lambda _: dict(thread_storage()), range(9)) == [{}] * 9
    assert not thread_storage()


def test_ctrl_c_waits_for_no_item_and_stops_the_work_within_it():
    caller, started, interrupted, stopped, done = current_thread(), Event(), Event(), Event(), []

    def work(_):
        if current_thread() is caller:
            started.wait(30)
            raise KeyboardInterrupt
        started.set()
        interrupted.wait(30)
        with pytest.raises(CancelledError):
            in_threads(done.append, range(5))
        stopped.set()

    with pytest.raises(KeyboardInterrupt):
        in_threads(work, range(2))
    interrupted.set()
    assert stopped.wait(30)
    assert done == []
