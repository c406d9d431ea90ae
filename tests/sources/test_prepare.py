import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse
from scipy.spatial.distance import pdist, squareform

from veridim import InputError
from veridim.io.checks import dense, why_unusable
from veridim.io.metrics import METRICS
from veridim.reference.prepare import prepare
from veridim.runtime.digest import input_hash

X = np.random.default_rng(0).integers(0, 9, (20, 5)).astype(float)
Y = X[:, :2]
DISTANCES = squareform(pdist(X))


class Tensor:
    """Like PyTorch's, it refuses to become an array while it is part of a graph."""

    dtype = "torch.float32"

    def __init__(self, values, attached=True):
        self.values, self.attached = values, attached

    def detach(self):
        return Tensor(self.values, False)

    def cpu(self):
        return self

    def __array__(self, dtype=None, copy=None):
        assert not self.attached
        return self.values.astype(np.float32)


KINDS = {
    **{str(dtype): X.astype(dtype) for dtype in ("u1", "i8", "f2", ">f8", np.longdouble, object, str)},
    "fortran": np.asfortranarray(X),
    "strided": np.repeat(X, 2, axis=1)[:, ::2],
    "lists": X.tolist(),
    "pictures": X.reshape(20, 5, 1),
    "records": np.rec.fromarrays(X.T),
    "nullable": pd.DataFrame(X).convert_dtypes(),
    "arrow": pd.DataFrame(X).convert_dtypes(dtype_backend="pyarrow"),
    "vectors": pd.DataFrame({"text": ["a", "b"] * 10, "vector": list(X)}),
    "polars": pl.DataFrame(X),
    "lazy polars": pl.DataFrame(X).lazy(),
    "coo": sparse.coo_matrix(X),
    "csc": sparse.csc_array(X),
    "tensor": Tensor(X),
    "list of tensors": list(map(Tensor, X)),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_gives_the_same_values(kind):
    np.testing.assert_array_equal(dense(prepare(KINDS[kind], Y).dataset.values), X)


def test_large_kinds_are_not_copied(tmp_path):
    single = X.astype(np.float32)
    assert prepare(single, Y).dataset.values is single
    matrix = sparse.csr_matrix(X)
    assert np.shares_memory(prepare(matrix, Y).dataset.values.data, matrix.data)
    np.save(tmp_path / "x.npy", X)
    assert isinstance(prepare(tmp_path / "x.npy", Y).dataset.values, np.memmap)


@pytest.mark.parametrize("change", [lambda x: x * 1e200, lambda x: x * 1e-200, lambda x: x + 1e8])
@pytest.mark.parametrize("scale", ["standard", "range", "robust"])
def test_extreme_values_pass_and_scale_alike(change, scale):
    assert not prepare(change(X), change(Y)).failures
    scaled = prepare(change(X), Y, scale=scale).dataset.values
    np.testing.assert_allclose(scaled, prepare(X, Y, scale=scale).dataset.values, atol=1e-6)


def test_scaling():
    padded = np.c_[X, np.full(20, 0.1)]
    expected = np.c_[(X - X.mean(axis=0)) / X.std(axis=0), np.zeros(20)]
    np.testing.assert_allclose(prepare(padded, Y, scale="standard").dataset.values, expected, atol=1e-12)
    stays_sparse = prepare(sparse.csr_array(padded), Y, scale="standard").dataset.values
    np.testing.assert_allclose(pdist(stays_sparse.toarray()), pdist(expected), atol=1e-12)
    assert np.ptp(prepare(X, Y, scale="range").dataset.values, axis=0).tolist() == [1] * 5
    assert np.ptp(
        prepare(sparse.csr_array(X - 3), Y, scale="range").dataset.values.toarray(), axis=0
    ) == pytest.approx(1)
    assert padded[0, -1] == 0.1


def changed(values, place, value):
    values = values.copy()
    values[place] = value
    return values


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (changed(X, (4, 2), np.nan), {}, r"row 4, column '2' is missing \(NaN\)"),
        (sparse.csr_array(changed(X, (4, 2), np.inf)), {}, "row 4, column '2' is infinite"),
        (np.ma.masked_array(X, changed(X * 0, (4, 2), 1)), {}, "row 4, column '2' is missing"),
        (np.ones((20, 3)), {}, "Constant data"),
        (np.zeros((20, 20)), {}, "Constant data"),
        (X[:3], {}, "Too few rows"),
        (X[:0], {}, "no values"),
        (X * 1j, {}, "not real numbers"),
        ([[1, 2], [3]], {}, "not all of one length"),
        (pd.DataFrame({"vector": [[], *X[1:].tolist()], "other": X[:, 0]}), {}, "not all of one length"),
        (None, {}, "Expected an array"),
        (changed(X, 6, 0), {"metric": "cosine"}, "zero vector.*row 6"),
        (sparse.csr_array(changed(X, 6, 0)), {"metric": "cosine"}, "zero vector.*row 6"),
        (changed(X, 6, 2), {"metric": "correlation"}, "all equal.*row 6"),
        (X, {"metric": "cosin"}, "Did you mean 'cosine'"),
        (X, {"scale": "log"}, "no scaling"),
        (X, {"sheet": "one"}, "--sheet"),
        (X, {"labels": [1, 2]}, "labels has 2 rows"),
        (DISTANCES, {}, "ambiguous.*precomputed"),
        (np.tril(DISTANCES), {}, "ambiguous.*half"),
        (np.triu(DISTANCES), {}, "ambiguous.*half"),
        (X, {"metric": "precomputed"}, "square"),
        (changed(DISTANCES, (1, 2), 99), {"metric": "precomputed"}, r"symmetric, but \[1, 2\]"),
        (1 / (1 + DISTANCES), {"metric": "precomputed"}, "similarities"),
        (-DISTANCES, {"metric": "precomputed"}, "negative"),
        (DISTANCES, {"metric": "precomputed", "scale": "standard"}, "cannot be scaled"),
    ],
)
def test_unusable_input_names_the_cause(data, options, message):
    with pytest.raises(InputError, match=message):
        prepare(data, {}, **options)


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="Did you mean 'scale'"):
        prepare(X, Y, scaling="standard")


