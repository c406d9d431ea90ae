"""Embeddings that are not pictures: their metric, their size, and queries against them."""

import json
import re

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import spearmanr
from typer.testing import CliRunner

import veridim
from tests.facts import only, ruling
from veridim import InputError
from veridim.cli.app import app
from veridim.facts.base import of_kind
from veridim.facts.reference import MeasuredBy, RecallByMetric
from veridim.facts.scoring import SmallestEmbedding

RNG = np.random.default_rng(0)
VECTORS = RNG.normal(size=(200, 16)) * np.geomspace(1, 0.2, 16) * RNG.lognormal(size=(200, 1))
RECALL = {"measures": "neighbor_recall", "k": 10}


def nearest(queries, index, metric, *, skip=0):
    return np.argsort(cdist(queries, index, metric), axis=1, kind="stable")[:, skip : skip + 10]


def shared(first, second):
    return (first[:, :, None] == second[:, None]).sum(axis=(1, 2)) / 10


def test_long_vectors_get_the_metric_that_fits_them_and_it_is_named():
    unit = VECTORS / np.linalg.norm(VECTORS, axis=1, keepdims=True)
    embeddings = {"same": VECTORS, "shifted": unit + 3, "flat": VECTORS[:, :2]}
    result = veridim.evaluate(VECTORS, embeddings, metric="cosine")
    assert result.scores.loc[["same", "shifted"], "neighbor_recall"].tolist() == [1, 1]
    assert result.scores.at["same", "scale_normalized_stress"] == pytest.approx(0, abs=1e-6)
    assert not result.local("same")["misplaced"].any()
    assert result.settings["embedding_metric"] == {"same": "cosine", "shifted": "euclidean"}
    assert [(each.embedding, each.metric) for each in of_kind(result.facts, RecallByMetric)] == [
        ("same", "cosine"),
        ("shifted", "euclidean"),
    ]


def test_hamming_distance_on_bits_packed_or_not():
    bits = VECTORS > 0
    codes = {
        "bits": bits,
        "packed": np.packbits(bits, axis=1),
        "signed": np.packbits(bits, axis=1).view("i1"),
    }
    result = veridim.evaluate(VECTORS, codes, metric="cosine", embedding_metric="hamming", **RECALL)
    distances = cdist(bits, bits, "hamming") + 9 * np.eye(200)
    shown = np.argsort(distances, axis=1, kind="stable")[:, :10]
    expected = shared(nearest(VECTORS, VECTORS, "cosine", skip=1), shown).mean()
    assert result.scores["neighbor_recall"].tolist() == pytest.approx([expected] * 3)


@pytest.mark.parametrize(
    ("metric", "message"),
    [
        ({"b": "cosine"}, "no embedding"),
        ("precomputed", "name of a metric"),
        ("cosin", "cosine"),
        (3, "name of"),
    ],
)
def test_a_wrong_embedding_metric_is_refused(metric, message):
    with pytest.raises(InputError, match=message):
        veridim.evaluate(VECTORS, {"a": VECTORS}, embedding_metric=metric, **RECALL)


def test_sizes_are_ranked_apart_and_the_smallest_is_named(monkeypatch):
    monkeypatch.setenv("VERIDIM_THREADS", "1")
    result = veridim.compare(VECTORS, "pca,random", dims=[8, 2, 16], repeats=1, recall=0.7, **RECALL)
    assert {"pca:dims=2", "pca:dims=8", "pca:dims=16"} <= set(result.verdict["neighbors"])
    assert "random:dims=16" not in result.verdict["neighbors"]
    assert result.to_dict()["ranking"][:2] == ["pca:dims=2", "random:dims=2"]
    assert result.smallest(0.7) == result.settings["smallest"] == "pca:dims=8"
    assert (only(result, SmallestEmbedding).dims, only(result, SmallestEmbedding).bytes_per_row) == (8, 32)
    assert set(result.islands["embedding"]) <= {"pca:dims=2", "random:dims=2"}
    assert result.plot_sizes().lines[0].get_xdata().tolist() == [8, 32, 64]
    own = veridim.compare(VECTORS, "pca:dims=2/8/16", **RECALL)
    assert own.scores.equals(result.scores.loc[own.scores.index])
    assert own.verdict["neighbors"] == list(own.scores.index)


