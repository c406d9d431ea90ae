"""Spreading work over this machine's cores, or over a Dask cluster."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from veridim.errors import InputError
from veridim.runtime.machine import cores, in_threads, single_threaded

Outcome = TypeVar("Outcome")

_sent: WeakKeyDictionary[Any, tuple[Any, Any]] = WeakKeyDictionary()


def check_executor(executor: Any) -> None:
    if executor is not None and not (hasattr(executor, "scatter") and hasattr(executor, "nthreads")):
        raise InputError(f"executor must be a dask.distributed.Client, not {type(executor).__name__}.")


def worker_count(executor: Any) -> int:
    return cores() if executor is None else max(1, sum(executor.nthreads().values()))


def share(client: Any, value: Any) -> Any:
    """Send `value` to every worker once. A worker that joins or restarts fetches it from another."""
    # A key of its own: keys by content race with the release of an earlier copy.
    return client.scatter([value], broadcast=True, hash=False)[0]


def _share_once(client: Any, value: Any) -> Any:
    owner, future = _sent.get(value, (None, None))
    if future is None or owner is not client or future.status != "finished":
        future = share(client, value)
        _sent[value] = client, future
    return future


def _run_task(work: Callable[..., Outcome], task: Any, *shared: Any) -> Outcome:
    with single_threaded():
        return work(task, *shared)


def spread(
    work: Callable[..., Outcome],
    tasks: Sequence[Any],
    shared: Sequence[Any],
    *,
    executor: Any,
    advance: Callable[[float], None],
) -> list[Outcome]:
    """`[work(task, *shared) for task in tasks]`, in threads or on the Dask client `executor`."""
    if executor is not None:
        return _on_cluster(executor, work, tasks, shared, advance)

    def run(task: Any) -> Outcome:
        outcome = work(task, *shared)
        advance(1)
        return outcome

    return in_threads(run, tasks)


def _on_cluster(
    client: Any,
    work: Callable[..., Outcome],
    tasks: Sequence[Any],
    shared: Sequence[Any],
    advance: Callable[[float], None],
) -> list[Outcome]:
    from concurrent.futures import CancelledError

    from distributed import as_completed

    outcomes: dict[int, Outcome] = {}
    # Dask reruns a dead worker's tasks, but cancels them if the last copy of the data died with it.
    for _ in range(3):
        sent = [_share_once(client, value) for value in shared]
        pending = {
            client.submit(_run_task, work, task, *sent, pure=False): index
            for index, task in enumerate(tasks)
            if index not in outcomes
        }
        try:
            for future in as_completed(pending, loop=client.loop):
                outcomes[pending[future]] = future.result()
                del pending[future]
                advance(1)
        except CancelledError:
            continue
        finally:
            client.cancel(list(pending))
        return [outcomes[index] for index in range(len(tasks))]
    raise RuntimeError("The cluster lost its copies of the data three times; see its workers' logs.")
