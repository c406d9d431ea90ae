"""Dense rows, in memory or memory-mapped."""

from collections.abc import Iterator
from weakref import proxy

import numpy as np

from veridim.arrays import Array, Floats, Ints, row_numbers, row_slices
from veridim.pairs.cells import Cells
from veridim.pairs.centering import append_squares, center_rows
from veridim.pairs.coordinates import CoordinateSpace, read_only, row_weights
from veridim.pairs.dense_kernels import block_sums, pair_sums
from veridim.pairs.flat import MOST_AXES, NOT_FLAT, flat_distances, flat_pair_distances
from veridim.pairs.keys import Keys, ProductKeys
from veridim.pairs.mirror import Mirror
from veridim.pairs.product import Factor, summation_depth
from veridim.pairs.recent import RecentPairs
from veridim.pairs.scratch import scratch
from veridim.pairs.selection import keep_smallest, whole_vectors
from veridim.pairs.space import Space, power_of_two_near
from veridim.pairs.vectors import ABSOLUTES, KINDS, PANEL, PRODUCTS, SQUARES
from veridim.runtime.machine import in_threads

PART_VALUES = 1 << 19
TILE_POINTS = 1024
CELLS_ABOVE_ROWS = 4_000
REMEMBERED_FROM_COLUMNS = 2_000  # With fewer, summing a pair again is about as quick as looking it up.
THREADED_VALUES = 1 << 22


def _is_mapped(values: Array) -> bool:
    return isinstance(values, np.memmap) or (isinstance(values.base, np.ndarray) and _is_mapped(values.base))


def _usable(values: Array) -> Array:
    """`values` in a form that the kernels take, copied only where that is needed or cheap."""
    # Each new type or layout costs a compilation, which only a large file is worth.
    is_large_file = _is_mapped(values) and values.size > PART_VALUES
    if is_large_file and values.dtype.isnative and values.dtype.char not in "eg":
        return values
    narrow = values.dtype.itemsize <= (4 if values.dtype.kind == "f" else 2) and values.shape[1] > 3
    return np.ascontiguousarray(values, np.float32 if narrow else np.float64)


def _extent(values: Array) -> tuple[float, Ints]:
    """A unit that suits the values, and the columns that vary."""
    each = in_threads if values.size > THREADED_VALUES else map
    high, low = each(lambda extreme: extreme(values, axis=0).astype(np.float64), (np.max, np.min))
    size = max(np.abs(high).max(), np.abs(low).max())
    unit = power_of_two_near(max((high / 2 - low / 2).max(), size * 2.0**-900))
    return unit, np.flatnonzero((high > low) | (high == low).all())


