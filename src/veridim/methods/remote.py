"""Runs on a Dask cluster. Each is still isolated in a process of its own, under its time limit."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from typing import Any

from veridim.arrays import Matrix
from veridim.methods.pool import Job, Outcome, run_isolated
from veridim.runtime.dask import share
from veridim.runtime.machine import single_threaded

SENDINGS = 3


def run_on_cluster(
    client: Any, jobs: Sequence[Job], values: Matrix, report: Callable[[int, Outcome], None]
) -> None:
    from distributed import KilledWorker, as_completed

    left = dict(enumerate(jobs))
    # Dask reruns a dead worker's tasks, but cancels them if the last copy of the data died with it.
    for _ in range(SENDINGS):
        data = share(client, values)
        futures = {client.submit(_run, job, data, pure=False): index for index, job in left.items()}
        try:
            for future in as_completed(futures, loop=client.loop):
                try:
                    outcome = future.result()
                except CancelledError:
                    continue
                except KilledWorker:
                    outcome = "Every Dask worker that took it up died."
                report(futures[future], outcome)
                del left[futures[future]]
        finally:
            client.cancel([*futures, data])
        if not left:
            return
    for index in left:
        report(index, f"The cluster lost its copies of the data {SENDINGS} times.")


def _run(job: Job, values: Matrix) -> Outcome:
    from distributed import get_worker

    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    outcomes: dict[int, Outcome] = {}
    with single_threaded():
        # Dask cannot interrupt a task, so the task looks for itself.
        run_isolated([job], values, outcomes.__setitem__, is_cancelled=lambda: task.state == "cancelled")
    return outcomes[0]
