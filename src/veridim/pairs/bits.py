"""The Hamming distance between rows of two values, such as binary codes: SciPy's, but quicker."""

import numpy as np

from veridim.arrays import Array, Floats, Ints, Matrix, row_slices
from veridim.pairs.space import Space
from veridim.pairs.tabulated import ScipySpace

MOST_VALUES = 1 << 28  # The signs are a copy, of four bytes a value.


def are_bits(values: Matrix) -> bool:
    if not isinstance(values, np.ndarray) or values.size > MOST_VALUES or values.shape[1] >= 1 << 24:
        return False
    low, high = values.min(), values.max()
    return all(((values[rows] == low) | (values[rows] == high)).all() for rows in row_slices(*values.shape))


class BitSpace(ScipySpace):
    def distances(self, rows: Ints) -> Floats:
        signs = self.once("signs", lambda: np.where(self._bits(), np.float32(1), np.float32(-1)))
        # Sums of ±1 are exact: the columns that agree, less those that differ.
        return self._shares((signs.shape[1] - signs[rows] @ signs.T) / 2)

    def between(self, first: Ints, second: Ints) -> Floats:
        packed = self.once("packed", lambda: np.packbits(self._bits(), axis=1))
        counts = np.empty(len(first))
        for piece in row_slices(len(first), packed.shape[1]):
            counts[piece] = np.bitwise_count(packed[first[piece]] ^ packed[second[piece]]).sum(axis=1)
        return self._shares(counts)

    def subset(self, rows: Ints) -> Space:
        return BitSpace(self.values[rows], self.metric, self, may_approximate=self.may_approximate)

    def _bits(self) -> Array:
        return np.asarray(self.values == self.values.max())

    def _shares(self, counts: Array) -> Floats:
        shares: Floats = np.divide(counts, self.values.shape[1] * self.unit, dtype=np.float64)
        return shares
