"""Worker processes, as their parent sees them.

loky starts them. Its executor would not do: a run that passes its time limit must be killed alone, and a
crash there fails the runs of all workers.
"""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing.util import Finalize
from pathlib import Path
from typing import Any
from weakref import WeakSet

import psutil
from loky.backend.context import get_context

from veridim.methods import serving
from veridim.runtime.ctrl_c import CtrlCHold

THREAD_SETTINGS = (
    "BLIS_NUM_THREADS",
    "LOKY_MAX_CPU_COUNT",
    "MKL_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "VERIDIM_THREADS",
)

# Idle workers are kept for the thread that started them, since Linux ends them together with that thread.
_thread = threading.local()


class ProcessEnded(Exception):
    def __init__(self, exit_code: int | None) -> None:
        super().__init__(exit_code)
        self.exit_code = exit_code


class Process:
    """A worker, which answers one call at a time."""

    def __init__(self, threads: int) -> None:
        environment = dict.fromkeys(THREAD_SETTINGS, str(threads)) | {
            "VERIDIM_PROGRESS": "0",  # The screen is the parent's.
            "OMP_WAIT_POLICY": "PASSIVE",  # Spinning threads crawl on a shared machine.
        }
        # A daemon, such as a Dask worker, may have no children, lest they outlive it. Ours end with it.
        multiprocessing.current_process().daemon = False
        self.connection, theirs = multiprocessing.Pipe()
        # Unlike the standard contexts, loky's does not import the user's script.
        self._process = get_context("loky").Process(
            target=serving.serve, args=(os.getpid(), theirs), env=environment
        )
        # A worker whose start is broken off would print a traceback of loky's.
        with theirs, CtrlCHold():
            self._process.start()

    def call(self, function: Callable[..., Any], *arguments: Any) -> None:
        with suppress(OSError):  # It has ended, which `answer` will say.
            self.connection.send((function, arguments))

    def rest(self, seconds: float = serving.IDLE_SECONDS) -> None:
        with suppress(OSError):
            self.connection.send(serving.Rest(seconds))

    def is_alive(self) -> bool:
        return bool(self._process.is_alive())

    def is_done(self) -> bool:
        """Whether it has answered or ended."""
        return not self.is_alive() or self.connection.poll()

    def answer(self) -> Any:
        """What the call returned, once it `is_done`. Raises `ProcessEnded` if there will be no answer."""
        with suppress(EOFError, OSError):
            if self.connection.poll():
                return self.connection.recv()
        self._process.join(timeout=1)
        raise ProcessEnded(self._process.exitcode)

    def kill(self) -> None:
        """End it, and any processes that its method has started."""
        if self.is_alive():
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(self._process.pid)
                for each in [*process.children(recursive=True), process]:
                    with suppress(psutil.NoSuchProcess):
                        each.kill()
            self._process.join()
        self.connection.close()


class Crew:
    """One thread's workers. They are kept for its next sweep, which then need not import the methods again.

    `conditions` are what a worker inherits, such as the current folder. If they change, so must the crew.
    """

    def __init__(self, conditions: tuple[Any, ...], threads: int) -> None:
        self.conditions, self._threads = conditions, threads
        self._idle: list[Process] = []
        self._started: list[Process] = []

    def idle(self) -> Process | None:
        while self._idle:
            if not (process := self._idle.pop()).is_done():
                return process
        return None

    def keep(self, process: Process) -> None:
        process.rest()
        self._idle.append(process)

    def spawned(self) -> Process:
        self._started = [*filter(Process.is_alive, self._started), Process(self._threads)]
        return self._started[-1]

    def dismiss(self) -> None:
        """End them all, idle or not."""
        self._idle.clear()
        while self._started:
            self._started.pop().kill()


def crew(threads: int) -> Crew:
    """The calling thread's, with that many threads to a worker."""
    conditions = threads, os.getpid(), Path.cwd(), list(sys.path)
    current: Crew | None = getattr(_thread, "crew", None)
    if current is None or current.conditions != conditions:
        if current is not None and current in _crews(os.getpid()):
            current.dismiss()
        current = _thread.crew = Crew(conditions, threads)
        _crews(os.getpid()).add(current)
    return current


@cache
def _crews(process: int) -> "WeakSet[Crew]":
    """Those of one process, which dismisses them as it ends. A forked child must leave its parent's alone."""
    crews: WeakSet[Crew] = WeakSet()

    def dismiss() -> None:
        for each in list(crews):
            each.dismiss()

    # A multiprocessing.Process runs these, and not atexit, before it waits for its children.
    Finalize(None, dismiss, exitpriority=20)
    return crews
