"""Recall after rescoring, what a row costs to store, and what a second embedding changes."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from typer.testing import CliRunner

import veridim
from tests.facts import only, ruling
from veridim import InputError
from veridim.cli.app import app
from veridim.facts.changes import NeighborsKept
from veridim.facts.scoring import SmallestEmbedding
from veridim.pairs.among import nearest_among
from veridim.pairs.metrics import make_space
from veridim.pairs.scan import scan
from veridim.report.sizes import bytes_per_row

VECTORS = np.random.default_rng(0).normal(size=(600, 32))
SHORT = VECTORS[:, :16]


def nearest(queries, index, count, *, skip=1):
    return np.argsort(cdist(queries, index), axis=1, kind="stable")[:, skip : skip + count]


def kept(true, fetched):
    return (true[:, :, None] == fetched[:, None]).any(axis=2).mean(axis=1)


@pytest.mark.parametrize(("rescore", "options"), [(10, {}), (40, {"sample": 100}), (200, {"measures": None})])
def test_rescoring_counts_the_true_neighbours_among_those_fetched(rescore, options):
    result = veridim.evaluate(VECTORS, SHORT, k=10, rescore=rescore, **{"measures": "lcmc"} | options)
    expected = kept(nearest(VECTORS, VECTORS, 10), nearest(SHORT, SHORT, rescore))
    local = result.local()["neighbor_recall"].dropna()
    np.testing.assert_allclose(local, expected[local.index])
    assert result.chance["neighbor_recall"].item() == pytest.approx(rescore / 599)
    assert (ruling(result, "neighbors").best.k, ruling(result, "neighbors").best.rescore) == (10, rescore)


def test_new_rows_fetch_only_old_ones():
    new = np.arange(600) % 5 == 0
    result = veridim.evaluate(VECTORS, SHORT, k=10, rescore=40, new=new, sample=50)
    true, fetched = (
        nearest(each[new], each[~new], count, skip=0) for each, count in ((VECTORS, 10), (SHORT, 40))
    )
    np.testing.assert_allclose(result.local()["neighbor_recall"][new], kept(true, fetched))
    assert result.estimated.iloc[0].to_dict() == {
        label: label != "neighbor_recall" for label in result.scores
    }
    sampled = result.local()["rank_correlation"].dropna()
    whole = veridim.evaluate(VECTORS, SHORT, k=10, new=new).local()["rank_correlation"]
    assert len(sampled) == 50
    np.testing.assert_allclose(sampled, whole[sampled.index])


@pytest.mark.parametrize("metric", ["euclidean", "cityblock", "hamming"])
def test_a_search_among_some_rows_breaks_ties_by_row(metric):
    values = np.random.default_rng(0).integers(3, size=(1300, 6)).astype(float)
    pool = np.arange(0, 1300, 13)
    queries = np.setdiff1d(np.arange(1300), pool)
    expected = pool[np.argsort(cdist(values[queries], values[pool], metric), axis=1, kind="stable")[:, :7]]
    np.testing.assert_array_equal(
        nearest_among(make_space(values, metric), queries, pool, 7).indices, expected
    )


@pytest.mark.parametrize("rescore", [5, 600, 0, 2.5, True])
def test_an_impossible_rescore_is_refused(rescore):
    with pytest.raises(InputError, match="rescore"):
        veridim.evaluate(VECTORS, SHORT, k=10, rescore=rescore)


def test_rescoring_can_reverse_the_choice_and_pass_a_gate(tmp_path):
    codes = {"bits": VECTORS > 0, "int8": np.rint(VECTORS * 25)}
    options = {"k": 10, "recall": 0.7, "measures": "neighbor_recall"}
    assert only(veridim.evaluate(VECTORS, codes, **options), SmallestEmbedding).embedding == "int8"
    smallest = only(veridim.evaluate(VECTORS, codes, rescore=100, **options), SmallestEmbedding)
    assert (smallest.embedding, smallest.rescore) == ("bits", 100)
    np.save(data := tmp_path / "data.npy", VECTORS)
    np.save(bits := tmp_path / "bits.npy", codes["bits"])
    command = ["evaluate", str(data), str(bits), "--measures", "lcmc", "--fail-under", "neighbor_recall=0.7"]
    assert [CliRunner().invoke(app, command + more).exit_code for more in ([], ["--rescore", "150"])] == [
        3,
        0,
    ]


def test_bytes_go_by_the_values_that_occur():
    scales = np.abs(VECTORS).max(axis=0)
    int8, int4 = (np.rint(VECTORS / scales * top) for top in (127, 7))
    kinds = [VECTORS, VECTORS.astype(np.float16).astype(float), int8, int8 * scales, int4, int4 * scales]
    assert [bytes_per_row(each) for each in kinds] == [128, 64, 32, 32, 16, 16]
    assert [bytes_per_row(each) for each in (np.rint(VECTORS).clip(-1, 1), np.sign(VECTORS))] == [8, 4]
    assert bytes_per_row(VECTORS[:12]) == 128  # Few rows have few values, and are no smaller for that.


def test_the_class_that_a_second_embedding_scatters_is_named(tmp_path):
    codes = np.arange(600) % 4
    first = VECTORS + 8 * np.eye(32)[codes]
    second = np.where(codes[:, None] == 2, first[np.random.default_rng(1).permutation(600)] + VECTORS, first)
    labels = np.array(list("abcd"))[codes]
    result = veridim.evaluate(first, {"second": second, "flat": first[:, :2]}, labels=labels, sample=100)
    true, shown = (nearest(each, each, 20) for each in (first, second))
    np.testing.assert_allclose(result.local("second")["kept_neighbors"], kept(true, shown))
    assert "kept_neighbors" not in result.local("flat")
    fact = only(result, NeighborsKept)
    assert [each.name for each in fact.changed_most] == ["c"]
    assert fact.agreement.in_reference == pytest.approx((codes[true] == codes[:, None]).mean())
    assert fact.agreement.in_embedding == pytest.approx(result.scores.at["second", "neighborhood_hit"])
    groups = veridim.load(result.save(tmp_path / "two.veridim")).groups.set_index(["embedding", "group"])
    assert groups.at[("second", "c"), "kept_neighbors"] == pytest.approx(kept(true, shown)[codes == 2].mean())
    assert result.to_html(tmp_path / "two.html").exists()


def test_bits_have_the_same_neighbours_in_the_space_that_stands_in_for_them(monkeypatch):
    signs = np.sign(VECTORS)
    expected = make_space(signs, "hamming").neighbors(10)
    monkeypatch.setattr("veridim.pairs.search.EXACT_UP_TO_ROWS", 100)
    monkeypatch.setattr("veridim.pairs.search.scan", only_euclidean)
    found = make_space(signs, "hamming", may_approximate=True).neighbors(10)
    np.testing.assert_array_equal(found.indices, expected.indices)
    np.testing.assert_array_equal(found.distances, expected.distances)


def only_euclidean(space, *arguments, **options):
    assert space.metric == "euclidean"
    return scan(space, *arguments, **options)
