"""The one way that kernels are compiled."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import current_thread, main_thread
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import NullCache

from veridim.runtime.compiled import disk_cache
from veridim.runtime.machine import cores

Function = TypeVar("Function", bound=Callable[..., Any])


def _compile(function: Function, **options: Any) -> Function:
    options |= {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    compiled = numba.njit(**options)(function)
    compiled._cache = disk_cache(function)  # As cache=True, but it cannot stop the work.
    return cast(Function, compiled)


def kernel(function: Function) -> Function:
    """Compile on first use, cache on disk and release the GIL. Arithmetic follows IEEE 754 to the letter."""
    return _compile(function, fastmath=False)  # Unless that is said, it takes after its caller.


def inlined_kernel(function: Function) -> Function:
    """A part of a kernel. It is compiled only within its caller, and not once more on its own."""
    return cast(Function, numba.njit(inline="always")(function))


def fast_kernel(function: Function) -> Function:
    """As `kernel`, but sums may be reordered so that they vectorise. Not for code where ties matter."""
    return _compile(function, fastmath={"reassoc", "contract", "arcp", "nsz"})


@cache
def _announce() -> None:
    print("veridim: compiling for this machine. This takes some seconds, on first use only.", file=sys.stderr)


@cache
def _start(module: str) -> "subprocess.Popen[bytes] | None":
    """Once a process. If it fails, the kernels are only compiled here as usual."""
    # In an embedded or frozen Python, the executable is some other program.
    if not Path(sys.executable or "").name.lower().startswith("python"):
        return None
    command, nowhere = [sys.executable, "-P", "-m", module], subprocess.DEVNULL
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(str(Path(folder).absolute()) for folder in sys.path)
    }
    with suppress(OSError):
        return subprocess.Popen(command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)
    return None


class _Announcer(event.Listener):  # type: ignore[misc]
    def __init__(self, meanwhile: str | None) -> None:
        self._meanwhile = meanwhile
        self._helper: subprocess.Popen[bytes] | None = None

    def on_start(self, started: Any) -> None:
        compiled = started.data["dispatcher"]
        if not compiled.py_func.__module__.startswith("veridim."):
            return
        _announce()
        if self._meanwhile and not isinstance(compiled._cache, NullCache):
            self._helper, self._meanwhile = _start(self._meanwhile), None

    def close(self) -> None:
        if self._helper is not None:
            self._helper.kill()
            self._helper.wait()

    def on_end(self, ended: Any) -> None:
        pass


class _CtrlCHolder(event.Listener):  # type: ignore[misc]
    """Puts one Ctrl-C off until Numba is done: LLVM's callbacks would swallow it, and lose their code."""

    def __init__(self) -> None:
        self._depth, self._is_held = 0, False

    def on_start(self, started: Any) -> None:
        if current_thread() is main_thread():
            self._depth += 1
            if not self._is_held and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
                signal.signal(signal.SIGINT, self._hold)

    def on_end(self, ended: Any) -> None:
        if current_thread() is main_thread():
            self._depth -= 1
            if not self._depth:
                self._release()

    def _hold(self, *_: object) -> None:
        self._is_held = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def _release(self) -> None:
        if signal.getsignal(signal.SIGINT) == self._hold:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        was_held, self._is_held = self._is_held, False
        if was_held:
            raise KeyboardInterrupt


@contextmanager
def announcing_compilation(meanwhile: str | None = None) -> Iterator[None]:
    """Say once, on standard error, if a kernel has to be compiled; and let no Ctrl-C get lost in that.

    A spare core then runs the module `meanwhile`, to fill the cache with kernels that will be needed later.
    """
    with (
        closing(_Announcer(meanwhile if meanwhile and cores() > 1 else None)) as announcer,
        event.install_listener("numba:compile", announcer),
        event.install_listener("numba:compiler_lock", _CtrlCHolder()),
    ):
        yield
