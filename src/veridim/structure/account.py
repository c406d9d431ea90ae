"""The one account of the data's pieces. Every answer on sets of rows is read from it, so all agree."""

from copy import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from veridim.arrays import Bools, Ints
from veridim.facts.structure import Pieces
from veridim.pairs.space import Space
from veridim.runtime.machine import serial_blas
from veridim.structure.graph import DataGraph
from veridim.structure.patches import find_patches
from veridim.structure.pieces import Necks, find_pieces
from veridim.structure.valleys import ValleyTest, peak_of
from veridim.thresholds import DOUBTFUL_VALLEY, FEWEST_POINTS, GROUP_PART, MOST_OF, NEARLY_ALL


@dataclass(frozen=True, eq=False)
class Location:
    """Where a set of rows lies. It depends on the data and those rows, and on nothing else."""

    rows: Ints
    pieces: dict[int, int]
    """By piece, the number of its rows that lie there."""
    held: list[int]
    """The pieces of which it holds a real part, the largest part first. Empty if it is too small to judge."""
    share: float
    """Of all the rows of those pieces, the share that it holds."""
    is_mixed: bool
    """Whether it lies in several pieces."""
    is_scattered: bool
    """Whether these, moreover, are not all joined by necks."""

    def rows_in(self, other: "Location") -> int:
        """How many of its rows lie in the pieces that another set holds."""
        return sum(self.pieces.get(piece, 0) for piece in other.held)


