"""Every way of naming rows gives the same rows, in the input's numbering."""

import anndata
import numpy as np
import pandas as pd
import pytest

import veridim
from veridim import InputError
from veridim.io.rows.selection import keeping_markers, selected
from veridim.reference.prepare import prepare

X = np.random.default_rng(0).normal(size=(30, 4))
IDS, WANTED = [f"c{row}" for row in range(30)], (np.arange(30) >= 20) & (np.arange(30) < 25)
MARKS = pd.DataFrame({"held": WANTED, "split": np.where(WANTED, "test", "train"), "fold": 2.0 * WANTED}, IDS)
WAYS = {
    "mask": WANTED,
    "mask of 0 and 1": WANTED.astype(int).tolist(),
    "mask of 0.0 and 1.0": WANTED.astype(float),
    "mask by id": MARKS["held"].astype(float)[::-1],
    "ids": IDS[20:25],
    "a set of ids": set(IDS[20:25]),
    "row numbers": [20, 21, 22, 23, 24],
    "range": range(20, 25),
    "slice": slice(20, 25),
    "range as text": "20..24",
    "column": "held",
    "column and text": "split=test",
    "column and number": "fold=2",
    "column and truth": "held=true",
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", ["table", "AnnData"])
@pytest.mark.parametrize("gaps", [[], [0, 5, 22]])
def test_every_way_names_the_same_rows(way, kind, gaps):
    values, rows = X.copy(), WAYS[way]
    values[gaps, 1] = np.nan
    marks = MARKS[[name for name in MARKS if isinstance(rows, str) and rows.startswith(name)]]
    table = pd.DataFrame(values, IDS, list("abcd")).join(marks)
    data = table if kind == "table" else anndata.AnnData(values, MARKS)
    dataset = prepare(data, {}, **keeping_markers({"drop_missing": True}, rows)).dataset
    assert list(dataset.ids[selected(dataset, rows, "new")]) == [
        f"c{row}" for row in range(20, 25) if row not in gaps
    ]
    np.testing.assert_array_equal(dataset.values, np.delete(X, gaps, axis=0))


def test_a_mask_made_from_a_table_goes_by_position_and_not_by_its_column_of_ids():
    table = pd.DataFrame(X, columns=list("abcd")).assign(id=np.arange(30)[::-1])
    np.testing.assert_array_equal(selected(veridim.read(table), table["a"] > 0, "new"), X[:, 0] > 0)


def test_a_dataset_that_is_passed_on_counts_its_own_rows():
    read = veridim.read(np.where(X[0, 0] == X, np.nan, X), drop_missing=True)
    assert selected(read, "0..1", "new").sum() == 1
    assert selected(prepare(read, {}).dataset, "0..1", "new").sum() == 2


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (WANTED[:-3].astype(float), "has 27 values, and the data has 30 rows"),
        (range(10**12), "the data has 30 rows"),
        ("25..30", r"not within the rows, which are 0\.\.29"),
        ([3, 30], "does not have: 30"),
        ([0], "no row that is left"),
        (pd.Series([True, None] * 15, dtype="boolean"), "missing values"),
    ],
)
def test_what_names_no_rows_is_refused(rows, message):
    with pytest.raises(InputError, match=message):
        selected(veridim.read(np.where(X[0, 0] == X, np.nan, X), drop_missing=True), rows, "new")
