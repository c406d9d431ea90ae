"""The state that both matching algorithms improve: which slot of one tree goes with which of the other."""

from typing import NamedTuple, Self

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.topology.tree import DiagramTree, build_tree


class Side(NamedTuple):
    """One of the two diagrams, by slot."""

    tree: DiagramTree
    heights: Floats
    """The L∞ distance to the diagonal; 0 in a spare slot."""
    mates: Ints
    """A slot of the other side, or -1 for the diagonal."""

    @classmethod
    def of(cls, pairs: Floats) -> Self:
        tree = build_tree(pairs)
        return cls(tree, np.where(tree.rows >= 0, heights(tree.pairs), 0), np.full(len(tree.rows), -1))

    def tallest_first(self) -> Ints:
        slots = np.flatnonzero(self.tree.rows >= 0)
        return slots[np.argsort(-self.heights[slots], kind="stable")]


def heights(pairs: Floats) -> Floats:
    return np.abs(pairs[:, 1] - pairs[:, 0]) / 2


def separations(first: Floats, second: Floats) -> Floats:
    gaps = np.abs(first - second)
    return np.maximum(gaps[:, 0], gaps[:, 1])


def lengths(first: Side, second: Side) -> Floats:
    """How far each slot of `first` moves, then each slot of `second` that goes to the diagonal."""
    across = separations(first.tree.pairs, second.tree.pairs[first.mates])
    return np.concatenate(
        [np.where(first.mates >= 0, across, first.heights), second.heights[second.mates < 0]]
    )


def assign(first: Side, second: Side, mates: Ints | int) -> None:
    """Give `first` these mates, and set those of `second` to agree."""
    first.mates[:] = mates
    second.mates[:] = -1
    matched = np.flatnonzero(first.mates >= 0)
    second.mates[first.mates[matched]] = matched
