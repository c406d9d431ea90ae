"""A way to make a reference of the data, and following it."""

from dataclasses import dataclass, replace

from veridim.errors import InputError, require_whole
from veridim.io.checks import incomplete_rows
from veridim.io.columns.names import COMPONENT
from veridim.io.formats.anndata import with_part
from veridim.io.formats.objects import select_columns
from veridim.io.table import Table, title
from veridim.reference.counts import components, standard_components
from veridim.reference.scaling import scaled
from veridim.text.wording import listing

SUSPECT = "may be a code or a label"


@dataclass(frozen=True)
class Recipe:
    part: str | None = None
    """The matrix of an AnnData."""
    without: tuple[str, ...] = ()
    normalized: bool = False
    """Whether counts become principal components by Scanpy's usual steps."""
    n_pcs: int | None = None
    scale: str | None = None
    metric: str = "euclidean"

    def changes(self) -> dict[str, str]:
        """What is done to the data, in words; and the option that asks for each."""
        changes = {}
        if self.normalized:
            changes["normalised"] = f"--n-pcs {self.n_pcs or 50}"
        elif self.n_pcs:
            changes[f"first {self.n_pcs} components"] = f"--n-pcs {self.n_pcs}"
        if self.without:
            changes[f"without {listing(self.without)}"] = f"--ignore {','.join(self.without)}"
        if self.scale:
            changes["standardised" if self.scale == "standard" else "scaled"] = f"--scale {self.scale}"
        if self.metric != "euclidean":
            changes[self.metric] = f"--metric {self.metric}"
        return changes

    def label(self) -> str:
        changes = ", ".join(self.changes())
        if self.part is None:
            return f"the table ({changes or 'as given'})"
        return f"{self.part} ({changes})" if changes else self.part

    def options(self) -> str:
        """The options that name this reference."""
        part = [f"--reference {self.part}"] if self.part else []
        unscaled = [] if self.part or self.scale or self.normalized else ["--scale none"]
        return " ".join([*part, *self.changes().values(), *unscaled])


def holds_components(table: Table) -> bool:
    if table.parts is not None:
        return table.part in table.parts.obsm
    return all(map(COMPONENT.fullmatch, table.columns))


def _with_components(table: Table, recipe: Recipe) -> Table:
    count = recipe.n_pcs
    if count is not None:
        most = len(table.columns) if holds_components(table) else min(table.values.shape)
        require_whole("n_pcs", count, 1, most, owner=table.name)
    if recipe.normalized:
        values, steps = standard_components(table, count)
    elif count is None:
        return table
    elif holds_components(table):
        return replace(table, values=table.values[:, :count], columns=table.columns[:count])
    else:
        values = components(table.values, count)
        steps = f"the first {count} principal components of its {len(table.columns):,} columns"
    return replace(
        table,
        values=values,
        columns=[f"PC{i + 1}" for i in range(values.shape[1])],
        steps=", ".join(filter(None, [table.steps, steps])),
    )


def _with_scale(table: Table, recipe: Recipe) -> Table:
    if recipe.scale is None or not len(table):
        return table
    return replace(table, values=scaled(table.values, recipe.scale, recipe.metric), scale=recipe.scale)


def follow(recipe: Recipe, table: Table) -> Table:
    """The reference. The table must be complete."""
    if recipe.part is not None and recipe.part != table.part:
        table = with_part(table, recipe.part)
        if incomplete_rows(table.values).any():
            raise InputError(
                f"{recipe.part} of {title(table)} has missing values. To drop those rows, pass "
                f"--reference {recipe.part} --drop-missing."
            )
    if recipe.without:
        table = select_columns(table, None, {"ignore": recipe.without})
        table = replace(table, set_aside=table.set_aside | dict.fromkeys(recipe.without, SUSPECT))
    if recipe.metric == "precomputed" and recipe.n_pcs:
        raise InputError("Precomputed distances have no principal components. Leave out --n-pcs (n_pcs=).")
    if recipe.normalized or holds_components(table):
        return _with_scale(_with_components(table, recipe), recipe)
    return _with_components(_with_scale(table, recipe), recipe)
