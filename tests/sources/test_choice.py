"""The reference for tables and arrays: what is named stands, and otherwise the pictures decide."""

import dataclasses

import anndata
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from sklearn import datasets
from sklearn.decomposition import PCA

import veridim
from veridim import InputError
from veridim.facts.reference import Reason, Recipe
from veridim.reference.prepare import prepare, prepare_each
from veridim.wording.reference import describe, label

RNG = np.random.default_rng(0)
WINE = datasets.load_wine(as_frame=True).data
DIGITS = datasets.load_digits(as_frame=True).frame[:400]
PIXELS = DIGITS.drop(columns="target")
STANDARD = ((WINE - WINE.mean()) / WINE.std()).to_numpy()
RECALL = {"measures": ["neighbor_recall"]}


def pca(values):
    return PCA(2, svd_solver="full").fit_transform(np.asarray(values))


def groups(*arguments, **options):
    return {
        label(key): [run.name for run in each.runs]
        for key, each in prepare_each(*arguments, **options).items()
    }


def test_a_picture_of_standardised_columns_is_scored_against_them():
    reference = describe(prepare(WINE, {"pca": pca(STANDARD)}))
    assert reference["scale"] == "standard"
    assert prepare(WINE, {"pca": pca(STANDARD)}).reasons == (Reason("components", ("pca",), rival=Recipe()),)
    assert prepare(WINE, pca(WINE)).scale is None
    bent = prepare(WINE, {"bent": np.sinh(pca(STANDARD))})
    assert (bent.scale, bent.reasons) == ("standard", (Reason("neighbors", ("bent",), rival=Recipe()),))


def test_what_is_named_stands_and_arrays_are_as_given():
    assert prepare(WINE, pca(STANDARD), scale="none").scale is None
    assert prepare(WINE, pca(STANDARD), scale="range").scale == "range"
    assert prepare(veridim.read(WINE, scale="none"), pca(STANDARD)).scale is None
    assert prepare(veridim.read(WINE), pca(STANDARD)).scale == "standard"
    assert prepare(WINE.to_numpy(), pca(STANDARD)).scale is prepare(WINE.to_numpy(), {}).scale is None


def test_pictures_of_different_references_are_side_by_side(tmp_path):
    pictures = {"raw": pca(WINE), "scaled": pca(STANDARD), "two": WINE[["proline", "magnesium"]].to_numpy()}
    result = veridim.evaluate(WINE, pictures, **RECALL)
    for name, scale in {"raw": "none", "scaled": "standard", "two": "none"}.items():
        alone = veridim.evaluate(WINE, pictures[name], scale=scale, **RECALL)
        assert result.scores.loc[name].item() == alone.scores.iloc[0].item()
        assert result.local(name).equals(alone.local())
    assert "scaled" in result.verdict["neighbors"]
    assert "The embeddings fit 2 different references" in repr(result)
    assert "scaled, against the table (standardised):\nIslands: " in repr(result)
    assert "\\n" not in repr(result)
    assert repr(veridim.load(result.save(tmp_path / "r.veridim"))) == repr(result)
    assert "not ranked against each other" in result.methods_paragraph()
    assert "name one: --scale none; or --scale standard." in result.notes[1]
    exported = pd.read_csv(result.export_scores(tmp_path / "scores.csv"), index_col="embedding")["reference"]
    assert ("standardised" in exported["scaled"], "standardised" in exported["raw"]) == (True, False)
    assert len(groups(WINE, pictures, scale="standard")) == 1


@pytest.mark.parametrize("seed", range(5))
def test_no_fit_is_made_for_noise(seed):
    noise = np.random.default_rng(seed).normal(size=(len(WINE), 2))
    assert groups(WINE, {"noise": noise}) == {"the table (as given)": ["noise"]}
    assert groups(WINE, {"pca": pca(STANDARD), "noise": noise}) == {
        "the table (standardised)": ["pca"],
        "the table (as given)": ["noise"],
    }
    shuffled = pd.DataFrame(noise, np.random.default_rng(seed).permutation(len(noise)))
    np.testing.assert_array_equal(prepare(STANDARD, shuffled).runs[0].coordinates, noise)


