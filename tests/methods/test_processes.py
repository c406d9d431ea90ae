import os
import subprocess
import sys
from threading import Timer

import numpy as np
import psutil
import pytest

from tests.methods.samples import cloud, sweep, wait_until
from veridim import embed
from veridim.methods.processes import FORKS_AN_ORIGIN, THREAD_SETTINGS, Crew, ProcessEnded, crew

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")


@pytest.fixture
def own_crew():
    made = Crew((), threads=1)
    yield made
    made.dismiss()


def answer(process, function, *arguments):
    process.call(function, *arguments)
    wait_until(process.is_done)
    return process.answer()


def test_forked_workers_end_one_by_one_and_say_how(own_crew):
    crashes, exits, killed, lasts = (own_crew.forked([]) for _ in range(4))
    pid = answer(killed, os.getpid)
    assert answer(crashes, os.getppid) == answer(lasts, os.getppid) != os.getpid()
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
    called, forgotten = own_crew.forked([]), own_crew.forked([])
    called.rest(0.2)
    assert answer(called, abs, -1) == 1
    forgotten.rest(0.4)
    wait_until(forgotten.is_done)
    own_crew.keep(forgotten)
    assert own_crew.idle() is None
    assert answer(called, abs, -2) == 2


def test_there_can_be_more_workers_than_one_origin_forks(own_crew):
    workers = [own_crew.forked([]) for _ in range(FORKS_AN_ORIGIN + 1)]
    assert len({answer(each, os.getppid) for each in workers}) == 2


def test_a_run_survives_the_end_of_its_origin():
    early = crew(threads=1)
    early.dismiss()
    process = early.forked([])
    origin = psutil.Process(answer(process, os.getppid))
    early.keep(process)
    origin.suspend()  # So that it cannot report the worker's end.
    origin.children()[0].kill()
    Timer(0.3, origin.kill).start()
    (run,) = sweep("random", repeats=1).runs
    assert np.array_equal(run.coordinates, embed(cloud(), "random"))


IMPORTING = """
import sys
from veridim.methods.catalogue import METHODS
from veridim.methods.worker import import_methods
import psutil

import_methods(list(METHODS))
print(psutil.Process().num_threads(), "openTSNE" in sys.modules, "pandas" in sys.modules)
import pandas
"""


def test_importing_the_methods_starts_no_thread_that_a_fork_would_break():
    threads = dict.fromkeys(THREAD_SETTINGS, "1")
    printed = subprocess.check_output([sys.executable, "-c", IMPORTING], env=os.environ | threads, text=True)
    assert printed.split() == ["1", "True", "False"]
