"""Two distances between the Gaussian kernel densities of the data and of the embedding."""

import math
from dataclasses import dataclass, replace

import numpy as np

from veridim.arrays import Array, Floats
from veridim.errors import NotApplicable
from veridim.measures.base import Info, Measure, Score, summary_of
from veridim.measures.outliers import with_outliers
from veridim.measures.pair import Pair
from veridim.measures.parameters import check_positive
from veridim.pairs.block import Block
from veridim.pairs.space import Space
from veridim.pairs.statistic import Statistic

SWEEP_STARTS = 16


@dataclass(frozen=True)
class Reach(Statistic):
    """The distance from each row to the farthest point."""

    def reduce(self, original: Block, embedded: Block) -> Array:
        reach: Floats = embedded.distances.max(axis=1)
        return reach


@dataclass(frozen=True)
class KernelSums(Statistic):
    width: float

    def reduce(self, original: Block, embedded: Block) -> Array:
        terms = np.square(embedded.distances)
        terms *= -1 / self.width
        sums: Floats = np.exp(terms, out=terms).sum(axis=1)
        return sums


def _diameter(pair: Pair, space: Space) -> float:
    """The largest distance.

    A sample rarely holds its two ends. So from the sample's outermost rows this goes on to the farthest
    point, and from there to the farthest, for as long as the distance grows.
    """
    reach = pair.scan(space, Reach())
    diameter = float(reach.max())
    if pair.sampled:
        for row in pair.rows[np.argsort(reach)[-SWEEP_STARTS:]]:
            farthest = -1.0
            while (distances := space.distances(np.array([row]))[0]).max() > farthest:
                row, farthest = distances.argmax(), float(distances.max())
            diameter = max(diameter, farthest)
    return diameter


@dataclass(frozen=True)
class DensityDistance(Measure):
    sigma: float = 0.1

    def __post_init__(self) -> None:
        check_positive(self, "sigma")

    def densities(self, pair: Pair) -> tuple[Floats, Floats]:
        """The scanned rows' densities in the data and in the embedding, each with a mean of 1."""

        def density(space: Space) -> Floats:
            diameter = space.once(("diameter", rows), lambda: _diameter(pair, space))
            if diameter == 0:
                raise NotApplicable("all distances are 0")
            sums = pair.scan(space, KernelSums(max(self.sigma * diameter**2, 1e-300)))
            return sums / pair.from_sums(sums[:, None], lambda total: total[0] / pair.n).value

        rows = pair.rows.tobytes() if pair.sampled else None
        key = ("kernel density", self.sigma, rows)
        true = pair.original.once(key, lambda: density(pair.original))
        return true, pair.once(key, lambda: density(pair.embedded))


@dataclass(frozen=True)
class DensityL1(DensityDistance):
    """The L1 distance between wide Gaussian densities of data and picture. Noise can score well.

    A point's density is its share of the kernel's sum over all pairs.

    Args:
        sigma: The kernel's width: it is exp(−(d / largest d)² / sigma).
    """

    info = Info(
        "density_l1",
        summary_of(__doc__),
        "lower",
        minimum=0,
        maximum=2,
        source="Moor, Horn, Rieck and Borgwardt, 2020",
    )

    def score(self, pair: Pair) -> Score:
        pair = with_outliers(pair)
        true, shown = self.densities(pair)
        signs = np.sign(true - shown)
        columns = np.column_stack([signs * true, true, signs * shown, shown])
        score = pair.from_sums(columns, lambda sums: max(sums[0] / sums[1] - sums[2] / sums[3], 0))
        return replace(score, local=pair.per_point(np.abs(true - shown)))


@dataclass(frozen=True)
class KlDivergence(DensityDistance):
    """The KL divergence of wide Gaussian densities of data and picture. Noise can score well.

    Args:
        sigma: The kernel's width: it is exp(−(d / largest d)² / sigma).
    """

    info = replace(
        DensityL1.info,
        name="kl_divergence",
        summary=summary_of(__doc__),
        maximum=math.inf,
    )

    def score(self, pair: Pair) -> Score:
        pair = with_outliers(pair)
        true, shown = self.densities(pair)
        terms = true * np.log(true / shown)
        columns = np.column_stack([terms, true, shown])
        score = pair.from_sums(columns, lambda sums: max(sums[0] / sums[1] + math.log(sums[2] / sums[1]), 0))
        return replace(score, local=pair.per_point(terms - true + shown))
