"""Whether a picture itself is to blame for a contact or a gap. A faithful one draws both to scale."""

from typing import Literal

import numpy as np

from veridim.arrays import Ints
from veridim.diagnosis.evidence import Cut
from veridim.diagnosis.graph import evenly
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View

Joint = Literal["overlap", "contact", "bridge"]

MOST_ROWS, CLOSEST = 2_000, 9
SHRUNK, WIDENED = 3, 1.5
OVERLAPPING = 0.2  # Of the smaller set's neighbours.
BRIDGED = 4  # The centres lie this many times further apart than the sets' typical radii together.


def false_joint(around: Surroundings, view: View, first: Ints, second: Ints, cut: Cut) -> Joint | None:
    """How the picture joins two sets of rows that `cut` parts, the smaller second; None if it is right to."""
    from scipy.spatial import KDTree

    if cut.in_data != "gap" and not cut.is_slight:
        return None
    one, other = (
        np.asarray(view.space.values[rows], np.float64) / view.space.unit for rows in (first, second)
    )
    tried = evenly(len(second), MOST_ROWS)
    shown, nearest = KDTree(one, balanced_tree=False).query(other[tried])
    closest = np.argsort(shown)[:CLOSEST]
    ends = second[tried[closest]], first[nearest[closest]]
    true = around.data.between(*ends)
    if np.median(true) / around.data_wide < SHRUNK * np.median(shown[closest]) / view.wide:
        return None
    remoteness = around.remoteness(ends[0], ends[1][:, None], true[:, None])[:, 0]
    if cut.in_data == "neck" and np.median(remoteness - around.allowed[ends[0]]) < 0:
        return None  # They meet at the neck itself.
    if np.isin(view.neighbors[second[tried]], first).mean() >= OVERLAPPING:
        return "overlap"
    centers = [np.median(points, axis=0) for points in (one, other)]
    radii = sum(
        np.median(np.linalg.norm(each - center, axis=1))
        for each, center in zip((one, other), centers, strict=True)
    )
    if np.linalg.norm(centers[0] - centers[1]) > BRIDGED * radii:
        return "bridge"
    return "contact" if cut.is_slight else None


def cut_width(around: Surroundings, view: View, rows: Ints, islands: Ints, others: list[int]) -> float:
    """How far the picture parts `rows` from the `others` of the `islands`, as a share of its width.

    It is 0 if the data's links between them are drawn to scale.
    """
    near = around.neighbors[rows]
    own, places = np.nonzero(np.isin(islands.take(near), others))
    if not len(own):
        return 1.0
    chosen = evenly(len(own), MOST_ROWS)
    ends = rows[own[chosen]], near[own[chosen], places[chosen]]
    shown = view.space.between(*ends)
    if np.mean(shown <= WIDENED * view.scale * around.data.between(*ends)) > 0.9:
        return 0.0
    return float(np.quantile(shown, 0.1)) / view.wide
