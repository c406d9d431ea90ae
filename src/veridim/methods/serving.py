"""The life of a worker process, and of the origin that workers are forked from. It imports little."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from veridim.methods.worker import import_methods

IDLE_SECONDS = 120
PR_SET_PDEATHSIG = 1


class Rest(NamedTuple):
    """Tells a worker to end unless a call comes in time. Until told, it waits, as through a long search."""

    seconds: float


class Forked(NamedTuple):
    """A forked worker's first message."""

    pid: int


class Ended(NamedTuple):
    """What the origin says for a worker that has ended."""

    exit_code: int | None


def serve(parent: int, connection: Connection, methods: Sequence[str]) -> None:
    """Import these built-in methods. Then answer each call."""
    _settle(parent)
    import_methods(methods)
    _answer(connection)


def fork_workers(parent: int, connections: Sequence[Connection]) -> None:
    """Fork a worker for each connection, once that has named the methods to import."""
    _settle(parent)
    gc.disable()
    unused = list(connections)
    workers: dict[int, tuple[BaseProcess, Connection]] = {}
    while ready := wait([*unused, *workers], None if workers else IDLE_SECONDS):
        for each in ready:
            if isinstance(each, int):
                process, connection = workers.pop(each)
                process.join()
                with connection, suppress(OSError):
                    connection.send(Ended(process.exitcode))
            elif isinstance(each, Connection):
                unused.remove(each)
                try:
                    import_methods(each.recv())
                except EOFError:
                    continue
                gc.freeze()  # A search for garbage would touch, and so copy, every page that workers share.
                others = [other for other in connections if other is not each]
                process = multiprocessing.get_context("fork").Process(
                    target=_serve_forked, args=(os.getpid(), each, others)
                )
                process.start()
                workers[process.sentinel] = process, each


def _serve_forked(origin: int, connection: Connection, others: Sequence[Connection]) -> None:
    _end_with(origin)
    gc.enable()
    for other in others:
        other.close()
    with suppress(OSError):
        connection.send(Forked(os.getpid()))
    _answer(connection)


def _answer(connection: Connection) -> None:
    with suppress(EOFError, OSError):  # The parent has no more use for this process.
        while True:
            match connection.recv():
                case Rest(seconds):
                    if not connection.poll(seconds):
                        return
                case function, arguments:
                    connection.send(function(*arguments))


def _settle(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    gc.set_threshold(200_000)  # Imports make many lasting objects, which need no searching for garbage.
    os.dup2(2, 1)  # What a method prints must not mix with the results on standard output.
    _end_with(parent)
    with suppress(ImportError):
        from tqdm import tqdm

        # Its own lock is a named semaphore, which a killed worker would leak. UMAP makes one on every run.
        tqdm.set_lock(threading.RLock())


def _end_with(parent: int) -> None:
    if sys.platform == "linux":
        import ctypes

        # Unlike a watching thread, this also ends a method that holds the GIL.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            os._exit(1)
    else:
        threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()


def _exit_after(parent: int) -> None:
    import psutil

    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)
