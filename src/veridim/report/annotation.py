"""A result written back into an AnnData."""

import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from veridim.arrays import Floats, Ints
from veridim.errors import InputError, import_extra
from veridim.io.checks import dense
from veridim.io.formats.anndata import PREFIX
from veridim.io.formats.files import format_of
from veridim.io.formats.records import DIFFUSION_MAPS
from veridim.io.formats.stores import opened
from veridim.io.formats.tenx import is_h5ad, load_cells
from veridim.measures.catalogue import MEASURES
from veridim.report.references import reference_names, reference_sentence
from veridim.runtime.output import AnyPath, atomic_output

if TYPE_CHECKING:
    from veridim.result import Result

COLUMNS = ("distortion", "misplaced", "island", "novel", "kept_neighbors")
ISLAND_COLUMNS = ("name", "answer", "suspect")
# What version 0.1.0 also wrote for each picture, beside a column for each measure.
FORMER_COLUMNS = ("false_neighbors", "missing_neighbors", "squeezed", "stretched", "torn", "always_distorted")


def _rows(ids: pd.Index, obs: pd.DataFrame) -> Ints:
    """The result's row for each cell, or -1."""
    if isinstance(ids, pd.RangeIndex) or ids.equals(obs.index):
        if len(ids) != len(obs):
            raise InputError(f"The result has {len(ids):,} points, and obs has {len(obs):,} rows.")
        return np.arange(len(obs))
    if not (obs.index.is_unique and ids.is_unique and obs.index.isin(ids.astype(str)).any()):
        raise InputError("The result's row ids do not correspond to obs_names, or some are repeated.")
    return np.asarray(ids.astype(str).get_indexer(obs.index))


def _key_in_obsm(name: str, points: Floats, rows: Ints, obsm: Mapping[str, Any]) -> str | None:
    """The entry that already holds these coordinates."""

    def holds(key: str) -> bool:
        entry = obsm[key][:, 1:3] if key in DIFFUSION_MAPS else obsm[key]
        return entry.shape[1:] == points.shape[1:] and np.array_equal(
            dense(entry)[rows >= 0], points[rows[rows >= 0]]
        )

    return next(filter(holds, sorted(obsm, key=lambda key: key != name)), None)


def _stems(name: str) -> Iterator[str]:
    stem = re.sub(r"[^\w.]+", "_", name.removeprefix("X_").removeprefix(PREFIX)).strip("_") or "embedding"
    yield stem
    yield from (f"{stem}_{number}" for number in count(2))


def _are_records(entry: object) -> bool:
    return isinstance(entry, Mapping) and all(
        isinstance(record, Mapping) and {"obsm", "scores"} <= set(record) for record in entry.values()
    )


def _remove_columns(stem: str, obs: pd.DataFrame) -> None:
    """An older result for this picture may have had columns that the new one lacks, such as its islands."""
    endings = [*COLUMNS, *(f"island_{column}" for column in ISLAND_COLUMNS), *FORMER_COLUMNS, *MEASURES]
    ours = re.escape(f"{PREFIX}{stem}_") + rf"({'|'.join(endings)})(\(.*\))?"
    for column in [column for column in obs if re.fullmatch(ours, str(column))]:
        del obs[column]


def _free_stem(name: str, key: str | None, adata: Any, records: Mapping[str, Any]) -> str:
    """A name for the columns that is no other picture's, so that Scanpy never paints them on a wrong one."""
    owners = {stem: record["obsm"] for stem, record in records.items()}

    def is_free(stem: str) -> bool:
        if owners.get(stem) in adata.obsm:
            return bool(owners[stem] == key)
        namesakes = (other for other in (f"X_{stem}", stem, f"X_{PREFIX}{stem}") if other in adata.obsm)
        return next(namesakes, key) == key

    return next(filter(is_free, _stems(key or name)))


def _storable(facts: Mapping[str, Any]) -> dict[str, Any]:
    """Numbers and text, under keys that HDF5 does not read as paths."""
    return {
        str(key).replace("/", "_"): value if isinstance(value, int | float | str | np.number) else str(value)
        for key, value in facts.items()
        if not (pd.api.types.is_scalar(value) and pd.isna(value))
    }


def _record(result: "Result", name: str, key: str) -> dict[str, Any]:
    tables = {"score": result.scores, "chance": result.chance, "low": result.low, "high": result.high}
    scores = pd.DataFrame({column: table.loc[name].to_numpy(float) for column, table in tables.items()})
    references = reference_names(result)
    rivals = [other for other in result.embeddings if references.get(other) == references.get(name)]
    record = {
        "name": name,
        "obsm": key,
        "reference": reference_sentence(result, name),
        "scores": scores.set_axis(pd.Index(list(result.scores), object)),
        "best_for": ", ".join(purpose for purpose, best in result.verdict.items() if name in best),
        "ranked_among": ", ".join(rivals),
        "parameters": _storable(result.parameters.loc[name].to_dict()),
        "settings": _storable(result.settings),
        "versions": dict(result.versions),
    }
    if result.islands is None or name not in result.overview:
        return record
    islands = result.islands[result.islands["embedding"] == name].astype({"island": str})
    return record | {
        "islands": islands.set_index("island").filter(["points", "answer", "name", "suspect", "evidence"])
    }


