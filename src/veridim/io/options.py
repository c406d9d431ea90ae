"""The options that say how to read and prepare data."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

from veridim.errors import InputError
from veridim.text.wording import suggest


class Reading(TypedDict, total=False):
    """Keywords of `read`, `evaluate` and `compare`. None means the default."""

    scale: str | None
    """Scale each column: "standard", "range" or "robust". By default, data is scored as given."""
    columns: Sequence[str] | None
    """The only columns to use as features."""
    ignore: Sequence[str] | None
    """Columns that are not features."""
    show: Sequence[str] | None
    """Features to keep for colouring as well."""
    id_column: str | None
    """The column that names the rows, or "none" to match rows by position."""
    reference: str | None
    """The part of an AnnData to score against: "X", "raw", a layer or a key of `obsm`."""
    drop_missing: bool | None
    """Drop each row that lacks a value, from the data and every embedding together."""
    sheet: str | None
    """The sheet of a workbook."""
    array: str | None
    """The array of an npz or mat file."""
    header: bool | None
    """Whether the table starts with a row of column names."""
    decimal: str | None
    """The decimal mark, "." or ","."""
    encoding: str | None
    """The encoding of a text file."""


def check_options(options: Mapping[str, Any]) -> None:
    for key in options:
        if key not in Reading.__annotations__:
            raise TypeError(f"Unexpected keyword {key!r}. {suggest(key, Reading.__annotations__)}")
    if not isinstance(options.get("header"), bool | None):
        raise InputError(f"header must be True or False, not {options['header']!r}.")
    if options.get("decimal") not in (None, ".", ","):
        raise InputError(f"The decimal mark must be '.' or ',', not {options['decimal']!r}.")


def as_names(names: Iterable[Any] | None) -> list[str]:
    """Column names as a list, also where a single one was given bare."""
    if names is None:
        return []
    return [str(names)] if isinstance(names, str | int) else [str(name) for name in names]


def find_name(name: str, names: Sequence[str], *, kind: str = "column", within: str) -> str:
    """The one of `names` that is meant, whatever its case or padding."""
    if name in names:
        return name
    alike = [other for other in names if other.casefold() == name.strip().casefold()]
    if len(alike) != 1:
        raise InputError(f"There is no {kind} {name!r} in {within}. {suggest(name, names)}")
    return alike[0]
