import pickle

import anndata
import h5py
import numpy as np
import openpyxl
import pandas as pd
import pytest
from scipy import sparse
from scipy.io import savemat

import veridim
from veridim import InputError
from veridim.cli.outputs import write_outputs
from veridim.io.checks import dense
from veridim.reference.prepare import prepare

X = np.random.default_rng(0).normal(size=(30, 5)).round(3)
KINDS = np.array(["cat", "horse", "NA"] * 10)
IDS = [f"{row:03d}" for row in range(30)]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


TABLE = [
    ["id", "kind", *"abcde"],
    *([name, str(kind), *row] for name, kind, row in zip(IDS, KINDS, X.tolist(), strict=True)),
]


def test_the_table_is_found_in_a_workbook(tmp_path):
    rows = [[], [None, "Results"], [], *([None, *row] for row in TABLE)]
    rows[6][3] = str(rows[6][3])
    data = veridim.read(workbook(tmp_path / "book.XLSX", notes=[["Made in", 2024]], data=rows, empty=[]))
    np.testing.assert_array_equal(data.values, X)
    assert (list(data.ids), list(data.other["kind"])) == (IDS, list(KINDS))
    rows[6][3] = "broken"
    with pytest.raises(InputError, match="row 7, column 'a' holds 'broken'"):
        veridim.read(workbook(tmp_path / "book.xlsx", data=rows))


def test_several_sheets_need_a_name(tmp_path):
    path = workbook(tmp_path / "book.xlsx", first=TABLE, second=TABLE[:11])
    with pytest.raises(InputError, match=r"first, second.*--sheet"):
        veridim.read(path)
    assert (len(veridim.read(path, sheet="second")), len(veridim.read(f"{path}:first"))) == (10, 30)


def test_true_numbers_in_a_sheet_are_never_thousands(tmp_path):
    path = workbook(tmp_path / "book.xlsx", data=[["a", "b"], *[[1.234, "2,5"], [5.678, "3,5"]]])
    np.testing.assert_array_equal(veridim.read(path).values, [[1.234, 2.5], [5.678, 3.5]])


def test_parquet_keeps_its_index(tmp_path):
    pd.DataFrame(X.astype(np.float32), IDS, list("abcde")).to_parquet(tmp_path / "t.parquet")
    data = veridim.read(tmp_path / "t.parquet")
    assert (list(data.ids), data.values.dtype) == (IDS, np.float32)


@pytest.mark.parametrize("ending", ["npz", "mat"])
def test_named_arrays(tmp_path, ending):
    path = tmp_path / f"arrays.{ending}"
    arrays = {"counts": X, "umap": X[:, :2], "kind": KINDS, "age": X[:, 4], "seed": 1}
    savemat(path, arrays) if ending == "mat" else np.savez(path, **arrays)
    with pytest.raises(InputError, match=r"counts \(30 × 5\), umap \(30 × 2\).*--array"):
        veridim.read(path)
    inputs = prepare(path, f"{path}:umap", array="counts", labels="kind")
    np.testing.assert_array_equal(inputs.dataset.values, X)
    np.testing.assert_array_equal(inputs.dataset.other["age"], X[:, 4])
    assert (inputs.runs[0].name, inputs.class_names) == ("umap", ["NA", "cat", "horse"])


def test_sparse_npz_and_new_mat(tmp_path):
    sparse.save_npz(tmp_path / "s.npz", sparse.csc_array(X))
    with h5py.File(tmp_path / "new.mat", "w", userblock_size=512) as file:
        file["points"] = X.T
    with (tmp_path / "new.mat").open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM")
    for path in tmp_path.iterdir():
        np.testing.assert_array_equal(dense(veridim.read(path).values), X)


class Trap:
    def __reduce__(self):
        return pytest.fail, ("A pickle was loaded.",)


