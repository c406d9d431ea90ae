"""The one way that kernels are compiled.

With `NUMBA_DISABLE_JIT=1` they stay plain Python, and can be stepped through in a debugger.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import intrinsic

from veridim.runtime.interpreter import with_room_to_recurse, without_garbage_collection
from veridim.runtime.listeners import Announcer, CtrlCHolder, SpareCompilers

Function = TypeVar("Function", bound=Callable[..., Any])

# The errors that mean that Numba has dropped a private name which `compiled.py` or `deferred.py` uses.
_NAME_IS_GONE = (ImportError, AttributeError, TypeError)


def _compile(function: Function, **options: Any) -> Function:
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    if not numba.config.DISABLE_JIT:
        compiled.compile = with_room_to_recurse(without_garbage_collection()(compiled.compile))
    # The fallback is no cache at all. Numba's own would keep old code after an upgrade of veridim.
    with suppress(*_NAME_IS_GONE):
        from veridim.runtime.compiled import add_disk_cache

        add_disk_cache(compiled)
    return cast(Function, compiled)


def kernel(function: Function) -> Function:
    """Compile on first use, cache on disk and release the GIL. Arithmetic follows IEEE 754 to the letter."""
    return _compile(function, fastmath=False)  # Left unset, Numba would copy it from a `fast_kernel` caller.


def inlined_kernel(function: Function) -> Function:
    """A part of a kernel. It is compiled only within its caller, and not once more on its own."""
    return cast(Function, numba.njit(inline="always")(function))


def fast_kernel(function: Function) -> Function:
    """As `kernel`, but sums may be reordered so that they vectorise. Not for code where ties matter."""
    return _compile(function, fastmath={"reassoc", "contract", "arcp", "nsz"})


def compiled_as(definition: Callable[..., Any]) -> Callable[[Function], Function]:
    """In kernels, the LLVM intrinsic `definition` replaces this function, which says what it must do."""

    def decorate(plain: Function) -> Function:
        return plain if numba.config.DISABLE_JIT else cast(Function, intrinsic(definition))

    return decorate


@contextmanager
def tolerant_caches() -> Iterator[None]:
    """Meanwhile, a full, damaged or read-only cache cannot stop another library's kernels, such as UMAP's."""
    with ExitStack() as stack:
        with suppress(*_NAME_IS_GONE):
            from veridim.runtime.compiled import replacing_caches

            stack.enter_context(replacing_caches())
        yield


@contextmanager
def deferred_compilation() -> Iterator[None]:
    """What a library declares meanwhile with a signature is compiled on first use, not as it is imported."""
    with ExitStack() as stack:
        with suppress(*_NAME_IS_GONE):
            from veridim.runtime.deferred import deferring

            stack.enter_context(deferring())
        yield


@contextmanager
def announcing_compilation(job: str | None = None) -> Iterator[None]:
    """Explain a wait for the compiler on standard error, and let no Ctrl-C get lost in it.

    Spare cores meanwhile fill the cache with the kernels that `pipeline/ahead.json` lists for `job`.
    """
    with (
        closing(SpareCompilers(job)) as spare_compilers,
        event.install_listener("numba:compile", spare_compilers),
        event.install_listener("numba:compile", Announcer()),
        event.install_listener("numba:compiler_lock", CtrlCHolder()),
    ):
        yield
