"""What chance levels, the verdict and the diagnosis add to an evaluation, in CPU time on one thread."""

import os
import sys
import time
from collections import defaultdict
from unittest.mock import patch

from harness import clusters, print_table, projection

import veridim
from veridim.pipeline import assembly

STAGES = {"chance and verdict": ("chance_levels", "decide_by_size"), "diagnosis": ("_diagnosed",)}
RANKS = ["trustworthiness", "continuity"]
CASES = [(1_000, 1, None), (5_000, 1, None), (20_000, 1, None), (20_000, 1, RANKS)]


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

    wrappers = {name: timed(stage, getattr(assembly, name)) for stage in STAGES for name in STAGES[stage]}
    with patch.multiple(assembly, **wrappers):
        timed("all", work)()
    return [spent["all"] - sum(spent[stage] for stage in STAGES), *(spent[stage] for stage in STAGES)]


def row(rows, count, measures):
    data = clusters(rows, 50)
    embeddings = {f"projection {seed}": projection(data, seed=seed) for seed in range(count)}
    repeats = 9 if rows <= 1_000 else 3 if rows <= 5_000 else 1
    times = [
        stage_seconds(lambda: veridim.evaluate(data, embeddings, measures=measures)) for _ in range(repeats)
    ]
    scoring, *stages = map(min, zip(*times, strict=True))
    added = (f"{1000 * seconds:,.0f} ms ({seconds / scoring:.0%})" for seconds in stages)
    return f"{rows:,}", count, ", ".join(measures or ["default"]), f"{1000 * scoring:,.0f} ms", *added


if __name__ == "__main__":
    os.environ["VERIDIM_THREADS"] = "1"  # With more, the stages overlap.
    cases = [(int(rows), 1, None) for rows in sys.argv[1:]] or CASES
    row(1_000, 1, None)  # Loads the compiled kernels.
    print_table(["rows", "embeddings", "measures", "scoring", *STAGES], (row(*case) for case in cases))
