"""What chance levels, the verdict and the diagnosis add to an evaluation, in CPU time on one thread."""

import os
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from unittest.mock import patch

from harness import clusters, print_table, projection
from sklearn.cluster import KMeans
from validity.damage import pulled_apart

import veridim
from veridim.diagnosis import diagnose
from veridim.diagnosis.answers import Islands
from veridim.pipeline import pictures, stages

STAGES = {
    "chance and verdict": [(stages, "chance_levels"), (stages, "decide_by_size")],
    "all diagnosis": [(stages, "diagnose_pictures")],
    "of which islands and misplaced": [
        (pictures, "DataGraph"),
        (diagnose, "Islands"),
        (diagnose, "misplacement"),
        (Islands, "neighboring"),
    ],
}
RANKS = ["trustworthiness", "continuity"]
CASES = [(1_000, 1, None), (5_000, 1, None), (100_000, 1, None), (20_000, 1, RANKS)]


def stage_seconds(work):
    """The seconds of one call of `work`: in each stage, and in all the rest."""
    spent = defaultdict(float)

    def timed(stage, function):
        def call(*arguments, **keywords):
            start = time.process_time()
            outcome = function(*arguments, **keywords)
            spent[stage] += time.process_time() - start
            return outcome

        return call

    with ExitStack() as patches:
        for stage, places in STAGES.items():
            for owner, name in places:
                patches.enter_context(patch.object(owner, name, timed(stage, getattr(owner, name))))
        timed("all", work)()
    scoring = spent["all"] - spent["chance and verdict"] - spent["all diagnosis"]
    return [scoring, *(spent[stage] for stage in STAGES)]


def row(rows, count, measures):
    data = clusters(rows, 50)
    # An island for each cluster, so that there are gaps to test.
    pieces = KMeans(12, n_init=1, random_state=0).fit_predict(data)
    embeddings = {str(seed): pulled_apart(projection(data, seed=seed), pieces) for seed in range(count)}
    repeats = 9 if rows <= 1_000 else 3 if rows <= 5_000 else 1
    times = [
        stage_seconds(lambda: veridim.evaluate(data, embeddings, measures=measures)) for _ in range(repeats)
    ]
    scoring, *later = map(min, zip(*times, strict=True))
    added = (f"{1000 * seconds:,.0f} ms ({seconds / scoring:.0%})" for seconds in later)
    return f"{rows:,}", count, ", ".join(measures or ["default"]), f"{1000 * scoring:,.0f} ms", *added


if __name__ == "__main__":
    os.environ["VERIDIM_THREADS"] = "1"
    cases = [(int(rows), 1, None) for rows in sys.argv[1:]] or CASES
    row(1_000, 1, None)  # Loads the compiled kernels.
    print_table(["rows", "embeddings", "measures", "scoring", *STAGES], (row(*case) for case in cases))
