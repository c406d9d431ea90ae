"""SciPy's distances between rows of bits, such as molecular fingerprints, counted 64 columns at a time."""

from collections.abc import Callable
from functools import cache

import numpy as np

from veridim.arrays import Array, Floats, Ints, Matrix, row_slices
from veridim.pairs.dense import DenseSpace
from veridim.pairs.intrinsics import WORD, count_bits
from veridim.pairs.scratch import aligned, scratch
from veridim.pairs.space import Space
from veridim.pairs.tabulated import ScipySpace, gap_of_fractions, kernel_for
from veridim.runtime.jit import inlined_kernel

METRICS = ("dice", "hamming", "jaccard", "rogerstanimoto", "russellrao", "sokalsneath", "yule")
DICE, HAMMING, JACCARD, ROGERS_TANIMOTO, RUSSELL_RAO, SOKAL_SNEATH, _ = range(len(METRICS))
MOST_BITS = 1 << 33  # Sparse rows can take far more room as bits than they do as they are.
TILE_POINTS = 256
UNROLLED = 4  # Words that are counted between a load and a store of the counts.


def are_bits(values: Matrix, metric: str) -> bool:
    """Whether all values are 0 or 1. For the Hamming distance any two will do, such as −1 and 1."""
    if metric not in METRICS or values.shape[0] * values.shape[1] > MOST_BITS:
        return False
    low, high = (values.min(), values.max()) if metric == "hamming" else (0, 1)
    if not isinstance(values, np.ndarray):
        return bool(values.has_canonical_format and low == 0 and np.isin(values.data, (0, high)).all())
    return values.dtype == np.bool_ or all(
        ((values[rows] == low) | (values[rows] == high)).all() for rows in row_slices(*values.shape)
    )


@inlined_kernel
def _distance(metric: int, both: float, first_size: float, second_size: float, columns: float) -> float:
    """From the number of columns that are set in both rows, in each of them, and in all."""
    one = first_size + second_size - 2 * both
    if metric == DICE:
        return one / (one + 2 * both)
    if metric == HAMMING:
        return one / columns
    if metric == JACCARD:
        return one / max(one + both, 1.0)  # Two empty rows are alike.
    if metric == ROGERS_TANIMOTO:
        return 2 * one / (one + columns)
    if metric == RUSSELL_RAO:
        return (columns - both) / columns
    if metric == SOKAL_SNEATH:
        return 2 * one / (2 * one + both)
    discordant = (first_size - both) * (second_size - both)
    return 2 * discordant / max(both * (columns - both - one) + discordant, 1.0)


@cache
def _block_kernel(metric: int) -> Callable[..., None]:
    def fill_block(
        words: Array,
        tiles: Array,
        sizes: Floats,
        columns: float,
        rows: Ints,
        used: Ints,
        used_counts: Ints,
        both: Ints,
        distances: Floats,
    ) -> None:
        """`used` lists each row's words, and first the `used_counts` that are not zero."""
        for tile in range(len(tiles)):
            first = tile * TILE_POINTS
            count = min(TILE_POINTS, len(sizes) - first)
            for row in range(len(rows)):
                own = np.uint64(rows[row])
                for point in range(count):
                    both[point] = 0
                for start in range(0, used_counts[row], UNROLLED):
                    a, b = np.uint64(used[row, start]), np.uint64(used[row, start + 1])
                    c, d = np.uint64(used[row, start + 2]), np.uint64(used[row, start + 3])
                    query = words[own, a], words[own, b], words[own, c], words[own, d]
                    for point in range(count):
                        both[point] += (
                            count_bits(query[0] & tiles[tile, a, point])
                            + count_bits(query[1] & tiles[tile, b, point])
                            + count_bits(query[2] & tiles[tile, c, point])
                            + count_bits(query[3] & tiles[tile, d, point])
                        )
                size = sizes[own]
                for point in range(count):
                    other = np.uint64(first + point)
                    shared = np.float64(both[point])
                    distances[row, other] = _distance(metric, shared, size, sizes[other], columns)

    return kernel_for(METRICS[metric], fill_block)


@cache
def _pair_kernel(metric: int) -> Callable[..., None]:
    def fill_pairs(
        words: Array, sizes: Floats, columns: float, first: Ints, second: Ints, distances: Floats
    ) -> None:
        for pair in range(len(first)):
            one, other, both = np.uint64(first[pair]), np.uint64(second[pair]), 0
            for index in range(words.shape[1]):
                both += count_bits(words[one, index] & words[other, index])
            distances[pair] = _distance(metric, np.float64(both), sizes[one], sizes[other], columns)

    return kernel_for(METRICS[metric], fill_pairs)


class BitSpace(ScipySpace):
    def stand_in(self) -> Space | None:
        """Between rows of bits, the squared Euclidean distance is the number of columns that differ."""
        if self.metric != "hamming" or not isinstance(self.values, np.ndarray):
            return None
        bits = (self.values == self.values.max()).astype(np.float32)
        return DenseSpace(bits, "euclidean", may_approximate=self.may_approximate)

    def _least_gap(self) -> float:
        columns = int(self.values.shape[1])
        if self.metric in ("hamming", "russellrao"):
            return 1 / columns
        return gap_of_fractions(columns**2 if self.metric == "yule" else 2 * columns)

    def _of_block(self, rows: Ints) -> Floats:
        (words, sizes), rows = self._packed(), rows.astype(np.int64)
        is_empty = words[rows] == 0
        used = np.argsort(is_empty, axis=1, kind="stable"), (~is_empty).sum(axis=1)
        both, distances = aligned((TILE_POINTS,), np.int64), scratch("distances", (len(rows), self.n))
        fill, columns = _block_kernel(METRICS.index(self.metric)), float(self.values.shape[1])
        fill(words, self._tiles(), sizes, columns, rows, *used, both, distances)
        return distances

    def _of_pairs(self, first: Ints, second: Ints) -> Floats:
        fill, columns = _pair_kernel(METRICS.index(self.metric)), float(self.values.shape[1])
        distances = np.empty(len(first))
        fill(*self._packed(), columns, first.astype(np.int64), second.astype(np.int64), distances)
        return distances

    def _packed(self) -> tuple[Array, Floats]:
        """Row × word, up to a multiple of `UNROLLED`; and the number of bits that each row has set."""

        def pack() -> tuple[Array, Floats]:
            columns, high = self.values.shape[1], self.values.max() if self.metric == "hamming" else 1
            packed = np.zeros((self.n, -(-columns // (WORD * UNROLLED)) * UNROLLED * 8), np.uint8)
            for piece in row_slices(self.n, columns):
                part = self.values[piece]
                bits = (part if isinstance(part, np.ndarray) else part.toarray()) == high
                packed[piece, : -(-columns // 8)] = np.packbits(bits, axis=1)
            words = packed.view(np.uint64)
            return words, np.bitwise_count(words).sum(axis=1, dtype=np.float64)

        return self.once("packed", pack)

    def _tiles(self) -> Array:
        """Tile × word × point, so that points vectorise."""

        def transpose() -> Array:
            words, pieces = self._packed()[0], row_slices(self.n, 1, values=TILE_POINTS)
            tiles = aligned((len(pieces), words.shape[1], TILE_POINTS), np.uint64)
            for tile, piece in zip(tiles, pieces, strict=True):
                tile[:, : piece.stop - piece.start] = words[piece].T
            return tiles

        return self.once("tiles", transpose)
