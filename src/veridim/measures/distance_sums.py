"""Sums over each row's distances, which the stresses and the linear correlations share."""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Array, Floats
from veridim.pairs.block import Block
from veridim.pairs.statistic import Statistic
from veridim.runtime.jit import fast_kernel

TRUE, SHOWN, TRUE_SQUARES, SHOWN_SQUARES, PRODUCTS, RESIDUAL = range(6)


@fast_kernel
def _sum_rows(true: Floats, shown: Floats, sums: Floats) -> None:
    for row in range(len(sums)):
        d, e = true[row], shown[row]
        sum_d = sum_e = sum_dd = sum_ee = sum_de = residual = 0.0
        for column in range(len(d)):
            sum_d += d[column]
            sum_e += e[column]
            sum_dd += d[column] * d[column]
            sum_ee += e[column] * e[column]
            sum_de += d[column] * e[column]
        scale = sum_de / sum_ee if sum_ee > 0 else 0.0
        for column in range(len(d)):
            residual += (d[column] - scale * e[column]) ** 2
        sums[row, TRUE], sums[row, SHOWN], sums[row, PRODUCTS] = sum_d, sum_e, sum_de
        sums[row, TRUE_SQUARES], sums[row, SHOWN_SQUARES], sums[row, RESIDUAL] = sum_dd, sum_ee, residual


@dataclass(frozen=True)
class DistanceSums(Statistic):
    """Σd, Σe, Σd², Σe² and Σde, for distances d in the data and e in the embedding, and then a residual.

    The residual is Σ(d − ae)² at the row's own best scale a. Taken from the other sums, it would lose half
    its digits on a nearly perfect embedding.
    """

    def reduce(self, original: Block, embedded: Block) -> Array:
        sums = np.empty((len(original.rows), 6))
        _sum_rows(original.distances, embedded.distances, sums)
        return sums