def test_size_counts_bytes_and_not_columns():
    embeddings = {"cut": VECTORS[:, :4], "bytes": np.rint(VECTORS * 4).clip(-128, 127), "bits": VECTORS > 0}
    result = veridim.evaluate(VECTORS, embeddings, recall=1, **RECALL)
    assert (result.smallest(0.01), result.smallest(0.6), result.smallest(1)) == ("bits", "bytes", None)
    assert only(result, SmallestEmbedding).recall < only(result, SmallestEmbedding).wanted


def test_results_for_equal_data_are_ranked_together():
    embeddings = {"a": VECTORS[:, :2], "b": VECTORS[:, 1:3]}
    parts = {name: veridim.evaluate(VECTORS.copy(), {"x": each}) for name, each in embeddings.items()}
    both = veridim.combine(parts)
    together = veridim.evaluate(VECTORS, {f"{name} / x": each for name, each in embeddings.items()})
    assert (both.verdict, both.sentences) == (together.verdict, together.sentences)
    assert "own reference" not in repr(both)
    assert "descriptor" not in repr(both)


def test_new_rows_are_scored_among_the_others_alone():
    new, short = np.arange(200) % 4 == 1, VECTORS[:, :5]
    labels = np.where(VECTORS[:, 0] > 0, "up", "down")
    result = veridim.evaluate(VECTORS, short, metric="cosine", new=new, k=10, labels=labels)
    local = result.local()
    true, shown = (nearest(each[new], each[~new], "cosine") for each in (VECTORS, short))
    np.testing.assert_allclose(local["neighbor_recall"][new], shared(true, shown))
    assert local["neighbor_recall"][~new].isna().all()
    assert result.chance["neighbor_recall"].item() == 10 / 150
    far, near = (cdist(each[new], each[~new], "cosine") for each in (VECTORS, short))
    ranks = np.take_along_axis(far.argsort().argsort() + 1, shown, axis=1)
    expected = {
        "rank_correlation": np.mean([spearmanr(*pair)[0] for pair in zip(far, near, strict=True)]),
        "trustworthiness": 1 - np.maximum(ranks - 10, 0).sum(axis=1).mean() / (5 * (2 * 151 - 31)),
        "neighborhood_hit": (labels[~new][shown] == labels[new, None]).mean(),
    }
    assert result.scores.iloc[0][list(expected)].to_dict() == pytest.approx(expected)


def test_new_rows_that_move_together_are_misplaced(tmp_path):
    points, flat = veridim.swiss_roll(600)
    new = np.arange(600) >= 500
    pictures = {"right": flat, "moved": flat + 300 * new[:, None]}
    result = veridim.evaluate(points, pictures, new="500..599")
    assert result.verdict["neighbors"] == ["right"]
    assert ruling(result, "neighbors").best.of_new_rows
    assert not result.local("right")["misplaced"].any()
    assert result.local("moved")["misplaced"][new].mean() > 0.9
    table = pd.DataFrame(points).assign(split=np.where(new, "test", "train"), late=new.astype(int))
    for marker, other in (("split=test", "late"), ("late", "split")):
        assert veridim.evaluate(table, pictures, new=marker, ignore=other).scores.equals(result.scores)
    assert result.to_html(tmp_path / "new.html").exists()
    with pytest.raises(InputError, match="cannot be scored by stress"):
        veridim.evaluate(points, flat, new=new, measures="stress")


def test_flat_keys_are_distinct_and_plain():
    names = ["umap:k=5", "umap k=5", "UMAP/k=5", "../..", "x" * 300]
    result = veridim.evaluate(VECTORS, dict.fromkeys(names, VECTORS[:, :2]), measures="lcmc", k=[5, 10])
    flat = result.to_dict(flat=True)
    assert len({key.lower() for key in flat}) == 10
    assert all(re.fullmatch(r"\w[\w.-]{,249}", key) for key in flat)
    assert flat["umap_k_5.lcmc_k_10"] == result.scores.at["umap:k=5", "lcmc(k=10)"]
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False)) == result.to_dict()


