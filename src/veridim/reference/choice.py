"""Which reference each picture is scored against."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial

import numpy as np

from veridim.arrays import Floats
from veridim.errors import InputError
from veridim.facts.reference import Reason, Recipe
from veridim.io.checks import check_degenerate, incomplete_rows
from veridim.io.options import Reading
from veridim.io.table import Table, take_rows, title
from veridim.reference import coordinates
from veridim.reference.defaults import Choice, Defaults
from veridim.reference.making import follow
from veridim.reference.search import Found, Search
from veridim.reference.steps import Start

MOST_DIMENSIONS = 3
# The most sets of columns with names like x and y that are tested for being a picture.
MOST_TESTED = 6


class Chooser:
    """Chooses a reference for each picture of one table, and makes each reference only once."""

    def __init__(self, defaults: Defaults) -> None:
        self.defaults, self.table = defaults, defaults.table
        self._made = cache(partial(follow, table=self.table))

    def reference(self, recipe: Recipe) -> Table:
        """The table under a recipe. Cosine changes no value, so it shares the table made for Euclidean."""
        is_same = recipe.metric == "cosine" and not recipe.scale
        return self._made(replace(recipe, metric="euclidean") if is_same else recipe)

    def groups(self, pictures: Mapping[str, Floats]) -> dict[Recipe, list[Reason]]:
        """Each reference, with the reasons of the pictures that chose it. Each picture chooses alone."""
        if not pictures:
            recipe, reason = self.defaults.without_pictures()
            return {recipe: [reason]}
        groups: dict[Recipe, dict[Reason, list[str]]] = {}
        for name, picture in pictures.items():
            recipe, reason = self._choose(name, picture)
            groups.setdefault(recipe, {}).setdefault(reason, []).append(name)
        return {
            recipe: [replace(reason, pictures=tuple(names)) for reason, names in reasons.items()]
            for recipe, reasons in groups.items()
        }

    def _choose(self, name: str, picture: Floats) -> Choice:
        stored = [key for key, points in self.table.embeddings.items() if np.array_equal(points, picture)]
        reason, starts = self.defaults.for_picture(name if name in stored else next(iter(stored), None))
        if picture.shape[1] > MOST_DIMENSIONS:
            # Shortened or quantised vectors are judged by the distance that their user searches with.
            starts = [replace(start, steps=start.steps - {"cosine", "leading"}) for start in starts]
        default = starts[0].recipe
        own, found = self.own_columns(picture, starts[0]) or ((), None)
        if found is None and len(starts) == 1 and not starts[0].steps:
            return default, reason
        found = found or Search(self.table, picture, starts, self.reference).source()
        if found.unlike:
            options = "; or ".join(each.options() for each in (found.recipe, *found.unlike[:2]))
            raise InputError(
                f"It is ambiguous what {name} was made from: it fits unlike references in "
                f"{title(self.table)} about equally well. Name one: {options}."
            )
        if found.recipe == default or not self._can_make(found.recipe):
            is_exact = found.recipe == default and found.basis in ("columns", "components")
            if reason.basis != "as given":
                return default, reason
            return default, Reason(found.basis if is_exact else "nothing better")
        record = reason.record if reason.basis == "recorded" else None
        return found.recipe, Reason(found.basis, record=record, rival=default, names=own)

    def own_columns(self, picture: Floats, start: Start) -> tuple[tuple[str, ...], Found] | None:
        """The table's columns that are the picture, and its source, if it was made from the others."""
        if self.defaults.options.get("columns") or start.recipe.metric == "precomputed":
            return None
        own = coordinates.copied_columns(self.table, picture)
        if not own:
            return None
        rest = replace(
            start, recipe=replace(start.recipe, without=tuple(sorted([*start.recipe.without, *own])))
        )
        search = Search(self.table, picture, [rest], self.reference)
        found = search.source()
        return (own, found) if search.is_made_from(found) else None

    def _can_make(self, recipe: Recipe) -> bool:
        """Whether the recipe works on all the rows.

        The search saw only a sample. Another row may be negative under a logarithm, or all zeros under
        cosine.
        """
        try:
            check_degenerate(self.reference(recipe), recipe.metric)
        except InputError:
            return False
        return True


def with_own_pictures(table: Table, options: Reading, *, by_test: bool) -> Table:
    """The table with the pictures among its columns as its stored embeddings.

    If none is named after a method, `by_test` tries the columns that are named as axes, such as x and y.
    """
    found = coordinates.named_pictures(table, options)
    if by_test and not found and (axes := list(coordinates.axis_columns(table).items())):
        complete = take_rows(table, np.flatnonzero(~incomplete_rows(table.values)))
        chooser = Chooser(Defaults(complete, None, options))
        for name, columns in axes[:MOST_TESTED] if len(complete) else []:
            start = chooser.defaults.for_picture(None)[1][0]
            if chooser.own_columns(coordinates.values_of(complete, columns), start):
                found[name] = columns
    stored = {name: coordinates.values_of(table, columns) for name, columns in found.items()}
    return replace(table, embeddings=table.embeddings | stored) if stored else table
