"""The one test and the one margin, on pictures whose source is known."""

from functools import cache

import anndata
import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn import datasets
from sklearn.decomposition import PCA

import veridim
from veridim.facts.reference import Recipe
from veridim.reference import patches
from veridim.reference.prepare import prepare, prepare_each

WINE = datasets.load_wine(as_frame=True).data
CANCER = datasets.load_breast_cancer(as_frame=True).data
DIGITS = PCA(40, random_state=0).fit_transform(datasets.load_digits().data)
COMPONENTS = pd.DataFrame(DIGITS[:600], columns=[f"PC{number}" for number in range(1, 41)])


def standard(values):
    return np.asarray((values - values.mean()) / values.std())


@cache
def tsne_of_components():
    return veridim.embed(COMPONENTS.to_numpy(), "tsne")


def test_links_agree_with_a_plain_count():
    rng = np.random.default_rng(0)
    points, picture = rng.normal(size=(60, 5)) + 1e6, rng.normal(size=(60, 2))
    ranks = (cdist(points, points) + 99 * np.eye(60)).argsort().argsort() + 1
    either = np.minimum(ranks, ranks.T)
    shown = cdist(picture, picture).argsort()[:, 1:16]
    strengths = (np.take_along_axis(either, shown, axis=1)[..., None] <= [1, 2, 4, 8]).mean(axis=2)
    chance = (either <= 8).mean() * 3.75 / 8
    np.testing.assert_array_equal(patches.nearest(picture[None])[0], shown)
    found = patches.links(patches.distances(points[None]), shown[None])
    np.testing.assert_allclose(found, strengths - chance, atol=0.002)


def test_tied_distances_do_not_all_count_as_links():
    shown = patches.nearest(np.random.default_rng(0).normal(size=(1, 100, 2)))
    assert abs(patches.links(patches.distances(np.zeros((1, 100, 3))), shown).mean()) < 0.02


def test_patches_are_tiles_of_the_picture():
    picture = np.random.default_rng(0).random((10_000, 2))
    tiles = patches.Patches.of(picture, size=100, most_rows=1_000)
    assert tiles.rows.shape == (10, 100)
    assert len(np.unique(tiles.rows)) == 1_000
    assert np.ptp(picture[tiles.rows], axis=1).prod(axis=1).max() < 0.02


@pytest.mark.parametrize(
    ("table", "source", "recipe"),
    [
        (WINE, WINE, Recipe()),
        (CANCER, standard(CANCER), Recipe(scale="standard")),
        (CANCER, np.log1p(CANCER), Recipe(transform="log1p")),
        (COMPONENTS, DIGITS[:600, :12], Recipe(n_pcs=12)),
    ],
)
def test_a_tsne_finds_its_source(table, source, recipe):
    assert prepare(table, veridim.embed(np.asarray(source), "tsne")).recipe == recipe


def test_the_reference_never_shrinks_toward_a_smooth_picture():
    rng, values = np.random.default_rng(0), COMPONENTS.to_numpy()
    pictures = {
        "pca": values[:, :2] @ [[0.6, 0.8], [-0.8, 0.6]],
        "bent": np.tanh(values[:, :2] / 20) + values[:, 1::-1] ** 2 / 2_000,
        "isomap": veridim.embed(values, "isomap"),
        "later": values[:, [4, 7]],
        "jittered": values[:, [1, 2]] + rng.normal(size=(600, 2)),
        "projected": values @ rng.normal(size=(40, 2)),
        "tsne": tsne_of_components(),
    }
    assert list(prepare_each(COMPONENTS, pictures)) == [Recipe()]
    for columns in (["alcohol", "hue"], ["proline", "ash"]):
        assert prepare(WINE, np.log(WINE[columns].to_numpy())).recipe == Recipe()


@pytest.mark.parametrize("seed", range(5))
def test_noise_and_badly_damaged_pictures_keep_the_data_as_given(seed):
    rng, picture = np.random.default_rng(seed), tsne_of_components()
    noise = rng.normal(size=picture.shape) * picture.std()
    mixed = np.where(rng.random((600, 1)) < 0.7, picture[rng.permutation(600)], picture)
    pictures = {"noise": noise, "blurred": picture + noise / 5, "mixed": mixed}
    assert list(prepare_each(COMPONENTS, pictures)) == [Recipe()]
    assert prepare(WINE, noise[: len(WINE)]).recipe == Recipe()


