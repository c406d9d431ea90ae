"""What one picture was made from: a stepwise search, with one test and one margin.

From each start, the search takes the step that makes the picture fit best, for as long as one gains more than
the margin; and takes a step back where that loses less than the margin. It sees no other picture.

Some pictures need no search, and are recognised first: a plot of two columns, and principal components.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from veridim.arrays import Floats
from veridim.errors import InputError
from veridim.facts.reference import Basis, Recipe
from veridim.io.table import Table
from veridim.reference import linear, patches
from veridim.reference.candidate import Candidate
from veridim.reference.making import follow
from veridim.reference.patches import Patches, z_score
from veridim.reference.sample import SampledData, features_at, random_rows
from veridim.reference.steps import Start, Step, Steps
from veridim.thresholds import (
    FLAT_DATA_FIT,
    LINEAR_TIMES_BETTER,
    OWN_PICTURE_TIMES_PCA,
    OWN_PICTURE_TIMES_PCA_IF_FLAT,
    SOURCE_Z_SCORE,
)

MOST_STEPS = 12
MOST_OTHER_STARTS = 2
# The size of the sample on which a picture that keeps no near neighbours is tried again.
THIN_ROWS = 500
ALL_STEPS: frozenset[Step] = frozenset(["columns", "leading", "scale", "transform", "cosine"])
SCALE_ONLY: frozenset[Step] = frozenset(["scale"])


@dataclass(frozen=True)
class Found:
    recipe: Recipe
    basis: Basis
    unlike: tuple[Recipe, ...] = ()
    """Other recipes that are as simple and fit as well, and would give other scores."""


def _patches_of(picture: Floats, width: int) -> tuple[Patches, int]:
    """The picture's patches, and the most rows that the search can afford for data of `width` columns.

    The limit keeps the search to a fraction of the time of scoring.
    """
    n = len(picture)
    rows = min(max(1_100, n // 2), 12_000, max(300, n // 16, 600_000 // width))
    return Patches.of(picture, size=min(max(128, int(2.5 * n**0.5)), 320), most_rows=rows), rows


class Search:
    def __init__(
        self, table: Table, picture: Floats, starts: Sequence[Start], whole: Callable[[Recipe], Table]
    ) -> None:
        """The first of the `starts` is the default. `whole` follows a recipe on all the rows."""
        picture, n = patches.near_one(picture.astype(float)), len(table)
        tiles, affordable = _patches_of(picture, len(table.columns))
        overview = random_rows(n, max(affordable, tiles.rows.size + len(tiles.rows)))
        rows = np.union1d(overview, tiles.rows)
        # From here on, rows count within the sample.
        self._overview = np.searchsorted(rows, overview) if len(overview) < n else slice(None)
        self._patches = replace(tiles, rows=np.searchsorted(rows, tiles.rows))
        self._picture = picture[overview]
        self._tried: dict[Recipe, Candidate] = {}

        def steps_from(start: Start) -> Steps:
            # The default is most likely needed whole anyway, and components cannot be made from a sample.
            if start.recipe.part == table.part or start.recipe.normalized or len(rows) == n:
                sample = features_at(whole(start.recipe), rows)
            else:
                sample = follow(start.recipe, features_at(table, rows))
            return Steps(SampledData(sample, start.recipe, self._overview), start.steps, picture.shape[1])

        self._starts = [steps_from(starts[0])]
        for start in starts[1:]:
            with suppress(InputError):  # Such as a representation with missing values.
                self._starts.append(steps_from(start))
        self._default = starts[0].recipe
        self._values = self._starts[0].data.points(self._default)

    @cached_property
    def _is_linear(self) -> bool:
        values = self._values[self._overview]
        return linear.can_regress(values) and linear.column_weights(self._picture, values) is not None

    def source(self) -> Found:
        """The recipe that the picture was made from, or the default if no other fits clearly better."""
        if (columns := linear.copied(self._picture, self._values[self._overview])) is not None:
            steps = self._starts[0]
            others = set(steps.data.names) - {steps.data.names[column] for column in columns}
            are_ids = "columns" in steps.allowed and others <= set(steps.data.table.possible_ids)
            return Found(steps.without(self._default, others) if are_ids else self._default, "columns")
        if recipe := linear.with_these_components(self._picture, self._starts):
            return Found(recipe, "components")
        if len(self._picture) < patches.FEWEST_ROWS:
            return Found(self._default, "nothing better")
        # A random projection would fit best without the columns that it happens to give little weight.
        best = self._best(SCALE_ONLY if self._is_linear else ALL_STEPS)
        if not self._patches.is_above_chance(best.fit) and not isinstance(self._overview, slice):
            # A smooth picture, such as MDS, keeps large groups but not near neighbours. In a thin sample a
            # row's neighbours are far enough away to be kept, so try again on one.
            step = 1 + len(self._overview) // THIN_ROWS
            tiles = Patches.of(self._picture[::step], size=128, most_rows=THIN_ROWS)
            self._patches, self._tried = replace(tiles, rows=self._overview[::step][tiles.rows]), {}
            best = self._best(SCALE_ONLY)
        default = self._tried[self._default]
        if best is default or not self._patches.is_above_chance(best.fit) or not best.beats(default):
            return Found(self._default, "nothing better")
        if self._is_linear and best.fit < LINEAR_TIMES_BETTER * default.fit:
            return Found(self._default, "nothing better")
        if self._only_plots_columns(best):
            return Found(self._default, "columns")
        unlike = [
            each.recipe
            for each in self._tried.values()
            if each.count <= best.count
            and z_score(best.fits - each.fits) < SOURCE_Z_SCORE
            and not each.is_like(best)
            and each.beats(default)
        ]
        return Found(best.recipe, "neighbors", tuple(unlike))

    def _candidate(self, steps: Steps, recipe: Recipe) -> Candidate:
        if recipe not in self._tried:
            count = steps.count(recipe) + (steps is not self._starts[0])
            self._tried[recipe] = Candidate(recipe, steps, count, self._patches)
        return self._tried[recipe]

    def _best(self, allowed: frozenset[Step]) -> Candidate:
        default, *others = (self._candidate(steps, steps.start) for steps in self._starts)
        best = self._climb(default, allowed)
        for other in sorted(others, key=lambda each: -each.fit)[:MOST_OTHER_STARTS]:
            if other.fit > default.fit and (top := self._climb(other, allowed)).beats(best):
                best = top
        return best

    def _climb(self, here: Candidate, allowed: frozenset[Step]) -> Candidate:
        """Take the best step that beats the present recipe by the margin, until there is none."""
        steps, visited = here.steps, {here.recipe}
        for _ in range(MOST_STEPS):
            near = [
                each
                for each in self._next_to(here, steps, allowed & steps.allowed)
                if each.recipe not in visited
            ]
            near.sort(key=lambda each: -each.fit)
            # Keeping fewer components raises the fit of any picture. If the best such cut does not beat the
            # present recipe once that is allowed for, a lesser one must not slip through, so only the best is
            # tried.
            cuts = [each for each in near if (each.recipe.n_pcs or np.inf) < (here.recipe.n_pcs or np.inf)]
            better = next((each for each in near if each not in cuts[1:] and each.beats(here)), None)
            if better is None:
                break
            here = better
            visited.add(here.recipe)
        return here

    def _next_to(self, here: Candidate, steps: Steps, allowed: frozenset[Step]) -> list[Candidate]:
        """The candidates one step from `here`; from the start, some that are two steps away too."""
        may_leave_out = "columns" in allowed and not steps.has_components(here.recipe)
        recipes = steps.next_to(here.recipe, here.worst_columns() if may_leave_out else [], allowed)
        near = [self._candidate(steps, recipe) for recipe in recipes]
        if here.recipe != steps.start or not near:
            return near
        # Some steps gain too little until a second one follows.
        best = max(near, key=lambda each: each.fit)
        for first in near[:]:
            if first.recipe.scale and may_leave_out:
                # A column that the picture left out, such as a target, may harm the fit only once it is
                # standardised.
                recipes = [steps.without(first.recipe, first.worst_columns()[:1])]
            elif first.recipe.n_pcs and first is best and z_score(best.fits - here.fits) > SOURCE_Z_SCORE:
                # The first numbers of components are round guesses, so try those beside the best.
                recipes = steps.next_to(first.recipe, [], allowed)
            else:
                continue
            both = [self._candidate(steps, recipe) for recipe in recipes if steps.is_possible(recipe)]
            near += [each for each in both if each.fit > first.fit and each.beats(first)]
        return near

    def _only_plots_columns(self, best: Candidate) -> bool:
        """Whether the picture is two columns, as with jitter or on log scales, and knows no more."""
        if (columns := linear.plotted(self._picture, self._values[self._overview])) is None:
            return False
        plotted = self._values[:, columns] / (self._values[self._overview][:, columns].std(axis=0) + 1e-30)
        links = patches.links(patches.distances(plotted[self._patches.rows]), self._patches.shown)
        return z_score(best.fits - patches.by_row(links)) < 2 * SOURCE_Z_SCORE

    def is_made_from(self, found: Found) -> bool:
        """Whether columns that equal the picture are a method's output, and not two more measurements.

        Measurements are related to the other columns too, but keep their neighbours less well than a method
        does.
        """
        correlation = abs(np.corrcoef(self._picture, rowvar=False) - np.eye(self._picture.shape[1])).max()
        if found.basis == "components":
            # Two measurements may span the same plane as the components, but are correlated.
            return bool(correlation < 0.1)
        if found.basis == "columns" or self._is_linear or found.recipe not in self._tried:
            return False
        best = self._tried[found.recipe]
        # A method must usually beat a PCA, but on nearly flat data none can, so less is asked there. That
        # does not go for two columns that are nearly the same, such as two growing series, which would pass.
        is_flat = best.pca_fit > FLAT_DATA_FIT and correlation < 0.95
        needed = OWN_PICTURE_TIMES_PCA_IF_FLAT if is_flat else OWN_PICTURE_TIMES_PCA
        return best.fit > needed * best.pca_fit and self._patches.is_above_chance(best.fit)
