"""Runs in worker processes, one pool of one process each, so that a crash or a hang ends only its own run."""

import multiprocessing
import os
import re
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from dataclasses import dataclass
from functools import cache
from multiprocessing.util import Finalize
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias
from weakref import WeakSet

from loky import BrokenProcessPool, ProcessPoolExecutor
from loky.backend.context import get_context

from veridim.arrays import Matrix
from veridim.methods import worker
from veridim.methods.handoff import Handoff, hand_off
from veridim.methods.problem import Embedded
from veridim.runtime.machine import available_memory, cores

if TYPE_CHECKING:
    from veridim.pairs.block import Neighbors

Outcome: TypeAlias = Embedded | str
"""An embedding, or the reason that there is none."""

IDLE_SECONDS = 120
LOADING_SECONDS = 900  # A library's first import may compile it.
ROWS_A_THREAD = 25_000
UNTHREADED_ROWS = 2_500  # On so few, the built-in methods gain little from threads.
WORKER_BYTES = 5e8
QUICK_ROWS, QUICK_JOBS = 300, 40  # So little work is over before one more process has imported its libraries.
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


@dataclass(frozen=True)
class Job:
    pickled_task: bytes
    time_limit: float
    memory: float
    is_custom: bool


def run_isolated(
    jobs: Sequence[Job],
    values: Matrix,
    report: Callable[[int, Outcome], None],
    *,
    is_cancelled: Callable[[], bool] = lambda: False,
    search: "Callable[[], Neighbors | None]" = lambda: None,
    meanwhile: Callable[[], object] = lambda: None,
) -> None:
    """Call `report(index, outcome)` as each job ends. If this is interrupted, every worker is killed.

    `search` finds the neighbours that the jobs share. `meanwhile` is called when a core has no job left.
    """
    workers = _workers_for(jobs, values.shape[0])
    waiting = deque(enumerate(jobs))
    busy: dict[_Worker, int] = {}

    def start_jobs() -> None:
        for free in [each for each in workers if each not in busy][: len(waiting)]:
            busy[free], job = waiting.popleft()
            free.start(job)

    try:
        start_jobs()  # They import their libraries during the search.
        with hand_off(values, search()) as data:
            while busy:
                if is_cancelled():
                    raise CancelledError
                # A short wait, which Ctrl-C can interrupt on every system.
                wait([each.future for each in busy], timeout=0.1, return_when=FIRST_COMPLETED)
                for each in list(busy):
                    if (outcome := each.poll(data)) is not None:
                        report(busy.pop(each), outcome)
                start_jobs()
                if 0 < len(busy) < len(workers) and all(each.is_running for each in busy):
                    meanwhile()
    except BaseException:
        for each in workers:
            each.stop()
        raise
    for each in workers:
        # The user's modules may be edited before the next call. After large runs, scoring needs the memory.
        if each.has_run_custom or values.shape[0] > ROWS_A_THREAD:
            each.stop()


def head_start(methods: Sequence[str]) -> None:
    """Have a worker load these built-in methods while this process imports its own libraries."""
    _warm_workers(1, threads=1)[0].preload(methods)


