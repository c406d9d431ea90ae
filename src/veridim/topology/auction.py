"""The q-Wasserstein matching, by Bertsekas's forward and reverse auction with a shrinking increment.

The dual problem gives each pair a discount, at most its cost to the diagonal, such that no two pairs across
the diagrams have discounts that add up to more than the cost of matching them. The total of any such
discounts is a lower bound on every matching, and that is what certifies the result.
"""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.runtime.jit import kernel
from veridim.topology.assignment import Side, assign, lengths
from veridim.topology.tree import cheapest, lower_discount, set_discounts

SHRINK = 8.0  # The factor by which the bidding increment falls from one round to the next.
EXACT_GAP = 1e-12  # A relative duality gap this small counts as exact.
# An increment this far below the largest discount still survives rounding, so every bid makes progress.
FINEST_INCREMENT = 2.0**-48
# If the cost falls to this share of its start, the discounts have too few digits left, and are scaled anew.
RESCALE_BELOW = 1e-3


def run_auction(first: Side, second: Side, q: float, tolerance: float) -> float:
    """Improve the mates to within `tolerance` of the least distance, and return a lower bound on it."""
    gap = max(1 - (1 + tolerance) ** -q, EXACT_GAP)
    with np.errstate(over="ignore", under="ignore"):
        while unit := float(lengths(first, second).max()):
            bound = _improve(first, second, unit, q, gap)
            if bound is not None:
                return float(unit * bound ** (1 / q))
    return 0.0


def _improve(first: Side, second: Side, unit: float, q: float, gap: float) -> float | None:
    """Return a lower bound within `gap` of the cost, or None if the cost has left the scale of `unit`."""

    def cost() -> float:
        return float(np.sum((lengths(first, second) / unit) ** q))

    best = start = cost()
    best_mates = first.mates.copy()
    # A pair's exit is the cost of sending it to the diagonal. No optimum pays more for one pair than the
    # whole starting matching costs, so capping exits changes nothing but the range of the numbers.
    first_exits, second_exits = (
        np.minimum((side.heights / unit) ** q, 2 * start) for side in (first, second)
    )
    largest = max(first_exits.max(), second_exits.max())
    first_order, second_order = first.tallest_first(), second.tallest_first()
    set_discounts(second.tree, second_exits)
    increment = largest / SHRINK
    while True:
        assign(first, second, -1)
        _bid(first, second, first_order, first_exits, unit, q, increment)
        set_discounts(first.tree, first.tree.discounts)
        passed_over = (second.mates < 0) & (second.tree.discounts < second_exits)
        _bid(second, first, second_order[passed_over[second_order]], second_exits, unit, q, increment)
        set_discounts(second.tree, second.tree.discounts)

        if (reached := cost()) < best:
            best, best_mates = reached, first.mates.copy()
        if best < RESCALE_BELOW * start:
            return None
        # In practice the gap is about half an increment for each bidder.
        enough = 1.5 * gap * best / len(first_order)
        finest = increment <= FINEST_INCREMENT * largest
        if finest or increment <= 4 * enough:
            bound = _feasible_discounts(first, second, first_exits, unit, q)[first_order].sum()
            bound += second.tree.discounts[second_order].sum()
            if finest or bound >= (1 - gap) * best:
                assign(first, second, best_mates)
                return float(np.clip(bound, 0, best))
        increment = max(increment / SHRINK, min(increment / 2, enough), FINEST_INCREMENT * largest)


@kernel
def _bid(
    bidders: Side, lots: Side, order: Ints, exits: Floats, unit: float, q: float, increment: float
) -> None:
    """Each bidder takes its cheapest lot or the diagonal, and whoever held that lot bids next."""
    pairs, discounts, mates = bidders.tree.pairs, bidders.tree.discounts, bidders.mates
    for bidder in order:
        while bidder >= 0:
            leave = exits[bidder]
            lot, least, runner_up = cheapest(
                lots.tree, pairs[bidder, 0], pairs[bidder, 1], unit, q, leave, increment
            )
            if lot < 0 or least > leave - increment:
                discounts[bidder], mates[bidder] = leave, -1
                break
            discounts[bidder], mates[bidder] = min(runner_up + increment, leave), lot
            lower_discount(lots.tree, lot, lots.tree.discounts[lot] - (discounts[bidder] - least))
            bidder, lots.mates[lot] = lots.mates[lot], bidder


@kernel
def _feasible_discounts(bidders: Side, lots: Side, exits: Floats, unit: float, q: float) -> Floats:
    """The greatest discounts that the dual problem allows the bidders, given those of the lots."""
    pairs = bidders.tree.pairs
    discounts = np.empty(len(pairs), np.float64)
    for slot in range(len(pairs)):
        discounts[slot] = cheapest(lots.tree, pairs[slot, 0], pairs[slot, 1], unit, q, exits[slot], 0.0)[1]
    return discounts
