"""Runs on a Dask cluster. Each is still isolated in a process of its own, under its time limit."""

from collections.abc import Callable, Sequence
from typing import Any

from veridim.arrays import Matrix
from veridim.methods.pool import Job, Outcome, run_isolated
from veridim.runtime.dask import on_cluster


def run_on_cluster(
    client: Any, jobs: Sequence[Job], values: Matrix, report: Callable[[int, Outcome], None]
) -> None:
    on_cluster(client, _run, jobs, [values], done=report, failed=report)


def _run(job: Job, values: Matrix) -> Outcome:
    from distributed import get_worker

    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    outcomes: dict[int, Outcome] = {}
    # Dask cannot interrupt a task, so the task looks for itself.
    run_isolated([job], values, outcomes.__setitem__, is_cancelled=lambda: task.state == "cancelled")
    return outcomes[0]
