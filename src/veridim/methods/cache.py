"""Finished runs on disk: one NumPy archive each, named by a hash of all that decides the result."""

import hashlib
import json
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from veridim.arrays import Matrix
from veridim.errors import InputError
from veridim.methods.custom import Custom
from veridim.methods.identity import Unidentifiable, estimator_identity
from veridim.methods.problem import Embedded
from veridim.methods.task import Task
from veridim.runtime.digest import input_hash
from veridim.runtime.output import AnyPath, as_path, atomic_output, check_output

LIBRARIES = ("numpy", "scipy", "scikit-learn", "numba")


def cache_folder(path: AnyPath) -> Path:
    folder = as_path(path, "cache").absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot use {path} as the cache folder: {error.strerror}.") from error
    check_output(folder / "run.npz")
    return folder


class Cache:
    def __init__(self, folder: Path, values: Matrix) -> None:
        self._folder = folder
        self._data = input_hash(values)

    def read(self, task: Task) -> Embedded | None:
        """None if the entry is missing or damaged, or the method is of a kind that is not kept."""
        try:
            with self._path(task).open("rb") as file, np.load(file, allow_pickle=False) as archive:
                return Embedded(archive["coordinates"], **json.loads(archive["facts"].tobytes()))
        except (Unidentifiable, OSError, EOFError, BadZipFile, KeyError, TypeError, ValueError):
            return None

    def write(self, task: Task, embedded: Embedded) -> None:
        """Raises `InputError` with the reason if the run cannot be kept."""
        try:
            path = self._path(task)
        except Unidentifiable:
            raise InputError(
                "Only built-in methods and estimators from installed packages are kept."
            ) from None
        facts = json.dumps({name: value for name, value in vars(embedded).items() if name != "coordinates"})
        with atomic_output(path) as temporary:
            np.savez(
                temporary, coordinates=embedded.coordinates, facts=np.frombuffer(facts.encode(), np.uint8)
            )

    def _path(self, task: Task) -> Path:
        method = task.method
        setting: Any = estimator_identity(method.target) if isinstance(method, Custom) else task.parameters
        libraries = [*LIBRARIES, method.library.distribution] if method.library else LIBRARIES
        code = [_own_source(), *map(_version, libraries)]
        key = json.dumps([self._data, method.name, setting, code, task.metric, task.dims, task.seed])
        name = "estimator" if task.is_custom else method.name
        return self._folder / f"{name}-{hashlib.sha256(key.encode()).hexdigest()[:32]}.npz"


@cache
def _version(distribution: str) -> str | None:
    try:
        return version(distribution)
    except PackageNotFoundError:
        return None


@cache
def _own_source() -> str:
    """Stands for veridim's version, which installs from git share though their code differs."""
    package = Path(__file__).parents[1]
    files = sorted([*package.glob("methods/**/*.py"), *package.glob("pairs/*.py")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
