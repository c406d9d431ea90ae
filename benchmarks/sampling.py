"""How often the interval from sampled rows covers the exact score: python benchmarks/sampling.py"""

import numpy as np
from harness import clusters, print_table

import veridim

ROWS, SAMPLE, TRIALS = 4000, 250, 200
MEASURES = [
    "neighbor_recall",
    "trustworthiness",
    "continuity",
    "rnx_auc",
    "rank_correlation",
    "scale_normalized_stress",
    "rank_information",
    "pearson_r",
    "q_local",
    "q_global",
    "distance_correlation",
    "kl_divergence",
    "neighbor_dissimilarity",
]


def coverage(data, embedding):
    exact = veridim.evaluate(data, embedding, measures=MEASURES).scores
    trials = (
        veridim.evaluate(data, embedding, measures=MEASURES, sample=SAMPLE, seed=s) for s in range(TRIALS)
    )
    return np.mean([((trial.low <= exact) & (exact <= trial.high)).iloc[0] for trial in trials], axis=0)


if __name__ == "__main__":
    blobs, (roll, _) = clusters(ROWS, 20, seed=1), veridim.swiss_roll(ROWS, seed=1)
    shares = zip(
        MEASURES, coverage(blobs, veridim.embed(blobs, "pca")), coverage(roll, roll[:, :2]), strict=True
    )
    rows = [(f"`{name}`", f"{first:.1%}", f"{second:.1%}") for name, first, second in shares]
    print_table(["Measure", "Clusters, PCA", "Swiss roll, from the side"], rows)
