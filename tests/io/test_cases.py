"""Small files of kinds that people have, with made-up values. A † recall was computed by scikit-learn too."""

from pathlib import Path

import anndata
import h5py
import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.io import mmwrite

import veridim
from veridim import InputError
from veridim.cli.outputs import write_outputs
from veridim.io.checks import dense
from veridim.reference.prepare import prepare

CASES = Path(__file__).parent / "cases"
COUNTS = np.random.default_rng(0).poisson(5, (30, 6))


def recall(data, **options):
    result = veridim.evaluate(data, data.with_name("map.csv"), measures="neighbor_recall", **options)
    return result.scores.iloc[0, 0]


def test_a_repeated_barcode_is_named():
    cells = CASES / "repeated-barcode/cells.h5ad"
    barcodes = pd.read_csv(cells.with_name("map.csv"))["barcode"]
    with pytest.raises(InputError, match=f"1 repeated in .*{barcodes[barcodes.duplicated()].item()}"):
        recall(cells)


def test_plumeds_names_are_read_also_after_a_restart(tmp_path):
    path = CASES / "plumed-fields/COLVAR"
    assert recall(path, ignore="time") == pytest.approx(0.717, abs=1e-3)  # †
    (tmp_path / "COLVAR").write_text(2 * path.read_text())
    data = veridim.read(tmp_path / "COLVAR")
    assert (data.columns, len(data)) == (["time", "d1", "d2", "d3", "d4"], 400)


def test_a_string_of_bits_is_a_feature_for_each():
    path = CASES / "bit-string/molecules.csv"
    table = pd.read_csv(path, dtype=str)
    for source in (path, table):
        assert veridim.read(source).values.tolist() == [list(map(int, bits)) for bits in table["fingerprint"]]
    assert recall(path, metric="jaccard") == pytest.approx(0.57, abs=0.03)  # †, with ties broken at random.
    with pytest.raises(InputError, match="cut short"):
        veridim.read(table.assign(fingerprint=table["fingerprint"].str.lstrip("0")))
    assert veridim.read({"budget": ["10000000", "11000000", "10100000"]}).values.shape == (3, 1)


@pytest.mark.parametrize(
    ("metric", "values"),
    [
        ("jaccard", COUNTS + 1),
        ("cosine", np.outer(range(1, 9), [1, 3])),
        ("correlation", np.sort(COUNTS[:, :2]) + np.arange(2)),
    ],
)
def test_data_whose_distances_are_all_zero_is_refused(metric, values):
    with pytest.raises(InputError, match="cannot tell any two rows"):
        prepare(values, {}, metric=metric)


def test_a_second_header_of_numbers_is_named(tmp_path):
    path = CASES / "second-header-of-numbers/spectra.csv"
    with pytest.raises(InputError, match=r"line 2 \(id Sample/cm-1\).*second header, delete it"):
        veridim.read(path)
    header, _, *rows = path.read_text().splitlines()
    (tmp_path / "clean.csv").write_text("\n".join([header, *rows]))
    assert veridim.read(tmp_path / "clean.csv").values.shape == (90, 30)


def test_an_axis_does_not_become_a_point():
    path = CASES / "wavelength-becomes-point/spectra.csv"
    with pytest.raises(InputError, match=r'--ignore "Wavelength \(nm\)"'):
        veridim.read(path, transpose=True)
    assert veridim.read(path, transpose=True, ignore="Wavelength (nm)").values.shape == (90, 30)
    whole = pd.read_csv(path).assign(**{"Wavelength (nm)": range(700, 1000, 10)})
    assert veridim.read(whole, transpose=True).columns[:2] == ["700", "710"]


@pytest.mark.parametrize("drop", [False, True])
def test_where_every_row_has_a_gap_the_columns_are_named(drop):
    path = CASES / "every-row-has-a-gap/peaks.csv"
    with pytest.raises(InputError, match=r'6 of 40 columns.*--ignore "M0,M1,M2,M3,M4,M5"') as refusal:
        veridim.read(path, drop_missing=drop)
    assert "--drop-missing" not in str(refusal.value)
    assert veridim.read(path, ignore=[f"M{place}" for place in range(6)]).values.shape == (30, 34)


def test_an_end_marker_is_no_row():
    assert veridim.read(CASES / "geo-end-marker/dataset.soft", transpose=True).values.shape == (12, 60)


