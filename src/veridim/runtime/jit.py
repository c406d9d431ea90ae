"""The one way that kernels are compiled."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from veridim.runtime.compiled import disk_cache

Function = TypeVar("Function", bound=Callable[..., Any])


def _compile(function: Function, **options: Any) -> Function:
    options |= {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    compiled = numba.njit(**options)(function)
    compiled._cache = disk_cache(function)  # As cache=True, but it cannot stop the work.
    return cast(Function, compiled)


def kernel(function: Function) -> Function:
    """Compile on first use, cache on disk and release the GIL. Arithmetic follows IEEE 754 to the letter."""
    return _compile(function)


def fast_kernel(function: Function) -> Function:
    """As `kernel`, but sums may be reordered so that they vectorise. Not for code where ties matter."""
    return _compile(function, fastmath={"reassoc", "contract", "arcp", "nsz"})


@cache
def _announce() -> None:
    print("veridim: compiling for this machine. This takes some seconds, on first use only.", file=sys.stderr)


class _Announcer(event.Listener):  # type: ignore[misc]
    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"].py_func.__module__.startswith("veridim."):
            _announce()

    def on_end(self, ended: Any) -> None:
        pass


@contextmanager
def announcing_compilation() -> Iterator[None]:
    """Say once, on standard error, if a kernel has to be compiled."""
    with event.install_listener("numba:compile", _Announcer()):
        yield
