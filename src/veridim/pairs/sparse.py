"""Rows of a CSR matrix, which is never made dense."""

import numpy as np

from veridim.arrays import Array, Floats, Ints, Matrix
from veridim.pairs.coordinates import CoordinateSpace, read_only, row_weights
from veridim.pairs.keys import Keys, RoundedKeys
from veridim.pairs.mirror import Mirror
from veridim.pairs.scratch import aligned, scratch
from veridim.pairs.space import Space, power_of_two_near
from veridim.pairs.sparse_kernels import Csr, block_shared_sums, merged_sums, pair_shared_sums, row_summaries
from veridim.pairs.vectors import ABSOLUTES, KINDS, PRODUCTS, padded_width

CANCELLATION = 2.0**-8  # Where |x|² + |y|² − 2xy cancels to under this share, it is summed again directly.
COMMON_SHARE = 0.2  # A column that is filled in more of a block's rows is quicker to read with its zeros.
TILE_POINTS = 8  # Their sums fill a cache line of each row.


class SparseSpace(CoordinateSpace):
    def __init__(
        self, values: Matrix, metric: str, unit: float | None = None, *, may_approximate: bool = False
    ) -> None:
        if not values.has_canonical_format:
            values = values.copy()
            values.sum_duplicates()
        sizes, totals = np.zeros(values.shape[0]), np.zeros(values.shape[0])
        whole = row_summaries(_arrays(values), sizes, totals)
        if unit is None:
            unit = 1.0 if KINDS[metric] == PRODUCTS else power_of_two_near(sizes.max())
        super().__init__(values, metric, unit, may_approximate=may_approximate)
        longest_row = max(1, int(np.diff(values.indptr).max()))
        self._is_exact = self.angular or (whole and sizes.max() < (2.0**50 / longest_row) ** 0.5)
        self._tolerance = (longest_row + 4) * 2.0**-50 / CANCELLATION
        if self.angular:
            self.weights = row_weights(sizes)
        if metric == "correlation":
            self.shifts = totals * self.weights / self.dims

    def subset(self, rows: Ints) -> Space:
        return SparseSpace(self.values[rows], self.metric, self.unit, may_approximate=self.may_approximate)

    def features(self, rows: Ints) -> Matrix:
        scales = self.weights[rows] / (self.norms()[rows] if self.angular else 1)
        points = self.values[rows]
        points.data = points.data * np.repeat(scales, np.diff(points.indptr))
        return points

    def _pair_sums(self, first: Ints, second: Ints) -> Floats:
        shared = np.empty(len(first))
        pair_shared_sums(
            _arrays(self.values), self.weights, self.kind, first, second, np.zeros(self.dims), shared
        )
        return self._from_shared(shared, first, second)

    def distances(self, rows: Ints) -> Floats:
        return self.batch_distances(rows, None)

    def batch_distances(self, rows: Ints, mirror: Mirror | None) -> Floats:
        rows = np.ascontiguousarray(rows, np.int64)
        sums = self._from_shared(self._shared(rows, mirror), rows[:, None], np.arange(self.n), ordered=True)
        return self._finish_block(sums, rows)

    def filter(self, rows: Ints) -> Keys | None:
        return None if self._is_exact else self._rounded_keys(rows, None)

    def batch_filter(self, rows: Ints, mirror: Mirror) -> Keys | None:
        if self._is_exact or self.often_ties:
            return Keys(self.batch_distances(rows, mirror))
        return self._rounded_keys(rows, mirror)

    def _rounded_keys(self, rows: Ints, mirror: Mirror | None) -> Keys:
        sums = self._from_shared(self._shared(rows, mirror), rows[:, None], np.arange(self.n))
        return RoundedKeys(self._finish_block(sums, rows), self._tolerance)

    def settle(self, first: Ints, second: Ints) -> Floats:
        if self._is_exact:
            return self.between(first, second)
        return self._finish(self._merged(first, second), first, second)

    def _from_shared(self, shared: Floats, first: Ints, second: Ints, *, ordered: bool = False) -> Floats:
        """Whole sums from those over shared columns, for a list of pairs or for a block.

        They are right to within the tolerance and, if `ordered`, exact wherever that could reorder a row.
        """
        if self.metric == "correlation":
            shared -= self.dims * (self.shifts[first] * self.shifts[second])
        if self.angular:
            return shared
        own = self.once("own sums", self._own_sums)
        both = own[first] + own[second]
        sums: Floats = np.subtract(both, 2 * shared, order="C")
        if not self._is_exact:
            doubtful = sums < CANCELLATION * both
            if ordered:
                doubtful |= self._near_ties(sums)
            sums[doubtful] = self._merged(
                *(np.broadcast_to(ends, sums.shape)[doubtful] for ends in (first, second))
            )
        return sums

    def _merged(self, first: Ints, second: Ints) -> Floats:
        sums = np.empty(len(first))
        merged_sums(_arrays(self.values), self.weights, self.kind, first, second.astype(np.int64), sums)
        return sums

    def _shared(self, rows: Ints, mirror: Mirror | None) -> Floats:
        query = self.values[rows].astype(np.float64).tocsc()
        query.data *= self.weights[rows][query.indices]
        is_common = np.diff(query.indptr) > COMMON_SHARE * len(rows)
        slots = np.where(is_common, np.cumsum(is_common) - 1, -1)
        width = padded_width(len(rows))
        common, tile = (
            aligned((int(is_common.sum()), width), np.float64),
            aligned((TILE_POINTS, width), np.float64),
        )
        common[:, : len(rows)] = query[:, is_common].T.toarray()
        given = _arrays(self.values), self.weights, self.kind, _arrays(query), slots, common
        sums = scratch("distances", (len(rows), self.n))
        for piece in mirror.missing(rows, sums) if mirror else [slice(0, self.n)]:
            block_shared_sums(*given, piece.start, piece.stop, tile, sums)
        return sums

    def _own_sums(self) -> Floats:
        """Each row's sum against the origin."""
        sums = np.empty(self.n)
        for start in range(0, self.n, 1024):
            part = self.values[start : start + 1024].astype(np.float64) / self.unit
            terms = abs(part) if self.kind == ABSOLUTES else part.multiply(part)
            sums[start : start + 1024] = np.ravel(terms.sum(axis=1))
        return sums

    def _near_ties(self, sums: Floats) -> Array:
        """Where rounding in the expanded sum could have changed a row's order."""
        ranked = np.sort(sums, axis=1)
        close = ranked[:, 1:] <= ranked[:, :-1] * (1 + self._tolerance)
        near = np.zeros(sums.shape, np.bool_)
        for row in np.flatnonzero(close.any(axis=1)):
            order = np.argsort(sums[row])
            near[row, order[1:][close[row]]] = near[row, order[:-1][close[row]]] = True
        return near


def _arrays(values: Matrix) -> Csr:
    return read_only(values.indptr), read_only(values.indices), read_only(values.data)
