"""What dense and sparse rows share under the four metrics that have kernels of their own."""

import numpy as np

from veridim.arrays import Array, Floats, Ints, Matrix
from veridim.pairs.space import Space
from veridim.pairs.vectors import KINDS, PRODUCTS, SQUARES
from veridim.runtime.jit import kernel


def read_only(array: Array) -> Array:
    """Numba compiles again for writable arrays; handing it one kind keeps the first run short."""
    view = np.asarray(array).view()
    view.flags.writeable = False
    return view


def row_weights(sizes: Floats) -> Floats:
    """For each row, the power of two that brings its size near 1."""
    weights: Floats = np.ldexp(1.0, -np.clip(np.frexp(sizes.astype(np.float64))[1], -1000, 1000))
    return weights


@kernel
def _take_roots(values: Floats) -> None:
    """NumPy's own square root does not use wide vectors."""
    for index in range(len(values)):
        values[index] = np.sqrt(values[index])


@kernel
def _take_angles(products: Floats, row_norms: Floats, norms: Floats) -> None:
    for row in range(len(products)):
        values, norm = products[row], row_norms[row]
        for column in range(len(values)):
            distance = 1 - values[column] / (norm * norms[column])
            values[column] = 0.0 if distance < 0 else 2.0 if distance > 2 else distance


class CoordinateSpace(Space):
    """A distance is a sum over columns, and then a last step that depends on the metric."""

    def __init__(self, values: Matrix, metric: str, unit: float, *, may_approximate: bool) -> None:
        super().__init__(values, metric, unit, may_approximate=may_approximate)
        self.kind = KINDS[metric]
        self.angular = self.kind == PRODUCTS
        self.dims = int(values.shape[1])
        self.weights: Floats = np.full(self.n, 1 / unit)
        self.shifts: Floats = np.zeros(self.n)

    def _pair_sums(self, first: Ints, second: Ints) -> Floats:
        raise NotImplementedError

    def norms(self) -> Floats:
        """The length of each row, under an angular metric."""
        rows = np.arange(self.n)
        return self.once("norms", lambda: np.sqrt(self._pair_sums(rows, rows)))

    def between(self, first: Ints, second: Ints) -> Floats:
        first, second = np.ascontiguousarray(first, np.int64), np.ascontiguousarray(second, np.int64)
        distances = self._finish(self._pair_sums(first, second), first, second)
        if self.angular:
            distances[first == second] = 0
        return distances

    def _finish_block(self, sums: Floats, rows: Ints) -> Floats:
        if self.angular:
            _take_angles(sums, self.norms()[rows], self.norms())
        elif self.kind == SQUARES:
            _take_roots(sums.reshape(-1))
        sums[np.arange(len(rows)), rows] = 0
        return sums

    def _finish(self, sums: Floats, first: Ints, second: Ints) -> Floats:
        if self.angular:
            _take_angles(sums[None], np.ones(1), self.norms()[first] * self.norms()[second])
        elif self.kind == SQUARES:
            _take_roots(sums)
        return sums