def _source(result: "Result", adata: Any) -> dict[str, Any]:
    """What veridim made its embeddings from, in Scanpy's terms, if those can say it."""
    reference = result.reference
    part = reference["name"].rpartition(":")[2]
    if (
        "methods" not in result.settings
        or part not in adata.obsm
        or reference["scale"]
        or reference.get("transform")
        or reference["set_aside"]
    ):
        return {}
    return {"use_rep": part, "n_pcs": len(reference["columns"]), "metric": reference["metric"]}


def _column(values: pd.Series, rows: Ints) -> Any:
    """Scanpy colours categories as such. Cells that were not scored have no value."""
    column = values.to_numpy()
    if values.dtype.kind in "iu" or (values.dtype.kind == "b" and rows.min() < 0):
        column = pd.Categorical(column).rename_categories(str)
    return pd.api.extensions.take(column, rows, allow_fill=True)


def _island_columns(result: "Result", name: str, rows: Ints) -> dict[str, pd.Categorical]:
    """What each cell's island is called, and what was found of it. A cell on no island has no value."""
    if result.islands is None or name not in result.overview:
        return {}
    islands = result.islands[result.islands["embedding"] == name].filter(ISLAND_COLUMNS)
    of_cell = np.where(rows >= 0, result.points[name]["island"].to_numpy()[rows], -1)
    return {
        f"island_{column}": pd.Categorical(values, values[values != ""].unique()).take(
            of_cell, allow_fill=True
        )
        for column, values in islands.items()
        if (values != "").any()
    }


def _require_anndata(adata: Any) -> None:
    if not all(hasattr(adata, part) for part in ("obs", "obsm", "uns")):
        raise InputError(f"adata must be an AnnData, not {type(adata).__name__}.")


def add_columns(table: pd.DataFrame, adata: Any) -> list[str]:
    """Write categorical columns to `obs`, by the ids in the table's index, and return their names there."""
    _require_anndata(adata)
    rows = _rows(table.index, adata.obs)
    for name, column in table.items():
        adata.obs[f"{PREFIX}{name}"] = column.array.rename_categories(str).take(rows, allow_fill=True)
    return [f"{PREFIX}{name}" for name in table]


def annotate(result: "Result", adata: Any) -> list[str]:
    """Write new coordinates to `obsm`, scores to `uns` and a few columns to `obs`, which are returned."""
    _require_anndata(adata)
    # The records go under "veridim", or "veridim_2" if the user keeps something of their own there.
    place = next(key for key in _stems("veridim") if _are_records(adata.uns.get(key, {})))
    added = []
    for name, points in result.points.items():
        rows, coordinates = _rows(points.index, adata.obs), result.embeddings[name]
        key = _key_in_obsm(name, coordinates, rows, adata.obsm)
        stem = _free_stem(name, key, adata, records := adata.uns.get(place, {}))
        if key is None:
            key = f"X_{PREFIX}{stem}"
            adata.obsm[key] = np.where(rows[:, None] >= 0, coordinates[rows], np.nan)
            if source := _source(result, adata):
                adata.uns[key] = {"params": source}
        adata.uns[place] = {**records, stem: _record(result, name, key)}
        _remove_columns(stem, adata.obs)
        columns = {column: _column(points[column], rows) for column in points.columns.intersection(COLUMNS)}
        for column, values in (columns | _island_columns(result, name, rows)).items():
            added.append(f"{PREFIX}{stem}_{column}")
            adata.obs[added[-1]] = values
    return added


def _annotate_file(change: Callable[[Any], object], anndata: Any, file: Any) -> None:
    """The matrices of genes are never read."""
    stored = dict(file.get("obsm", {}))
    obsm = {
        key: entry if hasattr(entry, "shape") else anndata.io.read_elem(entry)
        for key, entry in stored.items()
    }
    uns = {
        key: anndata.io.read_elem(entry)
        for key, entry in file.get("uns", {}).items()
        if key.startswith("veridim")
    }
    before = dict(uns)
    parts = SimpleNamespace(obs=anndata.io.read_elem(file["obs"]), obsm=obsm, uns=uns)
    change(parts)
    changed = {f"obsm/{key}": points for key, points in obsm.items() if key not in stored}
    changed |= {f"uns/{key}": entry for key, entry in uns.items() if entry is not before.get(key)}
    for place, element in (changed | {"obs": parts.obs}).items():
        group, _, key = place.rpartition("/")
        if group and group not in file:
            anndata.io.write_elem(file, group, {})
        file.pop(place, None)
        anndata.io.write_elem(file[group] if group else file, key, element)


def _load_whole(source: Path, anndata: Any) -> Any:
    """The cells; or None for an h5ad file that can be changed without being loaded."""
    if format_of(source).name == "zarr":
        return anndata.read_zarr(source)
    if not is_h5ad(source):
        return load_cells(source)
    with opened(source) as (_, file):
        return anndata.read_h5ad(source) if file is None else None


def write_annotated_copy(change: Callable[[Any], object], sources: Sequence[str], path: AnyPath) -> None:
    """Copy the cells of the first of `sources` to an h5ad file, with what `change` writes into an AnnData."""
    source = Path(sources[0])
    anndata, h5py = import_extra("anndata", extra="anndata"), import_extra("h5py", extra="anndata")
    with (
        atomic_output(path, inputs=sources) as temporary,
        anndata.settings.override(allow_write_nullable_strings=True),
    ):
        if (adata := _load_whole(source, anndata)) is not None:
            change(adata)
            adata.write_h5ad(temporary)
            return
        shutil.copyfile(source, temporary)
        with h5py.File(temporary, "r+") as copy:
            _annotate_file(change, anndata, copy)
