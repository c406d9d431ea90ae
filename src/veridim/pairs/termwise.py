"""SciPy's distances that add up a term for each column, from one template of a kernel.

The terms are added in the order of the columns, as SciPy adds them, so the distances are the same to the last
bit. The vectors run across points, and not across columns, which would reorder the sums.

Two agree with SciPy to rounding only, since its own last bits vary by platform: "seuclidean", whose sum it
reorders, and "jensenshannon", for which it calls the system's logarithm. So does "mahalanobis", which is the
Euclidean distance of whitened rows.
"""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from veridim.arrays import Floats, Ints, row_slices
from veridim.pairs.coordinates import read_only
from veridim.pairs.keys import Keys
from veridim.pairs.mirror import Mirror
from veridim.pairs.scratch import scratch
from veridim.pairs.tabulated import PART_VALUES, ScipySpace, gap_of_fractions, kernel_for
from veridim.pairs.vectors import padded_width
from veridim.runtime.jit import inlined_kernel

METRICS = (
    "braycurtis", "canberra", "chebyshev", "hamming", "jensenshannon", "mahalanobis", "minkowski",
    "seuclidean", "sqeuclidean",
)  # fmt: skip
BRAY_CURTIS, CANBERRA, CHEBYSHEV, HAMMING, JENSEN_SHANNON, MAHALANOBIS, MINKOWSKI, STANDARDIZED = range(8)
TILE_POINTS, TILE_COLUMNS = 128, 32
UNROLLED = 4  # Columns that are added between a load and a store of the sums.
ROOT_HALF_BITS = int(np.float64(math.sqrt(0.5)).view(np.int64))


@inlined_kernel
def _log(value: float) -> float:
    """The natural logarithm, in arithmetic that vectorises. That of 0 is finite."""
    bits = np.float64(value).view(np.int64)
    exponent = (bits - ROOT_HALF_BITS) >> 52
    fraction = np.int64(bits - (exponent << 52)).view(np.float64)  # From √½ to √2.
    # Its logarithm is 2 artanh z, whose series is within rounding after ten terms.
    z = (fraction - 1) / (fraction + 1)
    z2, z4 = z * z, (z * z) * (z * z)
    even = 1 + z4 * (1 / 5 + z4 * (1 / 9 + z4 * (1 / 13 + z4 * (1 / 17))))
    odd = 1 / 3 + z4 * (1 / 7 + z4 * (1 / 11 + z4 * (1 / 15 + z4 * (1 / 19))))
    logarithm: float = exponent * math.log(2) + 2 * z * (even + z2 * odd)
    return logarithm


@inlined_kernel
def _with_term(metric: int, total: float, x: float, y: float, weight: float) -> float:
    """Each term is the same to the last bit if x and y swap, as `Mirror` needs, and is 0 for two zeros."""
    gap = abs(x - y)
    if metric == BRAY_CURTIS:
        return total + gap
    if metric == CANBERRA:
        return total + gap / (abs(x) + abs(y) if gap > 0 else 1.0)
    if metric == CHEBYSHEV:
        return gap if gap > total else total
    if metric == HAMMING:
        return total + (1.0 if x != y else 0.0)
    if metric == JENSEN_SHANNON:
        mass = x + y if x + y > 0 else 1.0
        return total + (x * _log(2 * x / mass) + y * _log(2 * y / mass))
    return total + (gap * gap * weight if metric == STANDARDIZED else gap * gap)


@inlined_kernel
def _distance(metric: int, total: float, joint_mass: float, dims: int) -> float:
    """`joint_mass` is Σ|x + y|."""
    if metric == BRAY_CURTIS:
        return total / joint_mass
    if metric == HAMMING:
        return total / dims
    if metric == JENSEN_SHANNON:
        return math.sqrt(0.0 if total < 0 else total / 2)
    return math.sqrt(total) if metric in (MAHALANOBIS, MINKOWSKI, STANDARDIZED) else total


@cache
def _block_kernel(metric: int) -> Callable[..., None]:
    # The compiler vectorises the loop over points only if it has unrolled the one within, and logarithms
    # make that too long.
    unrolled = 1 if metric == JENSEN_SHANNON else UNROLLED

    def fill_block(
        queries: Floats,
        points: Floats,
        weights: Floats,
        tile: Floats,
        sums: Floats,
        distances: Floats,
        start: int,
    ) -> None:
        dims = points.shape[1]
        for first in range(0, len(points), TILE_POINTS):
            count = min(TILE_POINTS, len(points) - first)
            for left in range(0, dims, TILE_COLUMNS):
                columns = min(TILE_COLUMNS, queries.shape[1] - left)
                for point in range(count):
                    for column in range(columns):
                        at = np.uint64(first + point), np.uint64(left + column)
                        tile[column, point] = points[at] if left + column < dims else 0.0
                for row in range(len(queries)):
                    for point in range(0 if left else count):
                        sums[row, 0, point] = sums[row, 1, point] = 0.0
                    for column in range(0, columns, unrolled):
                        for point in range(count):
                            total, joint_mass = sums[row, 0, point], sums[row, 1, point]
                            for step in range(unrolled):
                                place = np.uint64(left + column + step)
                                x, y = queries[row, place], tile[np.uint64(column + step), point]
                                total = _with_term(metric, total, x, y, weights[place])
                                joint_mass += abs(x + y)
                            sums[row, 0, point] = total
                            if metric == BRAY_CURTIS:
                                sums[row, 1, point] = joint_mass
            for row in range(len(queries)):
                for point in range(count):
                    distance = _distance(metric, sums[row, 0, point], sums[row, 1, point], dims)
                    distances[row, np.uint64(start + first + point)] = distance

    return kernel_for(METRICS[metric], fill_block)


