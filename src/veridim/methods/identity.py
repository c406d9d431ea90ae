"""Telling one estimator from another, by its class, its parameters and the version of its package."""

import hashlib
import sys
from functools import cache
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from typing import Any

import numpy as np

from veridim.runtime.digest import input_hash


class Unidentifiable(Exception):
    """Its code could change with no version to show it, as a function's or a user's own module's can."""


def estimator_identity(estimator: Any) -> list[Any]:
    """A JSON value that two estimators share only if they compute the same."""
    if not (hasattr(estimator, "get_params") and hasattr(estimator, "__dict__")):
        raise Unidentifiable
    # All its attributes, since get_params misses what was fitted, or set by hand.
    return [_class_identity(type(estimator)), _identity(vars(estimator))]


def _identity(value: Any) -> Any:
    kind = type(value)
    if value is None or kind in (bool, int, float, str):
        return value
    if kind in (list, tuple):
        return [kind.__name__, [_identity(item) for item in value]]
    if kind is dict:
        return ["dict", [_identity(item) for item in value.items()]]
    if (kind is np.ndarray or isinstance(value, np.generic)) and not value.dtype.hasobject:
        return ["array", value.shape, input_hash(np.ravel(value))]
    return _class_identity(value) if isinstance(value, type) else estimator_identity(value)


def _class_identity(kind: type) -> list[str]:
    module = sys.modules.get(kind.__module__)
    file = getattr(module, "__file__", None)
    if file is None or getattr(module, kind.__qualname__, None) is not kind:
        raise Unidentifiable
    return [kind.__module__, kind.__qualname__, *_release_of(kind.__module__.partition(".")[0], Path(file))]


@cache
def _release_of(package: str, file: Path) -> tuple[str, str]:
    for installed in map(distribution, _distributions().get(package, [])):
        # The record lists the installed files with their hashes. An editable install's sources are not in it.
        record, root = installed.read_text("RECORD") or "", Path(str(installed.locate_file("")))
        if file.is_relative_to(root) and f"\n{file.relative_to(root).as_posix()}," in f"\n{record}":
            # Installs from git may share a version, but not their files.
            return installed.version, hashlib.sha256(record.encode()).hexdigest()
    raise Unidentifiable


_distributions = cache(packages_distributions)
