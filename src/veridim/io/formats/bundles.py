"""Files of named arrays: npz and mat."""

import math
import zipfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from veridim.arrays import Array, Matrix
from veridim.dataset import Dataset
from veridim.errors import InputError, import_extra
from veridim.io.formats.binary import require_room
from veridim.io.formats.objects import as_array, as_matrix, matrix_table
from veridim.io.options import Reading, find_name
from veridim.text.wording import listed

USUAL_NAMES = ("values", "X", "data", "features", "images", "embedding")
MATLAB_NUMBERS = ("double", "single", "logical", "sparse", "int", "uint")
MOST_SIDE_COLUMNS = 3


@dataclass(frozen=True)
class Bundle:
    shapes: dict[str, tuple[int, ...]]
    numeric: list[str]
    load: Callable[[str], Any]


@contextmanager
def _npz(path: Path) -> Iterator[Bundle]:
    with zipfile.ZipFile(path) as archive:
        headers = {}
        for member in (member for member in archive.namelist() if member.endswith(".npy")):
            with archive.open(member) as file:
                first = np.lib.format.read_magic(file) == (1, 0)
                read = np.lib.format.read_array_header_1_0 if first else np.lib.format.read_array_header_2_0
                headers[member.removesuffix(".npy")] = read(file)

        def load(name: str) -> Array:
            shape, _, dtype = headers[name]
            require_room(path, math.prod(shape) * dtype.itemsize)
            with archive.open(f"{name}.npy") as file:
                return np.lib.format.read_array(file, allow_pickle=False)

        if {"indptr", "format"} <= set(headers) or {"row", "col", "format"} <= set(headers):
            from scipy.sparse import load_npz

            require_room(path, sum(member.file_size for member in archive.infolist()))
            yield Bundle({"X": tuple(load("shape"))}, ["X"], lambda _: _checked(load_npz(path)))
        else:
            shapes = {name: shape for name, (shape, _, dtype) in headers.items() if not dtype.hasobject}
            yield Bundle(shapes, [name for name in shapes if headers[name][2].kind in "fiub"], load)


def _checked(matrix: Matrix) -> Matrix:
    """Compiled code trusts a sparse matrix's indices, and a damaged file's may point anywhere."""
    if hasattr(matrix, "check_format"):
        matrix.check_format(full_check=True)
    return matrix


@contextmanager
def _mat(path: Path) -> Iterator[Bundle]:
    from scipy.io import loadmat, matlab, whosmat

    try:
        version = matlab.matfile_version(path)[0]
    except (matlab.MatReadError, IndexError) as error:
        raise InputError(f"{path.name} is not a MATLAB file, or is cut short.") from error
    if version == 2:  # Files of MATLAB 7.3 are HDF5, with the axes reversed.
        with import_extra("h5py", extra="anndata").File(path) as file:
            shapes = {name: item.shape[::-1] for name, item in file.items() if hasattr(item, "shape")}
            numeric = [name for name in shapes if _matlab_class(file[name]).startswith(MATLAB_NUMBERS)]
            require_room(path, max((file[name].nbytes for name in numeric), default=0))
            yield Bundle({name: shapes[name] for name in numeric}, numeric, lambda name: file[name][()].T)
        return
    found = {name: (shape, kind) for name, shape, kind in whosmat(path)}

    def load(name: str) -> Any:
        shape, kind = found[name]
        require_room(path, 0 if kind == "sparse" else 8 * math.prod(shape))
        array = loadmat(path, variable_names=[name], squeeze_me=kind == "cell")[name]
        return np.char.strip(array.astype(str)) if kind in ("cell", "char") else _checked(array)

    numeric = [name for name, (_, kind) in found.items() if kind.startswith(MATLAB_NUMBERS)]
    texts = [
        name for name, (shape, kind) in found.items() if kind == "char" or (kind == "cell" and 1 in shape)
    ]
    yield Bundle({name: found[name][0] for name in [*numeric, *texts]}, numeric, load)


def _matlab_class(item: Any) -> str:
    return str(np.asarray(item.attrs.get("MATLAB_class", b"double")).astype(str))


def _choose(bundle: Bundle, path: Path) -> str:
    matrices = [name for name in bundle.numeric if sum(size > 1 for size in bundle.shapes[name]) > 1]
    candidates = matrices or [name for name in bundle.numeric if math.prod(bundle.shapes[name]) > 1]
    candidates = [name for name in candidates if name in USUAL_NAMES] or candidates
    if not candidates:
        why = "Pickled objects are never loaded."
        if path.suffix.lower() == ".mat":
            why = "Structs, tables and cell arrays are not read: save the matrix as a variable of its own."
        raise InputError(f"{path.name} holds no array of numbers. {why}")
    if len(candidates) > 1:
        arrays = listed([f"{name} ({' × '.join(map(str, bundle.shapes[name]))})" for name in candidates])
        raise InputError(
            f"{path.name} holds several arrays: {arrays}. Name one with --array (array=), "
            f"or as {path.name}:{candidates[0]}."
        )
    return candidates[0]


def _side_columns(bundle: Bundle, main: str, rows: int) -> dict[str, Array]:
    """The other arrays that have a value, or a few, for each row."""
    columns = {}
    for name, shape in bundle.shapes.items():
        width = math.prod(shape) // rows
        if (
            name not in (main, "columns")
            and rows in shape
            and len(shape) <= 2
            and 0 < width <= MOST_SIDE_COLUMNS
        ):
            array = as_array(bundle.load(name), name)
            if isinstance(array, np.ndarray) and array.dtype.kind in "fiubUSM":
                array = array.astype(str) if array.dtype.kind == "S" else array
                for number, column in enumerate(
                    array.T if shape[0] == rows and array.ndim == 2 else np.atleast_2d(array), 1
                ):
                    columns[name if width == 1 else f"{name}_{number}"] = column
    return columns


def read_npz(path: Path, options: Reading) -> Dataset:
    return _dataset(_npz(path), path, options.get("array"))


def read_mat(path: Path, options: Reading) -> Dataset:
    return _dataset(_mat(path), path, options.get("array"))


def _dataset(opening: AbstractContextManager[Bundle], path: Path, array: str | None) -> Dataset:
    with opening as bundle:
        name = (
            find_name(str(array), bundle.numeric, kind="array", within=path.name)
            if array
            else _choose(bundle, path)
        )
        values = as_matrix(as_array(bundle.load(name), path.name), path.name)
        rows, width = values.shape
        other = pd.DataFrame(_side_columns(bundle, name, rows), index=pd.RangeIndex(rows))
        fields: dict[str, Any] = {}
        if bundle.shapes.get("columns") == (width,):
            fields["columns"] = bundle.load("columns").astype(str).tolist()
        if (shape := bundle.shapes.get("thumbnails", ())) and shape == (rows, shape[-2], shape[-2], 3):
            fields["thumbnails"] = bundle.load("thumbnails").astype(np.uint8, copy=False)
    ids = next((pd.Index(other.pop(key)).rename("id") for key in ("ids", "id") if key in other), None)
    return matrix_table(
        values,
        f"{path.stem}:{name}" if len(bundle.numeric) > 1 else path.stem,
        ids=ids,
        other=other,
        source=path,
        labels=next((key for key in ("labels", "label") if key in other), None),
        **fields,
    )
