"""The pieces of the data: patches, joined two at a time by average linkage until only valleys part them.

Each test for a valley is between two whole sets, as they have grown so far, and not between two of their
patches. So a thin chain of patches cannot join two clusters, as it would under single linkage.
"""

import heapq
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from veridim.arrays import Bools, Ints, members_of
from veridim.structure.contact import FAINT
from veridim.structure.graph import DataGraph
from veridim.structure.links import links_between
from veridim.structure.patches import renumbered, settled
from veridim.structure.valleys import NO_CONTACT, NO_VALLEY, Valley, ValleyTest, peak_of
from veridim.thresholds import (
    CLEAR_JOIN,
    DOUBTFUL_VALLEY,
    FEWEST_POINTS,
    GAP_DEPTH,
    GAP_LINK_SHARE,
    LEAST_CONTACT,
    SMALL_SET,
    STRAY_CONTACT,
)

# The test for a valley is costly. Two sets that it kept apart are tested again only when the smaller set, or
# the weight of the links between them, has grown by this factor.
RETEST_AFTER_GROWING = 1.25

Necks = dict[tuple[int, int], float]
"""The depth of the valley between two pieces that a neck joins. Between all others lies a gap."""


class _Refusal(NamedTuple):
    """A test that kept two sets apart."""

    valley: Valley
    weight: float
    """The total weight of the links between the two sets when they were tested."""
    size: int
    """The distinct rows of the smaller set at that time."""


class Found(NamedTuple):
    pieces: Ints
    """Each node's piece."""
    necks: Necks
    is_far: Bools
    """The nodes that lie far from their piece."""
    close_calls: list[Ints]
    """The nodes of each set that joined another though a valley nearly kept it apart."""


def find_pieces(graph: DataGraph, links: Any, patches: Ints, test: ValleyTest) -> Found:
    """Join the patches in three rounds.

    The surest joins come first: of small sets, and then of any that clearly have no valley between them.
    Close calls wait for the last round. After each, every node moves to the set that it is best linked to. So
    the test has its full power, on large sets with few strays, and one wrong join cannot set off others.
    """
    sets, is_far = patches, np.zeros(len(patches), bool)
    for below in (SMALL_SET, len(patches)):
        clear = _Joining(graph, links, sets, test, below)
        clear.join_all(weaker_than=CLEAR_JOIN)
        sets, is_far = renumbered(settled(links, clear.sets))[1], is_far | clear.is_far
    close = _Joining(graph, links, sets, test, len(patches))
    close.test_all()
    close.join_all(weaker_than=1)
    return Found(settled(links, close.sets), close.necks(), is_far | close.is_far, close.close_calls)