class DenseSpace(CoordinateSpace):
    def __init__(
        self, values: Array, metric: str, unit: float | None = None, *, may_approximate: bool = False
    ) -> None:
        values = _usable(values)
        self._varying: Ints = np.arange(values.shape[1])
        if KINDS[metric] == PRODUCTS:
            unit = 1.0
        elif unit is None:
            unit, self._varying = _extent(values)
        super().__init__(read_only(values), metric, unit, may_approximate=may_approximate)
        self._mapped = _is_mapped(values)
        self._is_flat = self.kind == SQUARES and self.dims <= MOST_AXES
        self._part_rows = max(256, PART_VALUES // self.dims // PANEL * PANEL)
        if self.angular:
            for part in self.parts():
                rows = np.asarray(values[part[0] : part[-1] + 1], np.float64)
                self.weights[part] = row_weights(np.abs(rows).max(axis=1))
                if metric == "correlation":
                    self.shifts[part] = (rows * self.weights[part, None]).mean(axis=1)

    @property
    def mapped(self) -> bool:
        return self._mapped

    def parts(self) -> Iterator[Ints]:
        """The rows, in pieces small enough to copy."""
        return map(row_numbers, row_slices(self.n, 1, values=self._part_rows))

    def distances(self, rows: Ints) -> Floats:
        return self.batch_distances(rows, None)

    def batch_distances(self, rows: Ints, mirror: Mirror | None) -> Floats:
        rows, sums = np.ascontiguousarray(rows, np.int64), scratch("distances", (len(rows), self.n))
        if self._is_flat:
            flat_distances(self.flat_axes(), rows, sums)
            return sums
        pieces = mirror.missing(rows, sums) if mirror else [slice(0, self.n)]
        block_sums(self.values, self.weights, self.shifts, self.kind, rows, pieces, sums)
        return self._finish_block(sums, rows) if self.angular else sums

    def flat_axes(self) -> Floats:
        return (
            self.once("flat", lambda: self.features(np.arange(self.n)).T.copy())
            if self._is_flat
            else NOT_FLAT
        )

    def between(self, first: Ints, second: Ints) -> Floats:
        first, second = np.ascontiguousarray(first, np.int64), np.ascontiguousarray(second, np.int64)
        if recent := self._recent():
            return recent.between(first, second, super().between)
        if not self._is_flat:
            return super().between(first, second)
        distances = np.empty(len(first))
        flat_pair_distances(self.values, 1 / self.unit, first, second, distances)
        return distances

    def _pair_sums(self, first: Ints, second: Ints) -> Floats:
        return pair_sums(self.values, self.weights, self.shifts, self.kind, first, second)

    def note_distances(self, rows: Ints, others: Ints, distances: Floats) -> None:
        if recent := self._recent():
            recent.note(rows[:, None], others, distances)

    def lean(self) -> Space:
        space = super().lean()
        if recent := self._recent():  # Later stages ask for many of the pairs that the scan has met.
            space.once("recent pairs", lambda: recent)
        return space

    def _recent(self) -> RecentPairs | None:
        if self.dims < REMEMBERED_FROM_COLUMNS or self.mapped:
            return None
        return self.once("recent pairs", lambda: RecentPairs(self.n))

    def subset(self, rows: Ints) -> "DenseSpace":
        return DenseSpace(self.values[rows], self.metric, self.unit, may_approximate=self.may_approximate)

    def axis(self) -> Floats:
        if self.angular:
            return super().axis()
        widest = np.argmax((self._typical_rows() - self.middle()).std(axis=0))
        return np.asarray(self.values[:, widest], np.float64) / self.unit

    def filter(self, rows: Ints) -> Keys | None:
        if self.kind == ABSOLUTES:
            return None
        query, keys = self._query(rows), scratch("keys", (len(rows), self.n), np.float32)
        self._multiply(query, slice(0, self.n), keys, 0)
        return self._keys(rows, keys)

    def prepare_filter(self) -> None:
        if self.kind != ABSOLUTES:
            self._prepared()

    def batch_filter(self, rows: Ints, mirror: Mirror) -> Keys | None:
        if self.kind == ABSOLUTES:
            return Keys(self.batch_distances(rows, mirror))
        if self.often_ties:
            mirror.pass_over(rows)
            return None
        # Only the products are symmetric, so the squared lengths come last.
        query, keys = self._query(rows), scratch("keys", (len(rows), self.n), np.float32)
        query[:, -1] = 0
        for piece in mirror.missing(rows, keys):
            if piece.start == rows[0]:
                self._multiply_own(query, piece, keys)
            else:
                self._multiply(query, piece, keys, piece.start)
        keys += self._prepared()[1]
        return self._keys(rows, keys, squares_last=True)

    def shortlist(self, rows: Ints, length: int) -> tuple[Keys, Ints] | None:
        if self.kind == ABSOLUTES:
            return None
        query, keys = self._query(rows), np.full((len(rows), whole_vectors(length)), np.inf, np.float32)
        columns, places = np.zeros(keys.shape, np.int32), np.arange(len(rows))
        pieces = row_slices(self.n, 1, values=TILE_POINTS)
        # In a shuffled order, since along sorted data every tile would beat the last.
        for piece in map(pieces.__getitem__, np.random.default_rng(0).permutation(len(pieces))):
            tile = scratch("tile", (len(rows), piece.stop - piece.start), np.float32)
            self._multiply(query, piece, tile, 0)
            keep_smallest(tile, places, row_numbers(piece), length, keys, columns)
        return self._keys(rows, keys[:, :length]), columns[:, :length]

    def _query(self, rows: Ints) -> Floats:
        """The left side of the filter's product, (−2x, 1). Times (y, |y|²), it gives |y|² − 2 x·y."""
        query = self.factor(rows)
        query *= -2
        query[:, -1] = 1
        return query

    def _keys(self, rows: Ints, values: Floats, *, squares_last: bool = False) -> Keys:
        norms = self.once("lengths", lambda: np.sqrt(self._prepared()[1], dtype=np.float64))
        largest = self.once("longest", norms.max)
        depth = summation_depth(len(self._varying) + 1)
        depths = (depth + 1, 1) if squares_last else (depth, depth)
        return ProductKeys(values, norms[rows, None], float(largest), self.dims, *depths, self.angular)

    def _multiply(self, query: Floats, piece: slice, products: Floats, place: int) -> None:
        """Write the products with a `piece` of the points. Mapped rows are converted anew each time."""
        if not self.mapped:
            self._prepared()[0].multiply(query, piece, products, place)
            return
        for part in row_slices(piece.stop - piece.start, 1, values=self._part_rows):
            factor = Factor.of(self.factor(row_numbers(part) + piece.start))
            factor.multiply(query, slice(0, factor.count), products, place + part.start)

    def _multiply_own(self, query: Floats, piece: slice, products: Floats) -> None:
        """The products of the rows of `piece` with themselves. The upper triangle is copied to the lower."""
        square = products[:, piece]
        for strip in row_slices(len(query), 1, values=2 * PANEL):
            start = piece.start + strip.start
            self._multiply(query[strip], slice(start, piece.stop), products[strip], start)
            square[strip.stop :, strip] = square[strip, strip.stop :].T

    def _prepared(self) -> tuple[Factor, Floats]:
        """The right side of the filter's products, and the squared length of each of its rows."""

        def prepare() -> tuple[Factor, Floats]:
            factor = Factor(0 if self.mapped else self.n, len(self._varying) + 1)

            def put(rows: Ints) -> Floats:
                points = self.factor(rows)
                if factor.count:
                    factor.put(int(rows[0]), points)
                return points[:, -1].copy()

            return factor, np.concatenate(in_threads(put, self.parts()))

        return self.once("factor", prepare)

    def factor(self, rows: Ints) -> Floats:
        """The rows in float32, about the data's middle, each followed by its squared length."""
        factor = self.centered(rows, self.middle(), spare=1)
        if len(self._varying) < self.dims:
            factor = factor.take(np.append(self._varying, self.dims), axis=1)
        append_squares(factor)
        return factor

    def centered(self, rows: Ints, center: Floats, *, spare: int = 0) -> Floats:
        """The `features` of `rows` less `center`, in float32, and then some `spare` columns."""
        scales = self.once("scales", lambda: 1 / self.norms() if self.angular else np.ones(self.n))
        points = np.empty((len(rows), self.dims + spare), np.float32)
        rows = np.ascontiguousarray(rows, np.int64)
        center_rows(self.values, rows, self.weights, self.shifts, scales, center, points)
        return points

    def middle(self) -> Floats:
        """A trimmed mean of the rows. Centring on it keeps the lengths small, and so the product's errors."""

        def find() -> Floats:
            points = self._typical_rows()
            steps = points - points[0]  # So that a constant column stays exact.
            remoteness = np.abs(steps - steps.mean(axis=0)).sum(axis=1)
            usual = points[np.argsort(remoteness)[: 1 + len(points) * 3 // 4]]
            middle: Floats = usual[0] + (usual - usual[0]).mean(axis=0)
            return middle

        return self.once("middle", find)

    def cells(self) -> Cells | None:
        if self.kind == ABSOLUTES or self.n <= CELLS_ABOVE_ROWS:
            return None
        return self.once("cells", lambda: Cells(proxy(self)))  # No cycle, so that both are freed at once.

    def _typical_rows(self) -> Floats:
        return self.features(np.arange(0, self.n, max(1, self.n // 127)))

    def features(self, rows: Ints) -> Floats:
        points = self.values[rows] * self.weights[rows, None] - self.shifts[rows, None]
        features: Floats = points / self.norms()[rows, None] if self.angular else points
        return features
