"""What a measure is."""

from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, ClassVar, Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from veridim.arrays import Array, Floats
from veridim.errors import InputError
from veridim.measures.parameters import check_whole
from veridim.text.direction import ARROWS, Direction, better

if TYPE_CHECKING:
    from veridim.measures.pair import Pair
    from veridim.pairs.statistic import Statistic

Cost = Literal["points", "neighbors", "pairs", "ranks", "sorted pairs", "n² memory"]


def ratio(top: ArrayLike, bottom: ArrayLike, otherwise: float = 0.0) -> Floats:
    """`top / bottom`, or `otherwise` where the bottom is 0."""
    ratios = np.full(np.broadcast(top, bottom).shape, otherwise, np.float64)
    return np.divide(top, bottom, out=ratios, where=np.not_equal(bottom, 0))


@dataclass(frozen=True)
class Info:
    """The facts about a measure that `veridim list`, the docs and the report all read."""

    name: str
    summary: str
    """One line that a colleague understands."""
    direction: Direction
    """Which scores are better: higher, lower, or nearer to zero."""
    minimum: float = float("-inf")
    maximum: float = float("inf")
    cost: Cost = "pairs"
    source: str = ""
    needs_classes: bool = False

    def __post_init__(self) -> None:
        if self.direction not in ARROWS:
            raise InputError(
                f"The direction of {self.name} is higher, lower or zero, not {self.direction!r}."
            )
        if self.name == "distortion":
            raise InputError("distortion is the name of the default error map. Give the measure another.")

    @property
    def scale(self) -> str:
        """The range and the direction in words, such as "0 to 1, higher is better"."""
        span = f"{self.minimum:g} to {self.maximum:g}".replace("inf", "∞").replace("-", "−")
        return f"{span}, {better(self.direction)}"


@dataclass(frozen=True, eq=False)
class Score:
    value: float
    local: Floats | None = None
    """A value for each of the n points; NaN is "not assessed"."""
    estimated: bool = False
    margin: float = 0.0
    """Half the width of an estimate's 95% interval."""
    details: dict[str, dict[str, Array]] = field(default_factory=dict)
    """Arrays for `Result.details`, by topic."""


@dataclass(frozen=True)
class Measure:
    """A frozen dataclass whose fields are its parameters.

    It names the statistics that it needs from the scan, and turns them into a score.
    """

    info: ClassVar[Info]

    @property
    def label(self) -> str:
        """The column name: the measure's name, with any parameter that was set."""
        settings = [
            f"{parameter.name}={getattr(value, '__name__', value)}"
            for parameter in fields(self)
            if (value := getattr(self, parameter.name)) != parameter.default
        ]
        return f"{self.info.name}({', '.join(settings)})" if settings else self.info.name

    def resolve(self, *, n: int, k: int) -> Self:
        """Fill in what was left to the evaluation. Raise `InputError` for an impossible parameter."""
        return self

    def neighbors(self) -> int:
        """The longest neighbour lists that `score` will ask a space for, so that the scan keeps them."""
        return 0

    def statistics(self) -> "tuple[Statistic, ...]":
        return ()

    def score(self, pair: "Pair") -> Score:
        """Score one embedding. Raise `NotApplicable` with the reason where there is no value."""
        raise NotImplementedError

    def chance(self, pair: "Pair") -> float | None:
        """The expected score of an unrelated embedding in closed form, or None to have it simulated."""
        return None

    def rough(self) -> Self:
        """A cheaper variant with the same expected score, which is enough to simulate chance."""
        return self

    def exact(self, n: int) -> Self:
        """The variant for `sample="all"`, which draws no sample of its own unless a parameter sets one."""
        return self


class _Unset(int):
    """A k that is left to the evaluation. It is 0, but a user's own 0 is a mistake."""


@dataclass(frozen=True)
class NeighborMeasure(Measure):
    """A measure of each point's k nearest neighbours. With no `k` of its own, it takes the evaluation's."""

    k: int = field(default=_Unset())

    def __post_init__(self) -> None:
        if not isinstance(self.k, _Unset):
            check_whole(self, "k", 1)

    def largest_k(self, n: int) -> int:
        return n - 2

    def resolve(self, *, n: int, k: int) -> Self:
        k = self.k or k
        if not 1 <= k <= self.largest_k(n):
            raise InputError(
                f"k = {k} is impossible for {self.info.name} on {n:,} rows: "
                f"k must be from 1 to {self.largest_k(n):,}."
            )
        return replace(self, k=k)

    def neighbors(self) -> int:
        return self.k