class _Joining:
    """One round of agglomerative clustering. A joined set keeps the larger one's number.

    Two sets may join only if the size of the smaller is `below` the given one.
    A set's size counts its distinct rows, and its volume is the total weight of its nodes' links.
    `is_far` marks the nodes that joined a set which they do not touch, being too few to be a piece.
    `_weights[a][b]` is the total weight of the links between two sets; it is absent once either is gone.
    """

    def __init__(self, graph: DataGraph, links: Any, sets: Ints, test: ValleyTest, below: int) -> None:
        self._below = below
        self.sets, self._test, self.is_far = sets.copy(), test, np.zeros(len(sets), bool)
        self.close_calls: list[Ints] = []
        self._members = members_of(sets)
        self._peaks = [peak_of(members) for members in self._members]
        self._sizes = np.bincount(sets, graph.is_original[graph.rows]).astype(int).tolist()
        self._queued_at = self._sizes.copy()
        self._volumes = np.bincount(sets, links.sum(axis=1)).tolist()
        between = links_between(links, sets)
        self._weights: list[dict[int, float]] = [
            dict(zip(between.indices[start:stop].tolist(), between.data[start:stop].tolist(), strict=True))
            for start, stop in zip(between.indptr[:-1], between.indptr[1:], strict=True)
        ]
        self._refusals: dict[tuple[int, int], _Refusal] = {}

    def join_all(self, *, weaker_than: float) -> None:
        """Join the most closely linked sets first, wherever the sign of a valley is `weaker_than` that."""
        while self._join_some(weaker_than):
            pass  # A join can change which set is another's closest.

    def test_all(self) -> None:
        """Test each linked pair before any join, so that the joined sets can inherit what was found."""
        for first, second in self._linked_pairs():
            self._valley(first, second, 1)

    def _linked_pairs(self) -> Iterator[tuple[int, int]]:
        for own, near in enumerate(self._weights):
            yield from ((own, other) for other in near if own < other and self._may_join(own, other))

    def _join_some(self, weaker_than: float) -> bool:
        """One pass over all linked pairs of sets. Returns whether any joined."""
        has_joined = False
        queue = [self._priority(*pair) for pair in self._linked_pairs()]
        heapq.heapify(queue)
        while queue:
            entry = heapq.heappop(queue)
            _, first, second = entry
            if second not in self._weights[first] or not self._may_join(first, second):
                continue
            if (current := self._priority(first, second)) > entry:  # One of the two has grown since.
                heapq.heappush(queue, current)
            elif (strength := self._valley(first, second, weaker_than).strength) < weaker_than:
                has_joined = True
                if strength >= DOUBTFUL_VALLEY:
                    self.close_calls.append(self._members[min(first, second, key=self._sizes.__getitem__)])
                kept, changed = self._join(first, second)
                for other in filter(partial(self._may_join, kept), changed):
                    heapq.heappush(queue, self._priority(kept, other))
        return has_joined

    def necks(self) -> Necks:
        """The pairs that a valley kept apart, less those whose valley counts as a gap."""

        def is_gap(first: int, second: int, valley: Valley) -> bool:
            """A gap has hardly any links across it, or is deep and has few for the size of the sets.

            Depth is not enough. Noise can send so many links across an empty valley that a picture cannot be
            blamed for closing it.
            """
            weight = self._weights[first][second]
            share = weight / min(self._volumes[first], self._volumes[second])
            return weight < STRAY_CONTACT or (valley.depth <= GAP_DEPTH and share <= GAP_LINK_SHARE)

        return {
            (first, second): refusal.valley.depth
            for (first, second), refusal in self._refusals.items()
            if second in self._weights[first] and not is_gap(first, second, refusal.valley)
        }

    def _may_join(self, first: int, second: int) -> bool:
        """Whether two sets touch, or one is too small to stay by itself."""
        size = min(self._sizes[first], self._sizes[second])
        return size < FEWEST_POINTS or (size < self._below and self._weights[first][second] >= LEAST_CONTACT)

    def _priority(self, first: int, second: int) -> tuple[float, int, int]:
        """A heap entry that puts the highest average linkage first."""
        linkage = self._weights[first][second] / (self._volumes[first] * self._volumes[second])
        return -linkage, min(first, second), max(first, second)

    def _closest(self, own: int) -> int:
        """The most closely linked of the sets that are large enough to take this one in."""
        weights = self._weights[own]
        larger = (other for other in weights if self._sizes[other] >= self._sizes[own])
        return max(larger, key=lambda other: weights[other] / self._volumes[other])

    def _valley(self, first: int, second: int, refused_from: float) -> Valley:
        """The valley between two sets. It is remembered if its strength reaches `refused_from`."""
        small, large = sorted((first, second), key=self._sizes.__getitem__)
        weight, size = self._weights[first][second], self._sizes[small]
        # A set that is too small to be a piece joins the first set that it is tried with.
        if size < FEWEST_POINTS:
            return NO_VALLEY
        # Sets with few links between them are still tested, since random points along a curve leave such
        # cracks by chance. But the test has little power on a small set, so a few stray links must not join
        # that to any set but its closest.
        if weight < STRAY_CONTACT and size < SMALL_SET and large != self._closest(small):
            return NO_CONTACT
        known = self._refusals.get((first, second))
        if (
            known
            and weight < RETEST_AFTER_GROWING * known.weight
            and size < RETEST_AFTER_GROWING * known.size
        ):
            return known.valley
        peak = max(self._peaks[first], self._peaks[second])
        valley = self._test(self.sets, self._members[small], self._members[large], peak)
        if valley.strength >= refused_from:
            self._refusals[first, second] = _Refusal(valley, weight, size)
        return valley

    def _join(self, first: int, second: int) -> tuple[int, list[int]]:
        """Returns the joined set's number, and the sets that it should be tried with again."""
        gone, kept = sorted((first, second), key=self._sizes.__getitem__)
        if self._weights[gone][kept] < FAINT:
            self.is_far[self._members[gone]] = True
            self.is_far[self._members[kept]] |= self._sizes[kept] < FEWEST_POINTS
        self.sets[self._members[gone]] = kept
        self._members[kept] = np.concatenate([self._members[kept], self._members[gone]])
        self._members[gone] = self._members[gone][:0].copy()
        self._peaks[kept] = min(self._peaks[kept], self._peaks[gone])
        self._sizes[kept] += self._sizes[gone]
        self._volumes[kept] += self._volumes[gone]
        moved, self._weights[gone] = self._weights[gone], {}
        del moved[kept], self._weights[kept][gone]
        for other, weight in moved.items():
            del self._weights[other][gone]
            self._inherit_refusals(kept, gone, other)
            self._weights[kept][other] = self._weights[other][kept] = (
                self._weights[kept].get(other, 0) + weight
            )
        if self._sizes[kept] < RETEST_AFTER_GROWING * self._queued_at[kept]:
            return kept, list(moved)
        self._queued_at[kept] = self._sizes[kept]
        return kept, list(self._weights[kept])

    def _inherit_refusals(self, kept: int, gone: int, other: int) -> None:
        """A valley between `other` and each of two large sets is one between it and their union.

        A new test would be weaker, since the centre of two clusters lies in neither. So there is one only if
        the union has many links to `other` that were never tested.
        """
        pairs = [(min(own, other), max(own, other)) for own in (kept, gone)]
        known = [each for each in map(self._refusals.get, pairs) if each and each.size >= SMALL_SET]
        if known:
            weakest, weight = min(each.valley for each in known), sum(each.weight for each in known)
            self._refusals[pairs[0]] = _Refusal(weakest, weight, len(self.sets))
