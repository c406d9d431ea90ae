"""Whether a picture itself is to blame for a contact or a gap. A faithful one draws both to scale."""

import numpy as np

from veridim.arrays import Ints, evenly
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View
from veridim.facts.islands import Joint
from veridim.thresholds import (
    BRIDGE_LENGTH,
    GROUPS_MERGED,
    NEARLY_ALL,
    OVERLAP_SHARE,
    SHRUNK_GAP,
    STRETCHED_LINK,
)

MOST_ROWS, CLOSEST_PAIRS = 2_000, 9


def false_joint(around: Surroundings, view: View, first: Ints, second: Ints) -> Joint | None:
    """How the picture joins two sets of rows, of which `second` is the smaller. None if it is to scale.

    The pairs that are shown closest must be much further apart in the data, for the width of each space. Then
    the sets "overlap" if their points mingle, hang on a "bridge" if they are far apart but for a thread, and
    are otherwise in "contact", unless the data has more links between them than the picture shows.
    """
    from scipy.spatial import KDTree

    one, other = (
        np.asarray(view.space.values[rows], np.float64) / view.space.unit for rows in (first, second)
    )
    tried = evenly(len(second), MOST_ROWS)
    shown, nearest = KDTree(one, balanced_tree=False).query(other[tried])
    closest = np.argsort(shown)[:CLOSEST_PAIRS]
    true = around.data.between(second[tried[closest]], first[nearest[closest]])
    if np.median(true) / around.data_wide < SHRUNK_GAP * np.median(shown[closest]) / view.wide:
        return None
    nearest_few = len(second) // 2  # A small set must find its further neighbours among others.
    mixed, mixed_in_data = (
        np.isin(each.neighbors[second[tried], :nearest_few], first).mean() for each in (view, around)
    )
    if mixed >= max(OVERLAP_SHARE, GROUPS_MERGED * mixed_in_data):
        return "overlap"
    centers = [np.median(points, axis=0) for points in (one, other)]
    radii = sum(
        np.median(np.linalg.norm(each - center, axis=1))
        for each, center in zip((one, other), centers, strict=True)
    )
    if np.linalg.norm(centers[0] - centers[1]) > BRIDGE_LENGTH * radii:
        return "bridge"
    return "contact" if mixed >= mixed_in_data else None


def cut_width(around: Surroundings, view: View, rows: Ints, others: list[int]) -> float:
    """How far the picture parts `rows` from the islands `others`, as a share of its width.

    It is 0 if the data's links between them are drawn to scale.
    """
    near = around.neighbors[rows]
    own, places = np.nonzero(np.isin(view.islands.take(near), others))
    if not len(own):
        return 1.0
    chosen = evenly(len(own), MOST_ROWS)
    ends = rows[own[chosen]], near[own[chosen], places[chosen]]
    shown = view.space.between(*ends)
    if np.mean(shown <= STRETCHED_LINK * view.scale * around.data.between(*ends)) > NEARLY_ALL:
        return 0.0
    return float(np.quantile(shown, 0.1)) / view.wide
