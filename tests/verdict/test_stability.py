from dataclasses import replace

import numpy as np
import pytest
from scipy.sparse import random_array
from scipy.spatial.distance import cdist

import veridim
from veridim.dataset import Run
from veridim.io.prepare import prepare
from veridim.measures import Persistence
from veridim.pipeline.assembly import assess
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.stability import jittered

DATA = np.random.default_rng(0).normal(size=(150, 4)) * [3, 2, 1, 0.5]
VIEWS = {"best": [0, 1], "middling": [0, 3], "poor": [1, 3]}


def views(values, seed=0, names=VIEWS):
    return [Run(name, values[:, columns]) for name, columns in zip(names, VIEWS.values(), strict=True)]


def tried(embed_again, data=DATA, metric=None):
    inputs = replace(prepare(data, {}, metric=metric), runs=views(DATA))
    return assess(
        inputs, EvaluationOptions(measures="neighbor_recall", stability=True), embed_again=embed_again
    )


def test_the_data_is_jittered_by_shares_of_the_neighbour_distance():
    steps = []

    def embed_again(values, seed):
        steps.append(np.sqrt(np.mean(np.sum((values - DATA) ** 2, axis=1))))
        return views(values)

    result = tried(embed_again)
    distance = np.sort(cdist(DATA, DATA))[:, 1:21].mean()
    np.testing.assert_allclose(np.reshape(steps, (3, 5)).mean(axis=1) / distance, [0.1, 0.2, 0.3], rtol=0.1)
    counts = result.stability.query("varied == 'jitter' and embedding == 'best'").groupby("level").size()
    assert counts.to_dict() == {0: 1, 0.1: 5, 0.2: 5, 0.3: 5}
    assert result.findings[0].startswith("With the data jittered by 10% to 30% of the neighbour distance")
    assert all(
        "best stays best" in text and text.endswith("the order holds.") for text in result.findings[:2]
    )


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["best", "poor", "middling"], "but middling and poor swap places"),
        (["poor", "middling", "best"], "the winner changes from best to poor at 10% jitter"),
    ],
)
def test_a_change_of_order_is_reported(names, words):
    assert words in tried(lambda values, seed: views(values, names=names)).findings[0]


def test_settings_that_fail_on_jittered_data_are_left_out():
    result = tried(lambda values, seed: views(values)[1:])
    assert "best" not in set(result.stability.query("varied == 'jitter' and level > 0")["embedding"])
    assert "the best embedding could not be scored again" in result.findings[0]


def test_distances_alone_are_not_jittered():
    result = tried(views, cdist(DATA, DATA), "precomputed")
    assert set(result.stability["varied"]) == {"k"}
    assert "not jittered" in result.notes[-1]


def test_jitter_under_an_angle_follows_each_rows_length():
    data, seen = DATA * np.geomspace(1e-3, 1e3, 150)[:, None], []
    tried(lambda values, seed: seen.append(values) or [], data, "cosine")
    assert 0.001 < np.median(np.linalg.norm(seen[0] - data, axis=1) / np.linalg.norm(data, axis=1)) < 0.1


def test_sparse_rows_stay_sparse():
    values = random_array((300, 20), density=0.1, format="csr", rng=0)
    moved = jittered(values, np.ones(300), np.random.default_rng(0))
    assert np.array_equal(moved.toarray() != 0, values.toarray() != 0)
    assert ((moved - values).toarray() ** 2).sum(axis=1).mean() == pytest.approx(0.88, abs=0.25)


def test_k_and_epsilon_trials_equal_plain_evaluations():
    pictures = {run.name: run.coordinates for run in views(DATA)}
    result = veridim.evaluate(DATA, pictures, stability=True)
    trials = result.stability.set_index(["varied", "level", "measure", "embedding"])["score"].sort_index()
    assert sorted(set(result.stability.query("varied == 'k'")["level"])) == list(range(10, 21))
    plain = veridim.evaluate(
        DATA, pictures, k=12, measures=["neighbor_recall", Persistence(epsilon_factor=0.9)]
    )
    np.testing.assert_allclose(trials["k", 12, "neighbor_recall"], plain.scores.iloc[:, 0])
    np.testing.assert_allclose(trials["epsilon", 0.9, "persistence"], plain.scores.iloc[:, 1])
    assert result.findings[0].startswith(
        "With k from 10 to 20, no winner changes. For neighbors, best stays best"
    )
    assert result.findings[1].startswith("With the graph's radius ε from 0.9 to 1.1 times its value")


@pytest.mark.parametrize(("n", "measures"), [(8, "neighbor_recall"), (150, "rank_correlation")])
def test_nothing_to_vary_is_a_note(n, measures):
    result = veridim.evaluate(DATA[:n], DATA[:n, :2], measures=measures, stability=True)
    assert "Stability was not tried" in result.notes[-1]
