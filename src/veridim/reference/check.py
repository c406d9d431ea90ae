"""Pictures against the candidate references, all on one sample."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from veridim.arrays import Bools, Floats, Matrix
from veridim.errors import InputError
from veridim.io.table import Table, take_rows
from veridim.reference.counts import COMPONENTS
from veridim.reference.fit import Fit, Sample, as_points, off_components
from veridim.reference.recipe import Recipe, follow

# How far from principal components a picture may be; and what rounding, or sampling, alone can do.
MOST_OFF, OFF_BY_ROUNDING, OFF_BY_SAMPLING = 0.01, 1e-6, 0.002


class Check:
    def __init__(
        self, table: Table, recipes: list[Recipe], pictures: int, whole: Callable[[Recipe], Table]
    ) -> None:
        self.table, self.recipes, self._whole = table, recipes, whole
        columns = sum(map(self._width, recipes))
        self.sample = Sample.of(np.arange(len(table)), columns=columns, spaces=len(recipes) + pictures)
        self._rows = take_rows(table, self.sample.rows)
        self._points, self.neighbors = cache(self._make_points), cache(self._find_neighbors)

    def _width(self, recipe: Recipe) -> int:
        parts = self.table.parts
        if recipe.normalized or recipe.n_pcs:
            return recipe.n_pcs or COMPONENTS
        return len(self.table.columns) if parts is None else parts[str(recipe.part)].width

    def _make_points(self, recipe: Recipe) -> Matrix | None:
        """None for a reference that cannot be made, as one with missing values."""
        if recipe.normalized:  # It is the default, and so is most likely needed whole anyway.
            return as_points(self._whole(recipe).values[self.sample.rows], recipe.metric)
        try:
            return as_points(follow(recipe, self._rows).values, recipe.metric)
        except InputError:
            return None

    def _find_neighbors(self, recipe: Recipe) -> Bools | None:
        points = self._points(recipe)
        try:
            return None if points is None else self.sample.neighbors(points, recipe.metric)
        except InputError:  # The metric has no value here. If this is the reference, that is said later.
            return None

    def picture(self, coordinates: Floats) -> Floats:
        return np.asarray(as_points(coordinates[self.sample.rows]))

    def fit(self, shown: Bools | None, recipe: Recipe) -> Fit:
        known = self.neighbors(recipe)
        if shown is None or known is None:
            return Fit(np.zeros(len(self.sample.queries)), 0)
        return self.sample.fit(shown, known)

    def fair_fit(self, shown: Bools, recipe: Recipe) -> Fit:
        """Fewer dimensions fit any picture more easily, so components may also be cut to a rival's number."""
        parts, forms = self.table.parts, [recipe]
        if parts is not None and recipe.part in parts.obsm:
            widths = {width for width in map(self._width, self.recipes) if width < self._width(recipe)}
            forms += [replace(recipe, n_pcs=width) for width in sorted(widths)]
        return max((self.fit(shown, form) for form in forms), key=lambda fit: fit.gain)

    def with_components(self, picture: Floats) -> list[Recipe]:
        """The references whose principal components the picture is, which its neighbours may not show."""
        off = {
            recipe: off_components(picture, points)
            for recipe in self.recipes
            if recipe.metric == "euclidean"
            and (points := self._points(recipe)) is not None
            and points.shape[1] > picture.shape[1]
        }
        floor = OFF_BY_ROUNDING if len(picture) == len(self.table) else OFF_BY_SAMPLING
        return [recipe for recipe in off if off[recipe] < min(MOST_OFF, 5 * min(off.values()) + floor)]
