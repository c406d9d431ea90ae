"""One way in for every kind of source."""

import os
from collections.abc import Collection
from dataclasses import replace
from typing import Any

import pandas as pd

from veridim.dataset import Dataset
from veridim.io.checks import is_sparse
from veridim.io.columns.raw import RawTable
from veridim.io.columns.roles import assign_roles
from veridim.io.columns.vectors import with_vectors_spread
from veridim.io.formats.files import check_part_options, open_file
from veridim.io.formats.objects import (
    as_array,
    as_frame,
    as_matrix,
    frame_columns,
    matrix_table,
    select_columns,
)
from veridim.io.options import Reading, as_names
from veridim.io.paths import stem
from veridim.io.rows.ends import refuse_odd_ends
from veridim.io.rows.missing import refuse_likely_codes, without_number_codes
from veridim.io.table import Table, as_table, called


def is_path(source: Any) -> bool:
    return isinstance(source, str | os.PathLike)


def _from_memory(source: Any, name: str) -> Table | RawTable:
    if isinstance(source, Dataset | RawTable):
        return source if isinstance(source, RawTable) else as_table(source)
    frame = as_frame(source)
    if frame is None:
        array = as_array(source, called(name))
        if is_sparse(array) or array.dtype.kind not in "OUS" or array.ndim not in (1, 2):
            return matrix_table(as_matrix(array, called(name)), name)
        frame = pd.DataFrame(array.astype(str) if array.dtype.kind == "S" else array)
    return frame_columns(frame, name)


def open_raw(source: Any, options: Reading, name: str = "data") -> Table | RawTable:
    """A `Table` where the features are evident, and otherwise a `RawTable`, which has no roles yet."""
    if is_path(source):
        content, path = open_file(source, options)
        return replace(_from_memory(content, stem(path)), source=path)
    if hasattr(source, "obsm") and hasattr(source, "obs"):
        from veridim.io.formats.anndata import from_anndata

        check_part_options(options, "reference", "an AnnData")
        return from_anndata(source, options)
    check_part_options(options, None, called(name))
    return _from_memory(source, name)


def with_roles(
    raw: Table | RawTable, labels: str | None, options: Reading, *, beside: Collection[str] | None = None
) -> Table:
    """The dataset that the options on columns make of it. Values may still be missing."""
    if isinstance(raw, Table):
        return select_columns(raw, labels, options)
    named = labels, options.get("id_column"), options.get("ignore"), options.get("show")
    spared = {name.strip().casefold() for names in named for name in as_names(names)}
    table = with_vectors_spread(replace(raw, decimal=options.get("decimal")), spared)
    return assign_roles(table, labels, options, beside=beside)


def screened(table: Table, options: Reading) -> Table:
    """The table with the user's codes as missing values; or a refusal, if some values seem to be no data."""
    table = without_number_codes(table, options)
    if not (table.plain or table.parts is not None or table.checked):
        if options.get("missing") is None:
            refuse_likely_codes(table)
        refuse_odd_ends(table, options)
    return replace(table, checked=True)
