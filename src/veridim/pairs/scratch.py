"""Working arrays that a thread uses again. Fresh memory can cost more than the arithmetic done in it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from threading import current_thread, local, main_thread

import numpy as np
from numpy.typing import DTypeLike

from veridim.arrays import Array

CACHE_LINE = 64

_spare = local()


@contextmanager
def scratch(name: str, shape: tuple[int, ...], dtype: DTypeLike = np.float64) -> Iterator[Array]:
    """An array of any content, to be used only inside the `with`. Its memory is freed with the thread."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    room = vars(_spare).pop(name, None)
    if room is None or len(room) < size:
        # A vector that straddles two cache lines takes twice as long to load.
        room = np.empty(size + CACHE_LINE, np.uint8)
        room = room[-room.ctypes.data % CACHE_LINE :]
    yield room[:size].view(dtype).reshape(shape)
    if current_thread() is not main_thread():
        setattr(_spare, name, room)
