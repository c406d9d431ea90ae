"""What happens around a compilation, through Numba's documented events."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from numba.core.event import Listener

from veridim.runtime.ctrl_c import CtrlCHold
from veridim.runtime.machine import cores

QUIET_SECONDS = 1.0  # A new kind of job, such as float32 after float64, often needs only a kernel or two.
MOST_SPARE_COMPILERS = 2  # More save little, since the job itself compiles the sort, which is the longest.


def _is_ours(event: Any) -> bool:
    return bool(event.data["dispatcher"].py_func.__module__.startswith("veridim."))


@cache
def _announce() -> None:
    print("veridim: compiling what this kind of job needs. Later runs reuse it.", file=sys.stderr)


class Announcer(Listener):  # type: ignore[misc]
    """Says once a process why it is slow, when compiling has taken long enough to be noticed."""

    def __init__(self) -> None:
        self._starts: list[float] = []  # A kernel's callees are compiled within its own compilation.
        self._spent = 0.0

    def on_start(self, started: Any) -> None:
        self._starts.append(time.monotonic())
        if _is_ours(started) and self._spent + self._starts[-1] - self._starts[0] >= QUIET_SECONDS:
            _announce()

    def on_end(self, ended: Any) -> None:
        if self._starts:  # Another thread may have been compiling since before this listened.
            start = self._starts.pop()
            self._spent += 0 if self._starts else time.monotonic() - start


@cache
def _start(job: str, count: int) -> "list[subprocess.Popen[bytes]]":
    """Start the processes for `job`, once. If that fails, the kernels are compiled here as usual."""
    # In an embedded or frozen Python, the executable is some other program.
    if not Path(sys.executable or "").name.lower().startswith("python"):
        return []
    program = [sys.executable, "-P", "-m", "veridim.pipeline.ahead", str(os.getpid()), job]
    path = os.pathsep.join(str(Path(folder).absolute()) for folder in sys.path)
    # Idle threads of OpenBLAS spin on import, and would take the very cores that are to compile.
    environment = os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"}
    nowhere, processes = subprocess.DEVNULL, []
    with suppress(OSError):
        for share in range(count):
            command = [*program, str(share), str(count)]
            processes.append(
                subprocess.Popen(command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)
            )
    return processes


class SpareCompilers(Listener):  # type: ignore[misc]
    """From the first compilation on, spare cores compile the job's later kernels. Numba itself uses one."""

    def __init__(self, job: str | None) -> None:
        self._job, self._count = job, min(cores() - 1, MOST_SPARE_COMPILERS) if job else 0
        self._processes: list[subprocess.Popen[bytes]] = []

    def on_start(self, started: Any) -> None:
        # With nowhere to cache, the other processes could hand nothing over.
        if self._job and _is_ours(started) and started.data["dispatcher"].stats.cache_path:
            self._processes, self._job = _start(self._job, self._count), None

    def on_end(self, ended: Any) -> None:
        pass

    def close(self) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.wait()


class CtrlCHolder(Listener):  # type: ignore[misc]
    """Puts one Ctrl-C off until Numba is done: LLVM's callbacks would swallow it, and lose their code."""

    def __init__(self) -> None:
        self._hold = CtrlCHold()

    def on_start(self, started: Any) -> None:
        self._hold.__enter__()

    def on_end(self, ended: Any) -> None:
        self._hold.__exit__()
