import inspect
import sys
import tracemalloc

import numpy as np
import pytest
import scipy.sparse
from scipy.spatial import procrustes
from scipy.spatial.distance import cdist, pdist
from sklearn import decomposition, manifold

import veridim
from tests.methods.samples import cloud
from veridim import InputError, embed
from veridim.methods.catalogue import METHODS
from veridim.methods.fits import linear

pytestmark = pytest.mark.filterwarnings("ignore:hlle fitted", "ignore:h?lle raised k")

WITH_METRIC = [name for name, method in METHODS.items() if method.takes_metric]
ON_A_GRAPH = ["isomap", "laplacian", "lle", "hlle"]


def quick(name):
    return {"tsne": "tsne:iterations=100", "umap": "umap:iterations=60"}.get(name, name)


def mismatch(first, second):
    return procrustes(first, second)[2]


@pytest.mark.parametrize("dims", [2, 3])
@pytest.mark.parametrize("name", METHODS)
def test_every_method_keeps_neighbours_and_obeys_its_seed(name, dims):
    points = cloud()
    layout = embed(points, quick(name), dims=dims, seed=1)
    assert layout.shape == (len(points), dims)
    assert manifold.trustworthiness(points, layout) > (0.7 if name == "random" else 0.85)
    if dims == 2:
        assert np.array_equal(layout, embed(points, quick(name), seed=1))
        assert np.array_equal(layout, embed(points, quick(name), seed=2)) != METHODS[name].stochastic
    assert np.array_equal(points, cloud())


@pytest.mark.parametrize("name", METHODS)
def test_the_catalogue_lists_each_functions_parameters_and_defaults(name):
    method = METHODS[name]
    arguments = list(inspect.signature(method.load()).parameters.values())[1:]
    assert [argument.name for argument in arguments] == list(method.parameters)
    assert all(each.default in (None, method.parameters[each.name].default) for each in arguments)


@pytest.mark.parametrize("name", WITH_METRIC)
def test_the_metric_reaches_the_method(name):
    # Directions on an arc, at lengths that swamp them under the Euclidean metric.
    rng = np.random.default_rng(0)
    angles = rng.uniform(0, 0.5, 80)
    points = np.column_stack([np.cos(angles), np.sin(angles)]) * rng.uniform(1, 50, (80, 1))
    for data, metric in (points, "cosine"), (cdist(points, points, "cosine"), "precomputed"):
        layout = embed(data, quick(name), metric=metric)
        assert manifold.trustworthiness(points, layout, metric="cosine") > 0.9


def test_a_method_with_no_metric_says_so_and_refuses_bare_distances():
    with pytest.warns(UserWarning, match="pca did not get the cosine metric"):
        embed(cloud(), "pca", metric="cosine")
    with pytest.raises(InputError, match="needs coordinates"):
        embed(cdist(cloud(), cloud()), "lle", metric="precomputed")


@pytest.mark.parametrize(
    ("method", "reference"),
    [
        ("pca", decomposition.PCA(2)),
        ("mds", decomposition.PCA(2)),
        ("isomap:k=9", manifold.Isomap(n_neighbors=9)),
        ("lle:k=20", manifold.LocallyLinearEmbedding(n_neighbors=20)),
        ("kernel_pca:gamma=0.01", decomposition.KernelPCA(2, kernel="rbf", gamma=0.01)),
    ],
)
def test_clean_data_gives_scikit_learns_picture(method, reference):
    assert pdist(embed(cloud(), method)) == pytest.approx(pdist(reference.fit_transform(cloud())), abs=1e-6)


def test_classical_scaling_of_euclidean_distances_is_pca():
    layout = embed(cdist(cloud(), cloud()), "mds", metric="precomputed")
    assert pdist(layout) == pytest.approx(pdist(embed(cloud(), "pca")))


@pytest.mark.parametrize("name", ["pca", "smacof", "kernel_pca", "isomap", "lle", "laplacian", "spe"])
def test_offset_scale_and_sparse_storage_change_nothing(name):
    points = cloud()
    layout = embed(points, name)
    for changed in points + 1e8, points * 1e200, points * 1e-200, scipy.sparse.csr_array(points):
        other = embed(changed, name)
        assert mismatch(layout, other / np.abs(other).max()) < 1e-4


