"""The islands that an eye sees in a picture. The data plays no part here."""

from typing import Any

import numpy as np

from veridim.arrays import Bools, Floats, Ints, row_slices
from veridim.diagnosis.graph import link_count
from veridim.diagnosis.growth import FEWEST_POINTS, components
from veridim.pairs.space import Space
from veridim.runtime.jit import kernel

MOST_DIMENSIONS = 3
CELLS_ACROSS = {1: 3, 2: 3, 3: 2}  # The visible distance, by dimensions.
# The rest were chosen by looking at UMAP and t-SNE pictures of the validity benchmark's tuning sets.
# The narrowest space that an eye takes for a gap, as a share of a distance that spans the picture.
VISIBLE = 0.034
# The points within that distance that make a spot look filled.
FEWEST_INKED, INKED_SHARE = 3, 1 / 600
# Sparse points hang together within 1.8 times the distance to their 7th neighbour.
SPACING_RANK, SPACINGS = 7, 1.8
# A trail of points this many times sparser than the sets at its ends does not join them.
FAINTER = 2.0
# An eye carries a thin line on across a wider break. Lengths are in visible distances, the rest are cosines.
LINE_REACH, SHORTEST_LINE, RIM, STRAIGHT, AHEAD = 2.3, 0.9, 0.6, 0.93, 0.75


def is_picture(space: Space) -> bool:
    return bool(space.values.shape[1] <= MOST_DIMENSIONS and space.metric == "euclidean")


def find_islands(picture: Space, wide: float) -> Ints:
    """Each point's island, from 0 for the largest; -1 for strays. `wide` spans most of `picture`."""
    points = np.asarray(picture.values, np.float64) / picture.unit
    visible = VISIBLE * wide or 1e-9
    patches, is_inked = _inked_patches(points, visible)
    lists = picture.neighbors(link_count(picture.n))
    near, distances = lists.indices[:, :10], lists.distances[:, :10]
    spacing = np.maximum(distances[:, min(SPACING_RANK, lists.k) - 1], visible / 100)

    first, places = np.nonzero(
        np.vstack([patches.take(near[rows]) != patches[rows, None] for rows in row_slices(*near.shape)])
    )
    second, length = near[first, places], distances[first, places]
    # A stray's own spacing is wide, and would tie it to anything.
    ends = [
        np.minimum(spacing[rows], np.median(spacing.take(near[rows]), axis=1)) for rows in (first, second)
    ]
    close = length <= np.maximum(SPACINGS * np.minimum(*ends), visible)
    first, second = first[close], second[close]
    sparseness = np.where(is_inked[first] & is_inked[second], 0, np.maximum(spacing[first], spacing[second]))
    return by_size(_linked(patches, patches[first], patches[second], sparseness, spacing))


def by_size(sets: Ints) -> Ints:
    """The sets numbered from 0 for the largest; -1 for those too small to judge."""
    sizes = np.bincount(sets)
    numbers = np.argsort(np.argsort(-sizes, kind="stable"))
    return np.where(sizes >= FEWEST_POINTS, numbers, -1).astype(np.int32)[sets]


def _inked_patches(points: Floats, visible: float) -> tuple[Ints, Bools]:
    """Stretches that look filled, found on a grid, and which points lie in them."""
    from scipy.spatial import KDTree

    corners = np.floor(
        (points - np.median(points[:: 1 + len(points) // 20_000], axis=0))
        * (CELLS_ACROSS[points.shape[1]] / visible)
    )
    places = np.clip(corners + 2**19, 0, 2**20 - 1).astype(np.int64) @ (2**20) ** np.arange(points.shape[1])
    cells = np.unique(places, return_inverse=True)[1]
    counts = np.bincount(cells)
    centers = np.column_stack([np.bincount(cells, axis) / counts for axis in points.T])
    tree = KDTree(centers / visible)
    first, second = tree.query_pairs(1, output_type="ndarray").T
    ink = (
        counts
        + np.bincount(first, counts[second], len(counts))
        + np.bincount(second, counts[first], len(counts))
    )
    is_inked = ink >= max(FEWEST_INKED, int(INKED_SHARE * len(points)))
    both = is_inked[first] & is_inked[second]
    patches = components(len(counts), first[both], second[both])
    for faint, inked in ((first, second), (second, first)):  # The fringe goes with a patch, and joins no two.
        fringe = ~is_inked[faint] & is_inked[inked]
        patches[faint[fringe]] = patches[inked[fringe]]
    is_placed = np.isin(patches, patches[is_inked])
    steps = tree.data[second] - tree.data[first]
    inwards, _ = _mean_step(np.concatenate([first, second]), np.concatenate([steps, -steps]), len(counts))
    rim = np.flatnonzero(is_placed & (np.linalg.norm(inwards, axis=1) > RIM))
    return _across_breaks(tree, patches, is_placed, rim)[cells], is_inked[cells]


def _across_breaks(tree: Any, patches: Ints, is_placed: Bools, rim: Ints) -> Ints:
    """Join the tip of a thin line, one of the cells of the `rim`, to whatever lies just ahead of it."""
    if not len(rim) or len(np.unique(patches[is_placed])) < 2:
        return patches
    found = tree.query_ball_point(tree.data[rim], LINE_REACH)
    first, second = np.repeat(rim, [len(each) for each in found]), np.concatenate(found)
    steps, is_own = tree.data[second] - tree.data[first], patches[first] == patches[second]
    backwards, length = _mean_step(first[is_own], steps[is_own], len(patches))
    is_tip = (np.linalg.norm(backwards, axis=1) >= STRAIGHT) & (length > SHORTEST_LINE)
    is_ahead = -(steps * backwards[first]).sum(axis=1) > AHEAD * np.linalg.norm(steps, axis=1)
    joins = is_tip[first] & is_placed[second] & is_ahead
    return components(patches.max() + 1, patches[first[joins]], patches[second[joins]])[patches]


def _mean_step(cells: Ints, steps: Floats, count: int) -> tuple[Floats, Floats]:
    """For each cell, the way of its `steps`, of length 1 if they all agree; and their mean length."""
    lengths = np.maximum(np.bincount(cells, np.linalg.norm(steps, axis=1), count), 1e-9)
    ways = np.column_stack([np.bincount(cells, axis, count) / lengths for axis in steps.T])
    return ways, lengths / np.maximum(np.bincount(cells, minlength=count), 1)


def _linked(patches: Ints, first: Ints, second: Ints, sparseness: Floats, spacing: Floats) -> Ints:
    """Join the patches along links, the densest first, unless a link is far sparser than both of its ends."""
    order = np.argsort(sparseness, kind="stable")
    sizes, logs = np.bincount(patches).astype(float), np.bincount(patches, np.log(spacing)).astype(float)
    roots = np.arange(len(sizes))
    join_patches(
        np.stack([first[order], second[order]]).astype(np.int64), sparseness[order], sizes, logs, roots
    )
    return components(len(roots), np.arange(len(roots)), roots)[patches]


@kernel
def join_patches(ends: Ints, sparseness: Floats, sizes: Floats, logs: Floats, roots: Ints) -> None:
    for link in range(len(sparseness)):
        small, large = ends[0, link], ends[1, link]
        while roots[small] != small:
            small = roots[small]
        while roots[large] != large:
            large = roots[large]
        if sizes[small] > sizes[large]:
            small, large = large, small
        typical = np.exp(max(logs[small] / sizes[small], logs[large] / sizes[large]))
        if small != large and (sizes[small] < FEWEST_POINTS or sparseness[link] <= FAINTER * typical):
            roots[small] = large
            sizes[large] += sizes[small]
            logs[large] += logs[small]