def test_a_score_does_not_depend_on_its_rivals():
    projected = CANCER.to_numpy() @ np.random.default_rng(0).normal(size=(30, 2))
    rivals = {"projected": projected, "pca": PCA(2).fit_transform(standard(CANCER))}
    together = veridim.evaluate(CANCER, rivals, measures="neighbor_recall").scores.iloc[:, 0]
    for name, picture in rivals.items():
        assert (
            together[name] == veridim.evaluate(CANCER, picture, measures="neighbor_recall").scores.iloc[0, 0]
        )


@pytest.mark.parametrize("place", [0, 5, 13])
def test_a_column_of_distinct_whole_numbers_stays_if_the_picture_used_it(place):
    table = WINE.copy()
    table.insert(place, "population", np.random.default_rng(0).choice(10**6, len(WINE), replace=False))
    assert prepare(table, PCA(2).fit_transform(table)).recipe == Recipe()
    assert prepare(table, PCA(2).fit_transform(WINE)).recipe == Recipe(without=("population",))


def test_many_rows_are_searched_on_a_sample():
    rng = np.random.default_rng(0)
    plane = rng.random((6_000, 2))
    bent = np.sin(plane @ rng.normal(size=(2, 6)) * 3)
    table = pd.DataFrame(bent, columns=list("abcdef")).assign(clock=rng.random(6_000) * 100)
    assert prepare(table, plane).recipe.without == ("clock",)
    wide = table * [1, 10, 100, 1, 1, 1, 1]
    assert prepare(wide, PCA(2).fit_transform(standard(wide))).recipe == Recipe(scale="standard")


def test_a_step_that_some_row_cannot_take_is_not_taken():
    values = np.abs(DIGITS[:300, :8]) * np.random.default_rng(0).lognormal(size=(300, 1))
    table, picture = (
        pd.DataFrame(values, columns=list("abcdefgh")),
        veridim.embed(values, "tsne", metric="cosine"),
    )
    assert prepare(table, picture).metric == "cosine"
    table.iloc[150] = 0
    assert prepare(table, picture).metric == "euclidean"


@pytest.mark.parametrize("factor", [1e-200, 1e200])
def test_the_size_of_the_values_changes_nothing(factor):
    picture = np.sinh(PCA(2).fit_transform(standard(WINE)) / 2)
    assert prepare(WINE * factor, picture * factor).recipe == Recipe(scale="standard")


def test_an_id_beside_two_features_is_left_out():
    pair = WINE[["alcohol", "hue"]]
    table = pair.assign(tag=np.random.default_rng(0).choice(10**6, len(WINE), replace=False))
    for picture in (pair.to_numpy(), PCA(2).fit_transform(pair)):
        assert prepare(table, picture).recipe == Recipe(without=("tag",))
    assert prepare(table, table[["tag", "hue"]].to_numpy()).recipe == Recipe()


def test_an_x_that_is_only_a_placeholder_is_passed_over():
    cells = anndata.AnnData(sparse.csr_matrix((600, 80)), obsm={"X_pca": COMPONENTS.to_numpy()})
    assert prepare(cells, tsne_of_components()).recipe == Recipe("X_pca")


def test_a_shown_column_stays_when_the_picture_leaves_it_out():
    values = standard(WINE)[:, :6]
    table = pd.DataFrame(values, columns=list("abcdef"))
    table["Time"] = np.random.default_rng(0).uniform(0, 1000, len(table))
    prepared = prepare(table, PCA(2).fit_transform(values), show=["Time"])
    assert prepared.recipe == Recipe(without=("Time",))
    np.testing.assert_array_equal(prepared.dataset.other["Time"], table["Time"])


def test_distances_to_two_rows_are_a_picture_of_a_distance_matrix():
    values, names = standard(WINE)[:20], [f"{letter}wine" for letter in "abcdefghijklmnopqrst"]
    distances = pd.DataFrame(cdist(values, values), names, names)
    prepared = prepare(distances, distances.iloc[:, :2].to_numpy(), metric="precomputed")
    assert prepared.dataset.values.shape == distances.shape
