"""Putting off what other libraries compile as they are imported, most of which is never called.

The first import of UMAP otherwise takes some 40 seconds. This replaces a private function of Numba, so only
`jit.py` imports it, and does without it if that is gone.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from numba.core import decorators
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

_OVERRIDDEN = ("_compile_for_args", "get_call_template", "compile", "disable_compile")


class _Deferred(CPUDispatcher):  # type: ignore[misc]
    """A function with declared signatures. On first use it compiles them, and becomes an ordinary one."""

    def _catch_up(self: Any) -> Any:
        with global_compiler_lock:
            if isinstance(self, _Deferred):
                self.__class__ = CPUDispatcher
                for signature in self.declared:
                    self.compile(signature)
                self.disable_compile()
        return self

    def _compile_for_args(self, *arguments: Any, **keywords: Any) -> Any:  # Called from Python.
        return self._catch_up()

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:  # Called from another kernel.
        return self._catch_up().get_call_template(arguments, keywords)

    def compile(self, signature: Any) -> Any:
        return self._catch_up().compile(signature)

    def __reduce__(self) -> Any:
        return self._catch_up().__reduce__()


@contextmanager
def deferring() -> Iterator[None]:
    """What is declared meanwhile with a signature is compiled on first use, with that same signature."""
    eager = decorators._jit
    if not all(hasattr(CPUDispatcher, name) for name in _OVERRIDDEN):
        raise AttributeError("Numba's dispatcher has changed.")

    def lazy(signatures: Any, *arguments: Any, **options: Any) -> Any:
        def decorate(function: Any) -> Any:
            compiled = eager(None, *arguments, **options)(function)
            if type(compiled) is not CPUDispatcher:
                return eager(signatures, *arguments, **options)(function)
            if signatures:
                compiled.__class__, compiled.declared = _Deferred, signatures
            return compiled

        return decorate

    decorators._jit = lazy
    try:
        yield
    finally:
        decorators._jit = eager
