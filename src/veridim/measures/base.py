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


def summary_of(docstring: str | None) -> str:
    """The first paragraph of a measure's docstring, so that editors and reports show the same words."""
    return " ".join((docstring or "").partition("\n\n")[0].split())


@dataclass(frozen=True)
class Info:
    """The facts about a measure that `veridim list`, the docs and the report all read.

    Args:
        name: What `measures=` and the column of scores call it.
        summary: One line that a colleague understands.
        direction: Which scores are better: higher, lower, or nearer to zero.
        minimum: The least possible score.
        maximum: The greatest possible score.
        cost: What its work grows with.
        source: Who defined it, and when.
        needs_classes: Whether it needs labels that are classes.
    """

    name: str
    summary: str
    direction: Direction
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
        if self.name in ("distortion", "misplaced", "island"):
            raise InputError(f"{self.name} is the name of a map in every result. Give the measure another.")

    @property
    def scale(self) -> str:
        """The range and the direction in words, such as "0 to 1, higher is better"."""
        span = f"{self.minimum:g} to {self.maximum:g}".replace("inf", "∞").replace("-", "−")
        return f"{span}, {better(self.direction)}"


@dataclass(frozen=True, eq=False)
class Score:
    """What a measure finds for one embedding.

    Args:
        value: The score.
        local: A value for each of the n points; NaN is "not assessed".
        estimated: Whether it comes from a sample or an approximation.
        margin: Half the width of an estimate's 95% interval.
        details: Arrays for `Result.details`, by topic.
    """

    value: float
    local: Floats | None = None
    estimated: bool = False
    margin: float = 0.0
    details: dict[str, dict[str, Array]] = field(default_factory=dict)


@dataclass(frozen=True)
class Measure:
    """A frozen dataclass whose fields are its parameters, with an `Info` as its class attribute `info`.

    It names the statistics that it needs from the scan, and turns them into a score.

    Every distance comes in its space's own unit, a power of two. Before comparing the two sides' distances,
    multiply each by its `block.space.unit`, `pair.original.unit` or `pair.embedded.unit`.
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
        """Fill in what was left to the evaluation. Raise `InputError` for an impossible parameter.

        Args:
            n: The number of rows.
            k: The evaluation's neighbourhood size.
        """
        return self

    def neighbors(self) -> int:
        """The longest neighbour lists that `score` will ask a space for, so that the scan keeps them."""
        return 0

    def statistics(self) -> "tuple[Statistic, ...]":
        """What `score` will read from the scan, as `pair[statistic]`."""
        return ()

    def score(self, pair: "Pair") -> Score:
        """Score one embedding. Raise `NotApplicable` with the reason where there is no value.

        Args:
            pair: The data and the embedding.
        """
        raise NotImplementedError

    def chance(self, pair: "Pair") -> float | None:
        """The expected score of an unrelated embedding in closed form, or None to have it simulated.

        Args:
            pair: The data and the embedding.
        """
        return None

    def rough(self) -> Self:
        """A cheaper variant with the same expected score, which is enough to simulate chance."""
        return self

    def exact(self, n: int) -> Self:
        """The variant for `sample="all"`, which draws no sample of its own unless a parameter sets one.

        Args:
            n: The number of rows.
        """
        return self


class _Unset(int):
    """A k that is left to the evaluation. It equals 0, and its type tells it from a k=0, which is refused."""


@dataclass(frozen=True)
class NeighborMeasure(Measure):
    """A measure of each point's k nearest neighbours.

    Args:
        k: The neighbourhood size. The default is the evaluation's.
    """

    k: int = field(default=_Unset())

    def __post_init__(self) -> None:
        if not isinstance(self.k, _Unset):
            check_whole(self, "k", 1)

    def largest_k(self, n: int) -> int:
        """The largest k for which the formula holds.

        Args:
            n: The number of rows.
        """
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
