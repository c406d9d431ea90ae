"""What each route to neighbours saves: the CPU time of a job that takes it, and of the same job without it.

python benchmarks/routes.py [ROUTE...]
"""

import math
import sys
import time
from unittest.mock import patch

import numpy as np
from harness import heavy_clusters, print_table, projection

import veridim

NEVER = math.inf


def generated(rows, columns):
    return lambda: heavy_clusters(rows, columns)


def answers():
    """A questionnaire, on which most people tick the same boxes."""
    return (np.random.default_rng(0).random((40_000, 12)) < 0.1).astype(np.float64)


def cloud():
    """One wide cloud whose variance falls by column, like the pixels of images. No cell is out of reach."""
    return (
        np.random.default_rng(0).standard_normal((60_000, 400), np.float32)
        / np.arange(1, 401, dtype="f4") ** 0.8
    )


def counts():
    return np.random.default_rng(0).poisson(0.05, (8_000, 100)).astype(np.float64)


# The data, the options of `evaluate`, and the setting in veridim.pairs that turns the route off.
TRUST, RECALL = {"measures": "trustworthiness"}, {"measures": "neighbor_recall"}
ROUTES = {
    "copies": (answers, RECALL, "search.THIN_ABOVE_ROWS", NEVER),
    "tree": (generated(200_000, 3), RECALL, "search.TREE_ABOVE_ROWS", NEVER),
    "boxes": (generated(200_000, 3), RECALL, "tree.SORT_ABOVE_K", 0),
    "cells": (generated(100_000, 50), RECALL, "search.CELLS_ABOVE_ROWS", NEVER),
    "near-cells": (cloud, RECALL, "search.EXACT_UP_TO_ROWS", NEVER),
    "index": (generated(60_000, 50), {"metric": "cityblock"}, "search.INDEX_ABOVE_ROWS", NEVER),
    "shortlist": (generated(25_000, 50), RECALL, "scan.TILES_ABOVE_ROWS", NEVER),
    "product": (generated(10_000, 50), TRUST, "block.SORT_ABOVE_K", 0),
    "mirror": (generated(6_000, 768), {}, "scan.MIRROR_UP_TO_ROWS", 0),
    "recent": (generated(3_000, 10_000), TRUST, "dense.REMEMBERED_FROM_COLUMNS", NEVER),
    "ties": (counts, TRUST, "block.SETTLING_COST", NEVER),
}


def row(route):
    make, options, setting, off = ROUTES[route]
    data = make()
    picture = projection(data)

    def seconds():
        start = time.process_time()
        veridim.evaluate(data, picture, **options)
        return time.process_time() - start

    def warm_seconds():
        return min(first, seconds()) if (first := seconds()) < 15 else first

    with_route = warm_seconds()
    with patch(f"veridim.pairs.{setting}", off):
        without = warm_seconds()
    job = " ".join([f"{len(data):,} × {data.shape[1]:,}", *options.values()])
    return route, job, f"{with_route:.1f} s", f"{without:.1f} s", f"{1 - with_route / without:.0%}"


if __name__ == "__main__":
    print_table(["Route", "Job", "With", "Without", "Saved"], map(row, sys.argv[1:] or ROUTES))