@cache
def _pair_kernel(metric: int) -> Callable[..., None]:
    def fill_pairs(points: Floats, weights: Floats, first: Ints, second: Ints, distances: Floats) -> None:
        for pair in range(len(first)):
            one, other, total, joint_mass = np.uint64(first[pair]), np.uint64(second[pair]), 0.0, 0.0
            for column in range(points.shape[1]):
                x, y = np.float64(points[one, column]), np.float64(points[other, column])
                total = _with_term(metric, total, x, y, weights[column])
                joint_mass += abs(x + y)
            distances[pair] = _distance(metric, total, joint_mass, points.shape[1])

    return kernel_for(METRICS[metric], fill_pairs)


def _padded(rows: Floats) -> Floats:
    """With columns of zeros, up to a multiple of `UNROLLED`."""
    padded = np.zeros((len(rows), -(-rows.shape[1] // UNROLLED) * UNROLLED))
    padded[:, : rows.shape[1]] = rows
    return padded


class TermwiseSpace(ScipySpace):
    """Any of `METRICS`."""

    def batch_distances(self, rows: Ints, mirror: Mirror | None) -> Floats:
        return self._checked_block(self._of_block(rows, mirror), rows)

    def batch_filter(self, rows: Ints, mirror: Mirror) -> Keys | None:
        """The distances themselves, of which `mirror` spares half."""
        distances = self.batch_distances(rows, mirror)
        return self._tie_broken(distances) if self._can_break_ties() else Keys(distances)

    def _least_gap(self) -> float:
        def between_counts() -> float:
            largest_total = 1.0
            for counts in map(self._dense, self._parts()):
                if counts.min() < 0 or (counts != np.floor(counts)).any():
                    return 0.0
                largest_total = max(largest_total, float(counts.sum(axis=1).max()))
            return gap_of_fractions(2 * largest_total)

        if self.metric == "braycurtis":
            return self.once("least gap", between_counts)
        return 1 / int(self.values.shape[1]) if self.metric == "hamming" else 0.0

    def _of_block(self, rows: Ints, mirror: Mirror | None = None) -> Floats:
        fill, queries = _block_kernel(METRICS.index(self.metric)), _padded(self._operands(rows))
        tile = scratch("tile of points", (TILE_COLUMNS, padded_width(TILE_POINTS)))
        sums = scratch("sums of terms", (len(rows), 2, TILE_POINTS))
        distances = scratch("distances", (len(rows), self.n))
        for piece in mirror.missing(rows, distances) if mirror else [slice(0, self.n)]:
            for part in row_slices(piece.stop - piece.start, queries.shape[1], values=PART_VALUES):
                start, stop = piece.start + part.start, piece.start + part.stop
                points = self._operands(slice(start, stop))
                fill(queries, points, self._weights(), tile, sums, distances, start)
        return distances

    def _of_pairs(self, first: Ints, second: Ints) -> Floats:
        fill, distances = _pair_kernel(METRICS.index(self.metric)), np.empty(len(first))
        first, second, values = first.astype(np.int64), second.astype(np.int64), self.values
        is_usable = isinstance(values, np.ndarray) and values.dtype in (np.float32, np.float64)
        if is_usable and self.metric not in ("jensenshannon", "mahalanobis"):
            fill(read_only(values), self._weights(), first, second, distances)
            return distances
        for piece in row_slices(len(first), 2 * values.shape[1], values=PART_VALUES):
            rows, places = np.unique([first[piece], second[piece]], return_inverse=True)
            fill(self._operands(rows), self._weights(), *places.reshape(2, -1), distances[piece])
        return distances

    def _operands(self, rows: Ints | slice) -> Floats:
        """The rows as the terms take them. For Jensen-Shannon they are shares, or NaN if they have none."""
        if self.metric == "mahalanobis":
            return read_only(self.once("whitened", self._whitened)[rows])
        points = self._dense(rows)
        if self.metric == "jensenshannon":
            totals = points.sum(axis=1)
            points = points / np.where((totals > 0) & (points.min(axis=1) >= 0), totals, np.nan)[:, None]
        return read_only(points)

    def _whitened(self) -> Floats:
        """Not by BLAS, which can round two equal rows differently."""
        mean, whitening = self._settings["mean"], self._settings["whitening"]
        return np.vstack([np.einsum("ij,kj", self._dense(part) - mean, whitening) for part in self._parts()])

    def _weights(self) -> Floats:
        def invert() -> Floats:
            return _padded(np.ones((1, self.values.shape[1])) / self._settings.get("V", 1.0)).ravel()

        return self.once("column weights", invert)