class Structure:
    """The pieces of the data, numbered from 0 for the largest. Any two are parted by a neck or a gap.

    Attributes:
        piece_of_row: The piece of each row.
        sizes: The number of rows in each piece.
        necks: For each piece, the others that a neck joins it to, with the depth of its valley.
    """

    def __init__(self, graph: DataGraph) -> None:
        self.graph = graph
        self._is_judged = bool(np.count_nonzero(graph.is_original) >= 2 * FEWEST_POINTS)
        found: Ints = np.zeros(len(graph), np.int32)
        necks: Necks = {}
        if self._is_judged:
            links = graph.weighted_links()
            self._patches = patches = find_patches(links)
            self._test = ValleyTest(graph, links, patches)
            with serial_blas():  # Once, and not for each of hundreds of small products.
                found, necks = find_pieces(graph, links, patches, self._test)
        sizes = np.bincount(found[graph.node_of_row], minlength=len(graph))
        order = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]
        numbers = np.full(len(sizes), -1, np.int32)
        numbers[order] = np.arange(len(order))
        self._piece_of_node = numbers[found]
        self.piece_of_row: Ints = self._piece_of_node[graph.node_of_row]
        self.sizes: Ints = sizes[order]
        self.necks: list[dict[int, float]] = [{} for _ in order]
        for pair, depth in necks.items():
            first, second = numbers[list(pair)].tolist()
            if min(first, second) >= 0:
                self.necks[first][second] = self.necks[second][first] = float(depth)

    @cached_property
    def pieces(self) -> Pieces:
        count = len(self.sizes)
        is_connected = len(self.clusters_of(list(range(count)))) == 1
        return Pieces(count, sum(map(bool, self.necks)), is_connected, self._is_judged)

    def with_data(self, data: Space | None) -> "Structure":
        """The same account for another copy of the data; or for none, so as to keep no copy alive."""
        other = copy(self)
        other.graph = copy(self.graph)
        other.graph.data = data  # type: ignore[assignment]
        if self._is_judged:
            other._test = copy(self._test)
            other._test.graph = other.graph
        return other

    def clusters_of(self, pieces: list[int]) -> list[list[int]]:
        """`pieces`, in groups that necks connect. A path through an unlisted piece does not count."""
        joined = DisjointSet(pieces)
        for piece in pieces:
            for other in self.necks[piece]:
                if other in joined:
                    joined.merge(piece, other)
        clusters: dict[int, list[int]] = {}
        for piece in pieces:
            clusters.setdefault(joined[piece], []).append(piece)
        return list(clusters.values())

    def locate(self, rows: Ints) -> Location:
        found, counts = np.unique(self.piece_of_row[rows], return_counts=True)
        pieces = dict(zip(found.tolist(), counts.tolist(), strict=True))
        if not self._is_judged or np.count_nonzero(self.graph.is_original[rows]) < FEWEST_POINTS:
            return Location(rows, pieces, [], 0.0, is_mixed=False, is_scattered=False)
        # A set holds a piece if it has half of that piece's rows, or if over a fifth of its own lie well
        # inside it. Fewer rows than that are strays.
        inside = counts - self._at_necks(rows, int(found[counts.argmax()]), found)
        is_held = (counts >= FEWEST_POINTS) & (
            (inside > (1 - MOST_OF) * len(rows)) | (2 * counts >= self.sizes[found])
        )
        order = np.argsort(-counts, kind="stable")
        is_held[order[0]] = True
        held, within = found[order[is_held[order]]].tolist(), int(counts[is_held].sum())
        has_gap = len(held) > 1 and len(self.clusters_of(held)) > 1
        is_mixed = bool(has_gap or counts.max() < MOST_OF * len(rows))
        is_scattered = is_mixed and (has_gap or within < NEARLY_ALL * len(rows))
        return Location(rows, pieces, held, within / int(self.sizes[held].sum()), is_mixed, is_scattered)

    def _at_necks(self, rows: Ints, main: int, pieces: Ints) -> Ints:
        """For each of `pieces`, how many of `rows` lie at its neck to `main`, and could count for either."""
        if len(pieces) == 1:
            return np.zeros(1, np.int64)
        beyond = rows[np.isin(self.piece_of_row[rows], list(self.necks[main]))]
        at_neck = beyond[self.adjoin(beyond, [main])]
        return np.bincount(np.searchsorted(pieces, self.piece_of_row[at_neck]), minlength=len(pieces))

    def adjoin(self, rows: Ints, pieces: list[int]) -> Bools:
        """Which of `rows` have a fair share of their neighbours in `pieces`."""
        theirs = self.piece_of_row.take(self.graph.neighbors[rows])
        adjoin: Bools = np.isin(theirs, pieces).mean(axis=1) >= GROUP_PART
        return adjoin

    def has_own_valley(self, location: Location) -> bool:
        """Whether the data thins between a set and the rest of its piece.

        The search for pieces can miss a faint valley that a picture or a label finds. Such a set is not
        called a piece, since the pieces would then depend on which pictures were given. But nor is the gap
        round it called false: it is undecided.
        """
        nodes = np.unique(self.graph.node_of_row[location.rows])
        is_rest = self._piece_of_node == location.held[0]
        nodes = nodes[is_rest[nodes]]
        is_rest[nodes] = False
        if self._valley_strength(nodes, is_rest) >= DOUBTFUL_VALLEY:
            return True
        # Where the rest is several clusters, its centre lies between them, and the line to it shows nothing.
        # So the set is also tried against the one patch that it has most links to.
        near = self.graph.node_of_row[self.graph.neighbors[self.graph.rows[nodes]]]
        closest = np.bincount(self._patches[near[is_rest[near]]], minlength=1).argmax()
        return self._valley_strength(nodes, is_rest & (self._patches == closest)) >= 1

    def _valley_strength(self, nodes: Ints, is_other: Bools) -> float:
        sets, others = is_other.astype(np.int32), np.flatnonzero(is_other)
        sets[nodes] = 2
        if min(len(nodes), len(others)) < FEWEST_POINTS:
            return 0.0
        smaller, larger = (nodes, 1) if len(nodes) <= len(others) else (others, 2)
        valley = self._test(sets, smaller.astype(np.int32), larger, max(peak_of(nodes), peak_of(others)))
        return valley.strength
