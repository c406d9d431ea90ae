"""SciPy's distances that add up a term for each column, from one template of a kernel.

The terms are added in the order of the columns, as SciPy adds them, so the distances are the same to the last
bit. The vectors run across points, and not across columns, which would reorder the sums.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from veridim.arrays import Floats
from veridim.pairs.coordinates import read_only
from veridim.runtime.jit import inlined_kernel, kernel

METRICS = ("braycurtis", "canberra", "chebyshev", "hamming", "minkowski", "sqeuclidean")
BRAY_CURTIS, CANBERRA, CHEBYSHEV, HAMMING, MINKOWSKI, SQUARED = range(len(METRICS))
TILE_POINTS, TILE_COLUMNS = 64, 64
UNROLLED = 4  # Columns that are added between a load and a store of the sums.


@inlined_kernel
def _with_term(metric: int, total: float, x: float, y: float) -> float:
    gap = abs(x - y)
    if metric == BRAY_CURTIS:
        return total + gap
    if metric == CANBERRA:
        return total + gap / (abs(x) + abs(y) if gap > 0 else 1.0)
    if metric == CHEBYSHEV:
        return gap if gap > total else total
    if metric == HAMMING:
        return total + (1.0 if x != y else 0.0)
    return total + gap * gap


@cache
def _kernel_for(metric: int) -> Callable[..., None]:
    """`metric` is a constant to the compiler, which drops the other metrics' branches."""

    def add_terms(queries: Floats, points: Floats, tile: Floats, sums: Floats, distances: Floats) -> None:
        dims = points.shape[1]
        for first in range(0, len(points), TILE_POINTS):
            count = min(TILE_POINTS, len(points) - first)
            for left in range(0, dims, TILE_COLUMNS):
                columns = min(TILE_COLUMNS, queries.shape[1] - left)
                for point in range(count):
                    for column in range(columns):
                        is_padding = left + column >= dims
                        tile[column, point] = 0.0 if is_padding else points[first + point, left + column]
                for row in range(len(queries)):
                    for point in range(0 if left else count):
                        sums[row, 0, point] = sums[row, 1, point] = 0.0
                    for column in range(0, columns, UNROLLED):
                        for point in range(count):
                            total, divisor = sums[row, 0, point], sums[row, 1, point]
                            for step in range(UNROLLED):
                                x = queries[row, np.uint64(left + column + step)]
                                y = tile[np.uint64(column + step), point]
                                total, divisor = _with_term(metric, total, x, y), divisor + abs(x + y)
                            sums[row, 0, point] = total
                            if metric == BRAY_CURTIS:
                                sums[row, 1, point] = divisor
            for row in range(len(queries)):
                for point in range(count):
                    total = sums[row, 0, point]
                    total /= (
                        sums[row, 1, point] if metric == BRAY_CURTIS else dims if metric == HAMMING else 1
                    )
                    distances[row, np.uint64(first + point)] = (
                        np.sqrt(total) if metric == MINKOWSKI else total
                    )

    add_terms.__name__ = add_terms.__qualname__ = f"add_{METRICS[metric]}_terms"  # Caches go by the name.
    return kernel(add_terms)


def termwise_distances(queries: Floats, points: Floats, metric: str) -> Floats:
    """As `scipy.spatial.distance.cdist`, for one of `METRICS`."""
    # A column of zeros adds nothing under any of them.
    padded = np.zeros((len(queries), -(-queries.shape[1] // UNROLLED) * UNROLLED))
    padded[:, : queries.shape[1]] = queries
    tile, sums = np.empty((TILE_COLUMNS, TILE_POINTS)), np.empty((len(queries), 2, TILE_POINTS))
    distances = np.empty((len(queries), len(points)))
    _kernel_for(METRICS.index(metric))(padded, read_only(points), tile, sums, distances)
    return distances
