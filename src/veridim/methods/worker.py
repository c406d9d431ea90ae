"""The calls that a worker process answers. Each imports what it needs, so that a worker starts at once."""

import faulthandler
import pickle
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from veridim.errors import InputError
from veridim.runtime.interpreter import with_room_to_recurse

if TYPE_CHECKING:
    from veridim.methods.handoff import Handoff
    from veridim.methods.method import Method
    from veridim.methods.problem import Embedded

SLOW_IMPORT_SECONDS = 8


@with_room_to_recurse
def load(pickled_task: bytes) -> str | None:
    """Import and compile what the task needs, outside its time limit. Returns the reason if that fails."""
    from veridim.runtime.jit import tolerant_caches

    faulthandler.disable()  # A crash is reported as a failure, not as a dump on the terminal.
    try:
        with tolerant_caches():
            method = pickle.loads(pickled_task).method  # This imports a user's estimator.
            with _explaining_a_wait(method):
                method.load()
                if method.compiles:
                    _rehearse(method.name)
    except BaseException as error:
        return f"It could not be loaded in a worker process: {_describe(error)}"
    return None


@cache
def _rehearse(name: str) -> None:
    """Run a method on a few rows, so that it is compiled before any clock starts."""
    import numpy as np

    from veridim.methods.catalogue import METHODS
    from veridim.methods.task import Task
    from veridim.pairs.block import Neighbors

    points = np.random.default_rng(0).random((40, 4))
    # A search would compile kernels that the parent is compiling meanwhile.
    distances = np.linalg.norm(points[:, None] - points, axis=2)
    neighbors = Neighbors(distances.argsort()[:, 1:].astype(np.int32), np.sort(distances)[:, 1:])
    Task(METHODS[name], {}, "euclidean", 2, 0).perform(points, neighbors)


@contextmanager
def _explaining_a_wait(method: "Method") -> Iterator[None]:
    message = f"veridim: still loading {method.name}. On first use it compiles, which takes some seconds.\n"
    timer = threading.Timer(SLOW_IMPORT_SECONDS, sys.stderr.write, [message])
    if method.compiles:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def run(pickled_task: bytes, data: "Handoff") -> "Embedded | str":
    import numpy as np

    try:
        task = pickle.loads(pickled_task)
        task.check_memory(data.shape[0])
        # For methods that draw from the global generators.
        random.seed(task.seed)
        np.random.seed(task.seed % 2**32)  # noqa: NPY002
        embedded: Embedded = task.perform(data.open(), data.neighbors(task.neighbors(data.shape[0])))
    except BaseException as error:
        return _describe(error)
    finally:
        sys.stdout.flush()
    return embedded


def _describe(error: BaseException) -> str:
    message = " ".join(str(error).split())[:500]
    if isinstance(error, InputError):
        return message
    kind = "Out of memory" if isinstance(error, MemoryError) else type(error).__name__
    return f"{kind}: {message}" if message else kind