def test_nothing_is_unpickled(tmp_path):
    objects = np.array([Trap()] * 30)
    np.save(tmp_path / "a.npy", objects)
    np.savez(tmp_path / "b.npz", objects)
    (tmp_path / "c.pkl").write_bytes(pickle.dumps(Trap()))
    for path in list(tmp_path.iterdir()):
        with pytest.raises(InputError, match=r"(?i)pickle"):
            veridim.read(path)
    np.savez(tmp_path / "d.npz", X=X, extra=objects)
    assert veridim.read(tmp_path / "d.npz").other.empty


@pytest.mark.parametrize("ending", ["xlsx", "xls", "parquet", "npy", "npz", "mat", "h5ad", "csv.gz", "json"])
@pytest.mark.parametrize("content", [None, b"", b"not", b"not what its name says\n" * 20])
def test_a_missing_or_damaged_file_is_an_input_error(tmp_path, ending, content):
    if content is not None:
        (tmp_path / f"bad.{ending}").write_bytes(content)
    with pytest.raises(InputError, match=f"bad.{ending}"):
        veridim.read(tmp_path / f"bad.{ending}")


@pytest.fixture
def cells():
    obsm = {"X_pca": X[:, :4], "X_umap": X[:, :2], "X_tsne": X[:, 1:4], "spatial": X[:, 3:]}
    obs = pd.DataFrame({"kind": pd.Categorical(KINDS)}, IDS)
    return anndata.AnnData(sparse.csr_matrix(X), obs, obsm=obsm, layers={"doubled": X * 2})


@pytest.mark.parametrize("form", ["memory", "file", "backed"])
def test_anndata(cells, tmp_path, form):
    path = tmp_path / "cells.h5ad"
    cells.write_h5ad(path)
    source = {"memory": cells, "file": path}.get(form) or anndata.read_h5ad(path, backed="r")
    inputs = prepare(source, labels="kind")
    assert {run.name for run in inputs.runs} == {"X_umap", "X_tsne"}
    assert inputs.dataset.name.endswith(":X_pca")
    np.testing.assert_array_equal(inputs.dataset.values, X[:, :4])
    assert sparse.issparse(prepare(source, reference="X").dataset.values)
    np.testing.assert_array_equal(prepare(source, "X_umap", reference="doubled").dataset.values, X * 2)
    with pytest.raises(InputError, match="no reference 'scvi'"):
        prepare(source, reference="scvi")


def test_x_is_not_needed_beside_another_reference(cells, tmp_path):
    cells.write_h5ad(tmp_path / "cells.h5ad")
    with h5py.File(tmp_path / "cells.h5ad", "r+") as file:
        del file["X/data"]
    assert len(prepare(tmp_path / "cells.h5ad").runs) == 2


def test_an_unfinished_embedding_in_obsm_fails_alone(cells):
    cells.obsm["X_tsne"] = np.where(X[:, :2] > 1, np.nan, X[:, :2])
    inputs = prepare(cells)
    assert ([run.name for run in inputs.runs], list(inputs.failures)) == (["X_umap"], ["X_tsne"])


def test_values_go_back_to_obs_by_id(cells, tmp_path):
    path = tmp_path / "cells.h5ad"
    cells.write_h5ad(path)
    before = path.read_bytes()
    result = veridim.evaluate(path, measures=["neighbor_recall"], k=3)
    expected = result.local("X_umap")["distortion"].to_numpy()
    backwards = cells[::-1].copy()
    assert "veridim_umap_distortion" in result.to_obs(backwards)
    np.testing.assert_array_equal(backwards.obs["veridim_umap_distortion"], expected[::-1])
    write_outputs(result, None, tmp_path / "new.h5ad")
    copy = anndata.read_h5ad(tmp_path / "new.h5ad")
    np.testing.assert_array_equal(copy.obs["veridim_umap_distortion"], expected)
    np.testing.assert_array_equal(copy.layers["doubled"], X * 2)
    with pytest.raises(InputError, match="overwritten"):
        write_outputs(result, None, path)
    assert path.read_bytes() == before
