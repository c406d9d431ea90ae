"""Finished runs on disk: one NumPy archive each, named by a hash of all that decides the result."""

import hashlib
import io
import json
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path
from types import CodeType
from typing import Any
from zipfile import BadZipFile

import cloudpickle
import numpy as np

from veridim.arrays import Matrix
from veridim.errors import InputError
from veridim.methods.dependencies import stamp
from veridim.methods.handoff import arrays_of, contiguous_pieces
from veridim.methods.problem import Embedded
from veridim.methods.task import Task
from veridim.runtime.output import AnyPath, atomic_output, check_output

LIBRARIES = ("numpy", "scipy", "scikit-learn", "numba")


def cache_folder(path: AnyPath) -> Path:
    folder = Path(path).expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot use {path} as the cache folder: {error.strerror}.") from error
    check_output(folder / "run.npz")
    return folder


class Cache:
    def __init__(self, folder: Path, values: Matrix) -> None:
        self._folder = folder
        self._data = _data_digest(values)
        self._paths: dict[Task, Path] = {}

    def read(self, task: Task) -> Embedded | None:
        """None if the entry is missing, damaged or stale."""
        path = self._paths[task] = self._path(task)
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
                embedded = Embedded(archive["coordinates"], **json.loads(archive["facts"].tobytes()))
        except (OSError, EOFError, BadZipFile, KeyError, TypeError, ValueError):
            return None
        return embedded if all(stamp(file) == then for file, then in (embedded.files or {}).items()) else None

    def write(self, task: Task, embedded: Embedded) -> None:
        """Store a run under the key that its task had when `read` missed."""
        if embedded.files is None:
            return
        facts = json.dumps({name: value for name, value in vars(embedded).items() if name != "coordinates"})
        with atomic_output(self._paths[task]) as temporary:
            np.savez(
                temporary, coordinates=embedded.coordinates, facts=np.frombuffer(facts.encode(), np.uint8)
            )

    def _path(self, task: Task) -> Path:
        method: list[Any]
        if task.is_custom:
            # Modules are pickled by name. The entry lists the files behind the names.
            name, method = "custom", [_code_digest(task.method), sys.version, sys.path, str(Path.cwd())]
        else:
            libraries = [*LIBRARIES, *(task.method.library or ())[1:]]
            name, method = task.method.name, [task.parameters, _own_source(), *map(_version, libraries)]
        key = json.dumps([self._data, name, method, task.metric, task.dims, task.seed], default=str)
        return self._folder / f"{name}-{hashlib.sha256(key.encode()).hexdigest()[:32]}.npz"


def _data_digest(values: Matrix) -> str:
    digest = hashlib.sha256(repr(values.shape).encode())
    for array in arrays_of(values):
        digest.update(array.dtype.str.encode())
        for piece in contiguous_pieces(array):
            digest.update(piece.data)
    return digest.hexdigest()


_version = cache(version)


@cache
def _own_source() -> str:
    """Stands for veridim's version, which installs from git share though their code differs."""
    package = Path(__file__).parents[1]
    files = sorted([*package.glob("methods/**/*.py"), *package.glob("pairs/*.py")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


class _StablePickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Leaves out what differs between two runs of one script or notebook. Its output is only ever hashed."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, CodeType):
            return self.dispatch_table[CodeType](value.replace(co_filename="", co_firstlineno=1))
        reduced = super().reducer_override(value)
        if isinstance(value, type) and reduced is not NotImplemented and len(reduced) > 2:
            return type, (value.__qualname__, value.__bases__), *reduced[2:]  # Without its random id.
        return reduced


def _code_digest(value: Any) -> str:
    """Covers the code, defaults, closure and globals of what a script or notebook defines."""
    buffer = io.BytesIO()
    _StablePickler(buffer).dump(value)
    return hashlib.sha256(buffer.getbuffer()).hexdigest()
