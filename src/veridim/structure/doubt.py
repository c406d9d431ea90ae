"""Whether the data thins between a proposed set of rows and the rest of its piece.

The search for pieces can miss a faint valley that a picture or a label finds. Such a set is not called a
piece, since the pieces would then depend on which pictures were given. But nor is the gap round it called
false: it is undecided.
"""

import numpy as np

from veridim.arrays import Bools, Ints
from veridim.structure.line import EVEN_SEPARATION
from veridim.structure.valleys import ValleyTest, peak_of
from veridim.thresholds import DOUBTFUL_BESIDE_PATCH, DOUBTFUL_VALLEY, FEWEST_POINTS, GROUP_PART, MOST_OF


def has_faint_valley(test: ValleyTest, close_calls: list[Ints], rows: Ints, is_in_piece: Bools) -> bool:
    """`close_calls` are the sets of nodes that nearly became pieces. `is_in_piece` marks nodes too."""
    graph = test.graph
    is_own = np.zeros(len(graph), bool)
    is_own[graph.node_of_row[rows]] = True
    is_own, is_rest = is_in_piece & is_own, is_in_piece & ~is_own
    nodes = np.flatnonzero(is_own)
    # The search saw such a set without the few strays that can hide its valley here.
    if any(2 * is_own[each].sum() > max(len(each), len(nodes)) for each in close_calls):
        return True
    inside = float(np.isin(graph.neighbors[rows], rows).mean())
    if _stands_out(test, nodes, is_rest, inside, DOUBTFUL_VALLEY):
        return True
    if inside >= MOST_OF:
        return False  # So few links lead out that walks would have shown a valley, whatever the rest is.
    # Where the rest is several clusters, its centre lies between them, and the line to it shows nothing. So
    # the set is also tried against the one patch that it has most links to.
    near = graph.node_of_row[graph.neighbors[graph.rows[nodes]]]
    closest = np.bincount(test.patches[near[is_rest[near]]], minlength=1).argmax()
    return _stands_out(test, nodes, is_rest & (test.patches == closest), inside, DOUBTFUL_BESIDE_PATCH)


def _stands_out(test: ValleyTest, nodes: Ints, is_other: Bools, inside: float, strength: float) -> bool:
    """Whether a sign of a valley reaches `strength`. `inside` is the share of links that stay in the set."""
    sets, others = is_other.astype(np.int32), np.flatnonzero(is_other)
    sets[nodes] = 2
    if min(len(nodes), len(others)) < FEWEST_POINTS:
        return False
    smaller, larger = sorted((nodes.astype(np.int32), others.astype(np.int32)), key=len)
    # Few rows or much noise hide a valley, and send many links across it. The distance still shows.
    if inside < MOST_OF and (test.separation(sets, smaller, larger) / EVEN_SEPARATION) ** 2 >= strength:
        return True
    if inside < GROUP_PART:
        return False  # Its rows do not lie together.
    return test(sets, smaller, larger, max(peak_of(nodes), peak_of(others))).strength >= strength
