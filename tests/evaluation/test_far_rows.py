"""A row that decides a score is named, and the end of a heavy tail is not."""

import numpy as np
import pandas as pd
import pytest

import veridim
from veridim.facts.base import of_kind
from veridim.facts.far_rows import FarRows

POINTS = np.random.default_rng(0).normal(size=(300, 5))
MEASURES = "neighbor_recall,scale_normalized_stress,persistence"


def far_rows(data, **options):
    options = {"measures": MEASURES, "scale": "none"} | options
    return of_kind(veridim.evaluate(data, np.asarray(data)[:, :2], **options).facts, FarRows)


def moved(rows, distance):
    points = POINTS.copy()
    points[rows, 0] = distance
    return points


def test_a_row_that_decides_a_score_is_named():
    [fact] = far_rows(pd.DataFrame(moved([17], 1000), columns=list("abcde")).rename(index="S{}".format))
    assert (fact.rows, fact.measures) == (("S17",), ("scale_normalized_stress", "persistence"))
    [fact] = far_rows(moved([0, 299], [1000, 1001]))
    assert fact.rows == (299, 0)


def test_only_the_scores_that_it_decides_are_named():
    assert far_rows(moved([17], 25))[0].measures == ("persistence",)
    assert not far_rows(moved([17], 1000), measures="neighbor_recall")
    assert not far_rows(moved([17], 1000), metric="cosine")


@pytest.mark.parametrize("data", [POINTS, np.exp(POINTS), POINTS**3, moved(range(20), 1000)])
def test_a_heavy_tail_or_a_far_group_is_not(data):
    assert not far_rows(data)
