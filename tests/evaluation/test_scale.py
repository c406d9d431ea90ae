import os
import signal
import tracemalloc
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest

import veridim
from tests.pairs.samples import sample
from veridim import InputError
from veridim.facts.scoring import ApproximateNeighbors
from veridim.measures import Info, Measure, Statistic, catalogue
from veridim.pairs import search
from veridim.pipeline import options

SAMPLED = "neighbor_recall,trustworthiness,rnx_auc,rank_correlation,rank_information,scale_normalized_stress"


@pytest.fixture(scope="module")
def pair():
    data = sample("gaussian", 700)[:, :12] / np.arange(1, 13)
    return data, data[:, :2]


def test_intervals_cover_the_exact_score(pair):
    exact = veridim.evaluate(*pair, measures=SAMPLED).scores
    trials = [veridim.evaluate(*pair, measures=SAMPLED, sample=128, seed=seed) for seed in range(60)]
    covered = np.array([((trial.low <= exact) & (exact <= trial.high)).iloc[0] for trial in trials])
    assert covered.mean(axis=0).min() >= 0.85
    assert 0.91 <= covered.mean() <= 0.99


def test_every_embedding_gets_the_same_rows_against_all_points(pair):
    data, embedding = pair
    embeddings = {"a": embedding, "b": data[:, 1:3]}
    result = veridim.evaluate(data, embeddings, measures="trustworthiness", sample=50)
    exact = veridim.evaluate(data, embeddings, measures="trustworthiness")
    rows = result.local("a")["trustworthiness"].dropna().index
    assert len(rows) == 50
    for name in embeddings:
        sampled = result.local(name)["trustworthiness"].dropna()
        pd.testing.assert_series_equal(sampled, exact.local(name)["trustworthiness"][rows])
        pd.testing.assert_series_equal(result.local(name)["distortion"], exact.local(name)["distortion"])
    assert result.estimated.all(axis=None)
    assert not exact.estimated.any(axis=None)


def test_large_data_is_estimated_and_says_so_unless_asked_for_all(pair, monkeypatch):
    monkeypatch.setattr(catalogue, "UNBINNED_UP_TO_ROWS", 100)
    exact = veridim.evaluate(*pair)
    monkeypatch.setattr(options, "EXACT_UP_TO_ROWS", 500)
    monkeypatch.setattr(options, "SAMPLE_ROWS", 100)
    monkeypatch.setattr(search, "INDEX_ABOVE_ROWS", 500)
    result = veridim.evaluate(*pair)
    assert result.estimated[["trustworthiness", "persistence", "density_correlation"]].all(axis=None)
    assert result.settings["search_recall"] > 0.9
    assert ApproximateNeighbors(result.settings["search_recall"]) in result.facts
    assert result.local()["distortion"].notna().all()
    pd.testing.assert_frame_equal(veridim.evaluate(*pair, sample="all").scores, exact.scores)


@pytest.mark.parametrize("size", [0, 5, 0.5, "some"])
def test_a_useless_sample_is_refused(size, pair):
    with pytest.raises(InputError, match="at least 32 rows"):
        veridim.evaluate(*pair, sample=size)


def test_mapped_data_is_not_copied(tmp_path, monkeypatch):
    monkeypatch.setenv("VERIDIM_THREADS", "1")
    data = np.lib.format.open_memmap(tmp_path / "data.npy", "w+", np.float64, (1500, 8000))
    data[:] = sample("plane", 1500) @ sample("plane", 8000).T
    embedding = np.array(data[:, :2])
    veridim.evaluate(data[:100], embedding[:100], measures="trustworthiness")
    tracemalloc.start()
    veridim.evaluate(data, embedding, measures="trustworthiness", sample=32)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < data.nbytes / 2


@pytest.fixture(scope="module")
def client():
    from distributed import Client, LocalCluster

    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        yield client


@pytest.mark.parametrize("rows", [None, 100])
def test_a_cluster_gives_the_local_scores(client, pair, rows):
    local = veridim.evaluate(*pair, sample=rows)
    spread = veridim.evaluate(*pair, sample=rows, executor=client)
    pd.testing.assert_frame_equal(spread.scores, local.scores, check_exact=True)
    pd.testing.assert_frame_equal(spread.local(), local.local(), check_exact=True)


def test_a_worker_killed_in_mid_run_loses_nothing(client, pair, tmp_path):
    marker, own_process = tmp_path / "killed", os.getpid()

    @dataclass(frozen=True)
    class Killer(Statistic):
        def reduce(self, original, embedded):
            if 400 in original.rows and os.getpid() != own_process and not marker.exists():
                marker.touch()
                os.kill(os.getpid(), signal.SIGKILL)
            return embedded.distances.max(axis=1)

    @dataclass(frozen=True)
    class Farthest(Measure):
        info = Info("farthest", "The mean distance to the farthest point.", "higher")

        def statistics(self):
            return (Killer(),)

        def score(self, pair):
            return pair.mean(pair[Killer()])

    measures = ["default", Farthest()]
    spread = veridim.evaluate(*pair, measures=measures, executor=client)
    assert marker.exists()
    pd.testing.assert_frame_equal(spread.scores, veridim.evaluate(*pair, measures=measures).scores)
