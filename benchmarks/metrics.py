"""Trustworthiness under SciPy's other metrics, beside scikit-learn's.

python benchmarks/metrics.py [--rows N] [--cpu] [METRIC...]
"""

import argparse
import time
import warnings

import numpy as np
from harness import print_table, projection
from sklearn.manifold import trustworthiness

import veridim

ON_BITS = ["jaccard", "hamming", "dice"]
ON_COUNTS = ["braycurtis", "canberra", "chebyshev", "seuclidean", "minkowski", "cityblock", "correlation"]


def fingerprints(rows, rng):
    """1,024 bits: those of one of 40 scaffolds, with some flipped."""
    scaffolds = rng.random((40, 1024)) < 0.06
    return scaffolds[rng.integers(40, size=rows)] ^ (rng.random((rows, 1024)) < 0.02)


def abundances(rows, rng):
    """The shares of 300 species, in 12 kinds of site."""
    sites = rng.lognormal(0, 1.5, (12, 300))
    counts = rng.poisson(sites[rng.integers(12, size=rows)] * rng.gamma(2, size=(rows, 300)))
    return counts / counts.sum(axis=1, keepdims=True)


def row(metric, rows, clock):
    data = (fingerprints if metric in ON_BITS else abundances)(rows, np.random.default_rng(0))
    picture = projection(data)

    def timed(score, *, warm_up_rows):
        score(data[:warm_up_rows], picture[:warm_up_rows], n_neighbors=20, metric=metric)
        start = clock()
        return score(data, picture, n_neighbors=20, metric=metric), clock() - start

    # Fewer rows may meet too few ties to need the sort, which would then be compiled on the clock.
    ours, our_time = timed(veridim.trustworthiness, warm_up_rows=rows)
    theirs, their_time = timed(trustworthiness, warm_up_rows=500)
    times = f"{our_time:.2f} s", f"{their_time:.2f} s", f"{their_time / our_time:.1f}×"
    return metric, f"{rows:,} × {data.shape[1]:,}", *times, f"{ours:.4f}, {theirs:.4f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=6000)
    parser.add_argument("--cpu", action="store_true", help="CPU time in place of wall time")
    parser.add_argument("metrics", nargs="*", default=[*ON_BITS, *ON_COUNTS])
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    clock = time.process_time if options.cpu else time.perf_counter
    header = ["Metric", "Data", "veridim", "scikit-learn", "Speed-up", "Scores"]
    print_table(header, (row(metric, options.rows, clock) for metric in options.metrics))
