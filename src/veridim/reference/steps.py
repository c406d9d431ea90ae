"""The steps that the search may take from a recipe.

The names and values of the columns only suggest what to try. The picture's fit decides.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from veridim.facts.reference import Recipe
from veridim.io.checks import is_sparse
from veridim.reference import shapes
from veridim.reference.making import is_representation
from veridim.reference.sample import NARROW, SampledData
from veridim.reference.scaling import SHIFT_FREE
from veridim.thresholds import UNITS_APART

Step = Literal["columns", "leading", "scale", "transform", "cosine"]
# The cofactors that are usual for mass and for flow cytometry, and others that are tried from there.
USUAL_COFACTORS, MORE_COFACTORS = (5, 150), (1, 15, 50, 500, 1_000, 3_000, 6_000)
FEWEST_FOR_COSINE = 4  # Columns. With fewer, directions span no more than a picture does.
MOST_OUTSIZED = 3


@dataclass(frozen=True)
class Start:
    """A recipe that the search starts from, and the kinds of step that it may take from there."""

    recipe: Recipe
    steps: frozenset[Step] = frozenset()


class Steps:
    """The steps that lead on from one start, for a picture of `dims` dimensions."""

    def __init__(self, data: SampledData, allowed: frozenset[Step], dims: int) -> None:
        self.data, self.start, self.allowed, self.dims = data, data.recipe, allowed, dims
        self._is_ordered = is_representation(data.table) or self.start.normalized
        self._has_components: dict[tuple[str, ...], bool] = {}

    def has_components(self, recipe: Recipe) -> bool:
        """Whether the columns that the recipe keeps are components, of which the first matter most."""
        data = self.data
        if self._is_ordered or data.table.parts is not None or len(data.names) > 2 * NARROW:
            return self._is_ordered
        if recipe.without not in self._has_components:
            places = data.places(replace(recipe, n_pcs=None))
            names, rows = [data.names[place] for place in places], data.values[data.overview][:, places]
            self._has_components[recipe.without] = shapes.are_components(names, rows)
        return self._has_components[recipe.without]

    @cached_property
    def doubtful(self) -> list[str]:
        """The columns whose names suggest that a picture was made without them."""
        return (
            [] if self._is_ordered else shapes.doubtful_columns(self.data.names, self.data.table.possible_ids)
        )

    @cached_property
    def outsized(self) -> list[str]:
        """The few columns that vary far more than all the others, as a timestamp does among markers."""
        places, spreads = self.data.widest_first
        counts = range(1, min(MOST_OUTSIZED + 1, len(places)))
        count = max((each for each in counts if spreads[each - 1] > UNITS_APART * spreads[each]), default=0)
        return [self.data.names[place] for place in places[:count]]

    @cached_property
    def _first_component(self) -> str:
        names = self.data.names
        return (names if self._is_ordered else shapes.numbered(names) or names)[0]

    def _last_component(self, recipe: Recipe) -> int:
        """The number of the last component that a recipe keeps: 30 for Seurat's `dims = 2:30`."""
        return len(self.data.places(recipe)) + (self._first_component in recipe.without)

    def count(self, recipe: Recipe) -> float:
        """How many steps a recipe is from the start, and so how many margins it must gain.

        A step counts twice if it is the best of many guesses, which may win by luck: a number of components
        that is not round, such as 17, or leaving out a column that neither its name nor its spread marks out.

        A step counts half if people often take it: leaving out doubtful columns; and, once only the leading
        components are kept, using cosine or leaving out the first, as Seurat and Signac do.
        """
        start, gone = self.start, set(recipe.without) - set(self.start.without)
        is_cut = recipe.n_pcs != start.n_pcs
        count: float = (recipe.transform != start.transform) + (recipe.scale != start.scale)
        count += is_cut + (is_cut and self._last_component(recipe) % 5 > 0)
        count += (recipe.metric != start.metric) * (0.5 if is_cut else 1)
        if self._first_component in gone and self.has_components(recipe):
            gone.remove(self._first_component)
            count += 0.5 if is_cut else 1
        if gone:
            marked = gone & {*self.doubtful, *self.outsized}
            count += 2 * len(gone - marked) + (0.5 if marked <= set(self.doubtful) else 1) * bool(marked)
        return max(count, recipe != start)

    def without(self, recipe: Recipe, names: Collection[str]) -> Recipe:
        """The recipe with these columns left out, and no others but those of the start."""
        return replace(recipe, without=tuple(sorted({*self.start.without, *names})))

    def next_to(self, recipe: Recipe, worst: Sequence[str], allowed: Collection[Step]) -> list[Recipe]:
        """The recipes that are a step, or a step back, from this one.

        `worst` are the columns that most often set the picture's neighbours apart, in that order.
        """
        found: list[Recipe] = []
        has_components = self.has_components(recipe)
        if "columns" in allowed:
            found += self._with_other_columns(recipe, worst)
        if "leading" in allowed and has_components:
            found += self._with_other_counts(recipe)
        if "scale" in allowed and (recipe.scale or not has_components):
            found.append(replace(recipe, scale=None if recipe.scale else "standard"))
        if "transform" in allowed and (recipe.transform or not has_components):
            found += [replace(recipe, transform=each) for each in self.transforms(recipe)]
        if "cosine" in allowed:
            found.append(replace(recipe, metric="euclidean" if recipe.metric == "cosine" else "cosine"))
            if "columns" in allowed and not recipe.without:  # One large column makes all directions alike.
                found.append(self.without(found[-1], self.doubtful))
        return [each for each in dict.fromkeys(found) if each != recipe and self.is_possible(each)]

    def is_possible(self, recipe: Recipe) -> bool:
        width = len(self.data.places(recipe))
        # No more columns than the picture has would be the picture itself, unless the others may be ids.
        fewest = (
            self.dims
            if set(recipe.without) <= set(self.data.table.possible_ids) and not recipe.n_pcs
            else self.dims + 1
        )
        if width < min(fewest, len(self.data.names)):
            return False
        if recipe.metric != self.start.metric and width < FEWEST_FOR_COSINE:
            return False
        if recipe.n_pcs != self.start.n_pcs and not self.has_components(recipe):
            return False
        if recipe.scale and is_sparse(self.data.table.values) and recipe.metric not in SHIFT_FREE:
            return False
        return recipe.transform not in ("log", "log1p") or recipe.transform in self.transforms(recipe)

    def _with_other_columns(self, recipe: Recipe, worst: Sequence[str]) -> Iterator[Recipe]:
        gone, first = set(recipe.without) - set(self.start.without), self._first_component
        if not self.has_components(recipe):
            for names in [self.doubtful, self.outsized, worst[:1], worst[1:2], worst[:2], worst]:
                yield self.without(recipe, gone | set(names))
            yield from (self.without(recipe, gone - {name}) for name in sorted(gone)[:10])
        elif not self.start.normalized:
            # The last component stays the same: 1:30 becomes 2:30.
            n_pcs = recipe.n_pcs and recipe.n_pcs + (1 if first in gone else -1)
            yield replace(self.without(recipe, gone ^ {first}), n_pcs=n_pcs)

    def _with_other_counts(self, recipe: Recipe) -> Iterator[Recipe]:
        skipped = self._first_component in recipe.without
        last, width = self._last_component(recipe), self._last_component(replace(recipe, n_pcs=None))
        if recipe.n_pcs is None:
            counts = [5, 10, 20, 30, 50, 5 * (width // 6), *([width - 2] if width <= 20 else [])]
        else:
            counts = [last - 1, last + 1, last - 2, last + 2, 5 * ((last - 1) // 5), 5 * (last // 5 + 1)]
            yield replace(recipe, n_pcs=None)
        yield from (replace(recipe, n_pcs=count - skipped) for count in counts if skipped < count < width)

    def transforms(self, recipe: Recipe) -> list[str | None]:
        """The transforms that the values allow, and that would change them enough to show in a picture."""
        places, (lows, highs) = self.data.places(recipe), self.data.ranges
        low, high = lows[places].min(), highs[places].max()
        found: list[str | None] = [None]
        if low >= 0 and high > 2:
            found.append("log1p")
        if low > 0 and (low < 5 or recipe.transform):
            found.append("log")
        cofactors = [*USUAL_COFACTORS, *(MORE_COFACTORS if recipe.transform else ())]
        return found + [f"arcsinh:{each}" for each in cofactors if high > 4 * each and len(places) <= NARROW]
