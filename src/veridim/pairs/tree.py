"""Exact neighbours in few dimensions, through a k-d tree."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from veridim.arrays import Ints, row_slices
from veridim.pairs.block import SEARCHED_UP_TO_K, Neighbors, PairDistances
from veridim.pairs.boxes import Boxes
from veridim.pairs.scan import split
from veridim.pairs.vectors import KINDS
from veridim.runtime.machine import in_threads

if TYPE_CHECKING:
    from veridim.pairs.space import Space

QUERY_ROWS = 4096
TREE_ROUNDING = 1 + 2.0**-40  # The tree's own sums may differ from ours in the last bits.


def tree_neighbors(space: "Space", k: int) -> Neighbors:
    from scipy.spatial import KDTree

    points = np.asarray(space.values, np.float64) / space.unit
    tree = KDTree(points, leafsize=24, compact_nodes=False)
    found = Neighbors(np.empty((space.n, k), np.int32), np.empty((space.n, k)))

    def settle(rows: Ints) -> None:
        waiting = [(rows, k + 2)]
        while waiting:
            rows, width = waiting.pop()
            width = min(width, space.n)
            reach, near = tree.query(points[rows], width, p=1 if space.metric == "cityblock" else 2)
            lists = PairDistances.among(space, rows, near, near < space.n).nearest(k)
            found.put(rows, lists)
            tied_at_edge = reach[:, -1] <= lists.distances[:, -1] * TREE_ROUNDING
            if width < space.n and tied_at_edge.any():
                waiting += [
                    (part, 2 * width) for part in split(rows[tied_at_edge], max(1, QUERY_ROWS * k // width))
                ]

    rest = tree.indices  # In the tree's order, queries share their leaves.
    if k <= SEARCHED_UP_TO_K:
        boxes = Boxes.of(points, rest)
        fill = partial(boxes.fill, found, kind=KINDS[space.metric])
        rest = np.concatenate(in_threads(fill, row_slices(*boxes.rows.shape, values=QUERY_ROWS)))
    if len(rest):
        in_threads(settle, split(rest, QUERY_ROWS))
    return found
