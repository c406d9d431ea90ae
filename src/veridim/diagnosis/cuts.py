"""Gathering the evidence on the cuts between sets of points.

Where a point lies between two sets is told by the share of its two-step walks that end in either.
"""

from dataclasses import replace

import numpy as np
from scipy.special import ndtr

from veridim.arrays import Floats, Ints
from veridim.diagnosis.evidence import APART, SMALL_SET, Cut
from veridim.diagnosis.graph import DataGraph, evenly
from veridim.diagnosis.growth import FEWEST_POINTS, Sets, unforced
from veridim.diagnosis.projection import separation
from veridim.diagnosis.walks import two_step_walks

_BLURRED = 0.15  # Of the smaller set's links, leading to the other.
# On a probit scale, the shares of walks are evenly spread across a boundary that has no valley.
_STEPS = ndtr(np.arange(-9, 10) / 4)
_LINE_POINTS = 250
_WINDOW = np.ones(4, np.int64)
_BETWEEN = 1 / 3  # A point of neither set lies between them if this share of its walks ends in them.


class Cuts:
    """The cuts between `sets`, which may then be joined. A joined set keeps the larger one's number."""

    def __init__(self, graph: DataGraph, sets: Sets) -> None:
        self._nodes, self._of_node = len(graph), sets.of_node
        self._graph, self._k = graph, sets.k
        self.owner = np.arange(len(sets))
        self.sizes, self.widths, self._degrees = (
            each.tolist() for each in (sets.sizes, sets.widths, sets.degrees)
        )
        self._partners = np.bincount(sets.of_node, np.diff(graph.links.indptr), len(sets)).tolist()
        ends = zip(sets.links.indptr[:-1], sets.links.indptr[1:], strict=True)
        self.links: list[dict[int, float]] = [
            dict(zip(sets.links.indices[a:b].tolist(), sets.links.data[a:b].tolist(), strict=True))
            for a, b in ends
        ]
        # For each set: the nodes whose walks can end in it, and the shares that do.
        self._walks = two_step_walks(graph.links, sets.of_node, len(sets))

    @property
    def of_node(self) -> Ints:
        return self.owner[self._of_node]

    def crossing(self, first: int, second: int) -> tuple[float, float]:
        """The links between two sets, less those that a tiny one must have; and the narrower width."""
        links = self.links[first].get(second, 0.0)
        small = min(first, second, key=self.sizes.__getitem__)
        if links and self.sizes[small] < SMALL_SET:
            links *= float(
                unforced(self.sizes[small], self._degrees[small], sum(self.links[small].values()), self._k)
            )
        return links, max(min(self.widths[first], self.widths[second]), 1)

    def between(self, first: int, second: int) -> Cut:
        smaller = int(min(self.sizes[first], self.sizes[second]))
        counts = self._layers(first, second) if second in self.links[first] else (0, 0)
        mutual = min(
            (self._degrees[own] - self._partners[own]) / (self._k * max(self.sizes[own], 1))
            for own in (first, second)
        )
        cut = Cut(*self.crossing(first, second), *counts, smaller, self._nodes, mutual)
        # A line says nothing of curved sets. It serves where all of the smaller set is boundary.
        is_blurred = smaller < SMALL_SET or cut.links >= _BLURRED * self._k * smaller
        if cut.is_flat or smaller < FEWEST_POINTS or not is_blurred or cut.in_data in APART:
            return cut
        sides = self._facing(first, second, smaller), self._facing(second, first, smaller)
        return replace(cut, separation=separation(self._graph.data, *sides))

    def join(self, first: int, second: int) -> int:
        kept, gone = sorted((first, second), key=lambda own: (-self.sizes[own], own))
        self.owner[self.owner == gone] = kept
        for tally in (self.sizes, self._degrees, self._partners):
            tally[kept] += tally[gone]
        self.widths[kept] = max(self.widths[kept], self.widths[gone], self.links[kept].pop(gone, 0))
        for other, count in self.links[gone].items():
            if other != kept:
                del self.links[other][gone]
                self.links[kept][other] = self.links[other][kept] = self.links[kept].get(other, 0) + count
        shares = self._dense(kept)
        shares[self._walks[gone][0]] += self._walks[gone][1]
        self._walks[kept] = (reached := np.flatnonzero(shares > 0)), shares[reached]
        self.links[gone], self._walks[gone] = {}, (reached[:0].copy(), shares[:0].copy())
        return kept

    def _facing(self, own: int, other: int, smaller: int) -> Ints:
        """Rows that stand for the part of a set that is nearest to the other."""
        nodes = np.flatnonzero(self.of_node == own)
        shares = self._dense(other)[nodes]
        most = min(max(3 * smaller, _LINE_POINTS // 2), max(int(np.count_nonzero(shares)), smaller))
        if len(nodes) > most:
            nodes = np.sort(nodes[np.argpartition(-shares, most)[:most]])
        return self._graph.rows[nodes[evenly(len(nodes), _LINE_POINTS)]]

    def _dense(self, own: int) -> Floats:
        shares = np.zeros(self._nodes, np.float32)
        shares[self._walks[own][0]] = self._walks[own][1]
        return shares

    def _layers(self, first: int, second: int) -> tuple[int, int]:
        first, second = sorted((first, second), key=lambda own: (len(self._walks[own][0]), own))
        nodes, own = self._walks[first]
        both = own + self._dense(second)[nodes]
        owners = self.owner[self._of_node[nodes]]
        counted = (owners == first) | (owners == second) | (both >= _BETWEEN)
        counts = np.diff(np.searchsorted(np.sort((own / both)[counted]), _STEPS))
        layers = np.convolve(counts, _WINDOW, "valid")
        middle = len(layers) // 2
        return int(layers[middle]), int(min(layers[:middle].max(), layers[middle + 1 :].max()))
