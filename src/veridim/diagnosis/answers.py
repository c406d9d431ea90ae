"""Whether each island of a picture is real, false or merged, by where its rows lie in the data's pieces."""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Floats, Ints, evenly
from veridim.diagnosis.distortion import torn_shares
from veridim.diagnosis.joints import cut_width, false_joint
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View
from veridim.facts.islands import Answer, Joint
from veridim.structure.account import Location
from veridim.structure.division import Division
from veridim.thresholds import FULL_TEAR, GROUP_PART, NEARLY_ALL

# Each of the largest islands is paired with this many nearest in the picture, and as many in the data.
MOST_PAIRED, PARTNERS = 300, 3
# The most pieces of one island that are checked for being wrongly joined.
MOST_COMPARED = 8


@dataclass(frozen=True, eq=False)
class Island:
    rows: Ints
    answer: Answer
    belongs_with: list[int]
    """The other islands that hold part of its piece of the data."""
    sets: tuple[Ints, ...] = ()
    """The rows of each set that a merged island joins, the largest first."""
    joint: Joint | None = None
    cut_width: float = 1.0
    """How far a false island is from those that it belongs with, as a share of the picture."""
    is_to_scale: bool = False
    """Whether the gaps round it are drawn as wide as they are, though luck could have left them."""


class Islands:
    """A picture's islands, read against the data."""

    def __init__(self, around: Surroundings, view: View) -> None:
        self._around, self._view, self.structure = around, view, around.structure
        self.of_row = view.islands
        self.division = Division(self.structure, self.of_row)
        self.all = [self._judged(island) for island in range(len(self.division))]

    def torn(self) -> Floats:
        """For each point, the share of its wider surroundings that lie across a false gap."""
        pieces = self.structure.piece_of_row.copy()
        for location in filter(lambda each: each.held, self.division.locations):
            # A row at a neck has neighbours in both pieces, and is rightly shown with either.
            strays = location.rows[~np.isin(pieces[location.rows], location.held)]
            theirs = self.structure.piece_of_row.take(self._around.neighbors[strays])
            pieces[strays[np.isin(theirs, location.held).mean(axis=1) >= GROUP_PART]] = location.held[0]
        shares = torn_shares(self.of_row, pieces)
        for island in self.all:
            if island.answer == "undecided":
                shares[island.rows] = 0
            elif island.cut_width < FULL_TEAR:
                shares[island.rows] *= (island.cut_width / FULL_TEAR) ** 2
        return shares

    def apart(self) -> Ints:
        """For each row, the real island that holds its piece of the data, or else -1."""
        of_piece = np.full(len(self.structure.sizes), -1, np.int32)
        for number, (island, location) in enumerate(zip(self.all, self.division.locations, strict=True)):
            if island.answer == "real":
                of_piece[location.held] = number
        return of_piece[self.structure.piece_of_row]

    def neighboring(self) -> list[tuple[int, int]]:
        """Each of the larger islands with its nearest in the picture, and with those it has most links to."""
        count, points = min(len(self.all), MOST_PAIRED), self._view.space.values
        if count < 2:
            return []
        samples = (island.rows[evenly(len(island.rows), 200)] for island in self.all[:count])
        centers = np.array([np.mean(points[rows] / self._view.space.unit, axis=0) for rows in samples])
        pairs = set()
        for own, center in enumerate(centers):
            links = self.division.counts.links_of(own)
            linked = sorted((other for other in links if other < count), key=lambda other: -links[other])
            near = np.argsort(np.linalg.norm(centers - center, axis=1))[: PARTNERS + 1].tolist()
            pairs |= {(min(own, other), max(own, other)) for other in {*near, *linked[:PARTNERS]} - {own}}
        return sorted(pairs)

    def _judged(self, island: int) -> Island:
        """One island's answer.

        It is merged if it joins pieces that the data keeps apart, real if it has its pieces to itself, and
        false if a stretched gap parts it from other islands of the same piece.
        """
        division = self.division
        location = division.locations[island]
        rows, others = location.rows, division.continuous_with(island)
        if not location.held:
            return Island(rows, "undecided", [])
        if merger := self._merger(location):
            return Island(rows, "merged", others, *merger)
        is_everything = division.holds_all(island)
        if location.is_piece and not (is_everything and others and location.share < NEARLY_ALL):
            return Island(rows, "whole" if is_everything else "real", others)
        if division.doubt(island) or not others:
            return Island(rows, "undecided", [])
        if width := cut_width(self._around, self._view, rows, others):
            return Island(rows, "false", others, cut_width=width)
        return Island(rows, "undecided", [], is_to_scale=True)

    def _merger(self, location: Location) -> tuple[tuple[Ints, ...], Joint] | None:
        """The sets that an island wrongly joins, and how. Pieces that a neck joins may touch."""
        rows, held = location.rows, location.spanned[:MOST_COMPARED]
        pieces, necks = self.structure.piece_of_row[rows], self.structure.necks
        # Two large pieces may touch only if necks connect them without the help of small ones. Doublets that
        # lie between two cell types do not excuse drawing those as one.
        large = [
            piece for piece in held if piece == held[0] or location.pieces[piece] >= GROUP_PART * len(rows)
        ]
        body = self.structure.clusters_of(large)[0]
        joints: dict[int, Joint] = {}
        for piece in held[1:]:
            is_attached = piece in body or (piece not in large and not necks[piece].keys().isdisjoint(held))
            # The few rows of a piece that lie at its neck are rightly shown among those beyond it.
            is_rim = location.pieces[piece] < GROUP_PART * self.structure.sizes[piece]
            if is_attached and (piece not in large or is_rim):
                continue
            joint = false_joint(self._around, self._view, rows[pieces != piece], rows[pieces == piece])
            if joint and not (is_attached and joint == "contact"):
                joints[piece] = joint
        if not joints:
            return None
        return tuple(rows[pieces == piece] for piece in [held[0], *joints]), next(iter(joints.values()))
