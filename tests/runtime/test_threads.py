from threading import Event, current_thread

import pytest

from veridim.runtime.machine import alongside, in_threads


def test_work_alongside_stops_after_ctrl_c(monkeypatch):
    monkeypatch.setenv("VERIDIM_THREADS", "2")
    started, interrupted, threads, done = Event(), Event(), [], []

    def work():
        threads.append(current_thread())
        started.set()
        interrupted.wait(10)
        in_threads(done.append, range(5))

    with pytest.raises(KeyboardInterrupt), alongside(work):  # noqa: PT012
        started.wait(10)
        raise KeyboardInterrupt
    interrupted.set()
    threads[0].join(10)
    assert done == []
    with alongside(work) as wait:
        wait()
    assert sorted(done) == [0, 1, 2, 3, 4]
