"""Small files of kinds that people have, with made-up values. Each map is a t-SNE by scikit-learn."""

import shlex
from pathlib import Path

import anndata
import numpy as np
import pandas as pd
import pytest
from sklearn.decomposition import PCA

import veridim
from tests.facts import only
from veridim import InputError
from veridim.facts.reference import Recipe, ScoredAgainst
from veridim.reference.prepare import prepare, prepare_each

CASES = Path(__file__).parent / "cases"
CYTOMETRY = CASES / "picture-inside-data-cytometry"
LEFT_OUT = Recipe(without=("Event_length", "Time"))


def scored(data, pictures, **options):
    paths = pictures and [(CASES / data).with_name(picture) for picture in pictures]
    return veridim.evaluate(CASES / data, paths, measures="neighbor_recall", **options)


def keywords(recipe):
    """What the options in a message come to."""
    words = shlex.split(recipe.options())
    found = {key[2:].replace("-", "_"): value for key, value in zip(words[::2], words[1::2], strict=True)}
    ways = {"n_pcs": int, "ignore": lambda names: names.split(",")}
    return {key: ways.get(key, str)(value) for key, value in found.items()}


@pytest.mark.parametrize(
    ("data", "pictures", "options", "recipe", "recall"),
    [
        ("picture-inside-data/atlas.parquet", ["map.csv"], {}, Recipe(), 0.381),
        ("picture-inside-data/atlas.parquet", None, {}, Recipe(), 0.381),
        ("picture-inside-data-cytometry/events.csv", ["map.csv", "pca.csv"], {}, Recipe(), 0.695),
        ("picture-inside-data-cytometry/events.csv", None, {}, Recipe(), 0.695),
        ("lsi-first-component/atac.h5ad", None, {}, Recipe("X_lsi", without=("1",)), 0.536),
        ("target-beside-spectra/spectra.csv", ["pca.csv"], {}, Recipe(without=("Sugar",)), 0.972),
        ("time-column-standardises/events.csv", ["map.csv"], {}, LEFT_OUT, 0.695),
        ("../../io/cases/plumed-fields/COLVAR", ["map.csv"], {}, Recipe(without=("time",)), 0.717),
        (
            "dimension-column-under-cosine/docs.parquet",
            ["map.csv"],
            {"metric": "cosine"},
            Recipe(without=("embedding_dim",), metric="cosine"),
            0.510,
        ),
        ("seurat-first-components/cells.h5ad", None, {}, Recipe("X_pca", n_pcs=10, metric="cosine"), 0.573),
        ("untransformed-channels/events.csv", ["map.npy"], {}, Recipe(transform="arcsinh:5"), 0.653),
        ("tanimoto/bits.csv", ["map.csv"], {"metric": "tanimoto"}, Recipe(metric="jaccard"), 0.545),
    ],
)
def test_the_source_is_found_and_its_options_name_it(data, pictures, options, recipe, recall):
    result = scored(data, pictures, **options)
    assert only(result, ScoredAgainst).recipe == recipe
    assert result.scores.iloc[0, 0] == pytest.approx(recall, abs=0.001)
    named = scored(data, pictures, **keywords(recipe))
    assert named.reference["description"] == result.reference["description"]
    assert named.scores.equals(result.scores)


def test_arcsinh_is_that_of_numpy():
    events = pd.read_csv(CASES / "untransformed-channels/events.csv")
    np.testing.assert_allclose(veridim.read(events, transform="asinh:5").values, np.arcsinh(events / 5))
    with pytest.raises(InputError, match="log needs values above 0, but column 'CD4'"):
        veridim.read(events.assign(CD4=events["CD4"] - 50), transform="log")
    with pytest.raises(InputError, match="no transform 'arcsinh'"):
        veridim.read(events, transform="arcsinh")


