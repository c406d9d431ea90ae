"""Sums over each row's distances, which the stresses and the linear correlations share."""

from dataclasses import dataclass

from veridim.arrays import Array
from veridim.pairs.block import Block
from veridim.pairs.statistic import Statistic


@dataclass(frozen=True)
class DistanceSums(Statistic):
    """As `Block.sums_with` gives them."""

    def reduce(self, original: Block, embedded: Block) -> Array:
        return embedded.sums_with(original)
