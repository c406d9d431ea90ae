"""Rows that repeat so often that a neighbour search can do without most of them."""

import numpy as np

from veridim.arrays import Array, Ints

PART_VALUES = 1 << 19


def representatives(values: Array, k: int) -> Ints:
    """The row whose neighbour list each row takes: its own, unless k + 1 copies of it come before it.

    Ties go to the lower index, so later copies are nobody's neighbours, and share the last of those lists.
    """
    n, step = len(values), max(1, PART_VALUES // values.shape[1])
    weights = np.random.default_rng(0).random(values.shape[1]) / values.shape[1]
    hashes = np.concatenate([(values[row : row + step] * weights).sum(axis=1) for row in range(0, n, step)])
    representative = np.arange(n)
    ranked = np.sort(hashes)
    if not (ranked[k + 1 :] == ranked[: -k - 1]).any():
        return representative
    order = np.argsort(hashes, kind="stable")
    repeats = np.r_[False, ranked[1:] == ranked[:-1]]
    for start in range(0, n, step):  # Different rows can share a hash.
        places = start + np.flatnonzero(repeats[start : start + step])
        repeats[places] = (values[order[places]] == values[order[places - 1]]).all(axis=1)
    last_kept = np.maximum.accumulate(np.where(repeats, 0, representative)) + k
    representative[order] = order[np.minimum(np.arange(n), last_kept)]
    return representative
