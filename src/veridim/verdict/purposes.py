"""What a picture can be for, and the measures that judge each purpose."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from veridim.text.wording import percent
from veridim.verdict.records import Column

TIMES_CHANCE = 10


def _decimal(score: float, k: int) -> str:
    return f"{round(score, 2) + 0.0:.2f}"  # Adding 0.0 drops the sign of -0.0.


def _fine(score: float, k: int) -> str:
    return f"{round(score, 3) + 0.0:.3f}"


def _count(score: float, k: int) -> str:
    count = score * k
    return (
        f"{count:.1f}".removesuffix(".0")
        if count >= 0.1
        else np.format_float_positional(count, 1, False, False, "-")
    )


def _percent(score: float, k: int) -> str:
    return percent(score)


@dataclass(frozen=True)
class Judge:
    """A measure that can decide a purpose."""

    name: str
    claim: str
    """What an embedding does, with a place for its `score`."""
    number: Callable[[float, int], str] = _decimal
    clear: float = 0.1
    """To beat chance, a score must go this share of the way from chance to perfect."""
    counts_neighbors: bool = False
    """Whether it is a share of the k neighbours. Among very many rows, a tiny share is far above chance."""
    is_mean: bool = True
    """Whether the score is the mean of per-point values, whose spread then says how sure it is."""
    requires: Mapping[str, Any] = field(default_factory=dict)
    """The parameters without which the measure says nothing of the purpose."""

    def suits(self, column: Column) -> bool:
        return column.name == self.name and all(
            column.parameters[key] == value for key, value in self.requires.items()
        )

    def claimed(self, score: str, k: int) -> str:
        neighbors = "nearest neighbour" if k == 1 else f"{k:,} nearest neighbours"
        return self.claim.format(score=score, neighbors=neighbors)

    def lead_needed(self, room: float, *, k: int, n: int) -> float:
        """How far a score must be ahead of chance, which is `room` short of perfect."""
        lead = self.clear * room
        return min(lead, TIMES_CHANCE * k / (n - 1)) if self.counts_neighbors else lead


PURPOSES: dict[str, tuple[Judge, ...]] = {
    "neighbors": (
        Judge(
            "neighbor_recall",
            "keeps {score} of each point's {neighbors}",
            _count,
            clear=0.005,
            counts_neighbors=True,
        ),
        Judge(
            "lcmc",
            "keeps {score} more of each point's {neighbors} than luck would",
            _count,
            clear=0.005,
            counts_neighbors=True,
        ),
        Judge("trustworthiness", "has a trustworthiness of {score} out of 1", _fine),
        Judge("continuity", "has a continuity of {score} out of 1", _fine),
        Judge("rnx_auc", "keeps neighbourhoods of all sizes with a score of {score} out of 1", clear=0.02),
    ),
    "distances": (
        Judge("rank_correlation", "keeps the order of distances with a correlation of {score}"),
        Judge("scale_normalized_stress", "has distances that are off by {score}", _percent, is_mean=False),
        Judge("spearman_rho", "keeps the order of distances with a correlation of {score}", is_mean=False),
        Judge("pearson_r", "keeps distances with a correlation of {score}", is_mean=False),
        Judge(
            "triplet_accuracy",
            "shows which of two points is nearer in {score} of cases",
            _percent,
            is_mean=False,
        ),
    ),
    "density": (
        Judge("density_correlation", "shows dense regions as dense with a correlation of {score}"),
        Judge(
            "persistence",
            "shifts the peaks and valleys of density by {score}, where 0 is perfect",
            clear=0.2,
            is_mean=False,
            requires={"function": "density"},
        ),
    ),
    "classes": (
        Judge("neighborhood_hit", "shows a point's own class in {score} of its {neighbors}", _percent),
        Judge("distance_consistency", "puts {score} of points nearest to their own class's centre", _percent),
    ),
}


def deciding(purpose: str, columns: Sequence[Column]) -> tuple[Column, Judge] | None:
    """The first of the purpose's measures that has any score, or failing that, that was asked for."""
    found = [(column, judge) for judge in PURPOSES[purpose] for column in columns if judge.suits(column)]
    return next((pair for pair in found if pair[0].records), found[0] if found else None)
