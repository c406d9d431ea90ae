"""What this machine can give: cores and memory."""

import ctypes
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from threading import Event, Lock, local
from typing import Any, TypeVar

from veridim.errors import InputError
from veridim.runtime.limits import room_under_limits

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_thread = local()


@cache
def _usable_cores() -> int:
    from loky import cpu_count  # Honours affinity masks and container quotas.

    return int(cpu_count())


def cores() -> int:
    """The number of threads to use: `VERIDIM_THREADS` or every usable core; 1 inside `in_threads`."""
    if getattr(_thread, "is_worker", False):
        return 1
    setting = os.environ.get("VERIDIM_THREADS")
    if not setting:
        return _usable_cores()
    if not setting.isdecimal() or int(setting) < 1:
        raise InputError(f"VERIDIM_THREADS must be a whole number of at least 1, not {setting!r}.")
    return int(setting)


def available_memory() -> int:
    """The bytes that this process may still take, under the tightest of its limits."""
    import psutil

    return max(0, min([int(psutil.virtual_memory().available), *room_under_limits()]))


def require_memory(size: float, *, work: str, way_out: str) -> None:
    """Refuse `work` before it starts if its `size` in bytes does not fit."""
    available = available_memory()
    if size > available:
        raise InputError(
            f"{work} needs about {size / 1e9:,.1f} GB of memory, and {available / 1e9:,.1f} GB is free. "
            f"{way_out}"
        )


def hand_back_memory() -> None:
    """glibc keeps what ended threads have freed, hundreds of megabytes after a large stage."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


class _SerialBlas:
    """Holds BLAS at one thread while anyone needs it; the limit is process-wide, so users are counted."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._users = 0
        self._limit: Any = None

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._lock:
            if not self._users:
                self._limit = _thread_pools().limit(limits=1, user_api="blas")
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._limit.restore_original_limits()


serial_blas = _SerialBlas()


def _mark_worker() -> None:
    _thread.is_worker = True


@contextmanager
def single_threaded() -> Iterator[None]:
    """Keep the work of this thread on this thread, as one task among many must."""
    before = getattr(_thread, "is_worker", False)
    _mark_worker()
    try:
        with serial_blas():
            yield
    finally:
        _thread.is_worker = before


def in_threads(work: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
    """`[work(item) for item in items]` on all cores, for work that releases the GIL."""
    items = list(items)
    threads, abandoned = min(cores(), len(items)), getattr(_thread, "abandoned", None)

    def unless_abandoned(item: Item) -> Outcome:
        if abandoned and abandoned.is_set():
            raise CancelledError
        return work(item)

    with serial_blas():
        if threads <= 1:
            return [unless_abandoned(item) for item in items]
        pool = ThreadPoolExecutor(threads, initializer=_mark_worker)
        with _closing(pool):
            return list(pool.map(unless_abandoned, items))


@contextmanager
def alongside(work: Callable[[], Outcome], *, first: bool = False) -> Iterator[Callable[[], Outcome]]:
    """Start `work` while the caller goes on, for stages that cannot fill the cores. Yields its getter.

    With `first`, it is finished before the caller goes on, which takes less memory. If the caller leaves
    early, as by Ctrl-C, it stops at its next item `in_threads`.
    """
    with serial_blas():
        if first or cores() == 1:
            outcome = work()
            yield lambda: outcome
            return
        abandoned = Event()
        pool = ThreadPoolExecutor(1, initializer=lambda: setattr(_thread, "abandoned", abandoned))
        with _closing(pool):
            try:
                yield pool.submit(work).result
            except BaseException:
                abandoned.set()
                raise


@contextmanager
def _closing(pool: ThreadPoolExecutor) -> Iterator[None]:
    try:
        yield
    finally:
        # Ctrl-C does not wait for the items that are under way.
        pool.shutdown(wait=not isinstance(sys.exception(), KeyboardInterrupt), cancel_futures=True)