def test_metric_names():
    assert [prepare(X, Y, metric=name).metric for name in ("Manhattan", "l2")] == ["cityblock", "euclidean"]
    assert prepare(DISTANCES, Y, metric="euclidean").metric == "euclidean"
    assert all(len(pdist(X, name)) == 190 for name in METRICS if name != "precomputed")


def test_precomputed_forms(tmp_path):
    names = [f"p{row}" for row in range(20)]
    labelled = pd.DataFrame(DISTANCES, names, names)
    labelled.to_csv(tmp_path / "square.csv")
    np.savetxt(tmp_path / "condensed.txt", pdist(X))
    for form in (DISTANCES, pdist(X), labelled[names[::-1]], *tmp_path.iterdir()):
        inputs = prepare(form, Y, metric="precomputed", labels=np.arange(20) % 2)
        np.testing.assert_array_equal(inputs.dataset.values, DISTANCES)


def test_distances_are_recognised_under_numeric_ids_in_any_order(tmp_path):
    ids = np.random.default_rng(0).choice(10**6, 20, replace=False)
    pd.DataFrame(DISTANCES, ids, ids).iloc[:, ::-1].to_csv(tmp_path / "d.csv")
    with pytest.raises(InputError, match="like a distance matrix"):
        prepare(tmp_path / "d.csv", Y)
    np.testing.assert_allclose(prepare(tmp_path / "d.csv", Y, metric="precomputed").dataset.values, DISTANCES)


def test_a_point_with_unknown_distances_is_dropped_alone():
    holed = changed(changed(DISTANCES, 5, np.nan), (slice(None), 5), np.nan)
    inputs = prepare(holed, Y, metric="precomputed", drop_missing=True)
    np.testing.assert_array_equal(inputs.dataset.values, squareform(pdist(np.delete(X, 5, axis=0))))


def test_why_unusable():
    assert why_unusable(Y, 20) is None
    assert why_unusable(np.r_[np.zeros((99, 2)), [[1e-300, 0]]], 100) is None
    assert "collapsed" in why_unusable(1 + Y * 1e-17, 20)
    assert "row 3" in why_unusable(changed(Y, (3, 0), np.nan), 20)
    assert "shape" in why_unusable(Y, 20, dims=3)


def test_the_hash_follows_the_values_and_not_their_layout():
    assert input_hash(X) == input_hash(np.asfortranarray(X)) != input_hash(changed(X, (19, 4), -1))