def test_more_dimensions_than_a_tree_or_the_data_has():
    assert manifold.trustworthiness(cloud(), embed(cloud(), "tsne:iterations=100", dims=4)) > 0.95
    assert pdist(embed(cloud()[:, :2], "pca", dims=3)) == pytest.approx(pdist(cloud()[:, :2]))


@pytest.mark.parametrize("name", ON_A_GRAPH)
def test_duplicates_are_named_and_do_not_change_the_picture(name):
    points = cloud()
    with pytest.warns(UserWarning, match="80 distinct rows of 140, and put duplicates"):
        layout = embed(np.vstack([points, np.repeat(points[:2], 30, axis=0)]), name)
    assert np.array_equal(layout[80:], np.repeat(layout[:2], 30, axis=0))
    assert mismatch(layout[:80], embed(points, name)) < 1e-6


def three_clusters(rows):
    return np.vstack([cloud(rows, seed) + 300 * np.eye(5)[seed] for seed in range(3)])


@pytest.mark.parametrize("name", ["isomap", "laplacian"])
def test_a_disconnected_graph_is_named_and_joined(name):
    points = three_clusters(40)
    with pytest.warns(UserWarning, match="disconnected, in 3 pieces"):
        layout = embed(points, name)
    assert manifold.trustworthiness(points, layout) > 0.9


@pytest.mark.parametrize("name", ["lle", "hlle"])
def test_a_disconnected_graph_raises_k_unless_k_was_given(name):
    with pytest.warns(UserWarning, match="raised k from 12 to"):
        embed(three_clusters(20), name)
    with pytest.raises(InputError, match="disconnected at k = 12: each of its 3 pieces"):
        embed(three_clusters(20), name, k=12)


def test_hessian_lle_unrolls_the_hole_despite_a_row_that_is_nobodys_neighbour():
    points, unrolled = veridim.swiss_hole(700)
    with pytest.warns(UserWarning, match="placed the rest"):
        layout = embed(np.vstack([points, [0, 40, 0]]), "hlle")[:-1]
    assert mismatch(unrolled / unrolled.std(axis=0), layout) < 0.02


def test_defaults_shrink_to_few_rows_and_given_values_do_not():
    assert embed(cloud(8), "sne").shape == (8, 2)
    with pytest.raises(InputError, match="perplexity = 30 is too large"):
        embed(cloud(8), "sne", perplexity=30)


def test_embed_makes_one_embedding():
    with pytest.raises(InputError, match="Use compare"):
        embed(cloud(), "isomap", k=[5, 6])


@pytest.mark.parametrize("shape", [(3000, 40), (60, 2100)])
@pytest.mark.parametrize("storage", [np.asarray, scipy.sparse.csr_array])
def test_pca_by_blocks_equals_scikit_learns(monkeypatch, shape, storage):
    monkeypatch.setattr(linear, "BLOCK_VALUES", 1000)
    monkeypatch.setattr("veridim.methods.problem.BLOCK_VALUES", 50_000)
    points = np.random.default_rng(0).normal(size=shape) / (1 + np.arange(shape[1])) + 3
    expected = decomposition.PCA(2, svd_solver="full").fit_transform(points)
    assert np.abs(embed(storage(points), "pca")) == pytest.approx(np.abs(expected), abs=1e-6)


@pytest.mark.parametrize("name", ["pca", "random"])
def test_mapped_and_sparse_data_is_not_copied_or_made_dense(tmp_path, monkeypatch, name):
    monkeypatch.setattr("veridim.methods.problem.BLOCK_VALUES", 100_000)
    np.save(tmp_path / "data.npy", np.random.default_rng(0).integers(256, size=(25_000, 200), dtype=np.uint8))
    mapped = np.load(tmp_path / "data.npy", mmap_mode="r")
    for values in mapped, scipy.sparse.random_array((5_000, 5_000), density=0.001, format="csr", rng=0):
        tracemalloc.start()
        embed(values, name)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < values.shape[0] * values.shape[1]


@pytest.mark.parametrize(("rows", "dims"), [(12, 1), (120, 2), (60, 3)])
def test_tsne_works_without_opentsne(monkeypatch, rows, dims):
    monkeypatch.setitem(sys.modules, "openTSNE", None)
    points = cloud(rows)
    with pytest.warns(UserWarning, match="scikit-learn's t-SNE"):
        layout = veridim.embed(points, "tsne", dims=dims, iterations=50)
    assert layout.shape == (rows, dims)
    assert veridim.trustworthiness(points, layout, n_neighbors=3) > (0.7 if dims == 1 else 0.95)