def test_components_are_recognised_where_neighbours_cannot_tell():
    table = datasets.load_diabetes(as_frame=True, scaled=False).data
    assert prepare(table, pca((table - table.mean()) / table.std()).round(3)).scale == "standard"
    assert prepare(WINE, WINE[["alcohol", "hue"]].to_numpy()).scale is None


def test_a_side_view_does_not_drop_the_third_column():
    points, _ = veridim.swiss_roll(300)
    assert prepare(pd.DataFrame(points, columns=list("xyz")), points[:, :2]).dataset.columns == list("xyz")


def test_a_code_among_the_features_is_left_out_if_the_picture_left_it_out():
    table = PIXELS.copy()
    table.insert(5, "zip", RNG.integers(10_000, 99_999, len(table)))
    data = prepare(table, pca(PIXELS)).dataset
    assert (data.columns, list(data.set_aside)) == (list(PIXELS), ["zip"])
    assert "zip" in prepare(table, pca(table)).dataset.columns
    assert "zip" in prepare(table, pca(PIXELS), scale="none").dataset.columns


@pytest.mark.parametrize("name", ["entrez", "zip", "PMID", "SEQN"])
def test_whole_numbers_that_all_differ_in_the_first_column_are_ids(name):
    table = PIXELS.copy()
    table.insert(0, name, RNG.choice(10**7, len(table), replace=False))
    assert veridim.read(table).ids.name == name


def test_a_count_of_the_rows_is_an_id_anywhere_but_large_counts_are_features():
    assert "row_of_sheet" not in veridim.read(WINE.assign(row_of_sheet=np.arange(len(WINE)) + 1)).columns
    counts = pd.DataFrame(RNG.choice(10**6, (20, 4), replace=False), columns=list("abcd"))
    assert veridim.read(counts).columns == list("abcd")


def test_a_few_whole_values_under_a_labels_name_are_labels():
    inputs = prepare(DIGITS, {})
    assert (inputs.labels, len(inputs.class_names), inputs.dataset.columns) == ("target", 10, list(PIXELS))
    assert "target" in veridim.read(DIGITS, columns=list(DIGITS)).columns
    for name in ("digit", "anything"):
        picture = pd.DataFrame(pca(PIXELS), columns=["first", "second"]).assign(**{name: DIGITS["target"]})
        assert prepare(PIXELS, picture).runs[0].coordinates.shape[1] == 2


@pytest.mark.parametrize("data", [STANDARD, pd.DataFrame(STANDARD)], ids=["array", "frame"])
def test_the_row_order_that_fits_is_taken(data):
    points, order = pca(STANDARD), RNG.permutation(len(STANDARD))
    for picture in (pd.DataFrame(points).iloc[order], pd.DataFrame(points, order)):
        np.testing.assert_array_equal(prepare(data, picture).runs[0].coordinates, points)


def test_compare_standardises_only_named_columns_in_different_units():
    cancer, iris = datasets.load_breast_cancer(as_frame=True).data, datasets.load_iris(as_frame=True).data
    components = pd.DataFrame(PCA(10).fit_transform(WINE)).add_prefix("PC")
    roll = pd.DataFrame(veridim.swiss_roll(300)[0], columns=list("xyz"))
    species = pd.DataFrame(
        RNG.poisson([0.1] * 4 + [900], (99, 5)), columns=["ant", "bee", "elk", "fox", "fly"]
    )
    assert [prepare(table, {}).scale for table in (WINE, cancer)] == ["standard"] * 2
    assert {prepare(table, {}).scale for table in (PIXELS, iris, components, roll, species)} == {None}
    assert prepare(WINE, {}, scale="none").scale is prepare(WINE, {}, metric="cosine").scale is None
    with pytest.warns(UserWarning, match="standardised.*proline varies"):
        assert prepare(WINE, veridim.embed(WINE)).scale == "standard"


def test_n_pcs_takes_stored_components_and_otherwise_computes_them():
    named = pd.DataFrame(STANDARD).add_prefix("PC_")
    np.testing.assert_array_equal(prepare(named, {}, n_pcs=3).dataset.values, STANDARD[:, :3])
    computed = prepare(STANDARD, {}, n_pcs=2).dataset.values
    np.testing.assert_allclose(abs(computed), abs(pca(STANDARD)), atol=1e-9)
    with pytest.raises(InputError, match="n_pcs must be a whole number from 1 to 13"):
        prepare(named, {}, n_pcs=14)


