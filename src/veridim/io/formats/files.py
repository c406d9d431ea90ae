"""Opening a file by its kind. A new format is a reader, and a row of `FORMATS`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from veridim.errors import InputError
from veridim.io.options import Reading
from veridim.io.paths import split_part, uncompressed
from veridim.runtime.output import AnyPath


@dataclass(frozen=True)
class FileType:
    name: str
    endings: tuple[str, ...]
    reader: str
    """`.module.function`, relative to this package, imported on first use. It takes the path and options."""
    part: str | None = None
    """The option that picks a part of the file, and that `FILE:PART` sets."""
    compressible: bool = False
    members: tuple[str, ...] = ()
    """A folder that holds one of these is of this format."""


TEXT = FileType("CSV or other delimited text", (), "..text.delimited.read_text", compressible=True)
FORMATS = (
    TEXT,
    FileType("xlsx", (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), ".sheets.read_workbook", part="sheet"),
    FileType(
        "Parquet", (".parquet", ".pq"), ".binary.read_parquet", members=("*.parquet", "*=*/**/*.parquet")
    ),
    FileType("npy", (".npy",), ".binary.read_npy"),
    FileType("npz", (".npz",), ".bundles.read_npz", part="array"),
    FileType("mat", (".mat",), ".bundles.read_mat", part="array"),
    FileType("ARFF", (".arff",), ".arff.read_arff"),
    FileType("h5ad", (".h5ad",), ".anndata.read_anndata", part="reference"),
    FileType("zarr", (".zarr",), ".anndata.read_anndata", part="reference", members=("zarr.json", ".zgroup")),
    FileType("10x", (), ".tenx.read_cells", part="reference", members=("*matrix.mtx", "*matrix.mtx.gz")),
    FileType("10x h5", (".h5", ".hdf5"), ".tenx.read_h5", part="reference"),
    FileType("Matrix Market", (".mtx",), ".tenx.read_matrix_market", compressible=True),
)
_ANY_FORMAT = f"Save it as one of: {', '.join(each.name for each in FORMATS)}."
_OTHER_FOLDER = "Name a file in it; or, for images, use veridim compare or veridim features."
LIBSVM = "a LIBSVM file", "Load it with sklearn's load_svmlight_file, and pass that."
# What is not read: its endings, what it is, and the way on.
REFUSED = (
    ((".pkl", ".pickle", ".joblib", ".pt", ".pth"), "a pickle, which can run any code", _ANY_FORMAT),
    ((".json", ".jsonl", ".ndjson"), "JSON", "Load it with pandas.read_json, and save it as CSV."),
    ((".feather", ".arrow"), "an Arrow file", "Load it with pyarrow.feather, and save it as Parquet."),
    ((".sav", ".dta", ".sas7bdat"), "an SPSS, Stata or SAS file", "Export it from there as CSV."),
    ((".nc",), "a NetCDF file", "Load it with xarray, and save a row for each point as CSV or npy."),
    ((".safetensors",), "a file of tensors", "Load the one with a row for each point, and save it as npy."),
    ((".biom",), "a BIOM table", "Run biom convert --to-tsv, and read its output with --transpose."),
    ((".svm", ".libsvm"), *LIBSVM),
    ((".png", ".jpg", ".jpeg", ".tif", ".tiff"), "one image", "Name a folder of images."),
    ((".html", ".htm", ".pdf", ".docx"), "a document", "Copy its table to a spreadsheet, and save that."),
    ((".h5mu",), "a MuData file", "Save one modality as h5ad: mudata.read(FILE)['rna'].write_h5ad(NEW)."),
    ((".loom",), "a Loom file", "Load it with anndata.io.read_loom, and pass that or save it as h5ad."),
    ((".rds", ".rdata", ".rda", ".h5seurat"), "an R object", "In R, save the matrix with write.csv."),
    ((".fcs",), "a flow cytometry file", "Compensate and transform its events, and save them as CSV."),
    ((".zip", ".xz", ".tar", ".tgz", ".7z", ".qza"), "an archive", "Unpack it first."),
    ((".veridim",), "a saved result", "Open it with veridim report, or veridim.load."),
)  # fmt: skip


def _ending(path: Path) -> str:
    return uncompressed(path).suffix.lower()


def _folder_format(folder: Path) -> FileType | None:
    return next((each for each in FORMATS if any(any(folder.glob(name)) for name in each.members)), None)


def is_folder_of_images(source: object) -> bool:
    """Any folder that is not itself one table. A Parquet file may well lie among images, to describe them."""
    if not isinstance(source, str | PathLike) or not (folder := Path(source).expanduser()).is_dir():
        return False
    if (kind := _folder_format(folder)) is None:
        return not any(folder.glob("*/*matrix.mtx*"))  # Cell Ranger 2 makes a folder for each genome.
    return kind.name == "Parquet" and not _holds_only_parquet(folder)


def _holds_only_parquet(folder: Path) -> bool:
    files = (path for path in folder.rglob("*") if path.is_file() and path.name[0] not in "._")
    return all(path.suffix == ".parquet" for path in files)


def format_of(path: Path) -> FileType:
    """A file with no known ending is text."""
    if path.is_dir():
        if (kind := _folder_format(path)) is None or is_folder_of_images(path):
            inner = [each.name for each in path.iterdir() if each.is_dir() and _folder_format(each)]
            advice = f"Name {' or '.join(inner[:3])} in it." if inner else _OTHER_FOLDER
            raise InputError(f"{path} is a folder, but not one of 10x, zarr or Parquet files. {advice}")
        return kind
    for endings, what, way_on in REFUSED:
        if _ending(path) in endings:
            raise InputError(f"{path.name} is {what}. {way_on}")
    return next((each for each in FORMATS if _ending(path) in each.endings), TEXT)


def _checked_format(path: Path) -> FileType:
    if not path.exists():
        raise InputError(f"There is no file {path}.")
    kind = format_of(path)
    if not kind.compressible and uncompressed(path) != path:
        raise InputError(f"{kind.name} cannot be read while compressed. Unpack {path.name} first.")
    if path.is_file() and not path.stat().st_size:
        raise InputError(f"{path.name} is empty.")
    return kind


def check_part_options(options: Reading, allowed: str | None, title: str) -> None:
    for name in sorted({each.part for each in FORMATS if each.part and each.part != allowed}):
        if options.get(name) is not None:
            kinds = ", ".join(each.name for each in FORMATS if each.part == name)
            raise InputError(f"--{name} ({name}=) is for {kinds} files, and {title} is not one.")


@contextmanager
def naming_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:  # A file that is damaged, or not as a library expects, can fail it in any way.
        cause = str(getattr(error, "strerror", None) or error).rstrip(".")
        raise InputError(f"Cannot read {path.name}: {cause}.") from error


def open_file(source: AnyPath, options: Reading) -> tuple[Any, Path]:
    """What a file holds, as an array, a DataFrame, a `RawTable` or a `Dataset`; and the file."""
    path, part = split_part(source)
    kind = _checked_format(path)
    check_part_options(options, kind.part, path.name)
    if part and not kind.part:
        raise InputError(f"{path.name} has no part {part!r}: it holds just one table.")
    module, _, function = kind.reader.rpartition(".")
    read = getattr(import_module(module, __package__), function)
    path = path.absolute()
    named = {str(kind.part): part} if part else {}
    with naming_failures(path):
        return read(path, {**options, **named}), path
