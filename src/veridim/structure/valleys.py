"""The one test of whether the data thins out between two sets of nodes.

No one sign of a valley shows in all data, so the surest of three decides:

- Density. The saddle between the sets is sparser than both their peaks, as in a merge tree. It works in few
  dimensions, and is blind in many, where all neighbourhoods are about as wide.
- Walks. Few nodes have random walks that end in both sets alike. It follows curved boundaries, as between
  handwritten digits.
- The line between the sets has a valley. It sees through noise that blurs the links.

The sets were found by clustering this same data, so their boundary already lies where the data happens to be
thinnest. The thresholds are stricter than those of a textbook test to allow for that.
"""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtr

from veridim.arrays import Bools, Floats, Ints
from veridim.structure.contact import find_contact, spread_from, walk_ends
from veridim.structure.graph import DataGraph
from veridim.structure.line import LineProjection, deep_enough, has_two_sides
from veridim.structure.links import arrays
from veridim.thresholds import (
    BEND_PENALTY,
    CLEAR_JOIN,
    DENSITY_DIMENSIONS,
    DENSITY_PERSISTENCE,
    FEWEST_POINTS,
    FLAT_DIMENSIONS,
    GAP_DEPTH,
    LINE_Z_ALLOWANCE,
    NECK_DEPTH,
    SEPARATION,
    SMALL_SET,
    THIN_CONTACT,
    THREAD_VARIANCE,
    WALK_WINDOWS,
    WALK_Z_SCORE,
    ZONE_HOPS,
    ZONE_SHARE,
)

SAMPLE = 600
# Bins for the share of a node's walks that end in the first set, each a quarter of a probit wide. Across a
# boundary with no valley, such bins hold about equal numbers of nodes.
_WALK_BIN_EDGES = ndtr(np.arange(-12, 13) / 4)


class Valley(NamedTuple):
    strength: float
    """The surest sign as a multiple of its threshold. From 1, the valley is real."""
    depth: float
    """The density in it, as a share of that on the thinner side."""


NO_VALLEY, NO_CONTACT = Valley(0.0, 1.0), Valley(math.inf, 0.0)


