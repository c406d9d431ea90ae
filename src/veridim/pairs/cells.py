"""Dense rows in k-means cells, with a lower bound on the distance from a row to any point of a cell.

The bound, called the *gap*, is the distance between their projections on the line that joins the two cells'
centres. It holds however the rows were divided, so a poor division costs time and changes no answer.
"""

import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from veridim.arrays import Floats, Ints, row_numbers, row_slices
from veridim.pairs.local import Targets, centered_on, rounding, underflow
from veridim.pairs.product import Factor
from veridim.pairs.scan import split
from veridim.runtime.machine import in_threads

if TYPE_CHECKING:
    from veridim.pairs.dense import DenseSpace

CELL_ROWS = 256  # At least, on average.
MOST_CELLS = 8192  # The table of their clearances then takes 270 MB.
TRAINING_ROWS_PER_CELL = 32
TRAINING_ROUNDS = 4
PART_VALUES = 1 << 18
TILE_COLUMNS = 2048
BATCH_ROWS, FEWEST_BATCHES = 1 << 16, 8
MOST_WAITING = 1 << 21  # Visits of a row to a cell that are listed at once.
EVERY = slice(None)


class Visit(NamedTuple):
    """A cell, the places in a batch of the rows that must be compared with it, and their gaps to it."""

    cell: int
    places: Ints
    gaps: Floats


def _by_cell(cells: Ints, places: Ints, gaps: Floats) -> Iterator[Visit]:
    """The visits, gathered by cell. The most visited go first, since they shrink the most search radii."""
    order, counts = np.argsort(cells, kind="stable"), np.bincount(cells)
    ends = np.cumsum(counts)
    for cell in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist():
        chosen = order[ends[cell] - counts[cell] : ends[cell]]
        yield Visit(cell, places[chosen], gaps[chosen])


