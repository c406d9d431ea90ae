"""What a score means, in words, for each measure that can decide a purpose."""

import math
from typing import Literal

import numpy as np

from veridim.facts.verdict import QuotedScore
from veridim.text.wording import percent

Style = Literal["neighbors", "percent", "two decimals", "three decimals"]

# What an embedding does, and how its score is written there. "neighbors" turns a share of k into a count.
CLAIMS: dict[str, tuple[str, Style]] = {
    "neighbor_recall": ("keeps {score} of each {point}'s {neighbors}", "neighbors"),
    "lcmc": ("keeps {score} more of each {point}'s {neighbors} than luck would", "neighbors"),
    "trustworthiness": ("has a trustworthiness of {score} out of 1", "three decimals"),
    "continuity": ("has a continuity of {score} out of 1", "three decimals"),
    "rnx_auc": ("keeps neighbourhoods of all sizes with a score of {score} out of 1", "two decimals"),
    "rank_correlation": ("keeps the order of distances with a correlation of {score}", "two decimals"),
    "scale_normalized_stress": ("has distances that are off by {score}", "percent"),
    "spearman_rho": ("keeps the order of distances with a correlation of {score}", "two decimals"),
    "pearson_r": ("keeps distances with a correlation of {score}", "two decimals"),
    "triplet_accuracy": ("shows which of two points is nearer in {score} of cases", "percent"),
    "density_correlation": ("shows dense regions as dense with a correlation of {score}", "two decimals"),
    "persistence": ("shifts the peaks and valleys of density by {score}, where 0 is perfect", "two decimals"),
    "neighborhood_hit": ("shows a point's own class in {score} of its {neighbors}", "percent"),
    "distance_consistency": ("puts {score} of points nearest to their own class's centre", "percent"),
}
_GUIDES_TO = {
    "rank_correlation": "distances",
    "spearman_rho": "distances",
    "pearson_r": "distances",
    "density_correlation": "density",
}
_ROUGH, _GOOD = 0.5, 0.8  # The customary bounds of a moderate and a strong correlation.


def claim(score: QuotedScore) -> str:
    """The rest of a sentence about the embedding: "keeps 7 of each point's 20 nearest neighbours"."""
    text = CLAIMS[score.measure][0].format(
        score=number(score),
        point="new row" if score.of_new_rows else "point",
        neighbors="nearest neighbour" if score.k == 1 else f"{score.k:,} nearest neighbours",
    )
    if score.rescore:
        text += f" within the {score.rescore:,} that it fetches"
    return text if score.chance is None else f"{text}; chance is {_written(score.chance, score)}"


def graded_claim(score: QuotedScore) -> str:
    """As `claim`, but a correlation gets a word: "is best" alone would make 0.2 sound good."""
    if score.measure not in _GUIDES_TO:
        return claim(score)
    grade = "a poor" if is_poor(score) else "a good" if round(score.value, 2) >= _GOOD else "a rough"
    return f"is {grade} guide to {_GUIDES_TO[score.measure]} (correlation {number(score)})"


def is_poor(score: QuotedScore) -> bool:
    return score.measure in _GUIDES_TO and round(score.value, 2) < _ROUGH


def number(score: QuotedScore) -> str:
    if not math.isfinite(score.value):
        return "no score"
    return f"{'about ' if score.estimated else ''}{_written(score.value, score)}"


def _written(value: float, like: QuotedScore) -> str:
    match CLAIMS[like.measure][1]:
        case "percent":
            return percent(value)
        case "two decimals":
            return f"{value:z.2f}"
        case "three decimals":
            return f"{value:z.3f}"
        case "neighbors":
            count = value * like.k
            if count >= 0.1:
                return f"{count:.1f}".removesuffix(".0")
            return np.format_float_positional(count, precision=1, unique=False, fractional=False, trim="-")
