"""What a measure asks of the scan.

Equal statistics are equal objects, so measures that need the same one share it. Floating-point values are
kept row by row and only integers are added up, so no total depends on how the rows were split.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from veridim.arrays import Array, Ints
from veridim.pairs.block import Block, Depth


@dataclass(frozen=True)
class Statistic:
    """Some values for each row. `pair[statistic]` stacks them, a row for each of `pair.rows`."""

    depth: ClassVar[Depth] = "distances"
    """The most that it reads of a block: "neighbors" (and single ranks), all "distances" or all "ranks"."""
    all_rows: ClassVar[bool] = False
    """Whether it covers every row even when other statistics take a sample."""

    def reduce(self, original: Block, embedded: Block) -> Array:
        """The values for a block, a row for each of its rows.

        Args:
            original: The block in the data.
            embedded: The same rows in the embedding.
        """
        raise NotImplementedError

    def size(self, n: int, rows: int) -> int:
        """The bytes that it holds for one embedding, if that can be large.

        Args:
            n: The number of rows.
            rows: The number that are scanned.
        """
        return 0


@dataclass(frozen=True)
class Tally(Statistic):
    """Integer counts over all rows.

    `pair[tally]` has one more axis in front: a single entry when all rows are scanned, and one for each group
    of rows when they are a sample.
    """

    def dtype(self, rows: int) -> type[np.integer]:
        """A type that holds the counts of so many rows."""
        return np.int64

    def shape(self, n: int) -> tuple[int, ...]:
        raise NotImplementedError

    def add(self, original: Block, embedded: Block, counts: Ints) -> None:
        raise NotImplementedError
