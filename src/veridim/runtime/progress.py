"""Progress bars on standard error, shown only once work has turned out to be long."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock, Timer
from typing import Any

QUIET_SECONDS = 1.0

_screen = Lock()  # One bar at a time: the first to be due keeps the screen.


def _is_watched() -> bool:
    setting = os.environ.get("VERIDIM_PROGRESS")
    if setting:
        return setting != "0"
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class _Bar:
    def __init__(self, description: str, total: float | None) -> None:
        self._description = description
        self._total = total
        self._done = 0.0
        self._started = time.monotonic()
        self._lock = Lock()
        self._display: Any = None

    def show(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

        if not _screen.acquire(blocking=False):
            return
        display = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TaskProgressColumn(),
            TimeElapsedColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            get_time=time.monotonic,
        )
        with self._lock:
            display.add_task(self._description, total=self._total, completed=int(self._done))
            display.tasks[0].start_time = self._started
            display.start()
            self._display = display

    def advance(self, amount: float) -> None:
        with self._lock:
            self._done += amount
            if self._display is not None:
                self._display.update(self._display.task_ids[0], completed=self._done)

    def close(self) -> None:
        if self._display is not None:
            self._display.stop()
            _screen.release()


@contextmanager
def progress(description: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
    """Yield `advance(amount)`, which any thread may call. With no total, the bar pulses."""
    if not _is_watched():
        yield lambda amount: None
        return
    bar = _Bar(description, total)
    timer = Timer(QUIET_SECONDS, bar.show)
    timer.start()
    try:
        yield bar.advance
    finally:
        timer.cancel()
        timer.join()
        bar.close()
