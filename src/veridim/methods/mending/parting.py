"""Moving a set of points away from others that it should not touch."""

from itertools import product

import numpy as np
from scipy.spatial import KDTree

from veridim.arrays import Floats
from veridim.thresholds import VISIBLE_GAP

SAMPLE, WAYS = 400, 48
SLIDES = np.geomspace(VISIBLE_GAP / 3, 4, 40)
# A set that is hemmed in on all sides would have to leave for the edge of the picture. Shrinking it a little
# opens a gap where it is, and costs no neighbours.
SCALES = (1.0, 0.85, 0.7)


def parted(points: Floats, obstacles: Floats, gap: float, rng: np.random.Generator) -> Floats:
    """The points after the least move that leaves a `gap` between them and the obstacles."""
    center, tree = np.median(points, axis=0), KDTree(obstacles)
    sample = points[rng.permutation(len(points))[:SAMPLE]] - center
    radius = float(np.linalg.norm(sample, axis=1).mean())
    ways = rng.normal(size=(WAYS, len(center)))
    ways /= np.linalg.norm(ways, axis=1, keepdims=True)
    # Shrinking misstates the density, so its share of a move counts four times.
    for slide, scale in sorted(
        product(SLIDES, SCALES), key=lambda move: move[0] + 4 * (1 - move[1]) * radius
    ):
        distances = tree.query(center + scale * sample + slide * ways[:, None], distance_upper_bound=2 * gap)[
            0
        ]
        # One point in a hundred may be a stray of the set, which should not drive all of it further out.
        gaps = np.sort(distances, axis=1)[:, len(sample) // 100]
        if gaps.max() >= gap:
            return np.asarray(center + scale * (points - center) + slide * ways[gaps.argmax()])
    return points