def _workers_for(jobs: Sequence[Job], n: int) -> list["_Worker"]:
    count = _concurrent_runs(jobs, n)
    if n > UNTHREADED_ROWS or any(job.is_custom for job in jobs):
        return _warm_workers(count, threads=cores() // count)
    return _warm_workers(1 if n <= QUICK_ROWS and len(jobs) <= QUICK_JOBS else count, threads=1)


def _concurrent_runs(jobs: Sequence[Job], n: int) -> int:
    """Small runs get a core each. Large ones take turns with several, which their libraries can then use."""
    by_memory = available_memory() // (max(job.memory for job in jobs) + WORKER_BYTES)
    return int(max(1, min(len(jobs), cores() // (1 + n // ROWS_A_THREAD), by_memory)))


def _warm_workers(count: int, threads: int) -> list["_Worker"]:
    conditions = threads, os.getpid(), Path.cwd(), list(sys.path)
    if getattr(_thread, "conditions", None) != conditions:
        for each in list(_all_workers(os.getpid())):
            if each in getattr(_thread, "workers", ()):
                each.stop()
        _thread.conditions, _thread.workers = conditions, []
    workers: list[_Worker] = _thread.workers
    workers += [_Worker(threads) for _ in range(count - len(workers))]
    return workers[:count]


@cache
def _all_workers(process: int) -> "WeakSet[_Worker]":
    """Those of one process, which stops them as it ends. A forked child must leave its parent's alone."""
    workers: WeakSet[_Worker] = WeakSet()

    def stop() -> None:
        for each in list(workers):
            each.stop()

    # A multiprocessing.Process runs these, and not atexit, before it waits for its children. The priority
    # puts this before the closing of the workers' queues.
    Finalize(None, stop, exitpriority=20)
    return workers


class _Worker:
    """A process that starts on first use, and again after it has been stopped."""

    def __init__(self, threads: int) -> None:
        self._environment = dict.fromkeys(THREAD_SETTINGS, str(threads))
        self._environment["LOKY_MAX_MEMORY_LEAK_SIZE"] = "1e18"  # Imports are not leaks.
        self._environment["VERIDIM_PROGRESS"] = "0"  # The screen is the parent's.
        self._environment["OMP_WAIT_POLICY"] = "PASSIVE"  # Spinning threads crawl on a shared machine.
        self._pool: Any = None
        self._polled = self._waited = 0.0
        self._loaded = False
        self.future: Future[Any] = Future()
        self.has_run_custom = False
        _all_workers(os.getpid()).add(self)

    def start(self, job: Job) -> None:
        self._job, self._loaded, self._was_warm = job, False, self._pool is not None
        self.has_run_custom |= job.is_custom
        self._submit(worker.load, job.pickled_task)

    def preload(self, methods: Sequence[str]) -> None:
        self._submit(worker.preload, methods)

    @property
    def is_running(self) -> bool:
        """Whether it is past loading, and so needs nothing more until its job ends."""
        return self._loaded

    def poll(self, data: Handoff) -> Outcome | None:
        """The job's outcome, or None while it goes on."""
        if not self.future.done():
            limit = self._job.time_limit if self._loaded else LOADING_SECONDS
            # Polls come many times a second, so a long gap means that all was suspended, as by Ctrl-Z.
            before, self._polled = self._polled, time.monotonic()
            self._waited += min(self._polled - before, 1.0)
            if self._waited < limit:
                return None
            self.stop()
            if not self._loaded:
                return f"It was still being imported after {limit} seconds."
            return f"Stopped at the time limit of {limit:g} s. --time-limit (time_limit=) sets it."
        try:
            outcome: Outcome | None = self.future.result()
        except BrokenProcessPool as error:
            self.stop()
            if self._loaded or not self._was_warm:
                return _describe_death(error)
            self.start(self._job)  # It died while idle, through no fault of this job.
            return None
        if outcome is None:
            self._loaded = True
            self._submit(worker.run, self._job.pickled_task, data)
        return outcome

    def stop(self) -> None:
        pool, self._pool, self.has_run_custom = self._pool, None, False
        if pool is not None:
            pool.shutdown(kill_workers=True)

    def _submit(self, function: Callable[..., Any], *arguments: Any) -> None:
        self._polled, self._waited = time.monotonic(), 0.0
        if self._pool is None:
            # Daemons, such as Dask's workers, are denied children that could be orphaned. These cannot be.
            multiprocessing.current_process().daemon = False
            self._pool = ProcessPoolExecutor(
                1,
                timeout=IDLE_SECONDS,
                context=get_context("loky"),  # It does not import the user's script.
                initializer=worker.settle,
                initargs=(os.getpid(),),
                env=self._environment,
            )
        try:
            self.future = self._pool.submit(function, *arguments)
        except BrokenProcessPool as error:
            self.future = Future()
            self.future.set_exception(error)


def _describe_death(error: Exception) -> str:
    cause = re.search(r"exit codes of the workers are \{(.+)\}", str(error))
    if cause and cause[1].startswith("SIGKILL"):
        return "Its process was killed (SIGKILL), most likely for running out of memory."
    return f"Its process crashed{f' with {cause[1]}' if cause else ''}."
