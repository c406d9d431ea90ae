"""Some rows of the data, as they would be under any recipe. The search never needs more."""

from dataclasses import replace
from functools import cached_property

import numpy as np
import pandas as pd

from veridim.arrays import Floats, Ints, Matrix
from veridim.facts.reference import Recipe
from veridim.io.checks import dense, is_sparse
from veridim.io.table import Table
from veridim.reference.making import is_representation
from veridim.reference.patches import near_one
from veridim.reference.scaling import transformed
from veridim.reference.shapes import in_natural_order
from veridim.runtime.seeds import Stream

NARROW = 100  # Columns. Wider data is held in single precision, in which its products take half the time.


def random_rows(n: int, count: int) -> Ints:
    """In rising order. They do not depend on the user's seed, so that the reference does not."""
    return np.arange(n) if count >= n else np.sort(Stream.REFERENCE.rng(0).choice(n, count, replace=False))


def features_at(table: Table, rows: Ints) -> Table:
    """As `take_rows`, but for the features alone, which is quicker."""
    if len(rows) == len(table):
        return table
    parts = None if table.parts is None else table.parts.take(rows)
    return replace(table, values=table.values[rows], parts=parts, other=pd.DataFrame(), ids=None, lines=None)


def compact(values: Matrix) -> tuple[Floats, Ints]:
    """A few rows as a dense array, and the numbers of its columns.

    Of a sparse matrix, columns that are empty in these rows are left out, but for the first.
    """
    columns = np.union1d(values.indices, [0]) if is_sparse(values) else np.arange(values.shape[1])
    return dense(values[:, columns] if is_sparse(values) else values), columns


class SampledData:
    """Columns are held in the order of their names, so that their order in the file changes nothing."""

    def __init__(self, table: Table, recipe: Recipe, overview: Ints | slice) -> None:
        """`table` follows `recipe` already. Its rows `overview` are a random sample of the whole data."""
        self.table, self.recipe, self.overview = table, recipe, overview
        values, columns = compact(table.values)
        names = [table.columns[column] for column in columns]
        order = list(range(len(names))) if is_representation(table) else in_natural_order(names)
        self.names = [names[place] for place in order]
        self.values = np.take(values, order, axis=1)
        # Squares of such values would overflow or vanish.
        self._is_extreme = (
            not 1e-8 < abs(values[:: 1 + len(values) // 16].astype(float)).max(initial=0) < 1e12
        )
        self.values = self.values.astype(
            float if len(order) <= NARROW or self._is_extreme else np.float32, copy=False
        )
        self._forms: dict[tuple[str | None, bool], Floats] = {}

    def places(self, recipe: Recipe) -> Ints:
        """The positions in `names` of the columns that a recipe keeps."""
        if recipe.without == self.recipe.without:
            return np.arange(len(self.names))[: recipe.n_pcs]
        return np.flatnonzero([name not in recipe.without for name in self.names])[: recipe.n_pcs]

    def points(self, recipe: Recipe) -> Floats:
        """The rows under a recipe that goes on from this sample's own, up to a constant factor."""
        transform = None if recipe.transform == self.recipe.transform else recipe.transform
        values, places = self._form(transform, recipe.scale != self.recipe.scale), self.places(recipe)
        return values if len(places) == len(self.names) else values[:, places]

    def _form(self, transform: str | None, standardised: bool) -> Floats:
        if (transform, standardised) not in self._forms:
            # A column that is left out may have no logarithm.
            with np.errstate(all="ignore"):
                if standardised:
                    values = self._standardised(self._form(transform, False))
                elif transform:
                    values = transformed(self.values, transform)
                else:
                    values = near_one(self.values) if self._is_extreme else self.values
            self._forms[transform, standardised] = values
        return self._forms[transform, standardised]

    def _standardised(self, values: Floats) -> Floats:
        values = np.subtract(values, values[self.overview].mean(axis=0))
        rows = values[self.overview]
        spreads = np.sqrt(np.einsum("rc,rc->c", rows, rows) / len(rows))
        # Rounding leaves a constant column a tiny spread, which must not be blown up.
        values *= (rows != rows[0]).any(axis=0) / np.where(spreads, spreads, 1)
        return np.asarray(values)

    @cached_property
    def widest_first(self) -> tuple[Ints, Floats]:
        """The places of the columns, and their standard deviations."""
        spreads = self._form(None, False)[self.overview].std(axis=0)
        places = np.argsort(-spreads, kind="stable")
        return places, spreads[places]

    @cached_property
    def ranges(self) -> tuple[Floats, Floats]:
        return self.values.min(axis=0), self.values.max(axis=0)
