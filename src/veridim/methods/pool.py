"""Runs in worker processes, one at a time in each, so that a crash or a hang ends only its own run."""

import signal
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import TYPE_CHECKING, TypeAlias

from veridim.arrays import Matrix
from veridim.methods import worker
from veridim.methods.handoff import Handoff, hand_off
from veridim.methods.problem import Embedded
from veridim.methods.processes import Crew, Process, ProcessEnded, crew
from veridim.runtime.machine import available_memory, cores

if TYPE_CHECKING:
    from veridim.pairs.block import Neighbors

Outcome: TypeAlias = Embedded | str
"""An embedding, or the reason that there is none."""

LOADING_SECONDS = 900  # A library's first import may compile it.
ROWS_A_THREAD = 25_000  # A run gets one more thread for each so many rows.
UNTHREADED_ROWS = 5_000  # The built-in methods gain little from threads on so few.
WORKER_BYTES = 5e8


@dataclass(frozen=True)
class Job:
    pickled_task: bytes
    time_limit: float
    memory: float
    is_custom: bool
    """Whether the method is the user's own."""


def run_isolated(
    jobs: Sequence[Job],
    values: Matrix,
    report: Callable[[int, Outcome], None],
    *,
    is_cancelled: Callable[[], bool] = lambda: False,
    search: "Callable[[], Neighbors | None]" = lambda: None,
    shorten_approximate: bool = False,
    meanwhile: Callable[[], object] = lambda: None,
) -> None:
    """Call `report(index, outcome)` as each job ends. If this is interrupted, every worker is killed.

    `search` finds the neighbours that the jobs share; see `Handoff` for `shorten_approximate`. `meanwhile`
    is called while a core has no job left.
    """
    n, count = values.shape[0], _concurrent_runs(jobs, values.shape[0])
    has_custom = any(job.is_custom for job in jobs)
    own_crew = crew(threads=cores() // count if n > UNTHREADED_ROWS or has_custom else 1)
    workers = [_Worker(own_crew) for _ in range(count)]
    waiting = deque(enumerate(jobs))
    busy: dict[_Worker, int] = {}

    def start_jobs() -> None:
        for free in [each for each in workers if each not in busy][: len(waiting)]:
            busy[free], job = waiting.popleft()
            free.start(job)

    try:
        start_jobs()  # They import their libraries during the search.
        with hand_off(values, search(), shorten_approximate=shorten_approximate) as data:
            while busy:
                if is_cancelled():
                    raise CancelledError
                # A short wait, which Ctrl-C can interrupt on every system.
                has_news = wait([each.process.connection for each in busy if each.process], timeout=0.1)
                for each in list(busy):
                    if (outcome := each.poll(data)) is not None:
                        report(busy.pop(each), outcome)
                start_jobs()
                # Scoring ranks the data anew each time, so it starts only when no run has just ended.
                if not has_news and 0 < len(busy) < len(workers) and all(each.is_running for each in busy):
                    meanwhile()
    except BaseException:
        own_crew.dismiss()
        raise
    for each in workers:
        each.release()
    if n > ROWS_A_THREAD:  # Scoring needs the memory.
        own_crew.dismiss()


def _concurrent_runs(jobs: Sequence[Job], n: int) -> int:
    """Small runs get a core each. Large ones take turns with several, which their libraries can then use."""
    by_memory = available_memory() // (max(job.memory for job in jobs) + WORKER_BYTES)
    return int(max(1, min(len(jobs), cores() // (1 + n // ROWS_A_THREAD), by_memory)))


class _Worker:
    """Takes a process on first use, and another after that one has been stopped."""

    def __init__(self, own_crew: Crew) -> None:
        self._crew = own_crew
        self._polled = self._waited = 0.0
        self._has_run_custom = False
        self.process: Process | None = None
        self.is_running = False
        """Whether it is past loading, and so needs nothing more until its job ends."""

    def start(self, job: Job, *, is_retry: bool = False) -> None:
        if not (self.process or is_retry):
            self.process = self._crew.idle()
        self._may_retry = self.process is not None
        self.process = self.process or self._crew.spawned()
        self._job, self.is_running = job, False
        self._has_run_custom |= job.is_custom
        self._call(worker.load, job.pickled_task)

    def poll(self, data: Handoff) -> Outcome | None:
        """The job's outcome, or None while it goes on."""
        assert self.process
        if not self.process.is_done():
            return self._stop_if_late()
        try:
            outcome: Outcome | None = self.process.answer()
        except ProcessEnded as ended:
            self.stop()
            if self.is_running or not self._may_retry:
                return _describe_end(ended.exit_code)
            # A reused worker may have ended before this job came, as when it had been idle too long.
            self.start(self._job, is_retry=True)
            return None
        if outcome is None:
            self.is_running = True
            self._call(worker.run, self._job.pickled_task, data)
        return outcome

    def release(self) -> None:
        if self._has_run_custom:  # The user's modules may be edited before the next call.
            self.stop()
        elif self.process:
            self._crew.keep(self.process)

    def stop(self) -> None:
        process, self.process, self._has_run_custom = self.process, None, False
        if process:
            process.kill()

    def _call(self, function: Callable[..., object], *arguments: object) -> None:
        assert self.process
        self._polled, self._waited = time.monotonic(), 0.0
        self.process.call(function, *arguments)

    def _stop_if_late(self) -> str | None:
        limit = self._job.time_limit if self.is_running else LOADING_SECONDS
        # Polls come many times a second, so a long gap means that all was suspended, as by Ctrl-Z.
        before, self._polled = self._polled, time.monotonic()
        self._waited += min(self._polled - before, 1.0)
        if self._waited < limit:
            return None
        self.stop()
        if not self.is_running:
            return f"It was still being imported after {limit} seconds."
        return f"Stopped at the time limit of {limit:g} s. --time-limit (time_limit=) sets it."


def _describe_end(exit_code: int | None) -> str:
    cause = f" with status {exit_code}" if exit_code else ""
    with suppress(ValueError):
        cause = f" with {signal.Signals(-(exit_code or 0)).name}"
    if cause == " with SIGKILL":
        return "Its process was killed (SIGKILL), most likely for running out of memory."
    return f"Its process crashed{cause}."
