"""Worker processes, as their parent sees them. This imports little, so that they can be started early.

Importing the methods' libraries takes longer than small runs do. So on Linux one process, the origin, imports
them and forks the workers. It runs no method, and so has no threads for a fork to break.
"""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.util import Finalize
from pathlib import Path
from typing import Any
from weakref import WeakSet

import psutil
from loky.backend.context import get_context

from veridim.methods import serving

FORKS_AN_ORIGIN = 16  # Each needs a connection from the start. Another origin makes the next ones.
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
    """A worker, which answers one call at a time. `started` is the worker itself, or else its origin."""

    def __init__(self, connection: Connection, started: Any) -> None:
        self.connection, self._started = connection, started
        self._forked_pid: int | None = None
        self._answers: list[Any] = []
        self._end: ProcessEnded | None = None

    def call(self, function: Callable[..., Any], *arguments: Any) -> None:
        with suppress(OSError):  # It has ended, which `answer` will say.
            self.connection.send((function, arguments))

    def rest(self, seconds: float = serving.IDLE_SECONDS) -> None:
        with suppress(OSError):
            self.connection.send(serving.Rest(seconds))

    def is_done(self) -> bool:
        """Whether it has answered or ended."""
        if not (self._answers or self._end):
            self._listen()
        return bool(self._answers or self._end)

    def answer(self) -> Any:
        """What the call returned, once it `is_done`. Raises `ProcessEnded` if there will be no answer."""
        if self._end and not self._answers:
            raise self._end
        return self._answers.pop()

    def kill(self) -> None:
        self._listen()  # For whether it has been forked, or has ended already.
        if self._end is None and self._forked_pid:
            _kill_with_children(self._forked_pid)
            self.connection.poll(1)  # Until its origin has reaped it.
        elif self._end is None:
            _kill_started(self._started)
        self.connection.close()

    def _listen(self) -> None:
        is_alive = self._started.is_alive()  # Asked first, so that its last words are not missed.
        try:
            while not self._end and self.connection.poll():
                self._note(self.connection.recv())
        except (EOFError, OSError):
            self._started.join(timeout=1)
            is_alive = False
        if not is_alive:
            self._end = self._end or ProcessEnded(self._started.exitcode)

    def _note(self, message: object) -> None:
        if isinstance(message, serving.Forked):
            self._forked_pid = message.pid
        elif isinstance(message, serving.Ended):
            self._end = ProcessEnded(message.exit_code)
        else:
            self._answers.append(message)


class Crew:
    """One thread's workers, while the conditions that they started under hold."""

    def __init__(self, conditions: tuple[Any, ...], threads: int) -> None:
        self.conditions, self._threads = conditions, threads
        self._idle: list[Process] = []
        self._started: list[Any] = []
        self._origin: Any = None
        self._unused: list[Connection] = []

    def idle(self) -> Process | None:
        while self._idle:
            if not (process := self._idle.pop()).is_done():
                return process
        return None

    def keep(self, process: Process) -> None:
        process.rest()
        self._idle.append(process)

    def spawned(self, methods: Sequence[str] = ()) -> Process:
        """A new worker that shares nothing with the others. It begins by importing these built-in methods."""
        ours, theirs = multiprocessing.Pipe()
        with theirs:
            return Process(ours, self._start(serving.serve, theirs, methods))

    def forked(self, methods: Sequence[str]) -> Process | None:
        """A new worker that has these built-in methods imported, or None where a fork is not safe."""
        if sys.platform != "linux" or self._threads > 1:  # A library may start its threads as it loads.
            return None
        if not (self._unused and self._origin.is_alive()):
            ours, theirs = zip(*(multiprocessing.Pipe() for _ in range(FORKS_AN_ORIGIN)), strict=True)
            self._origin, self._unused = self._start(serving.fork_workers, theirs), list(ours)
            for connection in theirs:
                connection.close()
        connection = self._unused.pop()
        with suppress(OSError):
            connection.send(methods)
        return Process(connection, self._origin)

    def dismiss(self) -> None:
        """End them all, idle or not."""
        while self._idle:
            self._idle.pop().kill()
        while self._started:
            _kill_started(self._started.pop())

    def _start(self, target: Callable[..., None], *arguments: Any) -> Any:
        environment = dict.fromkeys(THREAD_SETTINGS, str(self._threads)) | {
            "VERIDIM_PROGRESS": "0",  # The screen is the parent's.
            "OMP_WAIT_POLICY": "PASSIVE",  # Spinning threads crawl on a shared machine.
        }
        # Daemons, such as Dask's workers, are denied children that could be orphaned. These cannot be.
        multiprocessing.current_process().daemon = False
        # Unlike the standard contexts, loky's does not import the user's script.
        process = get_context("loky").Process(target=target, args=(os.getpid(), *arguments), env=environment)
        self._started = [*(each for each in self._started if each.is_alive()), process]
        process.start()
        return process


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


def head_start(methods: Sequence[str]) -> None:
    """Have these built-in methods loaded for the workers while this process imports its own libraries."""
    early = crew(threads=1)
    early.keep(early.idle() or early.forked(methods) or early.spawned(methods))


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


def _kill_started(started: Any) -> None:
    if started.is_alive():
        _kill_with_children(started.pid)
        started.join()


def _kill_with_children(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.kill()
