"""The life of a worker process."""

import gc
import os
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from veridim.runtime.lifetime import end_with

IDLE_SECONDS = 120


class Rest(NamedTuple):
    """Tells a worker to end unless a call comes in time. Until told, it waits, as through a long search."""

    seconds: float


def serve(parent: int, connection: Connection) -> None:
    """Answer each call, which is a function and its arguments."""
    _set_up(parent)
    with suppress(EOFError, OSError):  # The parent has no more use for this process.
        while True:
            match connection.recv():
                case Rest(seconds):
                    if not connection.poll(seconds):
                        return
                case function, arguments:
                    connection.send(function(*arguments))


def _set_up(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    gc.set_threshold(200_000)  # Imports make many lasting objects, which need no searching for garbage.
    os.dup2(2, 1)  # What a method prints must not mix with the results on standard output.
    end_with(parent)
    with suppress(ImportError):
        from tqdm import tqdm

        # Its own lock is a named semaphore, which a killed worker would leak. UMAP makes one on every run.
        tqdm.set_lock(threading.RLock())
