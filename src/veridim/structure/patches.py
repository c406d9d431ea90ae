"""Patches of rows that surely belong together, by the Louvain method at ever coarser resolutions.

Modularity alone would swallow a rare cell type once the resolution is coarse. So a patch that stands out is
frozen when it first does, and only the test for a valley can join it to another.
"""

from typing import Any

import numpy as np

from veridim.arrays import Bools, Floats, Ints
from veridim.runtime.jit import kernel
from veridim.structure.links import LinkArrays, arrays, links_between
from veridim.thresholds import (
    FEWEST_POINTS,
    FINEST_PATCH,
    FROZEN_BESIDE,
    FROZEN_LEAK,
    FROZEN_LEAK_ODDS,
    FROZEN_PLATEAU,
)

COARSENING = 2  # From one resolution to the next.
SWEEPS = 2


def find_patches(links: Any) -> Ints:
    """Each node's patch, numbered from 0."""
    n, degrees = links.shape[0], links.sum(axis=1, dtype=np.float64)
    patches, between, volumes = np.arange(n, dtype=np.int32), links, degrees
    is_frozen, grown_at, grown_to = np.zeros(n, bool), np.zeros(n), np.zeros(n)
    for scale in _scales(n):
        penalty = 1 / (scale * degrees.mean())
        joined = np.arange(len(volumes), dtype=np.int32)
        _move(arrays(between), volumes, joined, is_frozen, penalty, SWEEPS + 1)
        if (joined != np.arange(len(joined))).any():
            patches = joined[patches]
            if between is not links:  # Whole patches have moved. Now single nodes may.
                _move(arrays(links), degrees, patches, is_frozen, penalty, SWEEPS)
            kept, patches = renumbered(patches)
            between, volumes = links_between(links, patches), np.bincount(patches, degrees).astype(float)
            is_frozen, grown_at, grown_to = is_frozen[kept], grown_at[kept], grown_to[kept]
        has_grown = volumes > 1.3 * grown_to
        grown_at[has_grown], grown_to[has_grown] = scale, volumes[has_grown]
        is_frozen |= _stand_out(between, volumes, np.bincount(patches), scale / grown_at)
    return patches


def settled(links: Any, sets: Ints) -> Ints:
    """`sets` once each node has moved to the one that it is best linked to. Some may be left empty."""
    degrees, moved = links.sum(axis=1, dtype=np.float64), sets.copy()
    _move(arrays(links), degrees, moved, np.zeros(sets.max() + 1, bool), 0.5 / degrees.sum(), SWEEPS + 1)
    return moved


def renumbered(sets: Ints) -> tuple[Ints, Ints]:
    """The numbers that are in use, and `sets` by their places among those."""
    is_used = np.bincount(sets) > 0
    return np.flatnonzero(is_used), (np.cumsum(is_used, dtype=np.int32) - np.int32(1))[sets]


def _scales(n: int) -> list[float]:
    """The number of rows that a patch can at most grow to, level by level. It ends at half of them."""
    levels = int(np.ceil(np.log(max(n / 2 / FINEST_PATCH, 1)) / np.log(COARSENING)))
    return [min(FINEST_PATCH * COARSENING**level, n / 2) for level in range(levels + 1)]


def _stand_out(between: Any, volumes: Floats, sizes: Ints, plateaus: Floats) -> Bools:
    """The patches that keep to themselves: more than their like do, or for many levels.

    A patch's leak is the share of its links that lead out. Its plateau is how many times coarser the
    resolution has become since it last grew.
    """
    outward = np.maximum(between.sum(axis=1), 1e-30)
    leaks = outward / volumes
    their_leaks, their_sizes = between @ leaks / outward, between @ sizes / outward
    leaks_less = leaks * (1 - their_leaks) < FROZEN_LEAK_ODDS * their_leaks * (1 - leaks)
    has_lasted = (plateaus >= FROZEN_PLATEAU) & (leaks < FROZEN_LEAK)
    stand_out: Bools = (sizes >= FEWEST_POINTS) & (
        (leaks_less & (their_sizes >= FROZEN_BESIDE * sizes)) | has_lasted
    )
    return stand_out


@kernel
def _move(
    links: LinkArrays, degrees: Floats, sets: Ints, is_frozen: Bools, penalty: float, sweeps: int
) -> None:
    """Move each node to the set that gains most modularity. None enters or leaves a frozen set."""
    starts, others, weights = links
    volumes, totals = np.zeros(len(is_frozen)), np.zeros(len(is_frozen))
    touched = np.zeros(len(is_frozen) + 1, np.int32)
    for node in range(len(sets)):
        volumes[sets[node]] += degrees[node]
    for _ in range(sweeps):
        moves = 0
        for node in range(len(sets)):
            best = sets[node]
            if is_frozen[best]:
                continue
            found = 0
            for link in range(starts[node], starts[node + 1]):
                other = touched[found] = sets[others[link]]
                found += totals[other] == 0
                totals[other] += weights[link]
            volumes[best] -= degrees[node]
            most = totals[best] - penalty * degrees[node] * volumes[best]
            for place in range(found):
                other = touched[place]
                gain, totals[other] = totals[other] - penalty * degrees[node] * volumes[other], 0.0
                if gain > most and not is_frozen[other]:
                    best, most = other, gain
            moves += best != sets[node]
            sets[node] = best
            volumes[best] += degrees[node]
        if not moves:
            break
