"""Growing sets of points along their links, and learning on the way how wide each set is.

Sets join two at a time, and each remembers its width: the most links that any of its joins crossed. A cut
through a continuous piece is about as wide as its narrower side, whatever the shape, density or dimension.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import connected_components

from veridim.arrays import Floats, Ints
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import kernel
from veridim.runtime.machine import cores, in_threads

FEWEST_POINTS = 10
AHEAD = 16  # Links lead all over memory, so what they lead to is fetched this many links early.
THREAD_LINKS = 1 << 20  # Fewer do not repay a thread.
OWN_NEIGHBORS = 0.7  # A noisy point is nearer to some strangers than to the last 30% of a small cluster.


def components(count: int, first: Ints, second: Ints) -> Ints:
    """The connected component of each of `count` nodes, given the two ends of every link."""
    graph = coo_array((np.ones(len(first), np.bool_), (first, second)), (count, count))
    labels: Ints = connected_components(graph, directed=False)[1]
    return labels


def unforced(size: Any, degree: Any, links: Any, k: int) -> Any:
    """The share of a set's outer `links` that say something: a tiny set must look outside for neighbours."""
    incoming = (links + degree - 2 * k * size) / 2
    forced = size * np.maximum(k - OWN_NEIGHBORS * size, 0)
    return np.clip(np.maximum(links - forced, incoming) / np.maximum(links, 1), 0, 1)


