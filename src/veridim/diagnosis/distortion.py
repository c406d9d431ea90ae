"""Where a picture lies: the default error map, and its causes."""

import math

import numpy as np

from veridim.arrays import Bools, Floats, Ints, row_slices
from veridim.diagnosis.tears import Landmarks, crossings, walk_ends
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads

PAIRS_PER_TASK = 1 << 16
EDGE = 1 + 1e-5  # A point at the edge of a neighbourhood is in it, also after a rotation in float32.
MOST_RESIZED = math.log(20)
TYPICAL_ROWS = 2_000
BAD = 1.0


class Distortion:
    """The maps of any embedding of one data set. They compare distances, so tied neighbours are all right."""

    def __init__(self, data: Space, *, k: int, seed: int) -> None:
        self._data, self._k = data, k
        self._parts = row_slices(data.n, k, values=PAIRS_PER_TASK)
        self._true = data.neighbors(k)
        self._radii = self._true.distances[:, -1].copy()
        self._reach = _reach(self._true.distances)
        self._ends = walk_ends(self._true.indices)
        lengths = np.concatenate(in_threads(lambda rows: _distances(data, rows, self._ends), self._parts))
        self._lengths = np.maximum(lengths, _positive(self._radii)[:, None])
        self._landmarks = Landmarks(data, seed)

    def maps(self, embedded: Space) -> dict[str, Floats]:
        shown = embedded.neighbors(self._k)
        radii, reach = shown.distances[:, -1].copy(), _reach(shown.distances)
        ratios = _positive(radii) / _positive(self._radii)
        scale = _typical(ratios)
        resized = np.clip(np.log(ratios / scale), -MOST_RESIZED, MOST_RESIZED)
        resized[(radii == 0) & (self._radii == 0)] = 0
        kept = np.empty(shown.indices.shape, bool)
        false, missing, crossed = np.empty((3, embedded.n))

        def compare(rows: slice) -> None:
            in_data = _distances(self._data, rows, shown.indices)
            kept[rows] = in_data <= self._radii[rows, None] * EDGE
            false[rows] = _share(in_data > self._reach[rows, None])
            missing[rows] = _share(_distances(embedded, rows, self._true.indices) > reach[rows, None])
            crossed[rows] = crossings(_distances(embedded, rows, self._ends) / (scale * self._lengths[rows]))

        def pooled(rows: slice) -> Floats:  # A few walks are a noisy sample; kept neighbours add theirs.
            theirs = np.einsum("ij,ij->i", crossed.take(shown.indices[rows]), kept[rows])
            mean: Floats = (crossed[rows] + theirs) / (1 + self._k * share_kept[rows])
            return mean

        in_threads(compare, self._parts)
        share_kept = _share(kept)
        torn = self._landmarks.torn(embedded, np.concatenate(in_threads(pooled, self._parts)))
        return {
            "distortion": 1 - share_kept + np.abs(resized) + torn,
            "false_neighbors": false,
            "missing_neighbors": missing,
            "squeezed": np.maximum(-resized, 0) + 0.0,
            "stretched": np.maximum(resized, 0) + 0.0,
            "torn": torn,
        }


def is_bad(distortion: Floats) -> Bools:
    """The worst tenth of the points, except those that are not much distorted."""
    bad: Bools = distortion >= max(float(np.quantile(distortion, 0.9)), BAD)
    return bad


def _distances(space: Space, rows: slice, others: Ints) -> Floats:
    width = others.shape[1]
    return space.between(np.repeat(np.arange(rows.start, rows.stop), width), others[rows].ravel()).reshape(
        -1, width
    )


def _share(marks: Bools) -> Floats:
    shares: Floats = np.einsum("ij->i", marks.view(np.uint8), dtype=np.int32) / marks.shape[1]
    return shares


def _typical(values: Floats) -> float:
    return float(np.median(values[:: 1 + len(values) // TYPICAL_ROWS]))


def _positive(radii: Floats) -> Floats:
    """A radius of 0 counts as the smallest other one."""
    return radii if radii.all() else np.maximum(radii, radii.min(where=radii > 0, initial=1.0))


def _reach(distances: Floats) -> Floats:
    """The radius that holds about 4k points: beyond it, a point is no near miss.

    It grows from the k-th neighbour as that did from the k/4-th, which suits any dimension.
    """
    outer, inner = distances[:, -1], distances[:, (distances.shape[1] - 1) // 4]
    apart = inner > 0
    return outer * (EDGE * (_typical(outer[apart] / inner[apart]) if apart.any() else 1))
