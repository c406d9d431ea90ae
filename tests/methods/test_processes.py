import os
from threading import Timer

import numpy as np
import psutil
import pytest

from tests.methods.samples import cloud, sweep, wait_until
from veridim import embed
from veridim.methods.processes import Crew, ProcessEnded, crew


@pytest.fixture
def own_crew():
    made = Crew((), threads=1)
    yield made
    made.dismiss()


def answer(process, function, *arguments):
    process.call(function, *arguments)
    wait_until(process.is_done)
    return process.answer()


def test_workers_end_one_by_one_and_say_how(own_crew):
    crashes, exits, killed, lasts = (own_crew.spawned() for _ in range(4))
    pid = answer(killed, os.getpid)
    for process, call, code in (
        (crashes, (os.kill, answer(crashes, os.getpid), 9), -9),
        (exits, (os._exit, 4), 4),
    ):
        with pytest.raises(ProcessEnded) as ended:
            answer(process, *call)
        assert ended.value.exit_code == code
        process.kill()
    killed.kill()
    assert not psutil.pid_exists(pid)
    assert answer(lasts, abs, -2) == 2


def test_a_resting_worker_ends_unless_it_is_called_in_time(own_crew):
    called, forgotten = own_crew.spawned(), own_crew.spawned()
    answer(called, abs, 0)
    called.rest(0.5)
    assert answer(called, abs, -1) == 1
    forgotten.rest(0.7)
    wait_until(forgotten.is_done)
    own_crew.keep(forgotten)
    assert own_crew.idle() is None
    assert answer(called, abs, -2) == 2


def test_a_run_survives_the_end_of_an_idle_worker():
    early = crew(threads=1)
    early.dismiss()
    process = early.spawned()
    worker = psutil.Process(answer(process, os.getpid))
    early.keep(process)
    worker.suspend()  # So that it still seems well when it is given the run.
    Timer(0.3, worker.kill).start()
    (run,) = sweep("random", repeats=1).runs
    assert np.array_equal(run.coordinates, embed(cloud(), "random"))
