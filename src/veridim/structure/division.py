"""Sets of rows that share none, such as islands or labels, read against the data's pieces."""

from functools import cached_property
from typing import Literal

import numpy as np

from veridim.arrays import Ints, members_of
from veridim.facts.structure import Doubt, InData, Relation, Situation, Standing
from veridim.structure.account import Location, Structure
from veridim.structure.counts import LinkCounts
from veridim.thresholds import COHERENT_INSIDE, COHERENT_TIMES_CHANCE, FEWEST_POINTS, LINKS, MOST_OF


class Division:
    """`of_row` has each row's set, from 0, or -1 for none. A number that no row has is an empty set."""

    def __init__(self, structure: Structure, of_row: Ints) -> None:
        self.structure, self.of_row = structure, of_row
        self.locations = [structure.locate(rows) for rows in members_of(of_row)]
        self._holders: dict[int, list[int]] = {}
        for own, location in enumerate(self.locations):
            for piece in location.held:
                self._holders.setdefault(piece, []).append(own)
        self._doubts: dict[int, Doubt | None] = {}

    def __len__(self) -> int:
        return len(self.locations)

    @cached_property
    def counts(self) -> LinkCounts:
        return LinkCounts(self.structure.graph, self.of_row, [each.rows for each in self.locations])

    def companions(self, own: int) -> list[int]:
        """The other sets that hold a real part of this one's pieces."""
        return sorted({other for piece in self.locations[own].held for other in self._holders[piece]} - {own})

    def holds_all(self, own: int) -> bool:
        """Whether no other set lies in a piece that this one has no part of."""
        return len(self.locations[own].held) == len(self._holders)

    def doubt(self, own: int) -> Doubt | None:
        """Why it cannot be said whether a set is only a part of its piece. None if it can."""
        if own not in self._doubts:
            location = self.locations[own]
            if not location.held:
                self._doubts[own] = "few points"
            elif location.is_mixed or location.is_piece:
                self._doubts[own] = None
            else:
                self._doubts[own] = "own valley" if self.structure.has_own_valley(location) else None
        return self._doubts[own]

    def standing(self, own: int) -> Standing:
        """How a set lies among the pieces.

        "apart" has only gaps round it, and "attached" has a neck to another piece. "part" is only some of a
        piece, and "mixed" lies in several.
        """
        location = self.locations[own]
        if not location.held:
            return "undecided"
        if location.is_mixed:
            return "mixed"
        if not location.is_piece or len(location.held) == len(self.structure.sizes):
            return "undecided" if self.doubt(own) else "part"
        return "attached" if self.necks(own) else "apart"

    def situation(self, own: int) -> Situation:
        """A set's standing, with the counts that a sentence quotes as evidence for it."""
        location, standing, links = self.locations[own], self.standing(own), self.counts.links_of(own)
        necks, companions, size = self.necks(own), self.companions(own), len(location.rows)
        across = {other: depth for piece, depth in necks.items() for other in self._holders.get(piece, ())}
        # A sentence that says that there is no gap must not name a set that is in doubt.
        certain = self.continuous_with(own)
        nearest = max(
            certain or companions or across or links, key=lambda other: links.get(other, 0), default=None
        )
        nearest = self._nearest_by_distance.get(own) if nearest is None else nearest
        inside = self.counts.inside[own] / max(size * self.structure.graph.neighbors.shape[1], 1)
        is_neck_to_nearest = not companions and nearest in across
        relation = self.relation(own, nearest) if is_neck_to_nearest and nearest is not None else None
        return Situation(
            standing,
            size,
            inside,
            is_coherent=inside >= COHERENT_INSIDE
            and inside >= min(COHERENT_TIMES_CHANCE * location.share, MOST_OF),
            held=tuple(location.pieces[piece] for piece in location.spanned),
            share=location.share,
            companions=tuple(companions),
            nearest=nearest,
            links=0 if nearest is None else links.get(nearest, 0),
            guests=0 if nearest is None else self.locations[nearest].rows_in(location),
            width=self.counts.widths[own],
            depth=relation.depth
            if relation and relation.depth is not None
            else max(necks.values(), default=None),
            is_neck_to_nearest=bool(relation and relation.in_data == "neck"),
            doubt=self.doubt(own) if standing == "undecided" else None,
            are_companions_in_doubt=bool(companions) and not certain,
        )

    def relation(self, first: int, second: int) -> Relation:
        """What lies between two sets in the data. It does not depend on what other sets there are."""
        one, other, counts = self.locations[first], self.locations[second], self.counts
        narrower = min(first, second, key=lambda own: (counts.widths[own], counts.at_middle[own]))
        links = counts.links_of(first).get(second, 0)
        numbers = links, counts.widths[narrower], counts.halfway(first, second), counts.at_middle[narrower]
        if not (one.held and other.held):
            return Relation("undecided", *numbers, doubt="few points")
        shared = set(one.held) & set(other.held)
        if scattered := _partly_shared(one, other):
            return Relation("mixed", *numbers, scattered=scattered)
        if shared:
            if doubt := self._doubt_between(first, second) or self._doubt_between(second, first):
                return Relation("undecided", *numbers, doubt=doubt)
            in_data: InData = "continuous" if links >= LINKS else "joined through others"
            return Relation(in_data, *numbers, shared_pieces=len(shared))
        depths = [depth for piece, depth in self.necks(first).items() if piece in other.held]
        strays = one.rows_in(other) + other.rows_in(one)
        return Relation("neck" if depths else "gap", *numbers, max(depths, default=None), strays=strays)

    def _doubt_between(self, own: int, other: int) -> Doubt | None:
        """The doubt about a set, unless `other` is a crumb of it. The valley then lies elsewhere.

        A crumb is smaller, is in no doubt itself, and has half of its outward links to the set.
        """
        size, own_size = len(self.locations[other].rows), len(self.locations[own].rows)
        outward = size * self.structure.graph.neighbors.shape[1] - self.counts.inside[other]
        leans = size < own_size and 2 * self.counts.links_of(own).get(other, 0) >= outward
        return None if self.doubt(own) is None or (leans and not self.doubt(other)) else self.doubt(own)

    def continuous_with(self, own: int) -> list[int]:
        """The companions that no doubt parts from a set."""
        return [other for other in self.companions(own) if not self._doubt_between(other, own)]

    def necks(self, own: int) -> dict[int, float]:
        """The pieces that a neck joins to a set's own, each with the shallowest valley on the way to it."""
        held = self.locations[own].held
        found: dict[int, float] = {}
        for piece in held:
            for other, depth in self.structure.necks[piece].items():
                if other not in held:
                    found[other] = max(depth, found.get(other, 0.0))
        return found

    @cached_property
    def _nearest_by_distance(self) -> dict[int, int]:
        """Each set's nearest set, by their densest rows. This serves for a set that no link leaves."""
        graph, numbers = (
            self.structure.graph,
            [own for own, each in enumerate(self.locations) if len(each.rows)],
        )
        if len(numbers) < 2:
            return {}
        sets = (self.locations[own].rows for own in numbers)
        cores = graph.data.subset(np.array([rows[graph.node_of_row[rows].argmin()] for rows in sets]))
        return {
            own: numbers[other] for own, other in zip(numbers, cores.neighbors(1).indices[:, 0], strict=True)
        }


def _partly_shared(one: Location, other: Location) -> Literal["first", "second", "both"] | None:
    """Which set is scattered over pieces of which the other has some, as unlabelled cells are beside B cells.

    Neither "apart" nor "one piece" is true of such a pair. Two random halves of all rows share every piece.
    """
    among = one.rows_in(other), other.rows_in(one)
    if among[0] >= MOST_OF * len(one.rows) and among[1] >= MOST_OF * len(other.rows):
        return None
    if one.is_scattered and among[0] >= FEWEST_POINTS:
        return "both" if other.is_scattered else "first"
    if other.is_scattered and among[1] >= FEWEST_POINTS:
        return "both" if one.is_scattered else "second"
    return None
