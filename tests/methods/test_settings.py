from functools import partial

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.manifold import Isomap

from veridim import Grid, InputError
from veridim.methods.catalogue import METHODS
from veridim.methods.defaults import default_settings
from veridim.methods.method import Case
from veridim.methods.settings import settings_of


def names(methods):
    return [setting.name for setting in settings_of(methods)]


def scaled(values, factor=1):
    return values[:, :2] * factor


@pytest.mark.parametrize(
    ("methods", "expected"),
    [
        ("pca, t-SNE,", ["pca", "tsne"]),
        ("isomap:k=6..8", ["isomap:k=6", "isomap:k=7", "isomap:k=8"]),
        ("tsne:perplexity=5/10..30..20", ["tsne:perplexity=5", "tsne:perplexity=10", "tsne:perplexity=30"]),
        ("umap:min_dist=0.1..0.3..0.1", ["umap:min_dist=0.1", "umap:min_dist=0.2", "umap:min_dist=0.3"]),
        ("umap:min_dist=0:n_neighbors=5/9", ["umap:k=5:min_dist=0", "umap:k=9:min_dist=0"]),
        (["isomap:k=8", Grid("isomap", k=np.array([8.0, 9.0]))], ["isomap:k=8", "isomap:k=9"]),
        ({"mine": "isomap:k=8"}, ["mine"]),
        ({"mine": "umap:k=5/9:min_dist=0"}, ["mine:k=5", "mine:k=9"]),
        ({"isomap": {"k": range(5, 7)}}, ["isomap:k=5", "isomap:k=6"]),
        ([PCA(), PCA(whiten=True), scaled, lambda x: x], ["PCA", "PCA (2)", "scaled", "function"]),
        (Grid(Isomap(), n_neighbors=[5, 9]), ["Isomap:n_neighbors=5", "Isomap:n_neighbors=9"]),
        (Grid(scaled, factor=[1, 2]), ["scaled:factor=1", "scaled:factor=2"]),
        ("all", list(METHODS)),
    ],
)
def test_runs_get_readable_names(methods, expected):
    assert names(methods) == expected


def test_what_the_user_set_on_an_estimator_or_function_becomes_columns():
    estimator, function = settings_of([Isomap(n_neighbors=9), partial(scaled, factor=3)])
    assert estimator.parameters == {"n_neighbors": 9}
    assert function.parameters == {"factor": 3}


@pytest.mark.parametrize(
    ("methods", "message"),
    [
        ("pca,isomp", "Did you mean 'isomap'"),
        ("tsne:perplexty=5", "Did you mean 'perplexity'"),
        ("pca:k=5", "It takes dims;"),
        ("isomap:k=6,8", "slashes values"),
        ("isomap:k", "name=value"),
        ("isomap:k=six", "not a number"),
        ("isomap:k=nan", "not a number"),
        ("isomap:k=6...9", "not a number"),
        ("isomap:k=6:k=8", "twice"),
        ("isomap:k=9..6", "must rise"),
        ("isomap:k=1..1e12", "at most 10,000"),
        ("umap:k=2..200:min_dist=0..1..0.01", "more than 10,000"),
        ("isomap:k=1..6000,lle:k=1..6000", "10,000 settings in all"),
        (["isomap:k=1..6000", {"more": Grid("lle", k=range(1, 6000))}], "10,000 settings in all"),
        ("isomap:k=2.5", "whole number"),
        ("isomap:k=0", "at least 1"),
        ("kernel_pca:gamma=0", "above 0"),
        ([], "at least one"),
        (PCA, r"such as PCA\(\)"),
        ({"mine": np.zeros((9, 2))}, "use evaluate"),
        (Grid(PCA(), colour=[1]), "Cannot set colour on PCA"),
        (Grid(scaled, colour=[1]), "Cannot set colour on scaled"),
    ],
)
def test_mistakes_are_refused_with_the_way_out(methods, message):
    with pytest.raises(InputError, match=message):
        settings_of(methods)


@pytest.mark.parametrize("n", [100, 3_000, 50_000, 1_000_000])
@pytest.mark.parametrize("metric", ["euclidean", "precomputed"])
def test_every_method_is_either_a_default_or_named_in_a_note(n, metric):
    settings, notes = default_settings(n, metric, 2)
    left_out = [name for note in notes for name in note.split(":")[0].removeprefix("Left out ").split(", ")]
    assert sorted([setting.name for setting in settings] + left_out) == sorted(METHODS)
    assert all(
        setting.method.memory(Case(n, metric, 2, {})) - setting.method.row_bytes * n < 1e9
        for setting in settings
    )


def test_a_missing_extra_is_left_out_of_the_defaults_and_refused_by_name(monkeypatch):
    monkeypatch.setattr("veridim.methods.method.find_spec", lambda module: module != "umap")
    assert any(note.startswith("Left out umap: umap-learn") for note in default_settings(100, "cosine", 2)[1])
    with pytest.raises(InputError, match="'umap' or 'all' extra"):
        settings_of("umap")
