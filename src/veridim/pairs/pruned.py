"""Every point's neighbours through the cells: exact where that is cheap, and otherwise nearly complete.

A row is compared with a cell if their gap is under `reach` times the row's radius so far. At a reach of 1
nothing is missed. The gap is a lower bound that few neighbours come close to, so a shorter reach loses few.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from veridim.arrays import Bools, Floats, Ints
from veridim.pairs.approximate import exact_lists
from veridim.pairs.block import Neighbors, PairDistances
from veridim.pairs.cells import Cells
from veridim.pairs.local import Targets, squared
from veridim.pairs.selection import keep_smallest, whole_vectors
from veridim.runtime.machine import in_threads
from veridim.runtime.progress import progress
from veridim.thresholds import CELL_SEARCH_RECALL

SPARE = 4  # Places beyond k, for points that rounding may have put in the wrong order.
TRIAL_ROWS = 1_000
# Work is counted in multiply-adds, of which a core does about 10¹¹ a second.
PAIR_OVERHEAD = 30
CHEAP_WORK = 6e11
LEAST_SAVING = 2  # Exactness is given up only for a search that is this many times as quick.
MOST_COMPARED = 120_000  # Points for each row, on average. This keeps the time linear in n.
ALWAYS_COMPLETE_UP_TO_ROWS = 360_000
MOST_COPIED_VALUES = 1 << 23
MOST_KEPT_VALUES = 1 << 26  # Of the data, packed for the products of all batches.

TargetsOf = Callable[[int], list[Targets]]


@dataclass(frozen=True, eq=False)
class _Shortlists:
    """For each row, the points with the least lower bounds on their squared distances, in that order."""

    bounds: Floats
    columns: Ints


def _radii(squares: Floats) -> Floats:
    radii: Floats = np.sqrt(np.maximum(squares, 0)) * np.float32(1 + 2.0**-20)
    return radii


def _targets_by_cell(cells: Cells, *, keep: bool) -> TargetsOf:
    def make(cell: int) -> list[Targets]:
        return list(cells.targets(cell, cells.members[cell]))

    fits = not cells.space.mapped and cells.space.values.size <= MOST_KEPT_VALUES
    return cache(make) if keep and fits else make


def _shortlists(cells: Cells, targets_of: TargetsOf, batch: Ints, k: int, reach: float) -> _Shortlists:
    length = k + 1 + SPARE  # The row itself is on its list too.
    bounds = np.full((len(batch), whole_vectors(length)), np.inf, np.float32)
    columns = np.full(bounds.shape, -1, np.int32)
    found = _Shortlists(bounds[:, :length], columns[:, :length])
    limits, own = np.empty(len(batch), np.float32), cells.of_row[batch]
    queries, rows = cells.space, batch
    # Each row is read once for each cell that it visits, which is quicker from a compact copy.
    if len(batch) * queries.dims <= MOST_COPIED_VALUES:
        queries, rows = queries.subset(batch), np.arange(len(batch))

    def compare(cell: int, places: Ints) -> None:
        for targets in targets_of(cell):
            for piece in targets.pieces(len(places)):
                tile = targets.lower_bounds(queries, rows[places[piece]])[0]
                keep_smallest(tile, places[piece], targets.members, length, bounds, columns)
        limits[places] = reach * _radii(found.bounds[places, -1])

    for cell, places in cells.runs(batch):
        compare(cell, places)
    for cell, places, gaps in cells.visits(batch, limits):
        if len(still := places[(gaps <= limits[places]) & (own[places] != cell)]):
            compare(cell, still)
    return found


def _settled(cells: Cells, batch: Ints, found: _Shortlists, k: int) -> tuple[Neighbors, Bools]:
    """The nearest on the lists, and the rows whose near-ties may go on past the end of theirs."""
    lists = PairDistances.among(cells.space, batch, found.columns, found.columns >= 0).nearest(k)
    return lists, squared(cells.space, lists.distances[:, -1]) >= found.bounds[:, -1]


def choose_reach(cells: Cells, k: int) -> float:
    """1 for an exact search, or less where a trial on some rows shows that this saves much.

    The trial searches exactly, and finds the least reach at which `CELL_SEARCH_RECALL` of the neighbours
    would still have been met.
    """
    n, width = cells.space.n, cells.space.dims + PAIR_OVERHEAD
    if n * n * width <= CHEAP_WORK:
        return 1.0
    targets_of = _targets_by_cell(cells, keep=True)

    def trial(batch: Ints) -> tuple[Floats, Floats]:
        gaps = np.hstack([cells.gaps(cell, batch[places]) for cell, places in cells.runs(batch)])
        found = _shortlists(cells, targets_of, batch, k, 1.0)
        shares = gaps / np.maximum(_radii(found.bounds[:, -1]), np.finfo(np.float32).tiny ** 0.5)
        return shares, np.take_along_axis(shares, cells.of_row[found.columns[:, 1 : k + 1]].T, axis=0)

    rows = np.concatenate(cells.batches(np.random.default_rng(1).permutation(n)[:TRIAL_ROWS]))
    shares, needed = map(np.hstack, zip(*in_threads(trial, np.array_split(rows, 2)), strict=True))

    def compared(reach: float) -> float:
        return float(cells.sizes @ (shares < reach).mean(axis=1))

    reach = float(np.clip(np.quantile(needed, CELL_SEARCH_RECALL), 0.01, 1))
    while n > ALWAYS_COMPLETE_UP_TO_ROWS and compared(reach) > MOST_COMPARED and reach > 0.01:
        reach *= 0.95
    is_cheap = n * compared(1) * width <= CHEAP_WORK or compared(1) < LEAST_SAVING * compared(reach)
    return 1.0 if is_cheap else reach


def pruned_neighbors(cells: Cells, rows: Ints, k: int, reach: float = 1.0) -> Neighbors:
    """The lists of `rows`, which are in rising order."""
    shape = (len(rows), k)
    found = Neighbors(np.empty(shape, np.int32), np.empty(shape), exact=reach == 1)
    targets_of = _targets_by_cell(cells, keep=len(rows) == cells.space.n)
    with progress("Finding neighbours", len(rows)) as advance:

        def fill(batch: Ints) -> Ints:
            lists, unsure = _settled(cells, batch, _shortlists(cells, targets_of, batch, k, reach), k)
            found.put(np.searchsorted(rows, batch), lists)
            advance(len(batch))
            return batch[unsure & found.exact]

        unsure = np.concatenate(in_threads(fill, cells.batches(rows)))
        if len(unsure):
            found.put(np.searchsorted(rows, unsure), exact_lists(cells.space, unsure, k))
    return found
