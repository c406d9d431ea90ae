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
def _start(module: str) -> "subprocess.Popen[bytes] | None":
    """Run `module` in another process, once. If that fails, the kernels are compiled here as usual."""
    # In an embedded or frozen Python, the executable is some other program.
    if not Path(sys.executable or "").name.lower().startswith("python"):
        return None
    command, nowhere = [sys.executable, "-P", "-m", module], subprocess.DEVNULL
    path = os.pathsep.join(str(Path(folder).absolute()) for folder in sys.path)
    environment = os.environ | {"PYTHONPATH": path, "VERIDIM_THREADS": "1"}
    with suppress(OSError):
        return subprocess.Popen(command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)
    return None


class SecondCompiler(Listener):  # type: ignore[misc]
    """Runs a module in another process from the first compilation on. Numba itself uses only one core."""

    def __init__(self, module: str | None) -> None:
        self._module = module if module and cores() > 1 else None
        self._process: subprocess.Popen[bytes] | None = None

    def on_start(self, started: Any) -> None:
        # With nowhere to cache, the other process could hand nothing over.
        if self._module and _is_ours(started) and started.data["dispatcher"].stats.cache_path:
            self._process, self._module = _start(self._module), None

    def on_end(self, ended: Any) -> None:
        pass

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()


class CtrlCHolder(Listener):  # type: ignore[misc]
    """Puts one Ctrl-C off until Numba is done: LLVM's callbacks would swallow it, and lose their code."""

    def __init__(self) -> None:
        self._hold = CtrlCHold()

    def on_start(self, started: Any) -> None:
        self._hold.__enter__()

    def on_end(self, ended: Any) -> None:
        self._hold.__exit__()
