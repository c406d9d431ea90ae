"""An option of the wrong type is refused by its name, and is never taken for something else."""

from functools import partial

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

import veridim
from veridim import InputError

DATA = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 4)), columns=list("abcd"))
PICTURE = DATA.to_numpy()[:, :2]
EVALUATE = partial(veridim.evaluate, DATA, PICTURE, measures="neighbor_recall")
COMPARE = partial(veridim.compare, DATA, "pca", measures="neighbor_recall")
READ = partial(veridim.read, DATA)
OPTIONS = [
    (EVALUATE, ["stability", "sample", "seed"]),
    (COMPARE, ["stability", "cache", "repeats", "time_limit"]),
    (READ, ["drop_missing", "header", "transpose", "id_column", "decimal", "encoding", "sheet", "n_pcs"]),
    (veridim.swiss_roll, ["n", "noise", "seed"]),
    (partial(veridim.trustworthiness, DATA, PICTURE), ["metric", "n_neighbors"]),
    (partial(veridim.image_features, "."), ["descriptor"]),
]
WRONG = [np.arange(3.0), pd.Series([1.5, 2.5]), {"a": 1}, object()]


@pytest.fixture(scope="module")
def result():
    return veridim.evaluate(DATA, {"first": PICTURE, "second": PICTURE[:, ::-1]})


@pytest.mark.parametrize(("call", "name"), [(call, name) for call, names in OPTIONS for name in names])
def test_options_of_the_calls(call, name):
    for value in WRONG:
        with pytest.raises(InputError, match=f"^{name} "):
            call(**{name: value})


@pytest.mark.parametrize(
    ("method", "name"),
    [("to_dict", "flat"), ("local", "name"), ("plot_islands", "name"), ("plot_curves", "ax")],
)
def test_options_of_a_result(result, method, name):
    for value in WRONG:
        with pytest.raises(InputError, match=f"^{name} must be"):
            getattr(result, method)(**{name: value})


def test_a_word_is_no_switch_and_a_numpy_truth_value_is():
    with pytest.raises(InputError, match="drop_missing must be True or False, not 'no'"):
        READ(drop_missing="no")
    assert len(veridim.read(DATA.mask(DATA["a"][0] == DATA), drop_missing=np.True_)) == 29


def test_names_may_come_as_an_array(result):
    figure = result.plot_embeddings(np.array(["second", "first"]))
    assert [ax.get_title("left") or ax.get_title() for ax in figure.axes[:2]] == ["second", "first"]
    plt.close(figure)


@pytest.mark.parametrize("value", [None, 3, PICTURE, ["a.csv"], b"a.csv"])
def test_what_is_no_path(result, value):
    writers = [result.save, result.to_html, result.export_scores, result.export_points, result.export_gaps]
    readers = [veridim.load, veridim.Vocabulary.load, veridim.image_features, veridim.learn_vocabulary]
    for call in writers + readers:
        with pytest.raises(InputError, match="must be the name of a file or folder"):
            call(value)


@pytest.mark.parametrize("value", [PICTURE, DATA, "cells.h5ad"])
def test_what_is_no_anndata(result, value):
    with pytest.raises(InputError, match="adata must be an AnnData"):
        result.to_obs(value)
