"""What this machine can give: cores and memory."""

import ctypes
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from threading import Event, Lock, local
from typing import Any, TypeVar

from veridim.errors import InputError
from veridim.runtime.limits import room_under_limits

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class _ThreadState(local):
    is_single = False
    interruptions: tuple[Event, ...] = ()
    storage: dict[str, Any] | None = None


_thread = _ThreadState()


@cache
def _usable_cores() -> int:
    from loky import cpu_count  # Honours affinity masks and container quotas.

    return int(cpu_count())


def cores() -> int:
    """The number of threads to use: `VERIDIM_THREADS` or every usable core; 1 if `single_threaded`."""
    if _thread.is_single:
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
    """Return freed memory to the system. After a large stage, glibc holds on to hundreds of megabytes."""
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


@contextmanager
def single_threaded() -> Iterator[None]:
    """Keep the work of this thread on this thread, as one task among many must."""
    before, _thread.is_single = _thread.is_single, True
    try:
        with serial_blas():
            yield
    finally:
        _thread.is_single = before


def thread_storage() -> dict[str, Any]:
    """A dictionary of this thread's own, which lasts until it has no more items of `in_threads` to do."""
    return {} if _thread.storage is None else _thread.storage


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """Its threads start when first needed, and stay. A forked child has none of them, hence `process`."""
    return ThreadPoolExecutor(threads, "veridim")


@contextmanager
def _taking_items(interruptions: tuple[Event, ...]) -> Iterator[None]:
    before = _thread.interruptions, _thread.storage
    _thread.interruptions, _thread.storage = interruptions, thread_storage()
    try:
        yield
    finally:
        _thread.interruptions, _thread.storage = before


def in_threads(work: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
    """`[work(item) for item in items]` on all cores, for work that releases the GIL.

    The caller takes items itself, and the pool's threads join in as they come free. So quick work never
    leaves this thread, and `work` may call this again without waiting for a thread.
    """
    waiting = deque(enumerate(items))
    outcomes: dict[int, Outcome] = {}
    errors: dict[int, Exception] = {}
    interruptions = (*_thread.interruptions, Event())  # Of the calls that this one is within, and its own.

    def take_items() -> None:
        with _taking_items(interruptions), suppress(IndexError):  # No item is left.
            while not errors:
                if any(event.is_set() for event in interruptions):
                    raise CancelledError
                index, item = waiting.popleft()
                try:
                    outcomes[index] = work(item)
                except Exception as error:
                    errors[index] = error

    with serial_blas():
        # The caller is one of the workers, so it asks for one helper fewer. The pool's spare thread serves
        # nested calls, while the caller only waits.
        threads = cores()
        helpers = [
            _pool(threads, os.getpid()).submit(take_items) for _ in range(min(threads, len(waiting)) - 1)
        ]
        try:
            take_items()
            for helper in helpers:
                if not helper.cancel():
                    helper.result()
        except BaseException:  # Ctrl-C does not wait for the items that are under way.
            interruptions[-1].set()
            raise
    if errors:
        raise errors[min(errors)]  # The one that a plain loop would have met.
    return [outcomes.pop(index) for index in range(len(outcomes))]
