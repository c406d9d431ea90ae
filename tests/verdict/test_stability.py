from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import random_array
from scipy.spatial.distance import cdist

import veridim
from tests.facts import only
from veridim.dataset import Run
from veridim.facts.stability import (
    Levels,
    NothingToVary,
    NotJittered,
    ScoreRanges,
    Stability,
    StabilityUntested,
    Upset,
    WinnersHold,
)
from veridim.measures import Persistence
from veridim.pipeline.assembly import assemble
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.stability import COLUMNS, jittered
from veridim.pipeline.stages import Making, assess
from veridim.reference.prepare import prepare
from veridim.verdict.records import EmbeddingScore, MeasureScores, Verdict
from veridim.verdict.stability import judge_stability

DATA = np.random.default_rng(0).normal(size=(150, 4)) * [3, 2, 1, 0.5]
VIEWS = {"best": [0, 1], "middling": [0, 3], "poor": [1, 3]}
JITTER, K = Levels("jitter", 0.1, 0.3), Levels("k", 10, 20)


def views(values, seed=0, names=VIEWS):
    return [Run(name, values[:, columns]) for name, columns in zip(names, VIEWS.values(), strict=True)]


def tried(embed_again, data=DATA, metric=None):
    inputs = replace(prepare(data, {}, metric=metric), runs=views(DATA))
    options = EvaluationOptions(measures="neighbor_recall", stability=True)
    return assemble(assess(inputs, options, making=Making({}, embed_again)))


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
    assert only(result, Stability) == WinnersHold((JITTER, K), has_ties=False, other_places_change=False)


def test_a_change_of_order_is_reported():
    def outcome(*names):
        return only(tried(lambda values, seed: views(values, names=names)), Stability)

    assert outcome("best", "poor", "middling") == WinnersHold((JITTER, K), False, other_places_change=True)
    assert outcome("poor", "middling", "best").upsets == (Upset("neighbors", ("best",), "poor", (JITTER,)),)


def test_settings_that_fail_on_jittered_data_are_left_out():
    result = tried(lambda values, seed: views(values)[1:])
    assert "best" not in set(result.stability.query("varied == 'jitter' and level > 0")["embedding"])
    assert only(result, Stability).upsets == (Upset("neighbors", ("best",), None, (JITTER,)),)


def test_distances_alone_are_not_jittered():
    result = tried(views, cdist(DATA, DATA), "precomputed")
    assert set(result.stability["varied"]) == {"k"}
    assert NotJittered("precomputed") in result.facts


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
    assert only(result, WinnersHold).tried == (K,)


def test_persistence_may_decide_and_have_its_radius_varied():
    points, _ = veridim.swiss_roll(200)
    result = veridim.evaluate(points, points, measures="persistence", stability=True)
    assert only(result, ScoreRanges).tried == (K, Levels("epsilon", 0.9, 1.1))
    assert result.findings


def outcome(scores, trials, winners=("a",)):
    """For one deciding measure, beside a persistence whose winner changes at every k."""
    own = {
        name: EmbeddingScore([score], score, 0, score, score, False, None) for name, score in scores.items()
    }
    table = [MeasureScores(name, name, "higher", 0, 1, 20, own) for name in ("recall", "persistence")]
    rows = [("k", k, 0, name, "recall", score) for name in trials for k, score in enumerate(trials[name], 10)]
    rows += [("k", k, 0, name, "persistence", -scores[name]) for name in scores for k in (10, 11)]
    verdict = Verdict({"neighbors": list(winners)}, {}, {"neighbors": "recall"})
    return judge_stability(pd.DataFrame(rows, columns=COLUMNS), table, verdict, [])


def test_every_level_of_a_change_is_named_and_only_deciding_measures_count():
    scores, two = {"a": 0.6, "b": 0.5}, Levels("k", 10, 11)
    steady, swapping = {"a": [0.6, 0.6], "b": [0.5, 0.5]}, {"a": [0.6] * 5, "b": [0.7, 0.7, 0.5, 0.7, 0.5]}
    assert outcome(scores, steady) == outcome(scores, steady, "b") == WinnersHold((two,), False, False)
    assert outcome(scores, swapping).upsets == (Upset("neighbors", ("a",), "b", (two, Levels("k", 13, 13))),)
    assert outcome(scores, swapping, "ab") == WinnersHold((Levels("k", 10, 14),), True, True)
    assert outcome(scores, swapping, "") == StabilityUntested(has_winner=False)
    assert outcome({"a": 0.6}, {"a": [0.4, 0.6]}) == ScoreRanges((two,), (("recall", 0.4, 0.6),))


@pytest.mark.parametrize(("n", "measures"), [(8, "neighbor_recall"), (150, "rank_correlation")])
def test_nothing_to_vary_is_a_note(n, measures):
    result = veridim.evaluate(DATA[:n], DATA[:n, :2], measures=measures, stability=True)
    assert NothingToVary() in result.facts