class ValleyTest:
    """Tests two sets of nodes for a valley between them.

    `patches` has each node's patch. Two sets may touch in several places, as two halves of a ring do. The
    test looks only round the patch that has the most links across.
    """

    def __init__(self, graph: DataGraph, links: Any, patches: Ints) -> None:
        self.graph, self._links, self.patches = graph, arrays(links), patches

    def __call__(self, sets: Ints, members: Ints, others: Ints, sparser_peak: int) -> Valley:
        """The valley between two sets, whose nodes are `members` and `others`. Pass the smaller set first.

        `sets` has each node's set. `sparser_peak` is `peak_of` the sparser set.
        """
        crossing = np.zeros(len(members))
        saddle = find_contact(self._links, sets, members, int(sets[others[0]]), crossing)
        if saddle < 0:
            return NO_CONTACT
        signs = []
        for sign in self._signs(sets, members, others, crossing, (saddle, sparser_peak)):
            signs.append(sign)
            if sign.strength >= 1 and sign.depth <= GAP_DEPTH:
                break  # No other sign can say more than that there is a gap.
        depth = min((sign.depth for sign in signs if sign.strength >= 1), default=1.0)
        return Valley(max(sign.strength for sign in signs), depth)

    def separation(self, sets: Ints, members: Ints, others: Ints) -> float:
        """In standard deviations, between the two sets' nodes round their contact."""
        crossing, other = np.zeros(len(members)), int(sets[others[0]])
        if find_contact(self._links, sets, members, other, crossing) < 0:
            return math.inf
        nodes = self._zone(sets, members, others, crossing)
        is_other = sets[nodes] == other
        return self._line(nodes, is_other).separation(is_other) if has_two_sides(is_other) else 0.0

    def _signs(
        self, sets: Ints, members: Ints, others: Ints, crossing: Floats, saddle_and_peak: tuple[int, int]
    ) -> Iterator[Valley]:
        """Those that suit the two sets, the cheapest first."""
        pair = int(sets[members[0]]), int(sets[others[0]])
        nodes = self._zone(sets, members, others, crossing)
        dimension = self.graph.dimension(nodes)
        density = self._by_density(*saddle_and_peak, dimension)
        yield density
        if not has_two_sides(sets[nodes] == pair[1]):
            return
        line = self._line(nodes, sets[nodes] == pair[1])
        dip = self._by_line(line, crossing)
        yield _only_if_gap(dip) if _may_mislead(dip, density, dimension, line) else dip
        if len(members) >= 2 * FEWEST_POINTS:  # Fewer cannot fill the bins.
            walks = self._by_walks(sets, pair, nodes)
            yield NO_VALLEY if _may_mislead(walks, density, dimension, line) else walks
        # A long thread, as of doublets, fills its side of the zone, and hides the dense core behind it. So
        # sets that hardly touch are also seen whole, unless they branch out, and so pile up on the line.
        if len(members) >= SMALL_SET and crossing.mean() < THIN_CONTACT:
            del line  # On wide data, each line holds many values.
            nodes = _sample(members, others, len(others))
            whole = self._line(nodes, sets[nodes] == pair[1])
            dip = _only_if_gap(self._by_line(whole, crossing))
            if dip.strength >= CLEAR_JOIN and whole.passage.fanning < THREAD_VARIANCE:
                yield dip

    def _line(self, nodes: Ints, is_other: Bools) -> LineProjection:
        return LineProjection(self.graph.data, self.graph.rows[nodes], is_other)

    def _zone(self, sets: Ints, members: Ints, others: Ints, crossing: Floats) -> Ints:
        """An even sample of both sets' nodes round the widest place of contact."""
        fewest = max(int(ZONE_SHARE * len(sets)), 4 * FEWEST_POINTS)
        most = max(4 * len(members), 2 * SMALL_SET)
        # A set that the zone would fill anyway is not searched.
        if len(others) > min(fewest, most):
            patches = self.patches[members]
            seeds = np.sort(members[(patches == np.bincount(patches, crossing).argmax()) & (crossing > 0)])
            zone, seen = np.empty(len(sets) + 1, np.int32), np.zeros(len(sets), bool)
            is_whole, other = len(members) <= fewest, int(sets[others[0]])
            zone[: len(seeds)], seen[members if is_whole else seeds] = seeds, True
            size = spread_from(self._links, sets, other, (ZONE_HOPS, fewest, most), zone, len(seeds), seen)
            is_other = sets[zone[:size]] == other
            members, others = members if is_whole else zone[:size][~is_other], zone[:size][is_other]
        return _sample(members, others, min(len(members), len(others)))

    def _by_density(self, saddle: int, peak: int, dimension: float) -> Valley:
        """The log of the peak's density over the saddle's, where density goes as 1 / radius^dimension."""
        at_saddle, at_peak = self.graph.spreads[[saddle, peak]].tolist()
        if not at_saddle > at_peak > 0:
            return NO_VALLEY
        persistence = min(dimension, DENSITY_DIMENSIONS) * math.log(at_saddle / at_peak)
        return Valley(persistence / DENSITY_PERSISTENCE, math.exp(-persistence))

    def _by_line(self, line: LineProjection, crossing: Floats) -> Valley:
        """A dip in the histogram on the line between the sets. It must be both sure and deep.

        `crossing` has an entry for each node of the first set: the weight of its links to the other.
        """
        strength, depth = line.surest_valley(math.sqrt(2 * math.log(len(self.graph)) + LINE_Z_ALLOWANCE))
        if depth >= 1:
            return NO_VALLEY
        if len(crossing) < SMALL_SET:
            # So few rows make no dip sure by their count, but can by their distance.
            by_distance = (line.separation() / SEPARATION) ** 2
            strength = max(strength, min(by_distance, deep_enough(depth, NECK_DEPTH)))
        if depth > GAP_DEPTH and strength >= CLEAR_JOIN:
            # Where a curve bends away from the line, its rows pile up in the projection, which makes a false
            # valley beside the pile. A set that lies mostly within one link of the contact is too short to
            # bend, so its bend counts for less.
            bend = line.passage.bend * min(2 * np.mean(crossing == 0), 1)
            strength = min(strength, deep_enough(depth, max(NECK_DEPTH - BEND_PENALTY * bend, GAP_DEPTH)))
        return Valley(float(strength), depth)

    def _by_walks(self, sets: Ints, pair: tuple[int, int], nodes: Ints) -> Valley:
        """Whether few nodes lie halfway between the sets, as told by where their two-step walks end.

        A node whose walks end in both sets alike is on the boundary. The count of such nodes, in the middle
        bins, is compared with the fullest layer of four bins on each side; the emptier side decides.
        """
        ends = np.zeros((2, len(nodes)))
        walk_ends(self._links, sets, pair, nodes, np.zeros((len(sets), 3), np.float32), ends)
        shares = (ends[0] / ends.sum(axis=0).clip(1e-30))[(ends > 1e-6).all(axis=0)]
        counts = np.diff(np.searchsorted(np.sort(shares), _WALK_BIN_EDGES))
        layers, middle = np.convolve(counts, np.ones(4), "valid"), len(counts) // 2
        beside = min(layers[: middle - 5].max(), layers[middle + 2 :].max())
        z_scores = []
        for steps, depth in WALK_WINDOWS:
            halfway, expected = counts[middle - steps : middle + steps].sum(), depth * steps / 2
            # The square root of a count has a variance of 1/4, and is nearly normal with Anscombe's 3/8.
            lacking = math.sqrt(expected * beside) - math.sqrt(halfway + 3 / 8)
            z_scores.append(2 * lacking / math.sqrt(1 + expected))
        return Valley(max(z_scores) / WALK_Z_SCORE, layers[middle - 2] / max(beside, 1))


def _may_mislead(sign: Valley, density: Valley, dimension: float, line: LineProjection) -> bool:
    """On a sheet or a thread, luck leaves cracks and forks pile up on the line, so the density must agree."""
    is_unconfirmed = sign.strength >= CLEAR_JOIN and density.depth > NECK_DEPTH
    return is_unconfirmed and (dimension < FLAT_DIMENSIONS or line.passage.is_thread)


def _only_if_gap(valley: Valley) -> Valley:
    return Valley(min(valley.strength, float(deep_enough(valley.depth, GAP_DEPTH))), valley.depth)


def _sample(members: Ints, others: Ints, size: int) -> Ints:
    """Both sets, thinned alike, so that one of that `size` would keep at most `SAMPLE` nodes."""
    step = 1 + size // SAMPLE
    return np.concatenate([members[::step], others[::step]], dtype=np.int32)


def peak_of(members: Ints) -> int:
    """A node that stands for the dense core of a set: the one at the upper quartile of density.

    The very densest node would overstate the peak by chance. Nodes are numbered from the densest, so of two
    peaks the larger number is the sparser.
    """
    return int(np.partition(members, len(members) // 4)[len(members) // 4])
