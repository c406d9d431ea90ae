"""What near and far mean for each point of the data. The maps of every picture are read against this."""

import math
from functools import cached_property

import numpy as np

from veridim.arrays import Floats, Ints, row_numbers, row_slices
from veridim.pairs.space import Space
from veridim.pairs.vectors import LANES
from veridim.runtime.machine import in_threads
from veridim.structure.account import Structure
from veridim.structure.graph import DataGraph, link_count
from veridim.thresholds import (
    ALLOWED_DEVIATIONS,
    EXCESS_NOISE_DISCOUNT,
    LEAST_ALLOWED_REMOTENESS,
    LEAST_RAMP_REMOTENESS,
    RAMP_DEVIATIONS,
    TYPICAL_DISTANCE_QUANTILE,
    UNRELATED_RADII,
    WIDER_NEIGHBOR_RADII,
    WIDTH_QUANTILE,
)

PAIRS_PER_TASK = 1 << 16
# The most distances to landmarks that one task computes.
LANDMARK_PAIRS = 1 << 22
LANDMARKS = 32  # The rows to which every point's typical distance is measured.
SPAN_ROWS = 128  # The rows on which a picture's width is measured.
# Each point's wider neighbours are the ends of so many walks. These take two steps up to about 3,000 rows,
# and one more for each fourfold.
WALKS, TWO_STEP_ROWS, ROWS_PER_STEP = 10, 3_000, 4


