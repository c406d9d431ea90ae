"""`veridim.explain`."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.metrics import roc_auc_score

import veridim
from tests.explanation import samples
from veridim.explanation.material import Material
from veridim.explanation.selection import contrasted
from veridim.reference.prepare import prepare

KINDS = np.repeat([0, 1, 2], 60)


def test_planted_features_come_first_with_their_direction():
    rng = np.random.default_rng(0)
    frame, chosen = pd.DataFrame(rng.normal(size=(400, 30))).add_prefix("m"), np.arange(400) < 50
    frame.loc[chosen, ["m7", "m3"]] += [-3, 1.5]
    features = veridim.explain(frame, chosen, n_pcs=3).features
    assert features[features["stands_out"]][["feature", "direction"]].values.tolist() == [
        ["m7", "lower"],
        ["m3", "higher"],
    ]
    assert features.loc[1, "auc"] == pytest.approx(roc_auc_score(chosen, frame["m3"]))
    assert features.loc[1, "inside"] == pytest.approx(frame["m3"][chosen].mean())


@pytest.mark.parametrize("form", ["memory", "file", "raw"])
def test_cells_are_explained_by_genes_though_the_reference_is_components(form, tmp_path):
    data = samples.cells(samples.counts(KINDS), kind=pd.Categorical(KINDS))
    if form == "raw":
        data.raw = data
        data = data[:, 60:]
    if form == "file":
        data.write_h5ad(tmp_path / "cells.h5ad")
        data = tmp_path / "cells.h5ad"
    about = veridim.explain(data, "kind=1")
    assert set(about.features["feature"][:10]) == {f"G{gene}" for gene in range(10, 20)}
    assert all(60 <= int(name.removeprefix("cell")) < 120 for name in about.examples)
    assert about.columns.empty


def test_versus_leaves_the_other_rows_out():
    features = veridim.explain(samples.cells(samples.counts(KINDS)), KINDS == 0, KINDS == 1).features
    assert set(features["feature"][features["stands_out"]]) == {f"G{gene}" for gene in range(20)}


def test_deep_reading_makes_no_markers_of_raw_counts():
    table = samples.counts([0] * 200, depth=np.repeat([400, 1200], 100))
    data = samples.cells(table)
    data.X = sparse.csr_matrix(table, dtype=np.float32)
    assert veridim.explain(data, range(100, 200)).features["effect"].max() < 0.4


def test_nothing_is_made_dense():
    rows, width = 1_000, 100_000
    rng = np.random.default_rng(0)
    columns = np.column_stack([np.where(np.arange(rows) < 40, 7, 8), rng.integers(9, width, rows)])
    values = sparse.csr_array(
        (rng.uniform(1, 2, 2 * rows), columns.ravel(), np.arange(rows + 1) * 2), (rows, width)
    )
    tracemalloc.start()
    about = veridim.explain(values, range(40))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert set(about.features["feature"][:2]) == {"7", "8"}
    assert peak < rows * width * 4 / 2


def test_other_columns_that_go_with_it():
    frame, kinds = samples.texts()
    rng = np.random.default_rng(1)
    frame = frame.assign(
        site=np.where(kinds == 0, "north", "south"),
        coin=rng.choice(["heads", "tails"], len(kinds)),
        age=np.where(rng.random(len(kinds)) < 0.1, np.nan, rng.normal(50, 5, len(kinds)) - 12 * (kinds == 0)),
        secret=(kinds == 0) + rng.normal(0, 0.01, len(kinds)),
    )
    vectors = [f"vector_{number}" for number in range(6)]
    columns = veridim.explain(frame, kinds == 0, columns=vectors, ignore="secret").columns
    assert columns[["column", "direction"]].values.tolist() == [["site", "higher"], ["age", "lower"]]
    assert columns.loc[0, ["value", "inside", "outside"]].tolist() == ["north", 1, 0]


def test_words_come_from_shown_text_only():
    frame, kinds = samples.texts()
    assert veridim.explain(frame, kinds == 1, show="text").words == ["serif", "truetype"]
    assert veridim.explain(frame, kinds == 1).words == []


def test_random_sets_have_nothing_that_sets_them_apart():
    data = samples.cells(
        samples.counts(KINDS), kind=KINDS.astype(str), text=samples.texts()[0]["text"].values
    )
    for seed, size in enumerate([3, 10, 30, 90, 170]):
        about = veridim.explain(data, np.random.default_rng(seed).permutation(180)[:size], show="text")
        assert (about.features["stands_out"].any(), len(about.columns), about.words) == (False, 0, [])
    assert "Nothing was found to set it apart" in str(about)


def portrait(data, size, **options):
    inputs = prepare(data, {}, **options)
    return contrasted(Material(inputs), np.arange(size), np.arange(size, len(data))).portrait


@pytest.mark.parametrize("size", [2, 5, 995])
def test_a_few_rows_beyond_all_the_others_stand_out(size):
    values = np.random.default_rng(0).normal(size=(1000, 50))
    values[:size, 3] += 1000
    assert [(each.name, each.effect) for each in portrait(values, size).features] == [("3", 1)]


def test_a_portrait_records_what_could_be_checked():
    values = np.random.default_rng(0).normal(size=(200, 3))
    found = portrait(values, 50)
    assert (found.compared, found.has_few_rows) == (("feature",), False)
    assert portrait(values, 1).has_few_rows
    assert portrait(values, 199).has_few_rows
    assert portrait(cdist(values, values), 50, metric="precomputed").compared == ()


def test_the_summary_has_a_feature_that_stands_out_behind_stronger_ones_that_do_not():
    values = np.random.default_rng(0).normal(size=(1000, 500))
    values[:, 7] = np.arange(1000) >= 5
    features = veridim.explain(values, range(20)).features
    assert features["feature"][features["stands_out"]].tolist() == ["7"]
    assert [each.name for each in portrait(values, 20).features] == ["7"]


def test_copies_are_counted_and_not_repeated_among_the_examples():
    values = np.random.default_rng(0).normal(size=(200, 5))
    values[:60] = values[np.arange(60) % 3]
    about = veridim.explain(values, range(60))
    assert (about.distinct, sorted(row % 3 for row in about.examples)) == (3, [0, 1, 2])
    assert veridim.explain(values, range(60, 120)).distinct is None


def test_typical_rows_are_the_same_from_distances():
    values = np.random.default_rng(0).normal(size=(100, 3))
    nearest = np.argsort(cdist(values[:40], [values[:40].mean(axis=0)])[:, 0])[:5].tolist()
    assert veridim.explain(values, range(40)).examples == nearest
    from_distances = veridim.explain(cdist(values, values), range(40), metric="precomputed")
    assert (from_distances.examples, len(from_distances.features)) == (nearest, 0)


def test_examples_keep_their_row_numbers_when_rows_are_dropped():
    values = np.random.default_rng(0).normal(size=(60, 3))
    values[:30, 0] = np.nan
    assert min(veridim.explain(values, range(45, 60), drop_missing=True).examples) >= 45


def test_images_get_thumbnails(tmp_path):
    frame = pd.DataFrame({"image": [f"{row}.png" for row in range(24)], "a": np.arange(24) / 7, "b": 0.5})
    for row, name in enumerate(frame["image"]):
        Image.new("RGB", (16, 16), (10 * row, 0, 0)).save(tmp_path / name)
    frame.to_csv(tmp_path / "images.csv", index=False)
    about = veridim.explain(tmp_path / "images.csv", range(12, 24))
    assert about.thumbnails[:, 0, 0, 0].tolist() == [10 * int(name[:-4]) for name in about.examples]


@pytest.mark.parametrize(
    ("selection", "versus", "message"),
    [(range(20), None, "every row"), (range(9), range(5, 12), "share 4 rows")],
)
def test_there_must_be_other_rows_to_compare_with(selection, versus, message):
    with pytest.raises(veridim.InputError, match=message):
        veridim.explain(np.random.default_rng(0).normal(size=(20, 3)), selection, versus)


@pytest.mark.parametrize("by_name", [True, False])
def test_a_batch_is_no_feature(by_name):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(40, 2)), columns=["a", "b"]).assign(
        day=[0, 1] * 20
    )
    data = veridim.read(
        frame, labels=[0] * 20 + [1] * 20, batch="day" if by_name else frame["day"].to_numpy()
    )
    assert (data.columns, data.batch, data.labels, data.set_aside) == (
        ["a", "b"],
        "day",
        "labels",
        {"day": "batch"},
    )
