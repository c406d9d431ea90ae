"""The AUC of every column for many sets of rows, from one sort. A sparse matrix stays sparse.

A set's mean rank less that of the other rows is n × (AUC − 1/2), so once each value is replaced by its rank,
any set costs only a sum. Ranks are counted from that of zero, which leaves the zeros of a sparse matrix out.
Rows have weights, so that a sample which favours small sets still stands for all rows.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from veridim.arrays import Array, Floats, Ints, Matrix
from veridim.io.checks import dense, is_sparse
from veridim.runtime.machine import in_threads

_BLOCK_VALUES = 1 << 17  # Columns are ranked in blocks that fit the cache.
_FEW_SETS = 16  # Up to here, double precision costs little memory.
_DENSE_UP_TO_SETS = 64  # Up to here, a sparse matrix is quicker to multiply by a dense table of members.


class _Sorted(NamedTuple):
    """The entries of some columns, column by column and rising within each, laid out as in a CSC matrix."""

    values: Array
    rows: Ints
    starts: Ints


def _ordered_bits(values: Floats) -> Ints:
    """Integers in the order of float32 `values`, and of their sign. A row can be packed in with each."""
    # As integers, negative floats run backwards. Flipping all but their sign bit puts them in order.
    bits = values.view(np.int32)
    return bits ^ ((bits >> 31) & 0x7FFFFFFF)


def _sorted_dense(values: Array) -> _Sorted:
    columns = np.array(values.T, np.result_type(values.dtype, np.float32), order="C")
    for column in np.flatnonzero(np.isnan(columns).any(axis=1)):  # A missing value favours neither side.
        missing = np.isnan(columns[column])
        columns[column, missing] = 0 if missing.all() else np.median(columns[column, ~missing])
    starts = np.arange(len(columns) + 1) * len(values)
    if columns.dtype == np.float32:
        columns += 0  # Or −0 would rank below 0.
        keys = _ordered_bits(columns).astype(np.int64)
        keys <<= 32
        keys |= np.arange(len(values))
        keys.sort(axis=1)
        return _Sorted((keys >> 32).astype(np.int32).ravel(), keys.astype(np.int32).ravel(), starts)
    return _Sorted(np.sort(columns, axis=1).ravel(), np.argsort(columns, axis=1).ravel(), starts)


def _sorted_sparse(matrix: Matrix, first: int, last: int) -> _Sorted:
    """Column, value and row are packed into one integer, since those sort many times faster than by keys."""
    entries = slice(matrix.indptr[first], matrix.indptr[last])
    starts = matrix.indptr[first : last + 1] - matrix.indptr[first]
    row_bits = matrix.shape[0].bit_length()
    values = matrix.data[entries]
    if values.dtype == np.float64:  # Scaled by a power of two, so that 1e100 fits a float32.
        values = np.ldexp(values, 100 - np.frexp(abs(values).max(initial=0))[1])
    keys = np.repeat(np.arange(last - first, dtype=np.int64) << 32, np.diff(starts))
    keys += _ordered_bits(values.astype(np.float32))
    keys <<= row_bits
    keys |= matrix.indices[entries]
    keys.sort()
    return _Sorted((keys >> row_bits).astype(np.int32), keys & ((1 << row_bits) - 1), starts)


def _ranks(entries: _Sorted, weights: Floats) -> Floats:
    """Each entry's rank less the rank of zero. Tied values share the mean of their ranks."""
    values, rows, starts = entries
    before = np.zeros(len(values) + 1)
    np.cumsum(weights.take(rows), out=before[1:])
    is_edge = np.ones(len(values) + 1, bool)
    np.not_equal(values[1:], values[:-1], out=is_edge[1:-1])
    is_edge[starts] = True
    at_edges = before.take(np.flatnonzero(is_edge))
    ranks: Floats = ((at_edges[:-1] + at_edges[1:]) / 2).take(np.cumsum(is_edge[:-1]) - 1)

    # The zeros that are not stored lie between each column's negative entries and its others.
    negatives = np.diff(np.searchsorted(np.flatnonzero(values < 0), starts))
    at_zero, half_zeros = before[starts[:-1] + negatives], (weights.sum() - np.diff(before[starts])) / 2
    offsets = np.column_stack([at_zero + half_zeros, at_zero - half_zeros])
    ranks -= np.repeat(offsets.ravel(), np.column_stack([negatives, np.diff(starts) - negatives]).ravel())
    return ranks


def _column_blocks(starts: Ints, rows: int) -> list[tuple[int, int]]:
    """Ranges of columns with about `_BLOCK_VALUES` entries, and few enough to be numbered in a key."""
    width, widest = len(starts) - 1, 1 << max(0, 30 - rows.bit_length())
    by_entries = np.searchsorted(starts, np.arange(0, starts[-1], _BLOCK_VALUES))
    return list(pairwise(sorted({*by_entries.tolist(), *range(0, width, widest), width})))


def membership(sets: Sequence[Ints], weights: Floats) -> Matrix:
    """A row for each set, which holds the weights of its members."""
    members = np.concatenate(sets)
    starts = np.cumsum([0, *map(len, sets)])
    return csr_array((weights[members], members, starts), (len(sets), len(weights)))


class Sums(NamedTuple):
    """For each set and column, over the set's rows and by their weights."""

    ranks: Floats
    nonzero: Floats


def rank_sums(values: Matrix, weights: Floats, sets: Sequence[Ints]) -> Sums:
    """The sets may overlap."""
    rows, width = values.shape
    if is_sparse(values):
        values = values.tocsc(copy=True)
        values.data[np.isnan(values.data)] = 0
        values.eliminate_zeros()
    members = membership(sets, weights)
    if is_sparse(values):
        members = members.T.toarray("C") if len(sets) <= _DENSE_UP_TO_SETS else members.T.tocsr()
    sums = Sums(*np.zeros((2, len(sets), width), np.float64 if len(sets) <= _FEW_SETS else np.float32))

    def by_set(table: Matrix) -> Floats:
        """`table` has a row for each column. If it is full, it multiplies quicker as an array."""
        return dense(table @ members).T if is_sparse(values) else members @ table.toarray().T

    def add(block: tuple[int, int]) -> None:
        first, last = block
        entries = (
            _sorted_sparse(values, first, last) if is_sparse(values) else _sorted_dense(values[:, first:last])
        )
        summed = csr_array((_ranks(entries, weights), entries.rows, entries.starts), (last - first, rows))
        sums.ranks[:, first:last] = by_set(summed)
        summed.data[:] = entries.values != 0
        sums.nonzero[:, first:last] = by_set(summed)

    blocks = _column_blocks(values.indptr if is_sparse(values) else np.arange(width + 1) * rows, rows)
    in_threads(add, blocks)
    return sums
