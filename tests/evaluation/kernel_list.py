"""Writes `pipeline/ahead.json`: the kernels that each job calls, in order. Run by `make kernels`."""

import json
import os
import subprocess
import sys

import numpy as np
from numba import types
from numba.core.dispatcher import Dispatcher

import veridim
from veridim.pipeline.ahead import LIST

JOBS = {
    "evaluate": lambda points: veridim.evaluate(points, points[:, :2]),
    "clusters": lambda points: veridim.clusters(points),
}


def example():
    """Clusters that touch, since some kernels only judge the valleys between such."""
    rng = np.random.default_rng(0)
    centers = 2 * rng.normal(size=(12, 50))
    return (rng.normal(size=(1000, 50)) + centers[np.arange(1000) % 12]) / np.arange(1, 51) ** 0.5


def named(value):
    return f"{value.__module__}:{value.__qualname__}"


def written(kind):
    if isinstance(kind, types.BaseTuple):
        return [named(getattr(kind, "instance_class", tuple)), *map(written, kind)]
    if isinstance(kind, types.Array):
        return f"{kind.dtype} {kind.ndim}d {kind.layout}" + ("" if kind.mutable else " readonly")
    return str(kind)


def record(job):
    """The kernels that Python calls. Those that only they call are compiled along with them."""
    calls, callers, usual = [], [], Dispatcher.compile

    def recording(kernel, signature):
        if not callers:
            calls.append([named(kernel.py_func), *map(written, signature)])
        callers.append(kernel)
        compiled = usual(kernel, signature)
        callers.pop()
        return compiled

    Dispatcher.compile = recording  # Before any kernel is imported, as each keeps the method it finds.
    JOBS[job](example())
    return calls


def recorded_afresh(job):
    """In a process of its own, as each kernel is only loaded once; and on one thread, for a fixed order."""
    command, environment = [sys.executable, __file__, job], os.environ | {"VERIDIM_THREADS": "1"}
    return json.loads(subprocess.check_output(command, env=environment))


def text():
    lines = {job: ",\n".join(map(json.dumps, recorded_afresh(job))) for job in JOBS}
    return "{\n" + ",\n".join(f'"{job}": [\n{calls}\n]' for job, calls in lines.items()) + "\n}\n"


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(record(sys.argv[1])))
    else:
        LIST.write_text(text(), "utf-8")
