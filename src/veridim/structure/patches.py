"""Patches: sets of rows that surely belong together, found by Louvain at ever coarser resolutions.

Modularity alone would merge a rare cell type into its neighbour once the resolution is coarse. So a patch is
frozen as soon as it is well separated from those round it. Only the test for a valley can then join it to
another.
"""

from typing import Any

import numpy as np

from veridim.arrays import Bools, Floats, Ints
from veridim.runtime.jit import kernel
from veridim.structure.links import LinkArrays, arrays, links_between
from veridim.thresholds import FEWEST_POINTS, FINEST_PATCH, FROZEN_BESIDE, FROZEN_LEAK_ODDS, FROZEN_PLATEAU

COARSENING = 2  # The factor from one resolution to the next.
SWEEPS = 2  # Passes over all nodes, in each of which a node may move once.


def find_patches(links: Any) -> Ints:
    """Each node's patch, numbered from 0."""
    n, degrees = links.shape[0], links.sum(axis=1, dtype=np.float64)
    patches, between, volumes = np.arange(n, dtype=np.int32), links, degrees
    # For each patch, `grown_at` is the scale at which it last grew, and `grown_to` its size then.
    is_frozen, grown_at, grown_to = np.zeros(n, bool), np.zeros(n), np.zeros(n)
    for level, scale in enumerate(_scales(n)):
        penalty = 1 / (scale * degrees.mean())
        joined: Ints = np.arange(len(volumes), dtype=np.int32)
        _move(arrays(between), volumes, joined, is_frozen, penalty, SWEEPS + 1)
        if (joined != np.arange(len(joined))).any():
            patches = joined[patches]
            # Whole patches have moved. Single nodes then may, but only at every other level, since that and
            # the new sums each take a pass over all links.
            if level % 2:
                _move(arrays(links), degrees, patches, is_frozen, penalty, SWEEPS)
                kept, patches = renumbered(patches)
                between = links_between(links, patches)
            else:
                kept, joined = renumbered(joined)
                patches, between = renumbered(patches)[1], links_between(between, joined)
            volumes = np.bincount(patches, degrees).astype(float)
            is_frozen, grown_at, grown_to = is_frozen[kept], grown_at[kept], grown_to[kept]
        sizes = np.bincount(patches)
        grown_at[sizes > grown_to], grown_to = scale, np.maximum(sizes, grown_to)
        # Among thousands of like clusters, none leaks less than the others, but each stops growing.
        has_lasted = scale >= FROZEN_PLATEAU * grown_at
        is_frozen |= (sizes >= FEWEST_POINTS) & (has_lasted | _leak_less(between, volumes, sizes))
    return patches


def settled(links: Any, sets: Ints) -> Ints:
    """`sets` once each node has moved to the one that it is best linked to. Some may be left empty."""
    degrees, moved = links.sum(axis=1, dtype=np.float64), sets.copy()
    _move(arrays(links), degrees, moved, np.zeros(sets.max() + 1, bool), 0.5 / degrees.sum(), SWEEPS + 1)
    return moved


def renumbered(sets: Ints) -> tuple[Ints, Ints]:
    """The numbers in use, and `sets` numbered without holes: [5, 2, 5] gives [2, 5] and [1, 0, 1]."""
    is_used = np.bincount(sets) > 0
    return np.flatnonzero(is_used), (np.cumsum(is_used, dtype=np.int32) - np.int32(1))[sets]


def _scales(n: int) -> list[float]:
    """The number of rows that a patch can at most grow to, level by level. It ends at half of them."""
    levels = int(np.ceil(np.log(max(n / 2 / FINEST_PATCH, 1)) / np.log(COARSENING)))
    return [min(FINEST_PATCH * COARSENING**level, n / 2) for level in range(levels + 1)]


def _leak_less(between: Any, volumes: Floats, sizes: Ints) -> Bools:
    """Which patches leak much less than their neighbours.

    A patch's leak is the share of its volume, the total weight of its links, that leads out. Small patches
    always leak more, so leaking less counts only beside neighbours that are not much smaller.
    """
    outward = np.maximum(between.sum(axis=1), 1e-30)
    leaks = outward / volumes
    # Means over the neighbouring patches, weighted by the links to them.
    their_leaks, their_sizes = between @ leaks / outward, between @ sizes / outward
    # A comparison of odds, leak / (1 - leak), with the divisions multiplied out.
    leaks_less = leaks * (1 - their_leaks) < FROZEN_LEAK_ODDS * their_leaks * (1 - leaks)
    return np.asarray(leaks_less & (their_sizes >= FROZEN_BESIDE * sizes))


@kernel
def _move(
    links: LinkArrays, degrees: Floats, sets: Ints, is_frozen: Bools, penalty: float, sweeps: int
) -> None:
    """Louvain's local moves: each node goes to the neighbouring set that gains most modularity.

    `sets` is changed in place. No node enters or leaves a frozen set. A higher `penalty` gives smaller sets.
    """
    starts, others, weights = links
    volumes, totals = np.zeros(len(is_frozen)), np.zeros(len(is_frozen))
    touched = np.zeros(len(is_frozen) + 1, np.int32)
    is_settled = np.zeros(len(sets), np.bool_)  # Until a neighbour moves to another set than its own.
    for node in range(len(sets)):
        volumes[sets[node]] += degrees[node]
    for _ in range(sweeps):
        moves = 0
        for node in range(len(sets)):
            best = sets[node]
            if is_frozen[best] or is_settled[node]:
                continue
            # Sum the node's links by set into `totals`, and list those sets in `touched`. Each set is written
            # there, but `found` moves on only for a new one, which saves a branch.
            found = 0
            for link in range(np.uint32(starts[node]), np.uint32(starts[node + 1])):
                other = touched[np.uint32(found)] = np.uint32(sets[np.uint32(others[link])])
                found += totals[other] == 0
                totals[other] += weights[link]
            volumes[best] -= degrees[node]
            most = totals[best] - penalty * degrees[node] * volumes[best]
            for place in range(found):
                other = np.uint32(touched[place])
                gain, totals[other] = totals[other] - penalty * degrees[node] * volumes[other], 0.0
                if gain > most and not is_frozen[other]:
                    best, most = other, gain
            if best != sets[node]:
                moves, sets[node] = moves + 1, best
                for link in range(starts[node], starts[node + 1]):
                    is_settled[others[link]] &= sets[others[link]] == best
            is_settled[node] = True
            volumes[best] += degrees[node]
        if not moves:
            break
