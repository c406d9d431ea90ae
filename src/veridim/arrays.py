"""Short names for the array types that the package passes around, and their rows in pieces."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Bools: TypeAlias = NDArray[np.bool_]
# A dense array (memory-mapped ones too) or a SciPy CSR array, which has no type information.
Matrix: TypeAlias = Any


def arrays_of(values: Matrix) -> list[Array]:
    """One if the matrix is dense, three if it is CSR."""
    return [values] if isinstance(values, np.ndarray) else [values.data, values.indices, values.indptr]


def row_slices(rows: int, width: int, *, values: int = 1 << 20) -> list[slice]:
    """Rows of `width` values each, in pieces of about `values`: small enough to copy."""
    step = max(1, values // max(1, width))
    return [slice(start, min(start + step, rows)) for start in range(0, rows, step)]


def row_numbers(piece: slice) -> Ints:
    return np.arange(piece.start, piece.stop)


def evenly(n: int, count: int) -> Ints:
    """Up to `count` of the places from 0 to `n`, evenly spread."""
    count = min(n, count)
    return (2 * np.arange(count) + 1) * n // (2 * count)


def sizes_of(sets: Ints, count: int = 0) -> Ints:
    """How often each number from 0 occurs in `sets`, for at least `count` numbers. -1 is not counted."""
    return np.bincount(sets + 1, minlength=count + 1)[1:]


def members_of(sets: Ints) -> list[Ints]:
    """The places in `sets` of each number from 0, in rising order. Those of -1 are left out."""
    order = np.argsort(sets, kind="stable").astype(np.int32)
    return [*np.split(order, np.cumsum(np.bincount(sets + 1))[:-1])[1:]]