class Cells:
    """A k-means division of a space. `of_row` has each row's cell, and `members` each cell's rows."""

    def __init__(self, space: "DenseSpace") -> None:
        self.space = space
        chosen = _divide(space)
        sizes = np.bincount(chosen)
        # In 16 bits, which NumPy sorts by radix.
        self.of_row: Ints = (np.cumsum(sizes > 0) - 1).astype(np.uint16)[chosen]
        self.sizes: Ints = sizes[sizes > 0]
        self.members = np.split(np.argsort(self.of_row, kind="stable"), np.cumsum(self.sizes)[:-1])
        self.centers: Floats = np.array(in_threads(self._center, self.members))
        # `_clearance[a, b]` is the least distance from the points of cell a to the plane halfway between the
        # centres of a and b.
        self._clearance: Floats = np.array(in_threads(self._clearance_of, range(len(self.sizes))))

    def batches(self, rows: Ints) -> list[Ints]:
        """`rows`, sorted by cell and cut into batches that do not depend on the number of threads."""
        size = min(BATCH_ROWS, max(self.space.n // FEWEST_BATCHES, 1))
        return split(rows[np.argsort(self.of_row[rows], kind="stable")], size) if len(rows) else []

    def runs(self, batch: Ints) -> Iterator[tuple[int, Ints]]:
        """Cells, each with some places in `batch` of its own rows."""
        own = self.of_row[batch]
        for run in np.split(np.arange(len(batch)), np.flatnonzero(np.diff(own)) + 1):
            yield from ((int(own[run[0]]), places) for places in split(run, 4 * CELL_ROWS))

    def gaps(self, cell: int, rows: Ints, others: Ints | slice = EVERY) -> Floats:
        """`others` × some `rows` of `cell`: lower bounds on the distance between `features`, of any sign."""
        lines, lengths = self._lines(cell, others)
        lines[:, -1] = -lengths / 2 - self._clearance[others, cell]
        return Factor.of(self._offsets(rows, cell)).times(-lines)

    def visits(self, batch: Ints, limits: Floats) -> Iterator[Visit]:
        """Cells, each with the places in `batch` of rows whose gap to it is within their limit."""
        waiting, count = [], 0
        for own, places in self.runs(batch):
            # Most cells are too far from the whole cell for any of its rows.
            others = np.flatnonzero(self._clearance[own] + self._clearance[:, own] <= limits[places].max())
            gaps = self.gaps(own, batch[places], others)
            near = np.flatnonzero(gaps <= limits[places])
            cells, slots = np.divmod(near, len(places))
            waiting.append((others.astype(np.uint16)[cells], places[slots], gaps.ravel()[near]))
            count += len(near)
            if count > MOST_WAITING or places[-1] == len(batch) - 1:
                yield from _by_cell(*map(np.concatenate, zip(*waiting, strict=True)))
                waiting, count = [], 0

    def targets(self, cell: int, members: Ints) -> Iterator[Targets]:
        """Some `members` of a cell, in pieces that stay in the cache."""
        for some in row_slices(len(members), 1, values=TILE_COLUMNS):
            yield Targets.of(self.space, members[some], self.centers[cell])

    def _center(self, members: Ints) -> Floats:
        first: Floats = self.space.features(members[:1])[0]  # So that an offset or a constant stays exact.
        center: Floats = first + self.space.centered(members[:: 1 + len(members) // 512], first).mean(axis=0)
        return center

    def _clearance_of(self, cell: int) -> Floats:
        lines, lengths = self._lines(cell, EVERY)
        factor, parts = Factor.of(lines), split(self.members[cell], CELL_ROWS)
        reach = np.max([factor.times(self._offsets(part, cell)).max(axis=0) for part in parts], axis=0)
        # For the rounding of the lines, of this result, and of the product that it enters in `gaps`.
        doubt = 3 * rounding(self.space) * (lengths + np.abs(reach)) + self._floor()
        return np.asarray(lengths / 2 - reach - doubt, np.float32)

    def _lines(self, cell: int, others: Ints | slice) -> tuple[Floats, Floats]:
        """Unit vectors to other centres, and their distances.

        Their product with `_offsets` is each row's projection on each line, plus a bound on its rounding.
        """
        steps = self.centers[others] - self.centers[cell]
        lengths = np.sqrt(np.einsum("ij,ij->i", steps, steps))
        lengths[lengths < self._floor()] = 0
        lines = np.empty((len(steps), steps.shape[1] + 2), np.float32)
        np.multiply(steps, 1 / np.where(lengths > 0, lengths, np.inf)[:, None], out=lines[:, :-2])
        lines[:, -2], lines[:, -1] = rounding(self.space), 0
        return lines, lengths

    def _offsets(self, rows: Ints, cell: int) -> Floats:
        offsets, squares = centered_on(self.space, rows, self.centers[cell])
        offsets[:, -2] = np.sqrt(squares)
        return offsets

    def _floor(self) -> float:
        return math.sqrt(underflow(self.space))


def _divide(space: "DenseSpace") -> Ints:
    """A few rounds of k-means. Cells that are near each other tend to get near numbers."""
    count = max(1, min(space.n // CELL_ROWS, int(2 * space.n**0.5), MOST_CELLS))
    training = np.random.default_rng(0).permutation(space.n)[: TRAINING_ROWS_PER_CELL * count]
    middle = space.middle()
    points = centered_on(space, training, middle)[0]
    centers = points[:count].copy()
    for _ in range(TRAINING_ROUNDS):
        labels = _nearest(points.__getitem__, len(points), centers)
        sizes = np.bincount(labels, minlength=count)
        used = np.flatnonzero(sizes)
        sums = np.add.reduceat(points[np.argsort(labels, kind="stable")], (np.cumsum(sizes) - sizes)[used])
        centers[used] = sums / sizes[used, None]
    return _nearest(
        lambda piece: centered_on(space, row_numbers(piece), middle)[0], space.n, centers[_chain(centers)]
    )


def _nearest(points: Callable[[slice], Floats], n: int, centers: Floats) -> Ints:
    factor, pieces = _factor(centers), row_slices(n, min(max(centers.shape), 4096), values=PART_VALUES)
    return np.concatenate(in_threads(lambda piece: factor.times(points(piece)).argmin(axis=1), pieces))


def _factor(centers: Floats) -> Factor:
    """With rows from `centered_on`, its product is least for the nearest centre."""
    points = -2 * centers
    points[:, -2], points[:, -1] = np.square(centers[:, :-2]).sum(axis=1), 0
    return Factor.of(points)


def _chain(centers: Floats) -> Ints:
    """An order in which each centre is the nearest one left to the one before."""
    keys, order = _factor(centers).times(centers), np.zeros(len(centers), np.int64)
    taken = np.zeros(len(centers))
    for place in range(1, len(centers)):
        taken[order[place - 1]] = np.inf
        order[place] = np.argmin(keys[order[place - 1]] + taken)
    return order