class Surroundings:
    """Every array has a row for each point.

    A distance is read as its *remoteness*: 0 at the edge of the point's neighbourhood, and 1 for a point
    that has nothing to do with it. The far end's own noise is taken off first, which damps hubs.

    Attributes:
        neighbors: The nearest rows.
        radii: The plain distance to the last of them.
        wider: Neighbours of neighbours; the point itself stands in for those that are not near.
        allowed: The remoteness that neighbours of neighbours have. No picture can keep such points away.
        ramp: How much more remoteness than `allowed` makes a point a wholly false neighbour.
        contrast: The share of the way to a typical distance, on a log scale, at which remoteness is 1.
    """

    def __init__(self, graph: DataGraph) -> None:
        self.graph, self.data = graph, graph.data
        data, self._landmarks = graph.data, graph.spread_rows(LANDMARKS)
        lists = data.neighbors(link_count(data.n))
        self.radii: Floats = lists.distances[:, -1].copy()
        self.noise: Floats = lists.distances.mean(axis=1) / 2
        self.neighbors: Ints = np.ascontiguousarray(
            lists.indices if graph.past_hubs is None else graph.past_hubs
        )
        self.chunks = row_slices(data.n, lists.k, values=PAIRS_PER_TASK)

        def edge(rows: slice) -> Floats:
            """The edge of each neighbourhood: the upper quartile of its distances, less their ends' noise."""
            near = self.neighbors[rows]
            plain = (
                lists.distances[rows]
                if graph.past_hubs is None
                else data.distances_to(row_numbers(rows), near)
            )
            return np.sort(plain - self.noise.take(near), axis=1)[:, near.shape[1] * 3 // 4]

        self._usual = self._pooled(self.noise)
        self._edge = np.concatenate(in_threads(edge, self.chunks))
        width = positive(2 * self.noise)
        # From the edge to an unrelated point. In many dimensions that is a typical point, since all distances
        # are alike. In few, a typical point is very far, and a few radii are enough.
        room = np.maximum(self.typical_distances(data, damped=True) - self._edge, 0.01 * width)
        self._span = np.minimum(room, UNRELATED_RADII * width)
        self.contrast: Floats = np.minimum(np.log1p(UNRELATED_RADII) / np.log1p(room / width), 1)
        wider, means, deviations = map(
            np.concatenate, zip(*in_threads(self._walks, self.chunks), strict=True)
        )
        self.wider: Ints = wider
        mean, deviation = (self._pooled(each) for each in (means, deviations))
        self.allowed: Floats = np.maximum(mean + ALLOWED_DEVIATIONS * deviation, LEAST_ALLOWED_REMOTENESS)
        self.ramp: Floats = np.maximum(RAMP_DEVIATIONS * deviation, LEAST_RAMP_REMOTENESS)

    @cached_property
    def structure(self) -> Structure:
        return Structure(self.graph)

    @cached_property
    def data_wide(self) -> float:
        return self.wide(self.data)

    def remoteness(self, rows: Ints | slice, others: Ints, distances: Floats) -> Floats:
        """`distances` from `rows` to `others`, on the scale from 0 (the edge) to 1 (unrelated)."""
        noise = self.noise.take(others)
        # A point that is noisier than the row's usual neighbours is far from everything. That alone does not
        # make it unrelated, so its excess noise is discounted further.
        noise += EXCESS_NOISE_DISCOUNT * np.maximum(noise - self._usual[rows, None], 0)
        remote: Floats = (distances - noise - self._edge[rows, None]) / self._span[rows, None]
        return remote

    def typical_distances(self, space: Space, *, damped: bool = False) -> Floats:
        """How far from each point most others lie. If `damped`, their noise is taken off first."""
        distances = np.empty((len(self._landmarks), space.n), np.float32)

        def fill(some: slice) -> None:
            rows = self._landmarks[some]
            noise = self.noise[rows, None] if damped else 0
            np.subtract(space.distances(rows), noise, out=distances[some], casting="same_kind")

        def typical(points: slice) -> Floats:
            ordered = distances[:, points].T.copy()
            ordered.sort(axis=1)
            return ordered[:, int(TYPICAL_DISTANCE_QUANTILE * len(distances))].astype(np.float64)

        at_once = int(np.clip(LANDMARK_PAIRS // space.n, 1, LANES))
        in_threads(fill, row_slices(len(distances), 1, values=at_once))
        return np.concatenate(in_threads(typical, self.chunks))

    def wide(self, space: Space) -> float:
        """A distance that spans most of the points, whatever their outliers."""
        rows = self.graph.spread_rows(SPAN_ROWS)
        distances = space.subset(rows).distances(np.arange(len(rows)))
        return float(np.quantile(distances, WIDTH_QUANTILE)) or float(distances.max()) or 1.0

    def _walks(self, chunk: slice) -> tuple[Ints, Floats, Floats]:
        """The ends of short walks from each row, and the mean and standard deviation of their remoteness.

        The walks take fixed, varied places in the neighbour lists, so they need no seed.
        """
        rows, k = row_numbers(chunk), self.neighbors.shape[1]
        turns = np.arange(WALKS) * k // WALKS
        ends = self.neighbors[chunk][:, k - 1 - turns]
        # With more points, it takes more steps to reach what a picture can hold together.
        for step in range(max(1, round(math.log(self.data.n / TWO_STEP_ROWS, ROWS_PER_STEP)) + 1)):
            ends = self.neighbors.take(ends * np.int64(k) + (k // 2 - turns + 7 * step) % k)
        distances = self.data.distances_to(rows, ends)
        remote = self.remoteness(chunk, ends, distances)
        is_other = ends != rows[:, None]
        counts = np.maximum(is_other.sum(axis=1), 1)
        mean = (remote * is_other).sum(axis=1) / counts
        deviation = np.sqrt((np.square(remote - mean[:, None]) * is_other).sum(axis=1) / counts)
        is_near = (remote < np.maximum(mean, LEAST_ALLOWED_REMOTENESS)[:, None]) & (
            distances <= WIDER_NEIGHBOR_RADII * self.radii[chunk, None]
        )
        return np.where(is_near, ends, rows[:, None]).astype(np.int32), mean, deviation

    def _pooled(self, values: Floats) -> Floats:
        """The mean of `values` over each point's neighbours, which is less noisy than the point's own."""
        return np.concatenate(
            in_threads(lambda rows: values.take(self.neighbors[rows]).mean(axis=1), self.chunks)
        )


def positive(radii: Floats) -> Floats:
    """A radius of 0 counts as the smallest other one."""
    return radii if radii.all() else np.maximum(radii, radii.min(where=radii > 0, initial=1.0))
