"""The continuous pieces of the data, found from sets that a picture, the labels or nobody proposed.

A set joins another only after a test of the two as they then stand, so no chain of links crosses a gap.
"""

import heapq
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from veridim.arrays import Bools, Ints
from veridim.diagnosis.cuts import Cuts
from veridim.diagnosis.evidence import APART, GAP_WIDTH, LEAST_WIDTH, Cut, InData, is_wide
from veridim.diagnosis.graph import DataGraph
from veridim.diagnosis.growth import FEWEST_POINTS, Sets

UNTESTED_SHARE = 1 / 40  # Sets grow to this share of the nodes on their links alone.
UNTESTED_POINTS = 40
RETEST_AFTER_GROWING = 1.25


class Relation(NamedTuple):
    in_data: InData
    evidence: Cut
    is_of_pieces: bool = False
    """Whether the evidence is on the pieces of the data that hold the two sets."""


class Division:
    """The nodes by `count` kinds, such as islands or classes, tested on the graph. Kind -1 is the rest.

    `parts` spares growing them again, if those of another division each lie within one kind.
    """

    def __init__(self, graph: DataGraph, kinds: Ints, *, count: int, parts: Sets | None = None) -> None:
        self.graph, self.kinds, self._count = graph, kinds, count
        self.parts = parts or _grown(graph, kinds)

    @cached_property
    def pieces(self) -> Cuts:
        """A kind is one unless a gap or a very thin neck parts it. Then all that is continuous is joined."""
        parts = self._united(np.bincount(self.kinds + 1) <= UNTESTED_POINTS, self.parts)
        is_settled = parts.sizes[parts.of_node] >= FEWEST_POINTS
        # Nodes with too few of their kind about them go with their neighbours.
        sets = parts.grown(np.zeros_like(self.kinds), up_to=FEWEST_POINTS, least=0)
        kind = np.full(len(sets), -1)
        kind[sets.of_node[is_settled]] = self.kinds[is_settled]
        cuts = Cuts(self.graph, sets)

        def is_one_kind(first: int, second: int) -> bool:
            if kind[first] != kind[second] or kind[first] < 0:
                return False
            links, width = cuts.crossing(first, second)
            return links >= width or not (
                (cut := cuts.between(first, second)).in_data == "gap" or cut.is_slight
            )

        def is_continuous(first: int, second: int) -> bool:
            return (
                is_wide(*cuts.crossing(first, second)) and cuts.between(first, second).in_data == "continuous"
            )

        _join_all(cuts, is_one_kind)
        _join_all(cuts, is_continuous)
        return cuts

    @cached_property
    def wholes(self) -> Cuts:
        """Set i + 1 is all of kind i."""
        sets = self.parts.grown(self.kinds, up_to=len(self.graph), least=0)
        numbers = np.empty(len(sets), np.int64)
        numbers[sets.of_node] = self.kinds + 1
        return Cuts(self.graph, sets.united(numbers, self._count + 1))

    def _united(self, is_small: Bools, sets: Sets) -> Sets:
        """With each small kind as one set. Noise may leave a rare cluster with few links of its own."""
        kind = np.empty(len(sets), np.int64)
        kind[sets.of_node] = self.kinds
        is_whole = (kind >= 0) & is_small[kind + 1]
        return sets.united(
            np.unique(np.where(is_whole, -1 - kind, np.arange(len(sets))), return_inverse=True)[1]
        )

    @cached_property
    def shares(self) -> Any:
        """A sparse array of how many nodes of each kind, from 0, lie in each piece."""
        known = self.kinds >= 0
        places = self.kinds[known], self.pieces.of_node[known]
        return csr_array((np.ones(known.sum(), np.int64), places), (self._count, len(self.pieces.sizes)))

    @cached_property
    def main_pieces(self) -> Ints:
        """The piece that holds most of each kind."""
        return np.asarray(self.shares.argmax(axis=1)).ravel()

    def between_pieces(self, first: int, second: int) -> Relation:
        cut = self.pieces.between(first, second)
        return Relation(cut.in_data, cut, is_of_pieces=True)

    def relation(self, first: int, second: int) -> Relation:
        """How two kinds lie in the data."""
        direct = self.wholes.between(first + 1, second + 1)
        if direct.smaller < FEWEST_POINTS:
            return Relation("undecided", direct)
        in_data, (one, other) = direct.in_data, self.main_pieces[[first, second]].tolist()
        if in_data == "continuous" or (direct.links >= LEAST_WIDTH * direct.width and in_data != "undecided"):
            return Relation(in_data, direct)
        # They touch too little to tell. What lies between them decides.
        if one != other:
            return self.between_pieces(one, other)
        return Relation(
            "undecided" if is_wide(direct.links, direct.width) else "joined through others", direct
        )


def _grown(graph: DataGraph, kinds: Ints) -> Sets:
    up_to = max(UNTESTED_SHARE * len(graph), UNTESTED_POINTS)
    with graph.alone():
        return Sets.singles(graph.links, graph.k).grown(kinds, up_to=up_to, least=GAP_WIDTH)


def find_clusters(graph: DataGraph) -> tuple[Ints, Sets]:
    """Each node's cluster, and the parts that make them up. Only a gap or a neck parts two clusters."""
    division = Division(graph, np.full(len(graph), -1), count=0)
    cuts = division.pieces
    _join_all(cuts, lambda first, second: cuts.between(first, second).in_data not in APART)
    return cuts.of_node, division.parts


def _join_all(cuts: Cuts, belong_together: Callable[[int, int], bool]) -> None:
    """Make every join that is allowed, the most closely linked sets first."""
    refused: dict[tuple[int, int], tuple[float, float]] = {}

    def priority(first: int, second: int) -> tuple[float, int, int]:
        return (
            -cuts.links[first][second] / (cuts.sizes[first] * cuts.sizes[second]),
            min(first, second),
            max(first, second),
        )

    queue = [priority(own, other) for own, links in enumerate(cuts.links) for other in links if own < other]
    heapq.heapify(queue)
    while queue:
        entry = heapq.heappop(queue)
        _, first, second = entry
        if second not in cuts.links[first]:
            continue
        if (current := priority(first, second)) > entry:  # One of the two has grown since.
            heapq.heappush(queue, current)
            continue
        links, size = cuts.links[first][second], min(cuts.sizes[first], cuts.sizes[second])
        links_then, size_then = refused.get((first, second), (0, 0))
        if links < RETEST_AFTER_GROWING * links_then and size < RETEST_AFTER_GROWING * size_then:
            continue
        if not belong_together(first, second):
            refused[first, second] = links, size
            continue
        kept = cuts.join(first, second)
        for other in cuts.links[kept]:
            heapq.heappush(queue, priority(kept, other))
