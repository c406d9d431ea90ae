"""The verdict on data as it really comes: noisy, with hubs, copies and a wild cell."""

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_digits

import veridim
from benchmarks.validity import generated, nulls
from tests.diagnosis.samples import DATA, LABELS, PICTURE, blobs, quick, with_hubs
from tests.facts import ruling
from veridim.facts.verdict import NoStructure


def test_the_first_ruling_says_how_finely_to_read():
    result = veridim.evaluate(DATA, {"map": PICTURE})
    size, kept = result.resolution["map"], result.curves()["q_nx"]
    assert kept[size - 1] < 0.5 <= kept[size]
    assert ruling(result, "neighbors").resolution == size
    assert quick(DATA, PICTURE).resolution["map"] == pytest.approx(size, rel=0.1)


def test_a_picture_of_noise_shows_no_structure_and_wins_nothing():
    noise = generated.gaussian(np.random.default_rng(0), 600, columns=50)
    result = veridim.evaluate(noise, {"pca": veridim.embed(noise)})
    assert result.unrelated == []
    assert not any(result.verdict.values())
    assert isinstance(ruling(result, "neighbors"), NoStructure)


def test_a_small_real_cluster_is_structure_however_coarse_the_rest():
    data, labels = generated.clusters(np.random.default_rng(0), 12, (900, 40), columns=60)
    result = quick(data, blobs(data, labels))
    assert result.resolution["map"] > 0.35 * len(data)
    assert result.verdict["neighbors"] == ["map"]


def test_hubs_do_not_hide_a_good_picture():
    result = veridim.evaluate(with_hubs(np.random.default_rng(0)), {"map": PICTURE}, labels=LABELS)
    assert np.bincount(result.details["map"]["neighbors"]["true"].ravel()).max() > 200
    assert result.verdict["neighbors"] == result.verdict["classes"] == ["map"]
    assert result.resolution["map"] < 250


def test_copies_of_a_row_may_stand_in_for_each_other():
    rng = np.random.default_rng(0)
    patterns = rng.integers(2, size=(2000, 4)).astype(float)
    anywhere = rng.random((16, 2))[(patterns @ [1, 2, 4, 8]).astype(int)]
    pictures = {"same": patterns + 1e-9 * rng.normal(size=patterns.shape), "anywhere": anywhere}
    result = veridim.evaluate(patterns, pictures, measures="neighbor_recall,rank_correlation")
    assert list(result.scores["neighbor_recall"]) == [1, 1]
    np.testing.assert_allclose(result.chance["neighbor_recall"], 1 / 16, atol=0.015)
    assert result.verdict["distances"] == ["same"]
    assert result.local("same")["distortion"].max() < 1e-6


def test_one_wild_cell_neither_decides_density_nor_makes_a_tie():
    data = load_breast_cancer().data
    data = (data - data.mean(axis=0)) / data.std(axis=0)
    pictures = {"pca": veridim.embed(data), "random": veridim.embed(data, "random")}
    clean = veridim.evaluate(data, pictures, measures="density_correlation")
    data[0, 0] = pictures["random"][0, 0] = -9999
    wild = veridim.evaluate(data, pictures, measures="density_correlation")
    np.testing.assert_allclose(wild.scores, clean.scores, atol=0.04)
    assert wild.verdict == clean.verdict == {"density": ["pca"]}


@pytest.mark.parametrize("metric", ["correlation", "nan_euclidean"])
def test_the_drop_in_refuses_a_row_that_has_no_distances(metric):
    data = DATA[:100].copy()
    data[7] = 0.1 if metric == "correlation" else np.nan
    with pytest.raises(veridim.InputError, match=f"Row 7 of X has no {metric} distance"):
        veridim.trustworthiness(data, PICTURE[100:200], metric=metric)


def test_equal_settings_are_not_parted_by_the_bar_of_structure():
    data = load_digits().data[:300]
    pool = [veridim.embed(data, "random", seed=seed) for seed in range(30)]
    assert nulls.called_different(data, pool, settings=2, repeats=3, trials=20)["neighbors"] <= 0.15


def test_no_picture_is_called_next_if_the_table_has_another_above_it():
    rng, kinds = np.random.default_rng(0), np.repeat(np.arange(20), 30)
    centers = 0.7 * rng.normal(size=(20, 100))[kinds]
    data = centers + rng.normal(size=centers.shape)
    blurred = veridim.embed(data) + rng.normal(size=(600, 2))
    heaps = centers[:, :2] + 0.01 * rng.normal(size=(600, 2))
    result = veridim.evaluate(data, {"same": data, "blurred": blurred, "heaps": heaps})
    win, scores = ruling(result, "distances"), result.scores["rank_correlation"]
    assert scores["blurred"] > scores["heaps"]
    assert (win.without_structure, win.at_chance, win.runner_up) == (("blurred",), (), None)
