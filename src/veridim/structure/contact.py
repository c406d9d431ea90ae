"""Where two sets of nodes touch, and the nodes round that place. `sets` has each node's set."""

import numpy as np

from veridim.arrays import Bools, Floats, Ints
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import kernel
from veridim.structure.links import LinkArrays

FAINT = 0.1  # A link of less weight spans a gap, and is not walked along.


@kernel
def find_contact(links: LinkArrays, sets: Ints, members: Ints, other: int, crossing: Floats) -> int:
    """Fill `crossing` with the weight of each of `members`' links to the set `other`.

    Returns the node at the saddle, or -1 if no link crosses. A link is as dense as its sparser end, and the
    saddle is that end of the densest crossing link: the highest pass from one set to the other.
    """
    starts, others, weights = links
    saddle = len(sets)
    for place in range(len(members)):
        node = members[place]
        prefetch(others, (starts[members[min(place + 4, len(members) - 1)]],))
        for link in range(np.uint32(starts[node]), np.uint32(starts[node + 1])):
            if sets[np.uint32(others[link])] == other and weights[link] > FAINT:
                crossing[place] += weights[link]
                saddle = min(saddle, max(node, others[link]))  # Nodes are numbered by falling density.
    return saddle if saddle < len(sets) else -1


@kernel
def spread_from(
    links: LinkArrays,
    sets: Ints,
    other: int,
    reach: tuple[int, int, int],
    zone: Ints,
    seeds: int,
    seen: Bools,
) -> int:
    """Extend `zone`, which starts with `seeds` nodes of one set, breadth first over that set and `other`.

    `reach` is (hops, fewest, most). Each side grows for that many hops from the contact, and further until it
    has the fewest nodes, but stops early once it has the most. Returns the size of the zone.
    """
    starts, others, weights = links
    hops, fewest, most = reach
    own, size, own_size = sets[zone[0]], seeds, seeds
    hop, hop_end, place = 0, seeds, 0
    while place < size:
        if place == hop_end:
            hop, hop_end = hop + 1, size
        node = zone[place]
        place += 1
        on_its_side = own_size if sets[node] == own else size - own_size
        if (on_its_side >= most and hop > 0) or (on_its_side >= fewest and hop >= hops + (sets[node] != own)):
            continue
        coming = starts[zone[min(place + 3, size - 1)]]
        prefetch(others, (coming,))
        prefetch(weights, (coming,))
        for link in range(np.uint32(starts[node]), np.uint32(starts[node + 1])):
            # Each node is written down, but `size` moves on only for a new one, which saves a branch.
            reached = zone[size] = np.uint32(others[link])
            its_set = sets[reached]
            is_new = (~seen[reached]) & (weights[link] > FAINT) & ((its_set == own) | (its_set == other))
            seen[reached] |= is_new
            size += is_new
            own_size += is_new & (its_set == own)
    return size


@kernel
def walk_ends(
    links: LinkArrays, sets: Ints, pair: tuple[int, int], nodes: Ints, onward: Floats, ends: Floats
) -> None:
    """Fill `ends` with the weight of each node's two-step walks that end in each set of `pair`.

    Walks that return to their start are left out, since they would favour the node's own set. `onward` is a
    cache that starts at 0: each middle node's weight of links to the first set, to the second, and in all.
    """
    starts, others, weights = links
    for place in range(len(nodes)):
        node, in_first, in_second, back = nodes[place], 0.0, 0.0, 0.0
        for link in range(starts[node], starts[node + 1]):
            prefetch(others, (starts[others[link]],))
            prefetch(weights, (starts[others[link]],))
        for link in range(starts[node], starts[node + 1]):
            middle = others[link]
            if onward[middle, 2] == 0:
                to_first = to_second = to_all = 0.0
                for step in range(np.uint32(starts[middle]), np.uint32(starts[middle + 1])):
                    its_set = sets[np.uint32(others[step])]
                    to_first += weights[step] * (its_set == pair[0])
                    to_second += weights[step] * (its_set == pair[1])
                    to_all += weights[step]
                onward[middle, 0], onward[middle, 1], onward[middle, 2] = to_first, to_second, to_all
            share = weights[link] / onward[middle, 2]
            in_first += share * onward[middle, 0]
            in_second += share * onward[middle, 1]
            back += share * weights[link]
        ends[0, place] = in_first - back * (sets[node] == pair[0])
        ends[1, place] = in_second - back * (sets[node] == pair[1])