def test_the_scorer_takes_exactly_what_it_is_given():
    frame = WINE.assign(store_id=RNG.permutation(len(WINE)) * 50, target=np.arange(len(WINE)) % 3 * 500)
    frame = frame.sample(frac=1, random_state=0)
    model, scorer = PCA(2).set_output(transform="pandas").fit(frame), veridim.scorer()
    assert scorer(model, frame) == pytest.approx(scorer.score(frame.to_numpy(), pca(frame)))
    assert scorer.score(WINE, pca(STANDARD)) == scorer.score(WINE.to_numpy(), pca(STANDARD))
    assert scorer.score(WINE.assign(kind="red"), pca(WINE)) == scorer.score(WINE, pca(WINE))


def test_the_methods_paragraph_says_how_many_settings_were_repeated():
    result = veridim.compare(veridim.swiss_roll(60).points, "tsne:perplexity=5/8", repeats=2, measures="lcmc")
    assert "mean of 2 seeds)" in result.methods_paragraph()
    uneven = dataclasses.replace(result, runs=result.runs.iloc[1:])
    assert "mean of 2 seeds for 1 of the 2 settings" in uneven.methods_paragraph()


def test_the_methods_paragraph_says_what_was_done():
    result = veridim.compare(WINE, "pca,isomap:k=8/12", measures=["neighbor_recall", "trustworthiness"])
    paragraph = result.methods_paragraph()
    for fact in (
        f"veridim {veridim.__version__}",
        f"scikit-learn {result.versions['scikit-learn']}",
        "standardised",
        "isomap (Tenenbaum, de Silva and Langford, 2000; run by veridim with scikit-learn; k = 8/12)",
        "trustworthiness (Venna and Kaski, 2006)",
        "k = 20",
        "An island was called real if",
        "not significance tests",
    ):
        assert fact in paragraph


def test_no_output_ranks_across_references(tmp_path):
    pictures = {"raw": pca(WINE), "two": WINE[["hue", "ash"]].to_numpy(), "scaled": pca(STANDARD)}
    result = veridim.evaluate(WINE, pictures, **RECALL)
    given, scaled = "the table (as given)", "the table (standardised)"
    printed = result.to_dict()
    assert (printed["ranking"], printed["rankings"][scaled]) == (["raw", "two"], ["scaled"])
    first, second = result._repr_html_().split("<table>")[1:]
    assert (given in first, "scaled" in first, scaled in second, "<td>*" in second) == (
        True,
        False,
        True,
        False,
    )
    charts = result.plot_quality(ax=Figure().subplots()).child_axes
    assert [(chart.get_xlabel().split("against ")[1], len(chart.child_axes)) for chart in charts] == [
        (given, 2),
        (scaled, 1),
    ]
    points = pd.read_csv(result.export_points(tmp_path / "points.csv"))
    assert set(points.loc[points["embedding"] == "scaled", "reference"]) == {scaled}
    cells = anndata.AnnData(STANDARD)
    assert {"veridim_raw_misplaced", "veridim_raw_island"} <= set(result.to_obs(cells))
    cells.write_h5ad(tmp_path / "cells.h5ad")
    records = anndata.read_h5ad(tmp_path / "cells.h5ad").uns["veridim"]
    assert (records["raw"]["ranked_among"], records["scaled"]["ranked_among"]) == ("raw, two", "scaled")
    assert "standardised" not in records["raw"]["reference"]
    sizes = cells.obs["veridim_raw_island"].value_counts()
    assert records["raw"]["islands"]["points"].to_dict() == sizes.drop("-1", errors="ignore").to_dict()


def test_a_small_but_sure_gain_tells_scalings_apart():
    pixels = datasets.load_digits(as_frame=True).data.sample(1200, random_state=0).reset_index(drop=True)
    picture = veridim.embed(pixels.to_numpy(), "isomap", scale="standard")  # It fits 8% better.
    assert list(groups(pixels, picture)) == ["the table (standardised)"]


def test_compare_leaves_out_a_code_that_would_outweigh_numbered_columns():
    table = PIXELS.assign(zip=RNG.choice([10_001, 60_601, 94_110], len(PIXELS)), line=np.arange(400) + 1001)
    assert prepare(table, {}).dataset.columns == list(PIXELS)
    assert "zip" in prepare(table, {}, scale="none").dataset.columns
