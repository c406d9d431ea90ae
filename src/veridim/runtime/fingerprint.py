"""A digest of all that goes into a kernel's machine code, so that its cache is neither stale nor lost.

Numba goes by the kernel's own file. It then keeps old code after an edit to a kernel or a constant in another
file, and compiles again after an edit to a comment.
"""

import hashlib
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np


def fingerprint(function: Callable[..., Any]) -> str:
    """Of its bytecode and, in turn, of each function, class and constant of its package that it names."""
    package = function.__module__.partition(".")[0]
    seen: set[object] = set()

    def is_own(module: str) -> bool:
        return module.partition(".")[0] in (package, "veridim")

    def parts(value: Any, names: tuple[str, ...] = ()) -> Iterator[object]:
        if isinstance(value, ModuleType):  # As in `selection.mark_below`, of which `names` has both halves.
            if is_own(value.__name__) and (value, names) not in seen:
                seen.add((value, names))
                yield from named(vars(value), names)
        elif callable(value) and hasattr(value, "__wrapped__"):  # A kernel or an intrinsic.
            yield from parts(getattr(value, "targetoptions", None))
            yield from parts(value.__wrapped__)
        elif isinstance(value, FunctionType | type):
            yield value.__qualname__
            if is_own(value.__module__) and value not in seen:
                seen.add(value)
                yield from definition(value)
        elif isinstance(value, dict):
            yield from parts(tuple(value.items()))
        elif isinstance(value, set | frozenset):
            yield sorted(map(repr, value))
        elif isinstance(value, tuple | list):
            yield len(value)
            for item in value:
                yield from parts(item, names)
        elif isinstance(value, np.ndarray):
            yield value.shape, value.dtype, value.tobytes()
        else:  # Numba freezes plain values into the code. The text of any other may hold an address.
            yield value if isinstance(value, int | float | str | bytes | np.generic) else type(value)

    def named(namespace: dict[str, Any], names: tuple[str, ...]) -> Iterator[object]:
        return parts([namespace[name] for name in names if name in namespace], names)

    def definition(value: FunctionType | type) -> Iterator[object]:
        if isinstance(value, type):
            methods = [each for each in vars(value).values() if isinstance(each, FunctionType)]
            yield from parts([getattr(value, "_fields", ()), methods])
            return
        yield from parts([value.__defaults__, [cell.cell_contents for cell in value.__closure__ or ()]])
        for code in _with_nested(value.__code__):
            yield code.co_code, code.co_names
            yield from parts([None if each is value.__doc__ else each for each in code.co_consts])
            yield from named(value.__globals__, code.co_names)

    return hashlib.sha256(repr(list(parts(function))).encode()).hexdigest()


def _with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_nested(constant)
