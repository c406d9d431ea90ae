"""What is known before any picture is looked at: what the user names, then what the file records."""

from dataclasses import dataclass, replace
from functools import cached_property

from veridim.errors import InputError
from veridim.facts.reference import Reason, Recipe
from veridim.io.formats import obsm, records
from veridim.io.formats.parts import Parts
from veridim.io.metrics import canonical_metric
from veridim.io.options import Reading
from veridim.io.table import Table, title
from veridim.reference.counts import are_counts
from veridim.reference.scaling import canonical_scale, canonical_transform
from veridim.reference.shapes import codes_among_numbered, constant_columns, different_units
from veridim.reference.steps import Start, Step
from veridim.text.wording import listed

# The most values in an X or a layer that the search tries. A larger one is slow to sample, and pictures are
# rarely made from it when the file has components.
LARGEST_X = 2_000_000
# The other metrics are for bits and shares, or rescale the columns themselves.
SEARCHED_METRICS = {
    "euclidean", "cosine", "correlation", "cityblock", "chebyshev", "sqeuclidean", "minkowski", "braycurtis",
}  # fmt: skip
BY_DIRECTION = ("cosine", "correlation")

Choice = tuple[Recipe, Reason]


@dataclass(frozen=True, eq=False)
class Defaults:
    table: Table
    metric: str | None
    options: Reading

    @cached_property
    def named(self) -> Recipe:
        """The data as it was read, with whatever the user asks for."""
        return Recipe(
            self.table.part,
            transform=canonical_transform(self.options.get("transform")),
            n_pcs=self.options.get("n_pcs"),
            scale=canonical_scale(self.options.get("scale")),
            metric=canonical_metric(self.metric),
        )

    @cached_property
    def _names_values(self) -> bool:
        """Whether the user said how the values are scaled, if only that they are not."""
        return any(self.options.get(key) is not None for key in ("scale", "transform"))

    @cached_property
    def _is_named(self) -> bool:
        """Whether the user has settled the reference, so that no step may be searched for."""
        is_settled = self.table.settled or self.table.scale is not None
        return (
            is_settled or self._names_values or bool(self.named.n_pcs) or self.named.metric == "precomputed"
        )

    @cached_property
    def _parts(self) -> Parts | None:
        """An AnnData's matrices, unless the user named one, or chose among the columns of one."""
        return None if self.table.settled or self.table.set_aside else self.table.parts

    @cached_property
    def are_counts(self) -> bool:
        return self.named.metric != "precomputed" and are_counts(self.table)

    @cached_property
    def _graphs(self) -> list[Choice]:
        """The source of each neighbour graph that an AnnData records."""
        return list(map(self._on_record, records.graphs(self._parts))) if self._parts else []

    def _on_record(self, source: records.Source) -> Choice:
        """The recipe that the file records, with whatever the user asks for put over it."""
        metric = self.named.metric if self.metric else source.metric
        recipe = replace(self.named, part=source.part, n_pcs=self.named.n_pcs or source.n_pcs, metric=metric)
        named = [key for key in ("n_pcs", "scale", "transform") if getattr(self.named, key)]
        return recipe, Reason("recorded", record=source.key, names=(*named, *["metric"] * bool(self.metric)))

    @cached_property
    def default(self) -> Choice:
        """The reference, unless a picture says otherwise."""
        table, named = self.table, self.named
        if self._graphs:
            return self._graphs[0]
        if self._parts and table.part in self._parts.obsm:
            return named, Reason("stored")
        if not self._names_values and (named.n_pcs or not self._is_named) and self.are_counts:
            return replace(named, normalized=True), Reason("counts")
        is_named = self._is_named or (table.parts is not None and not self._parts)
        is_open = not (is_named or table.plain or self.options.get("columns"))
        if is_open and named.metric in BY_DIRECTION and (constant := constant_columns(table)):
            return replace(named, without=constant), Reason("constant", names=constant)
        return named, Reason("named" if is_named else "as given")

    def without_pictures(self) -> Choice:
        """For `compare`, which has only the data to go by."""
        table, (recipe, reason) = self.table, self.default
        if self._parts and not self._graphs and len(spaces := obsm.latent_spaces(self._parts)) > 1:
            raise InputError(
                f"It is ambiguous what to embed: {title(table)} stores {listed(spaces)}, and records no "
                "neighbour graph. Name one with --reference (reference=)."
            )
        if reason.basis != "as given" or table.plain or table.parts is not None:
            return recipe, reason
        if not self.options.get("columns") and (codes := codes_among_numbered(table)):
            return replace(recipe, without=codes), Reason("codes", names=codes)
        if recipe.metric in ("euclidean", "cityblock") and (units := different_units(table)):
            return replace(recipe, scale="standard"), units
        return recipe, reason

    def for_picture(self, key: str | None) -> tuple[Reason, list[Start]]:
        """Where the search starts, the default first; and the reason for that default.

        `key` is the picture's in `obsm`, if it is stored there.
        """
        parts = self._parts
        if parts and key:
            if source := records.own_source(parts, key):
                recipe, reason = self._on_record(source)
                # Scanpy does not record how many components a t-SNE used.
                is_open = records.is_tsne(parts, key) and recipe.part in parts.obsm
                return reason, [Start(recipe, self._steps(recipe) & {"leading"} if is_open else frozenset())]
            if source := records.graph_of(parts, key):
                recipe, reason = self._on_record(source)
                # The graph may have been made again since, from another representation.
                others = [start for start in self._starts() if start.recipe.part != recipe.part]
                return reason, [Start(recipe), *(others if recipe.metric in SEARCHED_METRICS else [])]
        # A graph's source is the likeliest for any picture, but the file does not say so of this one.
        return Reason("as given") if self._graphs else self.default[1], self._starts()

    def _starts(self) -> list[Start]:
        recipes = [self.default[0], *(recipe for recipe, _ in self._graphs)]
        if self.default[1].basis != "constant" and not (self.default[0].normalized and self.named.n_pcs):
            recipes.append(self.named)
        if parts := self._parts:
            keys = [key for key in obsm.representations(parts) if parts[key].width >= (self.named.n_pcs or 0)]
            if (
                not self.named.n_pcs
                and "X" in parts.genes
                and parts["X"].width * len(self.table) <= LARGEST_X
            ):
                keys += [key for key in parts.genes if key != "raw" and "[" not in key]
            recipes += [replace(self.named, part=key) for key in keys]
        others = [recipe for recipe in recipes[1:] if {recipe.metric, recipes[0].metric} <= SEARCHED_METRICS]
        return [Start(recipe, self._steps(recipe)) for recipe in dict.fromkeys([recipes[0], *others])]

    def _steps(self, start: Recipe) -> frozenset[Step]:
        table = self.table
        if table.plain or self._is_named or start.metric not in SEARCHED_METRICS or start.n_pcs:
            return frozenset()
        steps: set[Step] = {"leading"}
        if not self.options.get("columns"):
            steps.add("columns")
        if start.metric == "euclidean" and self.metric is None:
            steps.add("cosine")
        if not start.normalized and (table.parts is None or start.part not in table.parts.obsm):
            steps |= {"scale", "transform"}
        return frozenset(steps)
