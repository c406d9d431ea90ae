"""A k-d tree over a diagram's pairs that finds the cheapest partner while each pair's discount changes.

A discount is a dual variable of the matching, the negative of an auction's price: see `auction.py`.
"""

from typing import NamedTuple

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.runtime.jit import kernel

LEAF_SIZE = 32


class DiagramTree(NamedTuple):
    """Pairs sit in slots, the same number to each leaf. The root is node 1; v has children 2v and 2v + 1."""

    rows: Ints
    """The diagram's row in each slot, or -1 in a spare one."""
    pairs: Floats
    discounts: Floats
    """By slot: what is taken off its cost. With minus infinity it is never found."""
    nodes: Floats
    """The least and greatest birth, the least and greatest death, and the greatest discount."""
    pending: Floats
    """Room for a search's stack of nodes and their bounds."""


def build_tree(pairs: Floats) -> DiagramTree:
    """Every discount starts at minus infinity, so no slot is found until `set_discounts` is called."""
    depth = ((len(pairs) - 1) // LEAF_SIZE).bit_length()
    spare = -len(pairs) % (1 << depth)
    # Spare slots repeat pairs from all over the diagram, so that they widen no box.
    pairs = np.concatenate([pairs, pairs[np.linspace(0, len(pairs) - 1, spare).astype(int)]])
    births, deaths = pairs.T.copy()
    order: Ints = np.arange(len(pairs))
    nodes = np.full((2 << depth, 5), -np.inf)
    for level in range(depth + 1):
        order = order.reshape(1 << level, -1)
        x, y = births[order], deaths[order]
        boxes = nodes[1 << level : 2 << level]
        boxes[:, :4] = np.column_stack([x.min(1), x.max(1), y.min(1), y.max(1)])
        if level < depth:
            wide = boxes[:, 1] - boxes[:, 0] > boxes[:, 3] - boxes[:, 2]
            halves = np.argpartition(np.where(wide[:, None], x, y), order.shape[1] // 2)
            order = np.take_along_axis(order, halves, 1)
    order = order.ravel()
    rows = np.where(order < len(order) - spare, order, -1)
    return DiagramTree(rows, pairs[order], np.full(len(order), -np.inf), nodes, np.empty((depth + 2, 2)))


def set_discounts(tree: DiagramTree, discounts: Floats | float) -> None:
    tree.discounts[:] = np.where(tree.rows >= 0, discounts, -np.inf)
    width = len(tree.nodes) // 2
    greatest = tree.discounts
    while width:
        greatest = tree.nodes[width : 2 * width, 4] = greatest.reshape(width, -1).max(1)
        width //= 2


@kernel
def lower_discount(tree: DiagramTree, slot: int, discount: float) -> None:
    discounts, nodes = tree.discounts, tree.nodes
    discounts[slot] = discount
    leaves = len(nodes) // 2
    size = len(discounts) // leaves
    leaf = slot // size
    for other in range(leaf * size, (leaf + 1) * size):
        discount = max(discount, discounts[other])
    node = leaves + leaf
    while node and nodes[node, 4] != discount:
        nodes[node, 4] = discount
        discount = max(discount, nodes[node ^ 1, 4])
        node //= 2


@kernel
def _cost(length: float, unit: float, q: float) -> float:
    length /= unit
    return length * length if q == 2 else length if q == 1 else length**q


@kernel
def cheapest(
    tree: DiagramTree, birth: float, death: float, unit: float, q: float, limit: float, slack: float
) -> tuple[int, float, float]:
    """The slot with the least price, (L∞ distance / unit)^q − discount; that price; and the next least.

    Prices of `limit` or more count as `limit`, in slot -1. No other slot undercuts the next least by more
    than `slack`.
    """
    pairs, discounts, nodes, pending = tree.pairs, tree.discounts, tree.nodes, tree.pending
    leaves = len(nodes) // 2
    size = len(discounts) // leaves
    found, least, runner_up = -1, limit, limit
    pending[0, 0], pending[0, 1] = 1, -np.inf
    top = 1
    while top:
        top -= 1
        if pending[top, 1] >= runner_up - slack:
            continue
        node = int(pending[top, 0])
        if node >= leaves:
            for slot in range((node - leaves) * size, (node - leaves + 1) * size):
                at = np.uint64(slot)
                length = max(abs(pairs[at, 0] - birth), abs(pairs[at, 1] - death))
                price = _cost(length, unit, q) - discounts[at]
                found = slot if price < least else found
                least, runner_up = min(least, price), min(runner_up, max(least, price))
            continue
        left = right = 0.0
        for child in range(2 * node, 2 * node + 2):
            across = max(nodes[child, 0] - birth, birth - nodes[child, 1])
            up = max(nodes[child, 2] - death, death - nodes[child, 3])
            left, right = right, _cost(max(across, up, 0.0), unit, q) - nodes[child, 4]
        left_first = left <= right
        pending[top, 0], pending[top, 1] = 2 * node + left_first, max(left, right)
        pending[top + 1, 0], pending[top + 1, 1] = 2 * node + 1 - left_first, min(left, right)
        top += 2
    return found, least, runner_up
