"""Whether each island of a picture is real, false or merged."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, islice
from typing import Literal

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.diagnosis.distortion import torn_shares
from veridim.diagnosis.evidence import APART, GAP_WIDTH, InData
from veridim.diagnosis.gaps import Gap, gap_of
from veridim.diagnosis.graph import evenly
from veridim.diagnosis.growth import FEWEST_POINTS
from veridim.diagnosis.joints import Joint, cut_width, false_joint
from veridim.diagnosis.pieces import Division, Relation
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View

Answer = Literal["real", "false", "merged", "undecided"]

HELD_SHARE = 0.05  # Of an island; fewer points from another piece are misplaced, not a merger.
BODY_SHARE = 0.8  # An island with this much of a piece is that piece, and the others were cut out of it.
# Doubt about a piece this much smaller does not reach an island; less so where they hardly touch.
NEGLIGIBLE, NARROW_NEGLIGIBLE = 0.1, 0.3
FULL_TEAR = 0.15  # Of the picture's width. A crack is less of a tear.
NEAREST = 3
MOST_COMPARED = 8
MOST_PAIRED = 300


@dataclass(frozen=True, eq=False)
class Island:
    rows: Ints
    answer: Answer
    belongs_with: list[int]
    """The other islands that hold part of its piece of the data."""
    weakest: Gap | None = None
    """What parts it least surely from the rest of the data; in a merged island, what parts its sets."""
    sets: tuple[Ints, ...] = ()
    """The rows of each set that a merged island joins, the largest first."""
    joint: Joint | None = None
    cut_width: float = 1.0
    """How far a false island is from those that it belongs with, as a share of the picture."""
    is_to_scale: bool = False
    """Whether the gaps round it are drawn as wide as they are, though luck could have left them."""


class Islands:
    """A picture's islands, tested against the data."""

    def __init__(self, around: Surroundings, view: View) -> None:
        self._around, self._view, graph = around, view, around.graph
        self.of_row = view.islands
        self._members = _members(self.of_row)
        self._division = Division(graph, self.of_row[graph.rows], count=len(self._members))
        self._cuts = self._division.pieces
        self.piece_of_row: Ints = self._cuts.of_node[graph.node_of_row]
        self._live = np.unique(self._cuts.owner).tolist()
        self._held = [self._pieces_in(rows) for rows in self._members]
        self._holders: dict[int, list[int]] = {}
        for island, pieces in enumerate(self._held):
            for piece in pieces:
                self._holders.setdefault(piece, []).append(island)
        self.all = [self._judged(island) for island in range(len(self._members))]

    def torn(self) -> Floats:
        shares = torn_shares(self.of_row, self.piece_of_row)
        for island in self.all:
            if island.is_to_scale or (island.answer == "undecided" and not island.belongs_with):
                shares[island.rows] = 0
            elif island.cut_width < FULL_TEAR:
                shares[island.rows] *= (island.cut_width / FULL_TEAR) ** 2
        return shares

    def apart(self) -> Ints:
        """For each row its piece of the data if that is a real island's, and otherwise -1."""
        real = [held[0] for held, island in zip(self._held, self.all, strict=True) if island.answer == "real"]
        return np.where(np.isin(self.piece_of_row, real), self.piece_of_row, -1).astype(np.int32)

    def is_one_piece(self) -> bool:
        return np.bincount(self.piece_of_row).max() > 0.99 * len(self.piece_of_row) and all(
            island.answer != "real" and island.answer != "merged" for island in self.all
        )

    def neighboring(self) -> list[tuple[int, int, Gap]]:
        """Each of the larger islands with its nearest in the picture, and with those it has most links to."""
        count = min(len(self.all), MOST_PAIRED)
        if count < 2:
            return []
        points = np.asarray(self._view.space.values, np.float64)
        centers = np.array(
            [points[rows[evenly(len(rows), 200)]].mean(axis=0) for rows in self._members[:count]]
        )
        pairs = set()
        for own, center in enumerate(centers / self._view.space.unit):
            links = self._division.wholes.links[own + 1]
            linked = sorted((other for other in links if 0 < other <= count), key=lambda other: -links[other])
            distances = np.linalg.norm(centers / self._view.space.unit - center, axis=1)
            others = {
                *np.argsort(distances)[: NEAREST + 1].tolist(),
                *(other - 1 for other in linked[:NEAREST]),
            }
            pairs |= {(min(own, other), max(own, other)) for other in others - {own}}
        return [(*pair, gap_of(self._relation(*pair))) for pair in sorted(pairs)]

    def _relation(self, first: int, second: int) -> Relation:
        """As the islands' answers have it: by their pieces."""
        direct, (one, other) = self._division.relation(first, second), (self._held[first], self._held[second])
        is_shared = bool(set(one) & set(other))
        is_to_scale = self.all[first].is_to_scale or self.all[second].is_to_scale
        if not (one and other) or (is_shared and is_to_scale):
            return Relation("undecided", direct.evidence)
        if is_shared:
            in_data: InData = "continuous" if direct.in_data == "continuous" else "joined through others"
            return Relation(in_data, direct.evidence)
        return self._between(one[0], other[0])

    def _between(self, first: int, second: int) -> Relation:
        return self._division.between_pieces(first, second)

    def _pieces_in(self, rows: Ints) -> list[int]:
        """Those of which the island holds a real part, the largest first. Copies of a row count once."""
        graph = self._around.graph
        nodes = graph.node_of_row[rows]
        pieces = self.piece_of_row[rows if len(graph) == len(self.of_row) else graph.rows[np.unique(nodes)]]
        if len(pieces) < FEWEST_POINTS:
            return []
        found, counts = np.unique(pieces, return_counts=True)
        sizes = np.array([self._cuts.sizes[piece] for piece in found])
        is_held = (counts >= FEWEST_POINTS) & ((counts >= HELD_SHARE * len(pieces)) | (2 * counts >= sizes))
        return [int(found[place]) for place in np.argsort(-counts, kind="stable") if is_held[place]]

    def _judged(self, island: int) -> Island:
        rows, held = self._members[island], self._held[island]
        if not held:
            return Island(rows, "undecided", [])
        piece = held[0]
        others = [other for other in self._holders[piece] if other != island]
        if merged := self._merged(rows, held, others):
            return merged
        weakest = self._weakest(piece)
        is_apart = weakest is not None and weakest.in_data in APART
        share = np.count_nonzero(self.piece_of_row[rows] == piece) / self._piece_sizes[piece]
        if others and (share < BODY_SHARE or weakest is None):
            if not (width := cut_width(self._around, self._view, rows, self.of_row, others)):
                return Island(rows, "undecided", [], is_to_scale=True)
            return Island(rows, "false", others, cut_width=width)
        return Island(rows, "real" if is_apart else "undecided", others, weakest and gap_of(weakest))

    @cached_property
    def _piece_sizes(self) -> Ints:
        return np.bincount(self.piece_of_row)

    def _weakest(self, piece: int) -> Relation | None:
        """The least sure of the cuts between a piece and the others. None if there is no other."""
        links, sizes = self._cuts.links[piece], self._cuts.sizes

        def is_negligible(other: int) -> bool:
            is_narrow = links.get(other, 0) <= GAP_WIDTH * self._cuts.widths[piece]
            return bool(sizes[other] < (NARROW_NEGLIGIBLE if is_narrow else NEGLIGIBLE) * sizes[piece])

        unlinked = islice((other for other in self._live if other != piece and other not in links), 1)
        found = {other: self._between(piece, other) for other in [*links, *unlinked]}
        weighty = [relation for other, relation in found.items() if not is_negligible(other)]
        relations = weighty or [relation for relation in found.values() if relation.in_data in APART]
        doubt: list[InData] = ["gap", "neck", "undecided", "continuous"]
        return max(relations, key=lambda each: (doubt.index(each.in_data), each.evidence.links), default=None)

    def _merged(self, rows: Ints, held: list[int], others: list[int]) -> Island | None:
        sets = {piece: rows[self.piece_of_row[rows] == piece] for piece in held}
        for first, second in combinations(held[:MOST_COMPARED], 2):
            relation = self._between(first, second)
            if joint := false_joint(self._around, self._view, sets[first], sets[second], relation.evidence):
                apart = [
                    each for each in held if each == first or self._between(first, each).in_data in APART
                ]
                return Island(
                    rows, "merged", others, gap_of(relation), tuple(sets[each] for each in apart), joint
                )
        return None


def _members(islands: Ints) -> list[Ints]:
    order = np.argsort(islands, kind="stable")
    return [*np.split(order, np.cumsum(np.bincount(islands + 1))[:-1])[1:]]