@dataclass(frozen=True, eq=False)
class Sets:
    """A division of the nodes of a graph in which each has `k` neighbours."""

    of_node: Ints
    sizes: Floats
    degrees: Floats
    """The links of each set's nodes, in either direction."""
    widths: Floats
    links: Any
    """Between the sets: a symmetric CSR array with an empty diagonal."""
    k: int

    @staticmethod
    def singles(links: Any, k: int) -> "Sets":
        n = links.shape[0]
        return Sets(np.arange(n), np.ones(n), links.sum(axis=1), np.zeros(n), links, k)

    def __len__(self) -> int:
        return len(self.sizes)

    def united(self, numbers: Ints, count: int = 0) -> "Sets":
        """With set s now part of set `numbers[s]`, of at least `count`; each as wide as its widest part."""
        widths = np.zeros(max(count, numbers.max() + 1))
        np.maximum.at(widths, numbers, self.widths)
        links = self._united_links(numbers.astype(np.int32), len(widths))
        sizes, degrees = (
            np.bincount(numbers, each, len(widths)).astype(float) for each in (self.sizes, self.degrees)
        )
        return Sets(numbers[self.of_node], sizes, degrees, widths, links, self.k)

    def _united_links(self, numbers: Ints, count: int) -> Any:
        """Each thread takes some of the new sets, and has room for all their old links."""
        order, threads = np.argsort(numbers, kind="stable"), min(cores(), 1 + self.links.nnz // THREAD_LINKS)
        parts = np.split(order, np.searchsorted(numbers[order], np.arange(1, threads) * count // threads))
        old_sizes, sizes = np.diff(self.links.indptr), np.zeros(count, np.int32)
        rooms = np.cumsum([0, *(old_sizes[part].sum() + 1 for part in parts)])
        others, counts = np.empty(rooms[-1], np.int32), np.empty(rooms[-1], np.float32)

        def unite(thread: int) -> int:
            places, out = (
                np.full(count, -1, np.int32),
                (sizes, others[rooms[thread] :], counts[rooms[thread] :]),
            )
            return _unite(self._arrays(), numbers, parts[thread], places, out)

        filled = 0
        for room, size in zip(rooms, in_threads(unite, range(threads)), strict=False):
            for each in (others, counts):
                each[filled : filled + size] = each[room : room + size]
            filled += size
        for each in (others, counts):
            each.resize(filled, refcheck=False)  # A view would keep the spare room.
        starts = np.concatenate([[0], np.cumsum(sizes)], dtype=np.int32)
        return csr_array((counts, others, starts), (count, count))

    def grown(self, kinds: Ints, *, up_to: float, least: float) -> "Sets":
        """Sets of fewer than `up_to` nodes join others of their kind, across `least` of the narrower width.

        `kinds` has a value for each node. The smallest sets go first, so that all grow alike.
        """
        sets, below = self, 2.0
        while True:
            kind = np.empty(len(sets), np.int64)
            kind[sets.of_node] = kinds
            sizes, widths, roots = sets.sizes.copy(), sets.widths.copy(), np.arange(len(sets))
            needed = least / np.maximum(
                unforced(sets.sizes, sets.degrees, sets.links.sum(axis=1), sets.k), 1e-9
            )
            _join(sets._arrays(), kind, needed, float(min(below, up_to)), sizes, widths, roots)
            kept = roots == np.arange(len(sets))
            if not kept.all():
                sets = replace(sets, widths=widths).united((np.cumsum(kept) - 1)[roots])
            elif below >= up_to:
                return sets
            below *= 2

    def _arrays(self) -> tuple[Ints, Ints, Floats]:
        links = self.links
        return (
            links.indptr.astype(np.int32, copy=False),
            links.indices.astype(np.int32, copy=False),
            links.data,
        )


@kernel
def _join(
    links: tuple[Ints, Ints, Floats],
    kinds: Ints,
    needed: Floats,
    below: float,
    sizes: Floats,
    widths: Floats,
    roots: Ints,
) -> None:
    """Each small set joins the one that it has most links to, for that one's size."""
    starts, others, counts = links
    totals, touched = np.zeros(len(sizes)), np.empty(len(sizes) + 1, np.int64)
    has_grown, last = np.zeros(len(sizes), np.bool_), len(others) - 1
    for own in range(len(sizes)):
        if has_grown[own] or sizes[own] >= below:
            continue
        found = 0
        for link in range(starts[own], starts[own + 1]):
            prefetch(roots, (others[min(link + 2 * AHEAD, last)],))
            coming = roots[others[min(link + AHEAD, last)]]
            prefetch(totals, (coming,))
            prefetch(sizes, (coming,))
            other = touched[found] = roots[others[link]]
            found += totals[other] == 0
            totals[other] += counts[link]
        best, most, crossing = own, 0.0, 0.0
        for place in range(found):
            other = touched[place]
            total, totals[other] = totals[other], 0.0
            if (
                total > most * sizes[other]
                and kinds[other] == kinds[own]
                and total >= max(needed[own], needed[other]) * min(widths[own], widths[other])
            ):
                best, most, crossing = other, total / sizes[other], total
        if best != own:
            roots[own], has_grown[best] = best, True
            sizes[best] += sizes[own]
            widths[best] = max(widths[best], widths[own], crossing)


@kernel
def _unite(
    links: tuple[Ints, Ints, Floats], numbers: Ints, order: Ints, places: Ints, out: tuple[Ints, Ints, Floats]
) -> int:
    """Add up the links of the sets that share a number. Returns how many links that leaves."""
    starts, others, counts = links
    new_sizes, new_others, new_counts = out
    filled = first = 0
    own = -1
    for turn in range(len(order)):
        old, later = order[turn], order[min(turn + 4, len(order) - 1)]
        for link in range(starts[later], min(starts[later + 1], starts[later] + 64), 16):
            prefetch(others, (link,))
            prefetch(counts, (link,))
        prefetch(starts, (order[min(turn + 8, len(order) - 1)],))
        if own != numbers[old]:
            own, first = numbers[old], filled
        for link in range(starts[old], starts[old + 1]):  # With no branches, which could not be foreseen.
            other = numbers[np.uint32(others[np.uint32(link)])]
            known = places[np.uint32(other)]
            is_new = (known < first) | (other == own)
            new_counts[np.uint32(filled)], new_others[np.uint32(filled)] = 0, other
            place = known + is_new * (filled - known)
            new_counts[np.uint32(place)] += counts[np.uint32(link)]
            places[np.uint32(other)] = place if other != own else -1
            filled += is_new & (other != own)
        new_sizes[own] = filled - first
    return filled
