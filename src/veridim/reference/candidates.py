"""What the user names and the file records, and the few references that remain open."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from veridim.errors import InputError
from veridim.io.checks import is_sparse
from veridim.io.formats import obsm
from veridim.io.options import Reading
from veridim.io.table import Table, title
from veridim.reference.counts import are_counts
from veridim.reference.metric import canonical_metric
from veridim.reference.recipe import Recipe
from veridim.reference.scaling import SHIFT_FREE, canonical_scale
from veridim.reference.tables import codes_among_numbered, different_units, scaling_matters, suspects
from veridim.text.wording import listed, listing

AS_GIVEN = "--scale none takes it as given"
LARGEST_X = (
    2_000_000  # A larger X is slow to sample, and pictures are rarely made from it when it has components.
)


class Choice(NamedTuple):
    recipe: Recipe
    why: str = ""


@dataclass(frozen=True, eq=False)
class Candidates:
    table: Table
    metric: str | None
    options: Reading

    @cached_property
    def named(self) -> Recipe:
        """The data as it was read, with whatever the user asks for."""
        scale, n_pcs = canonical_scale(self.options.get("scale")), self.options.get("n_pcs")
        return Recipe(self.table.part, n_pcs=n_pcs, scale=scale, metric=canonical_metric(self.metric))

    @cached_property
    def _scale_is_open(self) -> bool:
        return self.options.get("scale") is None and self.table.scale is None and not self.table.settled

    @cached_property
    def _part_is_open(self) -> bool:
        """Columns that were chosen or left out belong to one part."""
        return self.table.parts is not None and not self.table.settled and not self.table.set_aside

    @cached_property
    def are_counts(self) -> bool:
        return self.named.metric != "precomputed" and are_counts(self.table)

    def _recorded(self, source: obsm.Source) -> Recipe:
        metric = self.named.metric
        if self.metric is None and source.metric is not None:
            try:
                metric = canonical_metric(source.metric)
            except InputError:
                raise InputError(
                    f"uns[{source.key!r}] of {title(self.table)} records the metric {source.metric!r:.40}, "
                    "which veridim lacks. Name another with --metric (metric=)."
                ) from None
        return replace(self.named, part=source.part, n_pcs=self.named.n_pcs or source.n_pcs, metric=metric)

    def _on_record(self, source: obsm.Source, whose: str = "") -> str:
        given = {"n_pcs": self.named.n_pcs, "metric": self.metric, "scale": self.named.scale}
        if named := [option for option, value in given.items() if value]:
            return f"uns[{source.key!r}] records {source.part}{whose}, and you named the {listing(named)}"
        return f"uns[{source.key!r}] records it{whose}"

    @cached_property
    def default(self) -> Choice:
        """The reference, unless a picture says otherwise."""
        table, named = self.table, self.named
        if self._part_is_open and table.parts is not None:
            if graphs := obsm.graphs(table.parts):
                return Choice(self._recorded(graphs[0]), self._on_record(graphs[0]))
            if table.part in table.parts.obsm:
                return Choice(named, "the file records no neighbour graph, and stores this representation")
        wants_components = named.n_pcs is not None and self.options.get("scale") is None
        if (self._scale_is_open or wants_components) and self.are_counts:
            return Choice(replace(named, normalized=True), f"it holds single-cell counts ({AS_GIVEN})")
        named_part = table.settled or (table.parts is not None and not self._part_is_open)
        if named_part or named.n_pcs or self.options.get("scale") or named.metric == "precomputed":
            return Choice(named, "you named it")
        return Choice(named, "the values are taken as given" if table.plain else "")

    def without_pictures(self) -> Choice:
        """For `compare`, which has only the data to go by."""
        table, (recipe, why) = self.table, self.default
        parts = table.parts if self._part_is_open else None
        if parts and not obsm.graphs(parts) and len(spaces := obsm.latent_spaces(parts)) > 1:
            raise InputError(
                f"It is ambiguous what to embed: {title(table)} stores {listed(spaces)}, and records no "
                "neighbour graph. Name one with --reference (reference=)."
            )
        if why or table.parts is not None:
            return Choice(recipe, why or "no other representation is stored")
        if not self.options.get("columns") and (codes := codes_among_numbered(table)):
            why = f"{listing(codes)} would outweigh all the numbered columns ({AS_GIVEN})"
            return Choice(replace(recipe, without=codes), why)
        if recipe.metric in ("euclidean", "cityblock") and (evidence := different_units(table)):
            why = f"{evidence}, as columns in different units do ({AS_GIVEN})"
            return Choice(replace(recipe, scale="standard"), why)
        return Choice(
            recipe, "a table is taken as given unless its named columns are plainly in different units"
        )

    def recorded(self, picture: str) -> Choice | None:
        """What the file says that a stored picture was made from."""
        parts = self.table.parts
        if parts is None or not self._part_is_open:
            return None
        if source := obsm.own_source(parts, picture) or obsm.graph_of(parts, picture):
            return Choice(self._recorded(source), self._on_record(source, " for {}"))
        return None

    def is_tsne(self, picture: str) -> bool:
        return self.table.parts is not None and obsm.is_tsne(self.table.parts, picture)

    def is_certain(self, picture: str) -> bool:
        """A layout's graph may have been made again since, and a t-SNE's record is incomplete."""
        parts = self.table.parts
        return parts is not None and obsm.own_source(parts, picture) is not None and not self.is_tsne(picture)

    def others(self) -> list[Recipe]:
        """The alternatives to the default, the simplest first."""
        table, named = self.table, self.named
        if table.plain or table.settled or named.metric == "precomputed":
            return []
        if self.default.recipe.normalized:
            return [] if named.n_pcs else [named, *self._stored()]
        if table.parts is None and (named.n_pcs or not self._scale_is_open):
            return []
        tables = [named]
        if table.parts is None and not self.options.get("columns"):
            doubted = suspects(table)
            left_out = dict.fromkeys([*((name,) for name in doubted), tuple(doubted)])
            tables += [replace(named, without=names) for names in left_out if names]
        may_scale = self._scale_is_open and not named.n_pcs and (table.parts is None or table.part == "X")
        if (
            may_scale
            and (named.metric in SHIFT_FREE or not is_sparse(table.values))
            and scaling_matters(table)
        ):
            tables = [replace(recipe, scale=scale) for recipe in tables for scale in (None, "standard")]
        return [*tables, *self._stored()]

    def _stored(self) -> list[Recipe]:
        parts, named = self.table.parts, self.named
        if parts is None or not self._part_is_open:
            return []
        keys = [key for key in obsm.representations(parts) if parts[key].width >= (named.n_pcs or 0)]
        if "X" in parts.genes and parts["X"].width * len(self.table) <= LARGEST_X and not named.n_pcs:
            keys.append("X")
        return [*map(self._recorded, obsm.graphs(parts)), *(replace(named, part=key) for key in keys)]
