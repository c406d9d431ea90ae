"""The errors that veridim raises on purpose."""

import importlib
import math
from collections.abc import Hashable
from numbers import Integral
from types import ModuleType
from typing import Any


class InputError(ValueError):
    """The input cannot be used as it stands. The message names the cause and, where there is one, the fix."""


class NotApplicable(Exception):
    """A measure has no value here. The reason goes to `Result.failures`, and other measures go on."""


def require_whole(name: str, value: object, least: int, most: float = math.inf, *, owner: str = "") -> None:
    """Refuse a setting that is not a whole number from `least` to `most`."""
    if isinstance(value, bool) or not (isinstance(value, Integral) and least <= int(value) <= most):
        span = f"of at least {least:,}" if most == math.inf else f"from {least:,} to {most:,}"
        raise InputError(f"{name} must be a whole number {span}{owner and f' for {owner}'}, not {value!r}.")


def require_type(name: str, value: object, types: Any, wanted: str) -> None:
    """Refuse an argument that is of none of the `types`, which `wanted` puts in words."""
    if not isinstance(value, types):
        raise InputError(f"{name} must be {wanted}, not {type(value).__name__}.")


def require_flag(name: str, value: object) -> None:
    """Refuse a switch that is not plainly on or off: "no" would count as on, and an array as neither."""
    if not isinstance(value, Hashable) or value not in (True, False, None):
        raise InputError(f"{name} must be True or False, not {value!r:.40}.")


def import_extra(module: str, *, extra: str) -> ModuleType:
    """Import an optional dependency, or say which extra brings it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise InputError(
            f"{error.name} is not installed. Install veridim with its '{extra}' extra, or with 'all'."
        ) from error
