"""Following a recipe: from the data as it was read to the reference."""

from dataclasses import replace

import numpy as np

from veridim.arrays import Floats, Matrix
from veridim.errors import InputError, require_whole
from veridim.facts.reference import Recipe, Reduction
from veridim.io.checks import dense, incomplete_rows, is_sparse
from veridim.io.formats.anndata import with_part
from veridim.io.formats.objects import select_columns
from veridim.io.table import Table, title
from veridim.reference import shapes
from veridim.reference.counts import standard_components
from veridim.reference.scaling import check_transform, scaled, transformed

LEFT_OUT = "left out"
"""The entry in `set_aside` for a column that a recipe leaves out."""


def is_representation(table: Table) -> bool:
    """Whether it is an entry of `obsm`, whose columns are in order of importance if in any."""
    return table.parts is not None and table.part in table.parts.obsm


def holds_components(table: Table) -> bool:
    if table.parts is not None:
        return is_representation(table)
    return not table.plain and shapes.are_components(table.columns, shapes.some_rows(table))


def _components(values: Matrix, count: int) -> Floats:
    from sklearn.decomposition import PCA

    sparse = is_sparse(values) and count < min(values.shape)
    return np.asarray(PCA(count, random_state=0).fit_transform(values if sparse else dense(values)))


def _reduced(table: Table, recipe: Recipe) -> Table:
    if recipe.normalized:
        values, reduction = standard_components(table, recipe.n_pcs)
    elif recipe.n_pcs:
        values, reduction = (
            _components(table.values, recipe.n_pcs),
            Reduction(recipe.n_pcs, len(table.columns)),
        )
    else:
        return table
    columns = [f"PC{number + 1}" for number in range(values.shape[1])]
    return replace(table, values=values, columns=columns, reduction=reduction)


def _leading(table: Table, count: int) -> Table:
    if is_representation(table):
        return replace(table, values=table.values[:, :count], columns=table.columns[:count])
    places = shapes.in_natural_order(table.columns)[:count]
    return replace(table, values=table.values[:, places], columns=[table.columns[place] for place in places])


def _scaled(table: Table, recipe: Recipe) -> Table:
    if recipe.scale is None or not len(table):
        return table
    return replace(table, values=scaled(table.values, recipe.scale, recipe.metric), scale=recipe.scale)


def follow(recipe: Recipe, table: Table) -> Table:
    """The reference. The table must be complete."""
    if recipe.metric == "precomputed" and recipe.n_pcs:
        raise InputError("Precomputed distances have no principal components. Leave out --n-pcs (n_pcs=).")
    if recipe.part is not None and recipe.part != table.part:
        table = with_part(table, recipe.part)
        if incomplete_rows(table.values).any():
            raise InputError(
                f"{recipe.part} of {title(table)} has missing values. To drop those rows, pass "
                f"--reference {recipe.part} --drop-missing."
            )
    if recipe.without:
        table = select_columns(table, None, {"ignore": recipe.without, "show": recipe.without})
        table = replace(table, set_aside=table.set_aside | dict.fromkeys(recipe.without, LEFT_OUT))
    if recipe.transform:
        check_transform(table, recipe.transform, recipe.metric)
        table = replace(table, values=transformed(table.values, recipe.transform), transform=recipe.transform)
    if recipe.n_pcs is not None:
        is_cut = not recipe.normalized and holds_components(table)
        most = len(table.columns) if is_cut else min(table.values.shape)
        require_whole("n_pcs", recipe.n_pcs, 1, most, owner=table.name)
        if is_cut:
            return _scaled(_leading(table, recipe.n_pcs), recipe)
    if recipe.normalized:
        return _scaled(_reduced(table, recipe), recipe)
    return _reduced(_scaled(table, recipe), recipe)
