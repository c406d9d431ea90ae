"""The force that keeps far distances in order: each point is held against the same few landmarks.

It raises Pearson's r between the distances shown and the ranks of the true ones, as PCC (arXiv 2503.07609)
does. Neighbours have nearly the same distances to every landmark, so they feel nearly the same force and
move together. Pairs drawn at random would tug each point its own way, and cost neighbours.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.spatial.distance import cdist

from veridim.arrays import Floats, Ints, evenly, row_slices
from veridim.methods.forces.axes import ZERO, in_parts, xyz
from veridim.pairs.space import Space
from veridim.runtime.jit import fast_kernel, kernel
from veridim.runtime.machine import in_threads

LEVELS = 256  # So that a rank takes one byte.
CORRELATION_SAMPLE = 500
TINY = np.float32(1e-12)


@dataclass(frozen=True, eq=False)
class Landmarks:
    rows: Ints
    ranks: Ints
    """For each point and landmark, which of 256 equally full bins their true distance falls in."""

    @staticmethod
    def of(space: Space, rows: Ints) -> "Landmarks":
        among = space.subset(rows).distances(np.arange(len(rows)))[np.triu_indices(len(rows), 1)]
        edges, ranks = (
            np.quantile(among, np.arange(LEVELS) / LEVELS),
            np.empty((space.n, len(rows)), np.uint8),
        )
        in_threads(
            lambda some: _bin(space.distances(rows[some]), edges, some.start, ranks),
            row_slices(len(rows), 1, values=16),
        )
        return Landmarks(rows, ranks)

    def correlation(self, picture: Floats) -> float:
        """Whether the landmarks see a sample of the points in the right order: the mean of Spearman's ρ."""
        sample = evenly(len(picture), CORRELATION_SAMPLE)
        both = cdist(picture[sample], picture[self.rows]), self.ranks[sample]
        shown, true = (each.argsort(axis=0, kind="stable").argsort(axis=0) for each in both)
        return 1 - 6 * float(np.square(shown - true).mean()) / max(len(sample) ** 2 - 1, 1)

    def gradient(self, axes: Floats) -> Floats:
        """The gradient of −r, times the number of points.

        That is the residual of the regression of rank on shown distance, along the line to each landmark.
        The regression is fitted on the pairs of landmarks, which are a fair sample of all pairs.
        """
        marks = np.ascontiguousarray(axes[:, self.rows])
        shown = np.sqrt(np.square(marks[:, :, None] - marks[:, None]).sum(axis=0))
        true = self.ranks[self.rows].astype(np.float32)
        slope = np.mean((shown - shown.mean()) * true) / (shown.var() + TINY)
        line = np.float32(slope), np.float32(true.mean() - slope * shown.mean())
        sums = np.empty_like(axes)
        in_parts(partial(_residuals, *xyz(axes), marks, self.ranks, *line, sums), axes.shape[1])
        # The landmarks feel no force in return, so without this the whole picture would drift.
        sums -= sums.mean(axis=1, keepdims=True)
        # The added 1 keeps the force finite in a picture that is still smaller than t-SNE's unit of length.
        sums /= len(self.rows) * (1 + true.std()) * (1 + shown.std())
        return sums


@kernel
def _bin(distances: Floats, edges: Floats, first: int, ranks: Ints) -> None:
    """A binary search without branches, which is several times as quick as NumPy's."""
    for point in range(distances.shape[1]):
        for landmark in range(len(distances)):
            rank = 0
            for step in (128, 64, 32, 16, 8, 4, 2, 1):
                rank += step * (distances[landmark, point] > edges[rank + step])
            ranks[point, first + landmark] = rank


@fast_kernel
def _residuals(
    x: Floats,
    y: Floats,
    z: Floats | None,
    marks: Floats,
    ranks: Ints,
    slope: np.float32,
    intercept: np.float32,
    sums: Floats,
    first: int,
    last: int,
) -> None:
    marks_x, marks_y, marks_z = marks[0], marks[1], marks[-1]
    for i in range(first, last):
        own_x, own_y, own_z, true = x[i], y[i], ZERO if z is None else z[i], ranks[i]
        along_x = along_y = along_z = ZERO
        for j in range(len(true)):
            dx, dy, dz = own_x - marks_x[j], own_y - marks_y[j], ZERO if z is None else own_z - marks_z[j]
            force = slope + (intercept - np.float32(true[j])) / np.sqrt(dx * dx + dy * dy + dz * dz + TINY)
            along_x, along_y, along_z = along_x + force * dx, along_y + force * dy, along_z + force * dz
        sums[0, i], sums[1, i] = along_x, along_y
        if z is not None:
            sums[2, i] = along_z
