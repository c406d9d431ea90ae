"""What runs inside a worker process. It imports little, so that `settle` takes hold at once."""

import faulthandler
import gc
import os
import pickle
import random
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING

from veridim.errors import InputError

if TYPE_CHECKING:
    from veridim.methods.handoff import Handoff
    from veridim.methods.method import Method
    from veridim.methods.problem import Embedded

PR_SET_PDEATHSIG = 1
SLOW_IMPORT_SECONDS = 8


def settle(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    gc.set_threshold(200_000)  # Imports make many lasting objects, which need no searching for garbage.
    os.dup2(2, 1)  # What a method prints must not mix with the results on standard output.
    if sys.platform == "linux":
        import ctypes

        # Unlike a watching thread, this also ends a method that holds the GIL.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            os._exit(1)
    else:
        threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()
    with suppress(ImportError):
        from tqdm import tqdm

        # Its own lock is a named semaphore, which a killed worker would leak. UMAP makes one on every run.
        tqdm.set_lock(threading.RLock())


def _exit_with(parent: int) -> None:
    import psutil

    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


def preload(names: Sequence[str]) -> None:
    """If this fails, so does `load`, which says why."""
    from veridim.methods.catalogue import METHODS

    for name in names:
        if not METHODS[name].why_missing():
            _make_ready(METHODS[name])


def load(pickled_task: bytes) -> str | None:
    """Import and compile what the task needs, outside its time limit. Returns the reason if that fails."""
    from veridim.runtime.compiled import tolerant_caches

    faulthandler.disable()  # A crash is reported as a failure, not as a dump on the terminal.
    try:
        with tolerant_caches():
            method = pickle.loads(pickled_task).method  # This imports a user's estimator.
        _make_ready(method)
    except BaseException as error:
        return f"It could not be loaded in a worker process: {_describe(error)}"
    return None


def _make_ready(method: "Method") -> None:
    from veridim.runtime.compiled import tolerant_caches

    with tolerant_caches(), _explaining_a_wait(method):
        method.load()
        if method.library and method.library.compiles:
            _rehearse(method.name)


@cache
def _rehearse(name: str) -> None:
    """Run a method on a few rows, so that it is compiled before any clock starts."""
    import numpy as np

    from veridim.methods.catalogue import METHODS
    from veridim.methods.task import Task

    Task(METHODS[name], {}, "euclidean", 2, 0).perform(np.random.default_rng(0).random((40, 4)))


@contextmanager
def _explaining_a_wait(method: "Method") -> Iterator[None]:
    message = f"veridim: still loading {method.name}. On first use it compiles, which takes some seconds.\n"
    timer = threading.Timer(SLOW_IMPORT_SECONDS, sys.stderr.write, [message])
    if method.library and method.library.compiles:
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
