"""What happens around a compilation, through Numba's documented events."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import current_thread, main_thread
from typing import Any

from numba.core.event import Listener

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
        self._depth, self._is_held = 0, False
        self._usual_handler: Any = None

    def on_start(self, started: Any) -> None:
        if current_thread() is main_thread():
            self._depth += 1
            handler = signal.getsignal(signal.SIGINT)
            # Stages nest, each with a holder of its own, and the outermost does the work.
            has_holder = isinstance(getattr(handler, "__self__", None), CtrlCHolder)
            if self._depth == 1 and callable(handler) and not has_holder:
                self._usual_handler = signal.signal(signal.SIGINT, self._hold)

    def on_end(self, ended: Any) -> None:
        if current_thread() is main_thread():
            self._depth -= 1
            if not self._depth:
                self._release()

    def _hold(self, *_: object) -> None:
        self._is_held = True
        signal.signal(signal.SIGINT, self._usual_handler)  # A second Ctrl-C does not wait.

    def _release(self) -> None:
        if signal.getsignal(signal.SIGINT) == self._hold:
            signal.signal(signal.SIGINT, self._usual_handler)
        was_held, self._is_held = self._is_held, False
        if was_held:
            signal.raise_signal(signal.SIGINT)
