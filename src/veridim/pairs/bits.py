"""SciPy's distances between rows of bits, such as molecular fingerprints, counted 64 columns at a time."""

from collections.abc import Callable

import numpy as np

from veridim.arrays import Array, Floats, Ints, Matrix, row_slices
from veridim.pairs.dense import DenseSpace
from veridim.pairs.intrinsics import WORD, count_bits
from veridim.pairs.space import Space
from veridim.pairs.tabulated import ScipySpace
from veridim.runtime.jit import kernel

MOST_BITS = 1 << 33  # Sparse rows can take far more room as bits than they do as they are.
TILE_POINTS = 512

# From the number of columns that are set in both rows, in exactly one of them, and in all.
FORMULAS: dict[str, Callable[[Floats, Floats, int], Floats]] = {
    "hamming": lambda both, one, columns: one / columns,
    "jaccard": lambda both, one, columns: one / np.maximum(one + both, 1),  # Two empty rows are alike.
    "dice": lambda both, one, columns: one / (one + 2 * both),
    "rogerstanimoto": lambda both, one, columns: 2 * one / (one + columns),
    "russellrao": lambda both, one, columns: (columns - both) / columns,
    "sokalsneath": lambda both, one, columns: 2 * one / (2 * one + both),
}


def are_bits(values: Matrix, metric: str) -> bool:
    """Whether all values are 0 or 1. For the Hamming distance any two will do, such as −1 and 1."""
    if metric not in FORMULAS or values.shape[0] * values.shape[1] > MOST_BITS:
        return False
    low, high = (values.min(), values.max()) if metric == "hamming" else (0, 1)
    if not isinstance(values, np.ndarray):
        return bool(values.has_canonical_format and low == 0 and np.isin(values.data, (0, high)).all())
    return all(((values[rows] == low) | (values[rows] == high)).all() for rows in row_slices(*values.shape))


@kernel
def _count_shared(queries: Array, words: Array, counts: Floats) -> None:
    """The bits that each query shares with each point. `words` is word × point, so that points vectorise."""
    sums = np.empty(TILE_POINTS, np.int64)
    for first in range(0, words.shape[1], TILE_POINTS):
        length = min(TILE_POINTS, words.shape[1] - first)
        for row in range(len(queries)):
            for point in range(length):
                sums[point] = 0
            for index in range(len(words)):
                query = queries[row, index]
                for point in range(length if query else 0):
                    sums[point] += count_bits(query & words[index, np.uint64(first + point)])
            for point in range(length):
                counts[row, np.uint64(first + point)] = sums[point]


class BitSpace(ScipySpace):
    def distances(self, rows: Ints) -> Floats:
        (words, sizes), both = self._packed(), np.empty((len(rows), self.n))
        _count_shared(words[rows], self.once("by word", words.T.copy), both)
        for piece in row_slices(*both.shape, values=1 << 15):  # In pieces that stay in the cache.
            both[piece] = self._from_counts(both[piece], sizes, rows[piece, None], slice(None))
        return self._checked(both, rows[:, None], np.arange(self.n))

    def between(self, first: Ints, second: Ints) -> Floats:
        (words, sizes), both = self._packed(), np.empty(len(first))
        for piece in row_slices(len(first), words.shape[1]):
            both[piece] = np.bitwise_count(words[first[piece]] & words[second[piece]]).sum(axis=1)
        return self._checked(self._from_counts(both, sizes, first, second), first, second)

    def stand_in(self) -> Space | None:
        """Between rows of bits, the squared Euclidean distance is the number of columns that differ."""
        if self.metric != "hamming" or not isinstance(self.values, np.ndarray):
            return None
        bits = (self.values == self.values.max()).astype(np.float32)
        return DenseSpace(bits, "euclidean", may_approximate=self.may_approximate)

    def _from_counts(self, both: Floats, sizes: Floats, first: Ints, second: Ints | slice) -> Floats:
        with np.errstate(invalid="ignore"):
            return FORMULAS[self.metric](both, sizes[first] + sizes[second] - 2 * both, self.values.shape[1])

    def _packed(self) -> tuple[Array, Floats]:
        """Row × word, and the number of bits that each row has set."""

        def pack() -> tuple[Array, Floats]:
            columns, high = self.values.shape[1], self.values.max() if self.metric == "hamming" else 1
            packed = np.zeros((self.n, -(-columns // WORD) * 8), np.uint8)
            for piece in row_slices(self.n, columns):
                part = self.values[piece]
                bits = (part if isinstance(part, np.ndarray) else part.toarray()) == high
                packed[piece, : -(-columns // 8)] = np.packbits(bits, axis=1)
            return packed.view(np.uint64), np.bitwise_count(packed).sum(axis=1, dtype=np.float64)

        return self.once("packed", pack)
