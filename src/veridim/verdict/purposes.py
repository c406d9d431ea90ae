"""What a picture can be for, and the measures that judge each purpose.

What each of these measures claims of a picture is in `wording/claims.py`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from veridim.thresholds import LEAD_IN_TIMES_CHANCE, LEAD_OVER_CHANCE, LEAD_OVER_CHANCE_BY_MEASURE
from veridim.verdict.records import MeasureScores


@dataclass(frozen=True)
class Judge:
    """A measure that can decide a purpose."""

    name: str
    counts_neighbors: bool = False
    """Whether it is a share of the k neighbours. Among very many rows, a tiny share is far above chance."""
    is_mean: bool = True
    """Whether the score is the mean of per-point values, whose spread then says how sure it is."""
    requires: Mapping[str, Any] = field(default_factory=dict)
    """The parameters without which the measure says nothing of the purpose."""

    def suits(self, scores: MeasureScores) -> bool:
        return scores.name == self.name and all(
            scores.parameters[key] == value for key, value in self.requires.items()
        )

    def lead_needed(self, room: float, *, k: int, n: int) -> float:
        """How far a score must be ahead of chance, which is `room` short of perfect."""
        lead = LEAD_OVER_CHANCE_BY_MEASURE.get(self.name, LEAD_OVER_CHANCE) * room
        return min(lead, LEAD_IN_TIMES_CHANCE * k / (n - 1)) if self.counts_neighbors else lead


PURPOSES: dict[str, tuple[Judge, ...]] = {
    "neighbors": (
        Judge("neighbor_recall", counts_neighbors=True),
        Judge("lcmc", counts_neighbors=True),
        Judge("trustworthiness"),
        Judge("continuity"),
        Judge("rnx_auc"),
    ),
    "distances": (
        Judge("rank_correlation"),
        Judge("scale_normalized_stress", is_mean=False),
        Judge("spearman_rho", is_mean=False),
        Judge("pearson_r", is_mean=False),
        Judge("triplet_accuracy", is_mean=False),
    ),
    "density": (
        Judge("density_correlation"),
        Judge("persistence", is_mean=False, requires={"function": "density"}),
    ),
    "classes": (Judge("neighborhood_hit"), Judge("distance_consistency")),
}


def deciding(purpose: str, table: Sequence[MeasureScores]) -> tuple[MeasureScores, Judge] | None:
    """The measure that decides a purpose: the first of its list that has any score.

    If none has, it is the first that was asked for, so that the verdict can name it. None if none was.
    """
    found = [(scores, judge) for judge in PURPOSES[purpose] for scores in table if judge.suits(scores)]
    return next((pair for pair in found if pair[0].by_embedding), found[0] if found else None)
