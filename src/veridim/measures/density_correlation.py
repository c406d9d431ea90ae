"""Whether dense regions are shown dense."""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Floats
from veridim.measures.base import Info, NeighborMeasure, Score, summary_of
from veridim.measures.pair import Pair
from veridim.pairs.space import Space
from veridim.thresholds import RADIUS_CAP_FACTOR, RADIUS_CAP_TAIL


def log_radii(space: Space, k: int) -> Floats:
    """The log distance to each point's k-th neighbour. A radius of 0 counts as the smallest other one."""
    radii = space.neighbors(k).distances[:, -1]
    smallest = radii.min(where=radii > 0, initial=np.inf)
    return np.log(np.maximum(radii, smallest)) if np.isfinite(smallest) else np.zeros(space.n)


def _without_outliers(logs: Floats) -> Floats:
    """Cap the largest radii, or one far row would decide the correlation. Ordinary tails stay as they are."""
    place = len(logs) - 2 - int(RADIUS_CAP_TAIL * len(logs))
    return np.minimum(logs, float(np.partition(logs, place)[place] + np.log(RADIUS_CAP_FACTOR)))


def _z_scores(values: Floats) -> Floats | None:
    spread = values.std()
    return (values - values.mean()) / spread if spread > 1e-9 else None


@dataclass(frozen=True)
class DensityCorrelation(NeighborMeasure):
    """Whether dense regions are shown dense: Pearson's r of the log neighbour radii.

    Narayan et al. also correlate log radii, but average each over the neighbours. Here a radius is one
    distance, and counts as at most 4 times the 99.5th percentile, so that no outlier decides.

    Args:
        k: A point's radius is the distance to its k-th neighbour. The default is the evaluation's.
    """

    info = Info(
        "density_correlation",
        summary_of(__doc__),
        "higher",
        minimum=-1,
        maximum=1,
        cost="neighbors",
        source="after Narayan, Berger and Cho, 2021",
    )

    def score(self, pair: Pair) -> Score:
        true, shown = (
            _z_scores(_without_outliers(log_radii(space, self.k))) for space in (pair.original, pair.embedded)
        )
        if true is None or shown is None:  # Pearson's r is undefined: 1 if both are constant, and else 0.
            local = np.full(pair.n, float(true is shown))
        else:
            local = 1 - (true - shown) ** 2 / 2
        exact = all(space.neighbors(self.k).exact for space in (pair.original, pair.embedded))
        return Score(float(local.mean()), local, estimated=not exact)

    def chance(self, pair: Pair) -> float:
        return 0.0
