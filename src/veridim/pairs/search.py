"""Every point's neighbours, by the route that suits the size and width of the data."""

from typing import TYPE_CHECKING, Any

import numpy as np

from veridim.arrays import Ints
from veridim.pairs.approximate import approximate_neighbors, exact_lists, recall
from veridim.pairs.block import SEARCHED_UP_TO_K, Neighbors
from veridim.pairs.copies import representatives
from veridim.pairs.pruned import choose_reach, pruned_neighbors
from veridim.pairs.scan import scan
from veridim.pairs.tree import tree_neighbors
from veridim.thresholds import LEAST_INDEX_RECALL

if TYPE_CHECKING:
    from veridim.pairs.space import Space

# docs/development.md has a table of the routes, with what each saves.
THIN_ABOVE_ROWS = 2_000  # Past this, repeated rows are looked for, and searched only once.
# The search runs on a copy of the data without the spare rows. That pays only if so many are left out.
FEWEST_SPARED = 1_000
TREE_ABOVE_ROWS = 15_000
TREE_UP_TO_COLUMNS = 8
CELLS_ABOVE_ROWS = 12_000
EXACT_UP_TO_ROWS = 25_000  # Past this, a search by cells may be approximate, if an exact one is costly.
INDEX_ABOVE_ROWS = 50_000  # Past this, data that has no cells, such as sparse rows, goes to faiss.
# Up to this many times that size, data on which the index has too low a recall is searched exactly instead.
EXACT_FALLBACK_FACTOR = 3


def find_neighbors(space: "Space", k: int, executor: Any = None) -> Neighbors:
    if (
        space.n <= THIN_ABOVE_ROWS
        or space.metric == "precomputed"
        or not isinstance(space.values, np.ndarray)
    ):
        return _search(space, k, executor)
    representative = representatives(space.values, k)
    kept = np.flatnonzero(representative == np.arange(space.n))
    if len(kept) > (space.n // 2 if space.mapped else space.n - FEWEST_SPARED):
        return _search(space, k, executor)
    lists, places = _search(space.subset(kept), k, executor), np.searchsorted(kept, representative)
    return Neighbors(kept.astype(np.int32)[lists.indices[places]], lists.distances[places], lists.exact)


def measured_recall(space: "Space", rows: Ints, k: int) -> float:
    """How complete the space's neighbour lists are, by an exact search from `rows`."""
    rows, cells = np.sort(rows), space.cells()
    true = pruned_neighbors(cells, rows, k) if cells else exact_lists(space, rows, k)
    return recall(space.neighbors(k).indices[rows], true.indices)


def _search(space: "Space", k: int, executor: Any) -> Neighbors:
    dense = isinstance(space.values, np.ndarray)
    narrow = dense and space.values.shape[1] <= TREE_UP_TO_COLUMNS
    if narrow and space.metric in ("euclidean", "cityblock") and space.n > TREE_ABOVE_ROWS:
        return tree_neighbors(space, k)
    if space.may_approximate and space.n > EXACT_UP_TO_ROWS and (stand_in := space.stand_in()):
        found = _search(stand_in, k, executor)
        return Neighbors(found.indices, space.distances_to(np.arange(space.n), found.indices), found.exact)
    if space.n > CELLS_ABOVE_ROWS and (cells := space.cells()):
        reach = choose_reach(cells, k) if space.may_approximate and space.n > EXACT_UP_TO_ROWS else 1.0
        if reach < 1 or (executor is None and k <= SEARCHED_UP_TO_K):
            return pruned_neighbors(cells, np.arange(space.n), k, reach)
    elif space.may_approximate and space.n > INDEX_ABOVE_ROWS:
        least_recall = LEAST_INDEX_RECALL if space.n <= EXACT_FALLBACK_FACTOR * INDEX_ABOVE_ROWS else 0.0
        if lists := approximate_neighbors(space, k, least_recall=least_recall):
            return lists
    scan(space, [], [], k=k, executor=executor, description="Finding neighbours")
    assert space.known_neighbors is not None
    return space.known_neighbors
