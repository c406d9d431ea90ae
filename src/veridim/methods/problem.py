"""What a method is given, and what it gives back."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from veridim.arrays import Floats, Ints, Matrix, row_numbers, row_slices
from veridim.errors import InputError

if TYPE_CHECKING:
    from veridim.pairs.block import Neighbors
    from veridim.pairs.space import Space

BLOCK_VALUES = 1 << 22


def row_blocks(rows: int, width: int) -> list[Ints]:
    """Row numbers in pieces small enough to copy, at `width` values a row."""
    return [row_numbers(piece) for piece in row_slices(rows, width, values=BLOCK_VALUES)]


def search_space(values: Matrix, metric: str) -> "Space":
    from veridim.pairs.metrics import make_space

    return make_space(values, metric, may_approximate=True)


@dataclass(eq=False)
class Problem:
    """The data and the settings of one run. The method adds to `notes` and `chosen` as it goes."""

    values: Matrix
    metric: str
    dims: int
    seed: int
    neighbors: "Neighbors | None" = None
    """Lists that were found once for many runs."""
    notes: list[str] = field(default_factory=list)
    """What the user should know, each as the rest of a sentence that starts with the method's name."""
    chosen: dict[str, Any] = field(default_factory=dict)
    """The values used for parameters whose defaults depend on the data."""

    @property
    def n(self) -> int:
        return int(self.values.shape[0])

    @cached_property
    def space(self) -> "Space":
        return search_space(self.values, self.metric).with_neighbors(self.neighbors)

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    @property
    def random_state(self) -> int:
        """The seed, in the range that every library takes."""
        return self.seed % 2**31

    def choose(self, name: str, given: Any, *, default: float, most: float) -> Any:
        """A size that the number of rows limits. A default is lowered to fit; a given value must fit."""
        if most < 1:
            raise InputError(f"{self.n:,} rows are too few for this method.")
        if given is not None and given > most:
            raise InputError(f"{name} = {given} is too large for this data; the most is {most:g}.")
        self.chosen[name] = min(default, most) if given is None else given
        return self.chosen[name]


@dataclass(frozen=True, eq=False)
class Embedded:
    """A run that succeeded. One that failed is represented by its reason."""

    coordinates: Floats
    seconds: float
    notes: list[str]
    chosen: dict[str, Any]
