"""Working arrays that a thread uses again. Fresh memory can cost more than the arithmetic done in it."""

import math
from weakref import finalize

import numpy as np
from numpy.typing import DTypeLike

from veridim.arrays import Array
from veridim.runtime.machine import thread_storage

CACHE_LINE = 64


def aligned(shape: tuple[int, ...], dtype: DTypeLike) -> Array:
    """An array of any content. A vector that straddles two cache lines takes twice as long to load."""
    block = np.empty(math.prod(shape) * np.dtype(dtype).itemsize + CACHE_LINE, np.uint8)
    return np.ndarray(shape, dtype, block, -block.ctypes.data % CACHE_LINE)


def scratch(name: str, shape: tuple[int, ...], dtype: DTypeLike = np.float64) -> Array:
    """As `aligned`. Once it and its views are gone, its memory serves the next of that `name`.

    That holds within a call of `in_threads`, at the end of which the memory is freed.
    """
    count, buffers = math.prod(shape), thread_storage().setdefault(name, [])
    size = count * np.dtype(dtype).itemsize
    if not buffers or len(buffer := buffers.pop()) < size:
        buffer = aligned((size,), np.uint8).data
    array = np.frombuffer(buffer, dtype, count)  # Views keep this array alive, so it ends after them.
    finalize(array, buffers.append, buffer)
    return array.reshape(shape)
