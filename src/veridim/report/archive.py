"""Saved results: a zip file of one JSON document and the npy arrays that it refers to. Nothing is pickled."""

import datetime
import hashlib
import json
import math
import os
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from veridim import __version__
from veridim.arrays import Array
from veridim.errors import InputError
from veridim.facts import record_types
from veridim.report.migration import with_facts
from veridim.runtime.machine import require_memory
from veridim.runtime.output import AnyPath, as_path, atomic_output

FORMAT = "veridim result"
VERSION = 3  # Earlier ones open through `migration.py`.
DOCUMENT = "result.json"
JSON_GROWTH = 25  # The most bytes of Python objects that a byte of JSON becomes.
_ABSENT = {"NA": pd.NA, "NaT": pd.NaT}


class _Writer:
    """Turns values into JSON. What JSON lacks becomes an object whose single key names its kind."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._stored: dict[bytes, str] = {}

    def _member(self, array: Array) -> str:
        array = np.asarray(array, order="C")
        digest = hashlib.sha256(f"{array.dtype.str}{array.shape}".encode())
        digest.update(array.reshape(-1).view(np.uint8).data)
        if digest.digest() not in self._stored:
            name = self._stored[digest.digest()] = f"arrays/{len(self._stored)}.npy"
            with self._archive.open(name, "w", force_zip64=True) as file:
                np.lib.format.write_array(file, array, allow_pickle=False)
        return self._stored[digest.digest()]

    def _vector(self, values: pd.Series | pd.Index) -> dict[str, Any]:
        dtype = values.dtype
        if isinstance(dtype, pd.CategoricalDtype):
            return {"categorical": self.each([values.array.codes, dtype.categories, dtype.ordered])}
        if isinstance(dtype, np.dtype) and not dtype.hasobject:
            return {"array": self._member(values.to_numpy())}
        items = values.tolist()
        if all(type(item) is str for item in items):  # Ids recur for every embedding, and are stored once.
            return {
                "strings": [self._member(np.frombuffer(json.dumps(items).encode(), np.uint8)), str(dtype)]
            }
        return {"objects": [self.each(items), str(dtype)]}

    def _index(self, index: pd.Index) -> dict[str, Any]:
        if isinstance(index, pd.MultiIndex):
            return {"levels": self.each([index.get_level_values(level) for level in range(index.nlevels)])}
        if isinstance(index, pd.RangeIndex):
            return {"range": self.each([index.start, index.stop, index.step, index.name])}
        return {"index": [self._vector(index), self(index.name)]}

    def each(self, values: Any) -> list[Any]:
        return [self(value) for value in values]

    def __call__(self, value: Any) -> Any:
        if isinstance(value, np.number | np.bool_ | np.str_):
            value = value.item()
        if isinstance(value, float) and not math.isfinite(value):
            return {"float": repr(value)}
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if isinstance(value, list):
            return self.each(value)
        if isinstance(value, tuple):
            return {"tuple": self.each(value)}
        if is_dataclass(value) and record_types().get(name := type(value).__name__) is type(value):
            return {"record": [name, self({each.name: getattr(value, each.name) for each in fields(value)})]}
        if isinstance(value, Mapping):
            return {"dict": [self.each(pair) for pair in value.items()]}
        if isinstance(value, np.ndarray):
            return (
                {"objects": [self.each(value), "object"]}
                if value.dtype.hasobject
                else {"array": self._member(value)}
            )
        if isinstance(value, pd.Index):
            return self._index(value)
        if isinstance(value, pd.DataFrame):
            vectors = [self._vector(column) for _, column in value.items()]
            return {"frame": [vectors, self(value.index), self(value.columns)]}
        if isinstance(value, pd.Series):
            return {"series": [self._vector(value), self(value.index), self(value.name)]}
        if value is pd.NA or value is pd.NaT:
            return {"absent": "NA" if value is pd.NA else "NaT"}
        if isinstance(value, pd.Interval):
            return {"interval": self.each([value.left, value.right, value.closed])}
        if isinstance(value, datetime.datetime):
            return {"time": value.isoformat()}
        return Path(value).name if isinstance(value, os.PathLike) else str(value)


def _objects(items: list[Any], dtype: str) -> Any:
    vector = np.fromiter(items, object, len(items))
    return vector if dtype == "object" else pd.array(vector, dtype=dtype)


def _frame(vectors: list[Any], index: pd.Index, columns: pd.Index) -> pd.DataFrame:
    series = {place: pd.Series(vector, dtype=vector.dtype) for place, vector in enumerate(vectors)}
    return pd.DataFrame(series, pd.RangeIndex(len(index))).set_axis(index).set_axis(columns, axis=1)


def _read_document(archive: zipfile.ZipFile) -> Any:
    @cache
    def array(name: str) -> Array:
        with archive.open(name) as file:
            return np.lib.format.read_array(file, allow_pickle=False)

    @cache
    def strings(name: str, dtype: str) -> Any:
        return _objects(json.loads(array(name).tobytes()), dtype)

    kinds: dict[str, Any] = {
        "array": array,
        "float": float,
        "tuple": tuple,
        "dict": dict,
        "absent": _ABSENT.__getitem__,
        "time": pd.Timestamp,
        "interval": lambda parts: pd.Interval(*parts),
        "levels": pd.MultiIndex.from_arrays,
        "strings": lambda parts: strings(*parts),
        "objects": lambda parts: _objects(*parts),
        "categorical": lambda parts: pd.Categorical.from_codes(*parts),
        "range": lambda parts: pd.RangeIndex(*parts[:3], name=parts[3]),
        "index": lambda parts: pd.Index(parts[0], dtype=parts[0].dtype, name=parts[1], tupleize_cols=False),
        "series": lambda parts: pd.Series(parts[0], parts[1], parts[0].dtype, parts[2]),
        "frame": lambda parts: _frame(*parts),
        "record": lambda parts: record_types()[parts[0]](**parts[1]),
    }

    def decode(tagged: dict[str, Any]) -> Any:
        [(kind, content)] = tagged.items()
        return kinds[kind](content)

    return json.loads(archive.read(DOCUMENT), object_hook=decode)


def write_archive(content: Mapping[str, Any], path: AnyPath) -> Path:
    """Save the fields of a result."""
    with (
        atomic_output(path, inputs=content["sources"]) as temporary,
        zipfile.ZipFile(temporary, "w") as archive,
    ):
        # Only the inputs' file names are saved. Their folders are private, and a name is enough to refuse to
        # overwrite an input, even after the files have moved.
        content = {**content, "sources": [Path(source).resolve().name for source in content["sources"]]}
        archive.writestr(
            "format.json", json.dumps({"format": FORMAT, "version": VERSION, "veridim": __version__})
        )
        archive.writestr(
            DOCUMENT, json.dumps(_Writer(archive)(content), allow_nan=False), zipfile.ZIP_DEFLATED
        )
    return Path(path)


def read_archive(path: AnyPath) -> dict[str, Any]:
    path = as_path(path)
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(
                member.file_size * (JSON_GROWTH if member.filename.endswith(".json") else 2)
                for member in archive.infolist()
            )
            require_memory(size, work=f"Opening {path.name}", way_out="Open it on a larger machine.")
            stamp = json.loads(archive.read("format.json"))
            if stamp["version"] > VERSION:
                raise InputError(
                    f"{path.name} is in the newer format of veridim {stamp['veridim']}. Upgrade to open it."
                )
            content = dict(_read_document(archive))
            return content if stamp["version"] == VERSION else with_facts(content)
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        LookupError,
        ValueError,
        TypeError,
        AttributeError,
    ) as error:
        raise InputError(
            f"{path.name} is not a saved result, or is damaged. Save one with -o NAME.veridim or Result.save."
        ) from error
