"""Sparing Numba's compiler, which is written in Python, two costs of CPython's."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")

FRAME_SLOTS = 1 << 16  # CPython rounds the frame's block up to a power of two, which leaves as much again.


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Numba makes millions of objects. Searching them over and over would add a tenth to its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def with_room_to_recurse(function: Callable[Arguments, Outcome]) -> Callable[Arguments, Outcome]:
    """Call `function` from one oversized frame, whose block of memory then holds all deeper frames too.

    CPython otherwise keeps frames in blocks of 16 kB, and maps and unmaps one whenever a recursion crosses
    an edge. Numba's did so over 100,000 times in a first evaluation.
    """

    def call(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Outcome:
        return function(*arguments, **keywords)

    call.__code__ = call.__code__.replace(co_stacksize=FRAME_SLOTS)
    return wraps(function)(call)
