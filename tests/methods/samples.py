import signal
import subprocess
import time

import numpy as np

from veridim.methods.settings import settings_of
from veridim.methods.sweep import Sweep


def cloud(rows=80, seed=0):
    """Points whose variance lies mostly in the first two of five columns."""
    return np.random.default_rng(seed).normal(size=(rows, 5)) * [5, 3, 0.5, 0.2, 0.1]


def branches(rows=900, count=6, seed=0):
    """Thin straight branches in eight columns, each starting somewhere on an earlier one."""
    rng = np.random.default_rng(seed)
    starts, ways = np.zeros((count, 8)), 4 * rng.normal(size=(count, 8))
    for branch in range(1, count):
        parent = rng.integers(branch)
        starts[branch] = starts[parent] + rng.uniform(0.4, 1) * ways[parent]
    on = rng.integers(count, size=rows)
    return starts[on] + rng.random((rows, 1)) * ways[on] + rng.normal(0, 0.05, (rows, 8))


def sweep(methods, values=None, metric="euclidean", **options):
    """The runs, failures and notes of a sweep, with no scoring."""
    return Sweep(settings_of(methods), **options).run(cloud() if values is None else values, metric)


def by_name(made):
    return {run.name: run.coordinates for run in made.runs}


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def interruptible(command, **options):
    """Started in a process group of its own, which a Ctrl-C can be sent to."""
    return subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # Background jobs ignore it.
        **options,
    )
