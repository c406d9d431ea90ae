import signal
import subprocess
import time

import numpy as np

from veridim.methods.settings import settings_of
from veridim.methods.sweep import Sweep


def cloud(rows=80, seed=0):
    """Points whose variance lies mostly in the first two of five columns."""
    return np.random.default_rng(seed).normal(size=(rows, 5)) * [5, 3, 0.5, 0.2, 0.1]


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
