"""The bottleneck matching, by bisection on the longest move that is allowed."""

import numpy as np

from veridim.arrays import Ints
from veridim.runtime.jit import kernel
from veridim.topology.assignment import Side, assign, lengths
from veridim.topology.tree import cheapest, lower_discount, set_discounts


def minimize_longest(first: Side, second: Side, tolerance: float) -> float:
    """Improve the mates to within `tolerance` of the least longest move, and return a lower bound on it."""
    low, high = 0.0, float(lengths(first, second).max())
    halve = True
    while high > low * (1 + tolerance):
        # Steps take turns: one halves the interval, and the next asks for any improvement at all. If that
        # fails, `high` is the answer and the search ends at once.
        limit = max(low / 2 + high / 2, np.nextafter(low, high)) if halve else high
        before = first.mates.copy()
        if _match_below(first, second, limit):
            high = float(lengths(first, second).max())
        else:
            low = limit
            assign(first, second, before)
        halve = not halve
    return low


def _match_below(first: Side, second: Side, limit: float) -> bool:
    """Try to make every move shorter than `limit`. Returns whether that is possible.

    Each pair that is `limit` or more from the diagonal needs a mate. The two sides are served in turn, since
    an augmenting path for one side never unmatches a pair of the other.
    """
    assign(first, second, np.where(lengths(first, second)[: len(first.mates)] < limit, first.mates, -1))
    for side, other in (first, second), (second, first):
        while len(roots := np.flatnonzero((side.mates < 0) & (side.heights >= limit))):
            # Direct partners first: they are cheap, and leave few roots for the longer paths.
            taken = (other.mates >= 0) & (side.heights[other.mates] >= limit)
            set_discounts(other.tree, np.where(taken, -np.inf, 0))
            if not _augment(side, other, roots, limit):
                set_discounts(other.tree, 0.0)
                if not _augment(side, other, roots, limit):
                    return False
    return True


@kernel
def _augment(side: Side, other: Side, roots: Ints, limit: float) -> bool:
    """Grow disjoint alternating trees from the roots, a step each in turn. Say if any root got a mate."""
    pairs, size = side.tree.pairs, len(side.mates)
    queue = np.empty(size, np.int64)
    root_of = np.empty(size, np.int64)
    reached_from = np.empty(len(other.mates), np.int64)
    for r in range(len(roots)):
        queue[r] = root_of[roots[r]] = roots[r]
    head, tail, gained = 0, len(roots), False
    while head < tail:
        slot = queue[head % size]
        head += 1
        if side.mates[root_of[slot]] >= 0:
            continue
        target = cheapest(other.tree, pairs[slot, 0], pairs[slot, 1], 1.0, 1.0, limit, 0.0)[0]
        if target < 0:
            continue
        lower_discount(other.tree, target, -np.inf)
        reached_from[target] = slot
        holder = other.mates[target]
        if holder >= 0 and side.heights[holder] >= limit:
            root_of[holder] = root_of[slot]
            queue[tail % size], queue[(tail + 1) % size] = holder, slot
            tail += 2
            continue
        if holder >= 0:
            side.mates[holder] = -1
        while target >= 0:
            slot = other.mates[target] = reached_from[target]
            target, side.mates[slot] = side.mates[slot], target
        gained = True
    return gained