@pytest.mark.parametrize("names", [("x", "y"), ("dim1", "dim2"), ("left", "up"), ("UMAP_1", "UMAP_2")])
def test_a_picture_s_own_columns_are_no_features_under_any_name(names):
    events = pd.read_csv(CYTOMETRY / "events.csv").rename(
        columns=dict(zip(["tSNE1", "tSNE2"], names, strict=True))
    )
    markers = list(events)[:10]
    for pictures in (
        [CYTOMETRY / "map.csv"],
        [CYTOMETRY / "pca.csv"],
        [CYTOMETRY / "map.csv", CYTOMETRY / "pca.csv"],
    ):
        assert prepare(events, pictures).dataset.columns == markers
    assert prepare(events, events[list(names)], scale="standard").dataset.columns == markers
    assert len(prepare(events, CYTOMETRY / "map.csv", columns=list(events)).dataset.columns) == 12
    if names[0] != "left":
        alone = prepare(events)
        assert alone.dataset.columns == markers
        np.testing.assert_array_equal(alone.runs[0].coordinates, events[list(names)])


def test_components_beside_their_features_are_a_picture():
    events = pd.read_csv(CYTOMETRY / "events.csv").iloc[:, :10]
    table = events.assign(**dict(zip(["PC1", "PC2"], PCA(2).fit_transform(events).T.round(3), strict=True)))
    assert prepare(table).dataset.columns == list(events)


def test_compare_and_read_leave_out_columns_named_after_a_method():
    assert len(prepare(CYTOMETRY / "events.csv", {}).dataset.columns) == 10
    data = veridim.read(CYTOMETRY / "events.csv", scale="standard")
    assert (len(data.columns), list(data.embeddings)) == (10, ["tSNE"])


def test_measurements_that_are_named_as_axes_stay_features():
    events = pd.read_csv(CYTOMETRY / "events.csv").iloc[:, :10].rename(columns={"CD3": "x", "CD14": "y"})
    assert prepare(events, events[["x", "y"]]).dataset.columns == list(events)
    with pytest.raises(InputError, match="no embedding to score"):
        prepare(events)
    spectra = pd.read_csv(CASES / "target-beside-spectra/spectra.csv").iloc[:, 1:]
    assert prepare(spectra, spectra.iloc[:, [12, 28]].to_numpy()).dataset.columns == list(spectra)


def test_strays_are_found_under_any_name_and_in_any_order():
    folder = CASES / "time-column-standardises"
    events = pd.read_csv(folder / "events.csv").rename(columns={"Time": "clock", "Event_length": "pulse"})
    for seed in range(4):
        shuffled = events.sample(frac=1, axis=1, random_state=seed)
        assert prepare(shuffled, folder / "map.csv").recipe == Recipe(without=("clock", "pulse"))


def test_components_in_a_table_are_cut_by_their_numbers():
    cells = anndata.read_h5ad(CASES / "seurat-first-components/cells.h5ad")
    table = pd.DataFrame(cells.obsm["X_pca"], columns=[f"PC_{number}" for number in range(1, 31)])
    inputs = prepare(table.sample(frac=1, axis=1, random_state=0), cells.obsm["X_umap"])
    assert (inputs.dataset.columns, inputs.metric) == (list(table)[:10], "cosine")


@pytest.mark.parametrize("key", ["velocity_umap", "T_fwd_umap", "delta_embedding"])
def test_arrows_are_no_picture(key):
    cells = anndata.read_h5ad(CASES / "velocity-arrows/cells.h5ad")
    cells.obsm[key] = cells.obsm.pop("velocity_umap")
    (inputs,) = prepare_each(cells).values()
    assert [run.name for run in inputs.runs] == ["X_umap"]
    assert key in inputs.notes[0]


def test_bulk_samples_are_taken_as_given():
    inputs = prepare(CASES / "bulk-called-single-cell/counts.tsv", {}, transpose=True)
    assert (inputs.recipe, inputs.dataset.values.shape) == (Recipe(), (12, 600))
