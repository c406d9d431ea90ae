"""Where the two-step walks along the data's links end."""

from typing import Any

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import kernel

Walks = tuple[Ints, Floats]


def two_step_walks(links: Any, of_node: Ints, count: int) -> list[Walks]:
    """For each of `count` sets: the nodes whose walks can end in it, and the shares that do."""
    arrays = links.indptr.astype(np.int32, copy=False), links.indices.astype(np.int32, copy=False), links.data
    degrees, n = links.sum(axis=1), len(of_node)
    sums, touched = np.zeros(n, np.float32), np.empty(n + 1, np.int32)

    def step(nodes: Ints, shares: Floats) -> Walks:
        reached = touched[: _spread(*arrays, nodes, shares, sums, touched)][::-1].copy()
        totals, sums[reached] = sums[reached], 0
        return reached, totals / degrees[reached]

    order = np.argsort(of_node, kind="stable").astype(np.int32)
    members = np.split(order, np.cumsum(np.bincount(of_node, minlength=count))[:-1])
    return [step(*step(nodes, np.ones(len(nodes), np.float32))) for nodes in members]


@kernel
def _spread(
    starts: Ints, others: Ints, weights: Floats, nodes: Ints, shares: Floats, sums: Floats, touched: Ints
) -> int:
    """Add each node's share along its links to `sums`, which starts at 0. Returns how many it `touched`."""
    found, last = 0, len(nodes) - 1
    for turn in range(len(nodes)):
        prefetch(starts, (nodes[min(turn + 12, last)],))
        later = nodes[min(turn + 6, last)]
        for link in range(starts[later], min(starts[later + 1], starts[later] + 64), 16):
            prefetch(others, (link,))
            prefetch(weights, (link,))
        node, share = nodes[turn], shares[turn]
        for link in range(starts[node], starts[node + 1]):
            other = np.uint32(others[np.uint32(link)])
            touched[np.uint32(found)] = other
            found += sums[other] == 0
            sums[other] += share * weights[np.uint32(link)]
    return found
