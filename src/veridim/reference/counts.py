"""Single-cell counts, and principal components."""

import warnings

import numpy as np

from veridim.arrays import Floats, Matrix
from veridim.errors import InputError, import_extra
from veridim.io.checks import dense, is_sparse
from veridim.io.columns.names import GENE, are_barcodes
from veridim.io.columns.raw import is_whole
from veridim.io.formats.obsm import SMALL_X
from veridim.io.table import Table, title

TOTAL, GENES, COMPONENTS = 10_000, 2_000, 50
ROWS_LOOKED_AT = 200
MOST_EMPTY = 0.1


def are_counts(table: Table) -> bool:
    """Whole numbers from 0, of many genes: in an AnnData, or in a table that names cells or genes."""
    if len(table.columns) <= SMALL_X or table.plain or (table.parts and table.part not in table.parts.genes):
        return False
    rows = table.values[:: max(1, len(table) // ROWS_LOOKED_AT)]
    values = rows.data if is_sparse(rows) else np.asarray(rows)
    if not values.size or not is_whole(values) or values.min() < 0 or values.max() <= 1:
        return False
    if table.parts is not None:
        return bool(values.max() != 255 or not table.columns[0].isdecimal())  # Those are pixels.
    if table.ids is not None and are_barcodes(table.ids):
        return True
    # Bulk samples have genes too, but few zeros.
    return bool((values == 0).mean() > 0.5 and sum(bool(GENE.match(name)) for name in table.columns) >= 5)


def standard_components(table: Table, count: int | None) -> tuple[Floats, str]:
    """Scanpy's usual steps from counts to principal components, and those steps in words."""
    from scipy.sparse import csr_matrix

    try:
        scanpy = import_extra("scanpy", extra="scanpy")
    except InputError as error:
        raise InputError(
            f"{title(table)} holds single-cell counts, which Scanpy must normalise first. {error} "
            "To take the counts as they are, pass --scale none (scale='none')."
        ) from error
    counts = csr_matrix(table.values, dtype=np.float32, copy=True)
    counts.eliminate_zeros()
    if (empty := int((counts.getnnz(axis=1) == 0).sum())) > MOST_EMPTY * len(table):
        raise InputError(
            f"{empty:,} of the {len(table):,} barcodes of {title(table)} have no counts, as in Cell Ranger's "
            "raw matrix. Use the filtered one, which holds only cells."
        )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They speak of arguments that the user did not choose.
        cells = scanpy.AnnData(counts[:, counts.getnnz(axis=0) > 0])
        scanpy.pp.normalize_total(cells, target_sum=TOTAL)
        scanpy.pp.log1p(cells)
        if cells.n_vars > GENES:
            scanpy.pp.highly_variable_genes(cells, n_top_genes=GENES, subset=True)
        scanpy.pp.pca(cells, n_comps=min(count or COMPONENTS, min(cells.shape) - 1))
    components = cells.obsm["X_pca"]
    genes = "most variable" if "highly_variable" in cells.var else "expressed"
    return components, (
        f"counts scaled to {TOTAL:,} per cell and log1p-transformed, then the first {components.shape[1]} "
        f"principal components of the {cells.n_vars:,} {genes} genes"
    )


def components(values: Matrix, count: int) -> Floats:
    from sklearn.decomposition import PCA

    sparse = is_sparse(values) and count < min(values.shape)
    return np.asarray(PCA(count, random_state=0).fit_transform(values if sparse else dense(values)))
