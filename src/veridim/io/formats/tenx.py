"""Cell Ranger's folders and h5 files, and Matrix Market."""

import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from veridim.arrays import Matrix
from veridim.dataset import Dataset
from veridim.errors import InputError, import_extra
from veridim.io.formats.anndata import from_anndata, read_anndata
from veridim.io.formats.binary import require_room
from veridim.io.formats.files import format_of
from veridim.io.options import Reading
from veridim.text.wording import listed

MATRIX = "matrix.mtx"
BYTES_PER_ENTRY = 40


def matrices_in(folder: Path) -> list[Path]:
    return sorted(path for ending in ("", ".gz") for path in folder.glob(f"*{MATRIX}{ending}"))


def _beside(matrix: Path, *names: str) -> Path | None:
    """A file of the same sample. Those from GEO have a prefix, such as GSM1_barcodes.tsv.gz."""
    prefix = matrix.name.partition(MATRIX)[0]
    paths = (matrix.with_name(f"{prefix}{name}.tsv{ending}") for name in names for ending in ("", ".gz"))
    return next(filter(Path.is_file, paths), None)


def _matrix(path: Path) -> Matrix:
    from scipy.io import mminfo, mmread

    require_room(path, BYTES_PER_ENTRY * mminfo(path)[2])
    return mmread(path)


def _counts(path: Path) -> Any:
    """An AnnData from a matrix.mtx and the lists beside it.

    Scanpy's own reader takes only the two exact layouts of Cell Ranger, and not an unpacked folder.
    """
    anndata = import_extra("anndata", extra="anndata")
    lists = _beside(path, "features", "genes"), _beside(path, "barcodes")
    if None in lists:
        raise InputError(f"{path.name} needs barcodes.tsv and features.tsv beside it, or both as .gz.")
    genes, cells = (pd.read_csv(each, sep="\t", header=None, dtype=str, na_filter=False) for each in lists)
    counts = _matrix(path)
    if counts.shape != (len(genes), len(cells)):
        raise InputError(
            f"{path.name} is {counts.shape[0]:,} × {counts.shape[1]:,}, and the files beside it name "
            f"{len(genes):,} genes and {len(cells):,} cells."
        )
    names = pd.DataFrame(index=genes[min(1, genes.shape[1] - 1)].to_numpy())
    return anndata.AnnData(
        counts.T.tocsr().astype("float32"),
        obs=pd.DataFrame(index=cells[0].to_numpy()),
        var=names.assign(feature_types=genes[2].to_numpy()) if 2 in genes else names,
    )


def _folder_counts(folder: Path) -> Any:
    first, *others = matrices_in(folder)
    if others:
        names = listed([each.name for each in [first, *others]])
        raise InputError(f"{folder.name} holds several samples: {names}. Name one of those files.")
    return _counts(first)


def _h5_counts(path: Path) -> Any:
    """Cell Ranger 2 keeps a matrix for each genome. Later versions join them, and so do we."""
    scanpy = import_extra("scanpy", extra="scanpy")
    with import_extra("h5py", extra="anndata").File(path) as file:
        genomes = [] if "matrix" in file else list(file)
    try:
        if len(genomes) < 2:
            return scanpy.read_10x_h5(path, gex_only=False)
        parts = [scanpy.read_10x_h5(path, genome=genome) for genome in genomes]
    except Exception as error:
        raise InputError(
            f"Scanpy cannot read {path.name}, which is not laid out quite as by Cell Ranger ({error}). Name "
            "the folder of the same matrix, or save the counts as h5ad."
        ) from error
    return scanpy.concat(parts, axis="var", join="outer")


def load_cells(path: Path) -> Any:
    """A folder, a matrix in one, or an h5 file, as an AnnData.

    Antibodies and guides are counted on another scale, so they are left out if there are genes.
    """
    read = _folder_counts if path.is_dir() else _counts if MATRIX in path.name else _h5_counts
    with warnings.catch_warnings(action="ignore"):  # Of repeated gene names, which are mended here.
        cells = read(path)
        cells.var_names_make_unique()
    is_gene = cells.var.get("feature_types") == "Gene Expression"
    return cells[:, is_gene.to_numpy()].copy() if np.any(is_gene) and not is_gene.all() else cells


def read_cells(path: Path, options: Reading) -> Dataset:
    return from_anndata(load_cells(path), options, path)


def has_barcodes(path: Path) -> bool:
    return MATRIX in path.name and _beside(path, "barcodes") is not None


def read_matrix_market(path: Path, options: Reading) -> Dataset | Matrix:
    return read_cells(path, options) if has_barcodes(path) else _matrix(path)


def is_h5ad(path: Path) -> bool:
    """Whether a file holds an AnnData, whatever its ending."""
    h5py = import_extra("h5py", extra="anndata")
    if not (path.is_file() and h5py.is_hdf5(path)):
        return False
    with h5py.File(path) as file:
        return "obs" in file


def read_h5(path: Path, options: Reading) -> Dataset:
    if is_h5ad(path):
        return read_anndata(path, options)
    with import_extra("h5py", extra="anndata").File(path) as file:
        if not any(f"{key}/barcodes" in file for key in file):
            raise InputError(
                f"{path.name} is an HDF5 file, but neither from Cell Ranger nor an AnnData. "
                "Load the array with h5py, and pass that or save it as npy."
            )
    return read_cells(path, options)


def holds_cells(path: Path) -> bool:
    """Whether it is read as an AnnData."""
    return format_of(path).part == "reference" or has_barcodes(path)
