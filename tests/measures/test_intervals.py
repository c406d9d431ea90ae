"""Intervals from sampled rows, on data where a few rows carry the score."""

import numpy as np
import pytest

from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.scoring import measure_runs
from veridim.reference.prepare import prepare

RNG = np.random.default_rng(3)
HEAVY = RNG.standard_t(2, (800, 6))
COPIES = np.where(RNG.random((800, 1)) < 0.1, 0, RNG.normal(size=(800, 6)))
REPEATED = np.repeat(RNG.normal(size=(27, 6)), 30, axis=0)


@pytest.mark.parametrize(
    ("data", "measures"),
    [
        (HEAVY, "distance_correlation,kl_divergence,density_l1,scale_normalized_stress"),
        (COPIES, "neighbor_dissimilarity"),
        (REPEATED, "neighbor_recall"),
    ],
    ids=["heavy tails", "copies", "rare failures"],
)
def test_intervals_cover_the_exact_score(data, measures):
    picture = data[:, :2].copy()
    picture[:4] += 1
    inputs = prepare(data, picture)

    def scores(**options):
        return (
            measure_runs(inputs, EvaluationOptions(measures, **options), keep_neighbors=False)
            .runs[0][1]
            .scores
        )

    exact, trials = scores(), [scores(sample=128, seed=seed) for seed in range(30)]
    for label, score in exact.items():
        assert (
            np.mean([abs(trial[label].value - score.value) <= trial[label].margin for trial in trials])
            >= 0.85
        )
