import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import veridim
from tests import reference
from tests.pairs.samples import SAMPLES, sample
from veridim import InputError
from veridim.measures.catalogue import choose_measures
from veridim.measures.engine import score_embeddings
from veridim.measures.pair import Scene
from veridim.pairs import scan
from veridim.pairs.dense import DenseSpace
from veridim.pairs.metrics import make_space
from veridim.runtime import machine

seeds = st.integers(0, 2**16)
sizes = st.integers(12, 150)
BOUNDED = [
    "trustworthiness",
    "continuity",
    "neighbor_recall",
    "mrre_false",
    "mrre_missing",
    "rnx_auc",
    "q_local",
    "q_global",
    "rank_correlation",
    "rank_information",
    "density_correlation",
]
ALL = [*BOUNDED, "mutual_information", "persistence"]


def scores(data, embedding, measures=ALL):
    return veridim.evaluate(data, embedding, measures=measures).scores.iloc[0]


@given(st.sampled_from(list(SAMPLES)), sizes, seeds)
def test_a_perfect_embedding_gets_the_best_score(name, n, seed):
    data = sample(name, n, seed)
    best = dict.fromkeys(BOUNDED, 1) | {"mutual_information": np.log(n - 1), "persistence": 0}
    assert scores(data, data).to_dict() == pytest.approx(best, abs=1e-12)


@given(sizes, seeds, st.sampled_from([1e-200, 3.0, 1e200]), st.sampled_from([1e-200, 1.0, 1e200]))
def test_rotation_and_scale_change_nothing(n, seed, data_scale, embedding_scale):
    data = sample("gaussian", n, seed)
    embedding = data[:, :2] + 0.5 * sample("plane", n, seed + 1)
    rng = np.random.default_rng(seed)
    turned, shown = (p @ np.linalg.qr(rng.normal(size=(p.shape[1],) * 2))[0] for p in (data, embedding))
    moved = scores(turned * data_scale, shown * embedding_scale)
    pd.testing.assert_series_equal(moved, scores(data, embedding), atol=1e-9)


@given(sizes, seeds)
def test_an_offset_keeps_every_tie(n, seed):
    data = sample("lattice", n, seed)
    embedding = data[:, :2] + data[:, 2:]
    pd.testing.assert_series_equal(scores(data + 1e8, embedding - 1e8), scores(data, embedding), atol=1e-12)


@given(sizes, seeds, st.sampled_from([1e2, 1e5, 1e9]))
def test_two_far_tight_clusters_stay_exact(n, seed, gap):
    data = sample("gaussian", n, seed) + gap * (np.arange(n) % 2)[:, None]
    expected = reference.coranking_measures(data, data[:, :2], 5)
    found = veridim.evaluate(data, data[:, :2], measures="tnc,mrre", k=5).scores.iloc[0]
    assert found.to_dict() == pytest.approx({name: expected[name] for name in found.index}, abs=1e-12)


@pytest.mark.parametrize("measures", [None, "tnc,mrre", "density_correlation"])
@pytest.mark.parametrize("rows", [None, 100])
def test_block_size_and_threads_change_no_bit(measures, rows, monkeypatch):
    data = np.round(sample("gaussian", 400), 1)
    results = []
    for block, threads in [(400, "1"), (7, "2"), (33, "5")]:
        monkeypatch.setattr(scan, "block_rows", lambda *_, block=block: block)
        monkeypatch.setenv("VERIDIM_THREADS", threads)
        results.append(veridim.evaluate(data, data[:, :2], measures=measures, sample=rows))
    for other in results[1:]:
        pd.testing.assert_frame_equal(other.scores, results[0].scores, check_exact=True)
        pd.testing.assert_frame_equal(other.local(), results[0].local(), check_exact=True)


def test_the_datas_distances_are_computed_once_for_all_embeddings(monkeypatch):
    data, computed, distances = sample("gaussian", 200), [], DenseSpace.batch_distances

    def counting(space, rows, *others):
        computed.extend(rows if space.dims == data.shape[1] else [])
        return distances(space, rows, *others)

    monkeypatch.setattr(DenseSpace, "batch_distances", counting)
    embeddings = [make_space(data[:, i : i + 2]) for i in range(4)]
    measures = choose_measures(
        "tnc,rnx_auc,entropy,density_correlation", n=200, ks=[5, 20], has_classes=False
    )
    score_embeddings(Scene(make_space(data)), embeddings, measures)
    assert sorted(computed) == list(range(200))


def test_memory_grows_with_n_even_when_the_graph_is_dense():
    def peak(n):
        data = sample("gaussian", n)[:, :10]
        data[: n // 4] *= 1e-6
        data[n // 4 : n // 2] = data[-1]
        tracemalloc.start()
        veridim.evaluate(data, data[:, :2], measures="trustworthiness,persistence")
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(300)
    assert peak(8000) < 4 * peak(2000)


@pytest.mark.parametrize("k", [0, -1, 2.5, 299, [], "ten"])
def test_an_impossible_k_names_the_limit(k, lattice):
    with pytest.raises(InputError, match="from 1 to 298"):
        veridim.evaluate(*lattice, k=k)


def test_trustworthiness_has_a_lower_limit_for_k(lattice):
    with pytest.raises(InputError, match=r"trustworthiness.*from 1 to 149"):
        veridim.evaluate(*lattice, k=150)


def test_the_default_k_is_lowered_for_few_rows():
    data = sample("gaussian", 9)
    assert veridim.evaluate(data, data[:, :2]).settings["k"] == 4


def test_the_unbinned_matrix_is_refused_before_it_is_allocated(monkeypatch):
    monkeypatch.setattr(machine, "available_memory", lambda: 8 * 10**9)
    data = sample("plane", 200_000)
    with pytest.raises(InputError, match=r"needs about .* GB.*rank_information"):
        veridim.evaluate(data, data, measures="mutual_information")
    with pytest.raises(InputError, match=r"needs about .* GB"):
        veridim.coranking_matrix(data, data)
