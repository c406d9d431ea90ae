"""The code that `tune` prints runs, and makes a picture as good as the one that it recommends."""

import warnings

import anndata
import numpy as np
import pytest
import sklearn.decomposition
import sklearn.manifold
from sklearn.datasets import load_wine

import veridim
from veridim.methods.settings import settings_of
from veridim.methods.tuning.calls import _LIBRARIES, calls

WINE = load_wine().data
MODULES = {"sc.": "scanpy", "umap.UMAP": "umap", "openTSNE.": "openTSNE", "pacmap.": "pacmap"}
CASES = [
    ("umap", {"k": 12, "iterations": 100}, "cosine", 2),
    ("tsne", {"perplexity": 20.0}, "cosine", 2),
    ("tsne", {"perplexity": 20.0}, "euclidean", 4),
    ("pacmap", {"k": 8}, "cosine", 2),
    ("pacmap", {"k": 8}, "cityblock", 2),
    ("isomap", {"k": 20}, "cosine", 2),
    ("laplacian", {"k": 20}, "euclidean", 2),
    ("lle", {"k": 20}, "euclidean", 2),
    ("hlle", {"k": 30}, "euclidean", 2),
]


def run(code, method):
    names = {
        "X": WINE.copy(),
        "adata": anndata.AnnData(WINE),
        "np": np,
        "sklearn": sklearn,
        "veridim": veridim,
    }
    names |= {
        start.split(".")[0]: pytest.importorskip(module) for start, module in MODULES.items() if start in code
    }
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        if not code.startswith("adata"):
            return eval(code, names)
        exec(code, names)
    return names["adata"].obsm[f"X_{method}"]


def test_every_library_has_a_case():
    assert {method for method, *_ in CASES} == set(_LIBRARIES)


@pytest.mark.parametrize(("method", "parameters", "metric", "dims"), CASES)
def test_each_snippet_keeps_as_many_neighbours_as_our_picture(method, parameters, metric, dims):
    (setting,) = settings_of(veridim.Grid(method, **parameters))
    found = calls(setting, parameters, metric=metric, dims=dims, seed=0, n=len(WINE))
    assert {"veridim", "Scanpy"} < set(found)
    pictures = {library: run(code, method) for library, code in found.items()}
    recalls = veridim.evaluate(WINE, pictures, metric=metric, measures="neighbor_recall").scores.iloc[:, 0]
    assert recalls.tolist() == pytest.approx([recalls["veridim"]] * len(found), abs=0.06)