@pytest.mark.parametrize(
    ("threshold", "status"),
    [
        ("neighbor_recall=0.1", 0),
        ("neighbour-recall=0.9", 3),
        ("scale_normalized_stress=0.9", 0),
        ("scale_normalized_stress=0.01", 3),
        ("trustworthiness:k=5=0.999", 3),
        ("neighborhood_hit=0", 3),  # It has no score without labels.
        ("neighbor_recall=30", 2),
        ("neighbor_recall", 2),
    ],
)
def test_fail_under_follows_each_measure_s_direction(tmp_path, threshold, status):
    files = [str(tmp_path / name) for name in ("data.npy", "flat.npy")]
    np.save(files[0], VECTORS)
    np.save(files[1], VECTORS[:, :2])
    ran = CliRunner().invoke(app, ["evaluate", *files, "--measures", "lcmc", "--fail-under", threshold])
    assert ran.exit_code == status


def gate(tmp_path, data, embeddings, *options):
    for name, values in {"data": data, **embeddings}.items():
        np.save(tmp_path / f"{name}.npy", values)
    files = [str(tmp_path / f"{name}.npy") for name in ["data", *embeddings]]
    return CliRunner().invoke(app, ["evaluate", *files, "--measures", "neighbor_recall", *options]).exit_code


def test_a_gate_measures_by_the_data_s_metric_and_otherwise_both_are_said(tmp_path):
    shifted = VECTORS / np.linalg.norm(VECTORS, axis=1, keepdims=True) + 1  # As a quantiser's offset does.
    by_cosine = shared(*(nearest(each, each, "cosine", skip=1) for each in (VECTORS, shifted))).mean()
    plain = veridim.evaluate(VECTORS, {"shifted": shifted}, metric="cosine", **RECALL)
    assert plain.scores.iloc[0, 0] == 1
    assert only(plain, RecallByMetric) == RecallByMetric(
        "shifted", "euclidean", 1, "cosine", pytest.approx(by_cosine)
    )
    gated = veridim.evaluate(VECTORS, {"shifted": shifted}, metric="cosine", recall=0.99, **RECALL)
    assert gated.scores.iloc[0, 0] == pytest.approx(by_cosine)
    assert gated.settings["smallest"] is None
    options = "--metric", "cosine", "--fail-under", "neighbor_recall=0.99"
    assert gate(tmp_path, VECTORS, {"shifted": shifted}, *options) == 3
    assert gate(tmp_path, VECTORS, {"shifted": shifted}, *options, "--embedding-metric", "euclidean") == 0
    both = {"shifted": shifted, "same": VECTORS}
    assert gate(tmp_path, VECTORS, both, *options, "--embedding-metric", "same=cosine") == 3


def test_packed_bits_are_known_by_their_shape_and_short_int8_vectors_are_not_taken_for_them():
    vectors = RNG.normal(size=(200, 64)) * np.geomspace(1, 0.05, 64)
    packed, short = np.packbits(vectors > 0, axis=1), np.rint(vectors[:, :8] * 30).astype(np.int8)
    embeddings = {"packed": packed, "signed": (packed.astype(int) - 128).astype(np.int8), "short": short}
    result = veridim.evaluate(vectors, embeddings, **RECALL)
    bits = veridim.evaluate(vectors, vectors > 0, embedding_metric="hamming", **RECALL).scores.iloc[0, 0]
    as_numbers = veridim.evaluate(vectors, short + 0.5, **RECALL).scores.iloc[0, 0]
    assert result.scores.iloc[:, 0].tolist() == [bits, bits, as_numbers]
    assert only(result, MeasuredBy) == MeasuredBy(("packed", "signed"), "hamming", "packed")


@pytest.mark.parametrize("name", ["neighbor_recall", "neighbor_recall_run"])
def test_an_embedding_that_failed_does_not_pass_whatever_its_name(tmp_path, name):
    embeddings = {"same": VECTORS, name: np.zeros((200, 2))}
    assert gate(tmp_path, VECTORS, embeddings, "--fail-under", "neighbor_recall=0.5") == 3
