"""One picture, measured in the ways that several diagnoses share."""

import math

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.diagnosis.islands import find_islands, is_picture
from veridim.diagnosis.surroundings import Surroundings, positive
from veridim.pairs.space import Space
from veridim.structure.graph import link_count

# A point has this many neighbours within its own island, even in the smallest.
CLOSE_RANK = 8
MOST_RESIZED = math.log(20)


class View:
    """A picture's neighbours and sizes.

    Attributes:
        radii: The distance to each point's last neighbour.
        close: The mean distance to its nearest few.
        wide: A distance that spans most of the picture.
        scale: The typical length in the picture of a short distance of 1 in the data.
        resized: The log of how much larger than typical each neighbourhood is drawn.
        islands: Each point's island, from 0 for the largest; -1 for strays, and for all if it is no picture.
    """

    def __init__(self, around: Surroundings, space: Space) -> None:
        self.space = space
        lists = space.neighbors(link_count(space.n))
        self.neighbors: Ints = lists.indices
        self.radii: Floats = lists.distances[:, -1].copy()
        self.close: Floats = lists.distances[:, :CLOSE_RANK].mean(axis=1)
        self.wide = around.wide(space)
        true_close = around.data.neighbors(lists.k).distances[:, :CLOSE_RANK].mean(axis=1)
        (whole, self.scale), (close, _) = (
            _log_ratios(self.radii, around.radii),
            _log_ratios(self.close, true_close),
        )
        # Size is measured twice, since all 20 neighbours reach out of a small island, and the nearest few are
        # a noisy sample. The median with 0 takes the milder of the two, and is 0 if they disagree in sign.
        agreed = np.median([whole, close, np.zeros(space.n)], axis=0)
        self.resized: Floats = np.clip(agreed, -MOST_RESIZED, MOST_RESIZED)
        self.islands: Ints = (
            find_islands(space, self.wide, around.graph.node_of_row)
            if is_picture(space)
            else np.full(space.n, -1)
        )


def _log_ratios(shown: Floats, true: Floats) -> tuple[Floats, float]:
    """The log of each shown size over its true size, less their median; and that median as a factor.

    Copies of a row have a true size of 0, which cannot be drawn wrongly, so they get 0.
    """
    logs = np.log(positive(shown) / positive(true))
    logs[shown == 0] -= MOST_RESIZED
    middle = float(np.median(logs[true > 0])) if true.any() else 0.0
    return np.where(true > 0, logs - middle, 0), math.exp(middle)