def test_a_failure_in_scanpy_is_one_message():
    with pytest.raises(InputError, match=r"Scanpy cannot read matrix\.h5"):
        veridim.read(CASES / "tenx-h5-traceback/matrix.h5")


@pytest.mark.parametrize("part", ["", ":rna"])
def test_a_mudata_is_refused_by_name(tmp_path, part):
    h5py.File(tmp_path / "cells.h5mu", "w").close()
    with pytest.raises(InputError, match=r"MuData.*one modality as h5ad"):
        veridim.read(f"{tmp_path / 'cells.h5mu'}{part}")


def test_a_10x_folder_of_antibodies_alone(tmp_path):
    mmwrite(tmp_path / "matrix.mtx", sparse.coo_array(COUNTS.T))
    (tmp_path / "features.tsv").write_text("".join(f"A{at}\tCD{at}\tAntibody Capture\n" for at in range(6)))
    (tmp_path / "barcodes.tsv").write_text("".join(f"cell{row}\n" for row in range(30)))
    np.testing.assert_array_equal(dense(veridim.read(tmp_path).values), COUNTS)


def test_a_10x_file_of_two_genomes(tmp_path):
    with h5py.File(tmp_path / "both.h5", "w") as file:
        for genome, counts in {"hg19": COUNTS[:, :4], "mm10": COUNTS[:, 4:]}.items():
            matrix, genes = sparse.csc_array(counts.T), [f"{genome}_{at}" for at in range(counts.shape[1])]
            for key in ("data", "indices", "indptr", "shape"):
                file[f"{genome}/{key}"] = np.array(getattr(matrix, key), np.int32)
            file[f"{genome}/genes"] = file[f"{genome}/gene_names"] = np.array(genes, "S")
            file[f"{genome}/barcodes"] = np.array([f"cell{row}" for row in range(30)], "S")
    np.testing.assert_array_equal(dense(veridim.read(tmp_path / "both.h5").values), COUNTS)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("separator", [",", ", ", "\t"])
def test_quotes_and_accents_in_arff(tmp_path, encoding, separator):
    kinds = {"'Côte, verte'": "Côte, verte", '"50% \\"dry\\""': '50% "dry"', r"'l\'île'": "l'île", "NA": "NA"}
    lines = [
        "@RELATION 'made up'",
        "@attribute 'température (°C)' REAL",
        f"@attribute kind{{{','.join(kinds)}}}",
        "@attribute remark string",
        "@attribute b numeric % in cm",
        "@DATA",
        *(separator.join([f"{row}.1", kind, "'a b'", "2 % checked"]) for row, kind in enumerate(kinds)),
        "% the end",
        separator.join(["?", "?", "?", "1"]),
    ]
    (tmp_path / "t.arff").write_bytes("\r\n".join(lines).encode(encoding))
    data = veridim.read(tmp_path / "t.arff", drop_missing=True)
    assert (data.columns, list(data.other["kind"])) == (["température (°C)", "b"], list(kinds.values()))
    assert data.values.tolist() == [[0.1, 2], [1.1, 2], [2.1, 2], [3.1, 2]]


@pytest.mark.parametrize("own", ["mine", {"run": 3}, {"umap": {"obsm": "mine"}}])
def test_writing_back_spares_what_is_the_users_and_removes_what_is_stale(tmp_path, own):
    stale = ["veridim_umap_torn", "veridim_umap_trustworthiness(k=5)", "veridim_umap_island"]
    others = ["veridim_umap_checked", "veridim_umap_old_distortion"]
    values = np.random.default_rng(0).normal(size=(60, 5))
    obs = pd.DataFrame(7.0, [f"cell{row}" for row in range(60)], [*stale, *others])
    cells = anndata.AnnData(values, obs, obsm={"X_umap": values[:, :2]}, uns={"veridim": own})
    cells.write_h5ad(tmp_path / "cells.h5ad")
    result = veridim.evaluate(tmp_path / "cells.h5ad", measures="neighbor_recall", new="50..59")
    write_outputs(result, None, tmp_path / "copy.h5ad")
    result.to_obs(cells)
    for each in (cells, anndata.read_h5ad(tmp_path / "copy.h5ad")):
        assert list(each.obs) == [
            *others,
            *(f"veridim_umap_{column}" for column in ("distortion", "misplaced", "novel")),
        ]
        assert (each.uns["veridim"], each.uns["veridim_2"]["umap"]["obsm"]) == (own, "X_umap")
