"""What runs inside a worker process. It imports little, so that `settle` takes hold at once."""

import faulthandler
import os
import pickle
import random
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


def load(pickled_task: bytes) -> str | None:
    """Import what the task needs, which its time limit does not count. Returns the reason if that fails."""
    from veridim.runtime.compiled import tolerant_caches

    faulthandler.disable()  # A crash is reported as a failure, not as a dump on the terminal.
    try:
        with tolerant_caches():
            method = pickle.loads(pickled_task).method  # This imports a user's estimator.
            with _explaining_a_wait(method):
                method.load()
    except BaseException as error:
        return f"It could not be loaded in a worker process: {_describe(error)}"
    return None


@contextmanager
def _explaining_a_wait(method: "Method") -> Iterator[None]:
    message = f"veridim: still importing {method.name}. On first use it compiles, for up to a minute.\n"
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
        embedded: Embedded = task.perform(data.open())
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
