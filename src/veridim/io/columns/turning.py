"""Data that holds a point in each column."""

import numpy as np
import pandas as pd

from veridim.errors import InputError
from veridim.io.checks import is_sparse
from veridim.io.columns.names import LABEL_NAME, are_barcodes
from veridim.io.columns.raw import RawTable, distinct_names
from veridim.io.formats.objects import select_columns
from veridim.io.options import Reading, as_names
from veridim.io.reading import with_roles
from veridim.io.rows.ends import refuse_odd_ends
from veridim.io.table import Table, title


def has_barcodes_as_columns(raw: Table | RawTable) -> bool:
    return isinstance(raw, RawTable) and are_barcodes([column.name for column in raw.columns])


def names_columns(embedding: Table, data: Table) -> bool:
    """Whether the embedding's ids are the names of the data's columns, and not its ids."""
    if embedding.ids is None or data.plain or data.parts is not None:
        return False
    if len(embedding) == len(data) and data.ids is None:  # As for distances, whose columns name the rows too.
        return False
    ids = embedding.ids.astype(str)
    is_numbered = data.columns[0] == "0"
    are_rows = data.ids is not None and ids.isin(data.ids.astype(str)).any()
    return bool(not is_numbered and not are_rows and ids.isin(data.columns).mean() > 0.5)


def turned(raw: Table | RawTable, labels: str | None, options: Reading, *, since: str | None = None) -> Table:
    """The options on columns apply to the turned table; but `ignore` may also name one of the file's."""
    if isinstance(raw, Table) and raw.parts is not None:
        raise InputError(
            "An AnnData has a row for each cell. If this one does not, pass its transpose, adata.T."
        )
    names = [column.name for column in raw.columns] if isinstance(raw, RawTable) else []
    ignored = as_names(options.get("ignore"))
    before: Reading = {
        "ignore": [name for name in ignored if name in names],
        "id_column": None if options.get("id_column") == "none" else options.get("id_column"),
        "decimal": options.get("decimal"),
    }
    table = with_roles(raw, None, before)
    if (
        table.ids is None
        and names
        and names[:1] == table.possible_ids
        and (np.diff(table.values[:, 0]) > 0).all()
    ):
        # Rising whole numbers before the first point are wavelengths or gene ids.
        table = with_roles(raw, None, before | {"id_column": names[0]})
    if not table.plain:
        refuse_odd_ends(table, options, only_sums=True)
    features = range(len(table)) if table.ids is None else table.ids
    notes = list(table.notes)
    if since:
        notes.append(
            f"Turned {title(table)}, since {since}. To keep its rows as points, pass --no-transpose."
        )
    table = Table(
        table.values.T.tocsr() if is_sparse(table.values) else table.values.T,
        distinct_names(list(map(str, features))),
        None if table.columns[0] == "0" else pd.Index(table.columns),
        set_aside={name: why for name, why in table.set_aside.items() if why != "id"},
        name=table.name,
        source=table.source,
        notes=notes,
        plain=table.plain,
        turned=True,
    )
    if labels is None and LABEL_NAME.fullmatch(first := table.columns[0]) and first not in ignored:
        labels = first  # MetaboAnalyst writes the classes in the first row.
    after: Reading = {
        "ignore": [name for name in ignored if name not in names],
        "columns": options.get("columns"),
        "show": options.get("show"),
    }
    return select_columns(table, labels, after)
