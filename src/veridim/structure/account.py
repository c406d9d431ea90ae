"""The one account of the data's pieces. Every answer on sets of rows is read from it, so all agree."""

from copy import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from veridim.arrays import Ints
from veridim.facts.structure import Pieces
from veridim.pairs.space import Space
from veridim.runtime.machine import serial_blas
from veridim.structure.doubt import has_faint_valley
from veridim.structure.graph import DataGraph
from veridim.structure.patches import find_patches
from veridim.structure.pieces import Found, find_pieces
from veridim.structure.valleys import ValleyTest
from veridim.thresholds import (
    FEWEST_POINTS,
    GROUP_PART,
    MOST_OF,
    NEARLY_ALL,
)


@dataclass(frozen=True, eq=False)
class Location:
    """Where a set of rows lies. It depends on the data and those rows, and on nothing else."""

    rows: Ints
    pieces: dict[int, int]
    """By piece, the number of its rows that lie there."""
    spanned: list[int]
    """The pieces where it has more than strays, the largest part first. Empty if it is too small to judge."""
    held: list[int]
    """The same, less any that it only spills into."""
    share: float
    """Of all the rows of the held pieces, the share that it holds."""
    is_piece: bool
    """Whether it stands for those pieces: it has most of their rows, or all but their fringe."""
    is_mixed: bool
    """Whether it lies in several pieces."""
    is_scattered: bool
    """Whether it, moreover, holds pieces that no neck joins, or has many rows outside those that it holds."""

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
        search = Found(np.zeros(len(graph), np.int32), {}, np.zeros(len(graph), bool), [])
        if self._is_judged:
            links = graph.weighted_links()
            patches = find_patches(links)
            self._test = ValleyTest(graph, links, patches)
            with serial_blas():  # Once, and not for each of hundreds of small products.
                search = find_pieces(graph, links, patches, self._test)
        found, necks, is_far, self._close_calls = search
        sizes = np.bincount(found[graph.node_of_row], minlength=len(graph))
        order = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]
        numbers = np.full(len(sizes), -1, np.int32)
        numbers[order] = np.arange(len(order))
        self._piece_of_node = numbers[found]
        self.piece_of_row: Ints = self._piece_of_node[graph.node_of_row]
        self.sizes: Ints = sizes[order]
        self._is_far = is_far[graph.node_of_row]
        self._near_sizes = np.bincount(self.piece_of_row[~self._is_far], minlength=len(order))
        self.necks: list[dict[int, float]] = [{} for _ in order]
        for pair, depth in necks.items():
            first, second = numbers[list(pair)].tolist()
            if min(first, second) >= 0:
                self.necks[first][second] = self.necks[second][first] = float(depth)

    @cached_property
    def pieces(self) -> Pieces:
        count = len(self.sizes)
        is_connected = len(self.clusters_of(list(range(count)))) == 1
        return Pieces(
            count, sum(map(bool, self.necks)), is_connected, self._is_judged, int(self._is_far.sum())
        )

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
        near = rows[~self._is_far[rows]]
        if not self._is_judged or np.count_nonzero(self.graph.is_original[near]) < FEWEST_POINTS:
            return Location(rows, pieces, [], [], 0.0, is_piece=False, is_mixed=False, is_scattered=False)
        found, counts = np.unique(self.piece_of_row[near], return_counts=True)
        order = np.argsort(-counts, kind="stable")
        found, counts = found[order], counts[order]
        of_set, of_piece = counts / len(near), counts / self._near_sizes[found]
        is_spanned = (counts >= FEWEST_POINTS) & ((of_set >= GROUP_PART) | (of_piece >= 1 / 2))
        is_held = is_spanned & ((of_set > 1 - MOST_OF) | (of_piece >= 1 / 2))
        # A small piece that comes with the rim of a large one is still that small piece.
        is_held &= (of_piece[0] < MOST_OF) | (of_piece > 1 - MOST_OF)
        is_spanned[0] = is_held[0] = True
        spanned, held = found[is_spanned].tolist(), found[is_held].tolist()
        within, is_spread = int(counts[is_held].sum()), bool(of_set[0] < MOST_OF)
        is_mixed = is_spread or self._has_gap(spanned)
        is_scattered = (is_spread and within < NEARLY_ALL * len(near)) or self._has_gap(held)
        share = within / int(self._near_sizes[held].sum())
        is_piece = share >= MOST_OF or (share >= 1 / 2 and self._leaves_a_fringe(rows, held))
        return Location(rows, pieces, spanned, held, share, is_piece, is_mixed, is_scattered)

    def _has_gap(self, pieces: list[int]) -> bool:
        return len(pieces) > 1 and len(self.clusters_of(pieces)) > 1

    def _leaves_a_fringe(self, rows: Ints, pieces: list[int]) -> bool:
        """Whether the other rows of `pieces` surround the set, as those do that HDBSCAN calls noise.

        Their links then lead mostly into the set, and few of its own lead out.
        """
        is_own = np.zeros(len(self.piece_of_row), bool)
        is_own[rows] = True
        rest = np.flatnonzero(np.isin(self.piece_of_row, pieces) & ~is_own)
        inward, staying = (is_own.take(self.graph.neighbors[each]).mean() for each in (rest, rows))
        return bool(inward >= 1 / 2 and staying >= NEARLY_ALL)

    def has_own_valley(self, location: Location) -> bool:
        is_in_piece = self._piece_of_node == location.held[0]
        return has_faint_valley(self._test, self._close_calls, location.rows, is_in_piece)
