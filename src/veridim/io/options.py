"""The options that say how to read and prepare data."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any, Literal, TypedDict

from veridim.errors import InputError, require_flag, require_type, require_whole
from veridim.io.arguments import Labels, Scale
from veridim.text.wording import suggest


class Reading(TypedDict, total=False):
    """The keywords that say how to read data; `read` describes each. None means the default."""

    scale: Scale | None
    transform: str | None
    columns: Sequence[str] | None
    ignore: Sequence[str] | None
    show: Sequence[str] | None
    batch: Labels | None
    id_column: str | None
    reference: str | None
    n_pcs: int | None
    transpose: bool | None
    missing: float | str | Sequence[float | str] | None
    drop_missing: bool | None
    keep_outliers: bool | None
    sheet: str | None
    array: str | None
    header: bool | None
    decimal: Literal[".", ","] | None
    encoding: str | None


def check_options(options: Mapping[str, Any]) -> None:
    for key in options:
        if key not in Reading.__annotations__:
            raise TypeError(f"Unexpected keyword {key!r}. {suggest(key, Reading.__annotations__)}")
    for key in ("header", "transpose"):
        if not isinstance(options.get(key), bool | None):
            raise InputError(f"{key} must be True or False, not {options[key]!r}.")
    for key in ("drop_missing", "keep_outliers"):
        require_flag(key, options.get(key))
    for key in ("columns", "ignore", "show", "missing"):
        require_type(key, options.get(key), Iterable | Real | None, "a list, or a single item")
    for key in ("id_column", "reference", "sheet", "array"):
        require_type(key, options.get(key), str | Real | None, "one name")
    for key in ("decimal", "encoding", "transform"):
        require_type(key, options.get(key), str | None, "text")
    if options.get("n_pcs") is not None:
        require_whole("n_pcs", options["n_pcs"], 1)
    if options.get("decimal") not in (None, ".", ","):
        raise InputError(f"The decimal mark must be '.' or ',', not {options['decimal']!r}.")


def as_names(names: Any) -> list[str]:
    """Column names as a list, also where a single one was given bare."""
    if names is None:
        return []
    return [str(names)] if isinstance(names, str | Real) else [str(name) for name in names]


def find_name(name: str, names: Sequence[str], *, kind: str = "column", within: str) -> str:
    """The one of `names` that is meant, whatever its case or padding."""
    if name in names:
        return name
    alike = [other for other in names if other.casefold() == name.strip().casefold()]
    if len(alike) != 1:
        raise InputError(f"There is no {kind} {name!r} in {within}. {suggest(name, names)}")
    return alike[0]
