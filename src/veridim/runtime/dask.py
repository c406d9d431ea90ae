"""Spreading work over this machine's cores, or over a Dask cluster."""

import sys
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from veridim.errors import InputError
from veridim.runtime.machine import cores, in_threads, single_threaded

Outcome = TypeVar("Outcome")

MOST_FAILED_ROUNDS = 3
QUIET_WAIT_SECONDS = 3

_sent: WeakKeyDictionary[Any, tuple[Any, Any]] = WeakKeyDictionary()


def check_executor(executor: Any) -> None:
    if executor is not None and not (hasattr(executor, "scatter") and hasattr(executor, "nthreads")):
        raise InputError(f"executor must be a dask.distributed.Client, not {type(executor).__name__}.")


def worker_count(executor: Any) -> int:
    return cores() if executor is None else max(1, sum(executor.nthreads().values()))


def spread(
    work: Callable[..., Outcome],
    tasks: Sequence[Any],
    shared: Sequence[Any],
    *,
    executor: Any,
    done: Callable[[int, Outcome], None],
) -> None:
    """Hand each task's index and `work(task, *shared)` to `done`, in threads or from a Dask client."""

    def give_up(index: int, reason: str) -> None:
        raise InputError(f"The cluster could not score the data. {reason} See its workers' logs.")

    if executor is None:
        in_threads(lambda index: done(index, work(tasks[index], *shared)), range(len(tasks)))
    else:
        on_cluster(executor, work, tasks, shared, done=done, failed=give_up)


def on_cluster(
    client: Any,
    work: Callable[..., Outcome],
    tasks: Sequence[Any],
    shared: Sequence[Any],
    *,
    done: Callable[[int, Outcome], None],
    failed: Callable[[int, str], None],
) -> None:
    """Run `work(task, *shared)` for each task, and call `done` or `failed` with its index as it ends.

    Dask reruns a dead worker's tasks, but cancels them if the only copy of the data died with it. Its memory
    manager drops spare copies, so that is usual. The data is then sent again, for as long as work gets done.
    """
    from distributed import KilledWorker, as_completed

    left, failed_rounds = dict(enumerate(tasks)), 0
    while left and failed_rounds < MOST_FAILED_ROUNDS:
        failed_rounds += 1
        futures = {}
        try:
            if (sent := _send(client, shared)) is None:
                continue
            for index, task in left.items():
                futures[client.submit(_run_task, work, task, *sent, pure=False)] = index
            for future in as_completed(futures, loop=client.loop):
                index = futures.pop(future)
                try:
                    done(index, future.result())
                except CancelledError:
                    continue
                except KilledWorker:
                    failed(index, "Every Dask worker that took it up died.")
                del left[index]
                failed_rounds = 0
        finally:
            client.cancel(list(futures))
    for index in left:
        failed(index, f"The workers that held the data died {MOST_FAILED_ROUNDS} times in a row.")


def _run_task(work: Callable[..., Outcome], task: Any, *shared: Any) -> Outcome:
    with single_threaded():
        return work(task, *shared)


def _send(client: Any, values: Sequence[Any]) -> list[Any] | None:
    """Futures for `values` on the workers; None if a worker died under the sending."""
    if not client.nthreads():
        _await_worker(client)
    with suppress(OSError):
        return [_send_once(client, value) for value in values]
    return None


def _await_worker(client: Any) -> None:
    """Wait by running an empty task, since `scatter` would time out. It also wakes an adaptive cluster."""
    first = client.submit(int, pure=False)
    try:
        first.result(timeout=QUIET_WAIT_SECONDS)
    except TimeoutError:
        print("veridim: waiting for the Dask cluster to have a worker.", file=sys.stderr)
        first.result()


def _send_once(client: Any, value: Any) -> Any:
    """A space stays on the cluster for all its scans. An array cannot be hashed, so it is sent each time."""
    if not isinstance(value, Hashable):
        return _scatter(client, value)
    owner, future = _sent.get(value, (None, None))
    if future is None or owner is not client or future.status != "finished":
        future = _scatter(client, value)
        _sent[value] = client, future
    return future


def _scatter(client: Any, value: Any) -> Any:
    # With `hash=True`, equal data would share a key, and releasing an earlier copy could delete this one.
    return client.scatter([value], broadcast=True, hash=False)[0]
