"""The islands that an eye sees in a picture. The data plays no part here, but for its copies."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from veridim.arrays import Bools, Floats, Ints, row_slices
from veridim.pairs.space import Space
from veridim.runtime.jit import kernel
from veridim.structure.graph import link_count
from veridim.thresholds import (
    FAINTER_TRAIL,
    FEWEST_INKED,
    FEWEST_POINTS,
    INKED_SHARE,
    SPARSE_REACH,
    VISIBLE_GAP,
)

MOST_DIMENSIONS = 3
CELLS_ACROSS = {1: 3, 2: 3, 3: 2}  # The narrowest visible gap, by the picture's dimensions.
SPACING_RANK = 7


def is_picture(space: Space) -> bool:
    return bool(space.values.shape[1] <= MOST_DIMENSIONS and space.metric == "euclidean")


def find_islands(picture: Space, wide: float, kinds: Ints) -> Ints:
    """Each point's island, from 0 for the largest; -1 for strays. `wide` spans most of `picture`.

    Rows of one number in `kinds` are copies. Where they are drawn on one spot, an eye sees one point.
    """
    if kinds.max() + 1 == len(kinds):
        return _by_size(_joined(picture, wide), np.arange(len(kinds)))
    keys = np.column_stack([kinds, picture.values])
    _, seen, spot_of_row = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    return _by_size(_joined(picture.subset(seen), wide)[spot_of_row], seen)


def _joined(picture: Space, wide: float) -> Ints:
    """What looks filled hangs together across all but a visible gap. Sparser points join by links."""
    visible = VISIBLE_GAP * wide or 1e-9
    points = _upright(np.asarray(picture.values, np.float64) / picture.unit)
    patches, is_inked = _inked_patches(points / visible)
    lists = picture.neighbors(link_count(picture.n))
    near, distances = lists.indices[:, :FEWEST_POINTS], lists.distances[:, :FEWEST_POINTS]
    spacing = np.maximum(distances[:, min(SPACING_RANK, lists.k) - 1], visible / 100)

    first, places = np.nonzero(
        np.vstack([patches.take(near[rows]) != patches[rows, None] for rows in row_slices(*near.shape)])
    )
    second, length = near[first, places], distances[first, places]
    # A stray's own spacing is wide, and would tie it to anything.
    ends = [
        np.minimum(spacing[rows], np.median(spacing.take(near[rows]), axis=1)) for rows in (first, second)
    ]
    is_close = length <= np.maximum(SPARSE_REACH * np.mean(ends, axis=0), visible)
    first, second = first[is_close], second[is_close]
    sparseness = np.maximum(spacing[first], spacing[second])
    sparseness[is_inked[first] & is_inked[second]] = 0  # A trail that looks filled is never too faint.
    order = np.argsort(sparseness, kind="stable")
    sizes = np.bincount(patches)
    typical, roots = np.exp(np.bincount(patches, np.log(spacing)) / sizes), np.arange(len(sizes))
    _join_patches(patches[first[order]], patches[second[order]], sparseness[order], sizes, typical, roots)
    return _components(len(roots), np.arange(len(roots)), roots)[patches]


def _upright(points: Floats) -> Floats:
    """The points on axes of their own choosing, so that turning or mirroring them moves no grid cell."""
    rest, axes = points - points.mean(axis=0), []
    for _ in range(points.shape[1]):
        lengths = np.linalg.norm(rest, axis=1)
        direction = rest[lengths.argmax()] / (lengths.max() or 1)
        axes.append(rest @ direction)
        rest = rest - np.outer(axes[-1], direction)
    return np.column_stack(axes)


def _inked_patches(points: Floats) -> tuple[Ints, Bools]:
    """Each point's stretch of ink, or else its cell of the grid; and which. A distance of 1 just shows."""
    from scipy.spatial import KDTree

    # The quarter keeps a point that lies on the median itself clear of a cell's edge.
    corners = np.floor((points - np.median(points, axis=0)) * CELLS_ACROSS[points.shape[1]] + 0.25)
    places = np.clip(corners + 2**19, 0, 2**20 - 1).astype(np.int64) @ (2**20) ** np.arange(points.shape[1])
    cells = np.unique(places, return_inverse=True)[1]
    counts = np.bincount(cells)
    centers = np.column_stack([np.bincount(cells, axis) / counts for axis in points.T])
    first, second = KDTree(centers).query_pairs(1, output_type="ndarray").T
    ink = counts + sum(
        np.bincount(own, counts[other], len(counts)) for own, other in ((first, second), (second, first))
    )
    is_inked: Bools = ink >= max(FEWEST_INKED, int(INKED_SHARE * len(points)))
    both = is_inked[first] & is_inked[second]
    patches = _components(len(counts), first[both], second[both])
    for faint, inked in ((first, second), (second, first)):  # The fringe goes with a patch, and joins no two.
        is_fringe = ~is_inked[faint] & is_inked[inked]
        patches[faint[is_fringe]] = patches[inked[is_fringe]]
    return np.unique(patches, return_inverse=True)[1][cells], is_inked[cells]


def _components(count: int, first: Ints, second: Ints) -> Ints:
    graph = coo_array((np.ones(len(first), np.bool_), (first, second)), (count, count))
    labels: Ints = connected_components(graph, directed=False)[1]
    return labels


def _by_size(sets: Ints, seen: Ints) -> Ints:
    """Numbered from 0 for the largest, and of equals for the earliest; -1 if too few are `seen`."""
    _, first_rows, sets, sizes = np.unique(sets, return_index=True, return_inverse=True, return_counts=True)
    is_kept = np.bincount(sets[seen]) >= FEWEST_POINTS
    numbers = np.argsort(np.lexsort((first_rows, -sizes, ~is_kept)))
    return np.where(is_kept, numbers, -1).astype(np.int32)[sets]


@kernel
def _join_patches(
    first: Ints, second: Ints, sparseness: Floats, sizes: Ints, typical: Floats, roots: Ints
) -> None:
    """Join along the links, which come densest first, as in a merge tree.

    A set keeps the `typical` spacing of its densest part, so that strays which have joined one clump do not
    lead on to the next.
    """
    for link in range(len(sparseness)):
        small, large = first[link], second[link]
        while roots[small] != small:
            small = roots[small]
        while roots[large] != large:
            large = roots[large]
        if sizes[small] > sizes[large]:
            small, large = large, small
        is_faint = sparseness[link] > FAINTER_TRAIL * max(typical[small], typical[large])
        if small == large or (is_faint and sizes[small] >= FEWEST_POINTS):
            continue
        if sizes[large] < FEWEST_POINTS:
            typical[large] = max(typical[small], typical[large])
        elif sizes[small] >= FEWEST_POINTS:
            typical[large] = min(typical[small], typical[large])
        roots[small] = large
        sizes[large] += sizes[small]
