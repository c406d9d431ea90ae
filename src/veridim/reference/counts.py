"""Raw counts of genes in cells, and Scanpy's usual steps from those to principal components."""

import re
import warnings
from typing import Literal

import numpy as np

from veridim.arrays import Floats
from veridim.errors import InputError, import_extra
from veridim.facts.reference import USUAL_COMPONENTS, USUAL_TOTAL, Reduction
from veridim.io.checks import is_sparse
from veridim.io.columns.names import are_barcodes
from veridim.io.columns.raw import is_whole
from veridim.io.formats.records import SMALL_X
from veridim.io.table import Table, title
from veridim.thresholds import BULK_FEWEST_READS, BULK_MOST_SAMPLES

GENES = 2_000
# Genes that nearly every list has: ribosomal and mitochondrial ones, or any by its Ensembl id.
GENE = re.compile(r"RP[LS]\d+|MT-\w+|ENS[A-Z]*G\d{6}", re.IGNORECASE)
ROWS_LOOKED_AT = 200
# The largest share of barcodes with no counts. More than that means that empty droplets were not filtered
# out.
MOST_EMPTY = 0.1


def are_counts(table: Table) -> bool:
    """Whole numbers from 0, of many genes: in an AnnData, or in a table that names cells or genes.

    A few rows of very many reads each are bulk samples, for which steps made for single cells are wrong.
    """
    if len(table.columns) <= SMALL_X or table.plain or (table.parts and table.part not in table.parts.genes):
        return False
    rows = table.values[:: max(1, len(table) // ROWS_LOOKED_AT)]
    values = rows.data if is_sparse(rows) else np.asarray(rows)
    if not values.size or not is_whole(values) or values.min() < 0 or values.max() <= 1:
        return False
    if table.ids is not None and are_barcodes(table.ids):
        return True
    if len(table) < BULK_MOST_SAMPLES and np.median(rows.sum(axis=1)) > BULK_FEWEST_READS:
        return False
    if table.parts is not None:
        return bool(values.max() != 255 or not table.columns[0].isdecimal())  # Those are pixels.
    return bool((values == 0).mean() > 0.5 and sum(bool(GENE.match(name)) for name in table.columns) >= 5)


def standard_components(table: Table, count: int | None) -> tuple[Floats, Reduction]:
    """Scanpy's usual steps from counts to principal components."""
    from scipy.sparse import csr_matrix

    try:
        scanpy = import_extra("scanpy", extra="scanpy")
    except InputError as error:
        raise InputError(
            f"{title(table)} holds raw counts of genes, which Scanpy must normalise first. {error} "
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
        scanpy.pp.normalize_total(cells, target_sum=USUAL_TOTAL)
        scanpy.pp.log1p(cells)
        if cells.n_vars > GENES:
            scanpy.pp.highly_variable_genes(cells, n_top_genes=GENES, subset=True)
        scanpy.pp.pca(cells, n_comps=min(count or USUAL_COMPONENTS, min(cells.shape) - 1))
    components = cells.obsm["X_pca"]
    genes: Literal["most variable", "expressed"] = (
        "most variable" if "highly_variable" in cells.var else "expressed"
    )
    return components, Reduction(components.shape[1], cells.n_vars, genes)
