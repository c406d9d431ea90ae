import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist

import veridim
from benchmarks.validity import generated
from tests.diagnosis.samples import DATA, LABELS

SHEET = np.random.default_rng(0).random((1200, 2))
CELLS = pd.DataFrame(DATA).add_prefix("x").rename("cell{}".format)


def test_masks_rows_and_ids_select_alike():
    first, second = LABELS == 0, LABELS == 2
    expected = veridim.gap(DATA, first, second)
    assert (expected.answer, expected.in_data) == ("real", "gap")
    assert str(expected).startswith("real: A gap lies between them in the data")
    shuffled = pd.Series(first, CELLS.index).sample(frac=1, random_state=0)
    for rows in (
        np.flatnonzero(first).tolist(),
        CELLS.index[first],
        set(CELLS.index[first]),
        shuffled,
        first.astype(int),
    ):
        assert veridim.gap(CELLS, rows, second) == expected
    assert veridim.gap(cdist(DATA, DATA), first, second, metric="precomputed") == expected


@pytest.mark.parametrize("space", [0, 0.05, 0.5])
def test_rows_that_were_not_selected_fill_the_space_between(space):
    left, right = SHEET[:, 0] < 0.5 - space / 2, SHEET[:, 0] >= 0.5 + space / 2
    assert veridim.gap(SHEET, left, right).answer == "false"


def test_parts_of_two_clusters_are_apart_and_parts_of_one_are_not():
    some = np.arange(len(DATA)) % 3 == 0
    assert veridim.gap(DATA, some & (LABELS == 0), some & (LABELS == 1)).answer == "real"
    assert veridim.gap(DATA, some & (LABELS == 0), ~some & (LABELS == 0)).answer == "false"


@pytest.mark.parametrize("columns", [2, 20, 300])
def test_the_best_looking_split_of_noise_is_never_real(columns):
    for seed in range(4):
        cloud = generated.gaussian(np.random.default_rng(seed), 300, columns)
        side = cloud @ np.linalg.svd(cloud, full_matrices=False)[2][0]
        for cut in (0, np.quantile(side, 0.9)):
            assert veridim.gap(cloud, side < cut, side >= cut).answer != "real"


def test_too_few_points_are_undecided():
    found = veridim.gap(DATA, np.flatnonzero(LABELS == 0)[:5], LABELS == 1)
    assert (found.answer, found.evidence) == (
        "undecided",
        "It takes 10 distinct points on each side to judge.",
    )


@pytest.mark.parametrize(
    ("first", "message"),
    [
        (LABELS <= 1, "share 300 rows"),
        (LABELS[:-1] == 0, "has 1,099 values"),
        (LABELS == 9, "selects no row"),
        ([], "at least one row"),
        (["cell1", "nobody"], "does not have: nobody"),
        ([3, 5000], "does not have: 5000"),
    ],
)
def test_a_bad_selection_is_named(first, message):
    with pytest.raises(veridim.InputError, match=message):
        veridim.gap(CELLS, first, LABELS == 1)
