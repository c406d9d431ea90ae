"""How well a picture fits one recipe, and the margin by which that must beat another."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.facts.reference import Recipe
from veridim.reference import linear, patches
from veridim.reference.patches import Patches, by_row, z_score
from veridim.reference.steps import Steps
from veridim.thresholds import (
    ALIKE_CORRELATION,
    LEAST_INFLATION,
    REMEMBERED_SHARE,
    SOURCE_LEAST_GAIN,
    SOURCE_Z_SCORE,
)

MOST_WORST_COLUMNS = 3
# The share of the squared distance that a column must make up for a recipe without it to be worth a trial.
LEAST_COLUMN_SHARE = 0.03


@dataclass(frozen=True, eq=False)
class Candidate:
    recipe: Recipe
    steps: Steps
    count: float
    """How many steps it is from the default, as `Steps.count` weighs them."""
    patches: Patches

    @cached_property
    def width(self) -> int:
        return len(self.steps.data.places(self.recipe))

    def _points(self) -> Floats:
        return self.steps.data.points(self.recipe)[self.patches.rows]

    def _links(self, pairs: Ints) -> Floats:
        return patches.links(patches.distances(self._points(), self.recipe.metric), pairs)

    @cached_property
    def links(self) -> Floats:
        return self._links(self.patches.shown)

    @cached_property
    def fits(self) -> Floats:
        """The fit of each row. Two candidates are compared row by row, in a paired test."""
        return by_row(self.links)

    @cached_property
    def fit(self) -> float:
        return float(self.fits.mean())

    @cached_property
    def _pca_neighbors(self) -> Ints:
        points = self._points()
        flat = linear.leading_components(points.reshape(-1, points.shape[2]), self.steps.dims)
        return patches.nearest(flat.reshape(*points.shape[:2], -1))

    @cached_property
    def pca_fit(self) -> float:
        """The fit that a PCA of this candidate would have, in place of the picture."""
        return float(by_row(self._links(self._pca_neighbors)).mean())

    def beats(self, other: "Candidate") -> bool:
        """Whether to prefer this candidate to `other`.

        It must fit better by a margin for each step that it has more. With fewer steps, it may fit worse by
        as much.
        """
        steps = self.count - other.count
        gain, margin = self.fits - other.fits - steps * SOURCE_LEAST_GAIN, steps * SOURCE_Z_SCORE
        may_inflate_fit = self.width < other.width or self.recipe.transform != other.recipe.transform
        z = z_score(gain)
        if steps < 0 or z <= margin or (z > 2 * margin and not may_inflate_fit):
            return z > margin
        # Dropping columns or taking logs can raise the fit of a picture that was not made that way, above all
        # a smooth one such as MDS. The control is a PCA of the other candidate, which cannot have taken the
        # step: whatever it gains from the step is inflation. The less the picture leads this PCA, the more of
        # that inflation is subtracted from its gain, and the wider the margin, up to twice.
        of_pca = float(by_row(self._links(other._pca_neighbors)).mean())
        lead = (self.fit - of_pca) / max(patches.PERFECT_FIT - of_pca, 0.05)
        smoothness = float(np.clip(1 - lead / REMEMBERED_SHARE, 0, 1))
        inflation = (LEAST_INFLATION + smoothness) * max(0, of_pca - other.pca_fit)
        return z_score(gain - inflation) > (1 + smoothness) * margin

    def is_like(self, other: "Candidate") -> bool:
        """Whether the two link much the same of the picture's neighbours."""
        return bool(np.corrcoef(self.links.ravel(), other.links.ravel())[0, 1] > ALIKE_CORRELATION)

    def worst_columns(self) -> list[str]:
        """The columns that most often set a row apart, in the data, from its nearest in the picture.

        The picture was probably made without them. Each is the worst once those before it are gone.
        """
        data, rows = self.steps.data, self.patches.rows
        places, points = data.places(self.recipe), data.points(self.recipe)
        partners = np.take_along_axis(rows, self.patches.shown[..., 0], axis=1).ravel()
        missed = np.flatnonzero(self.links[:, 0] < 0.25)
        missed = missed[:: 1 + len(missed) * len(places) // 50_000]
        squares, names = (points[rows.ravel()[missed]] - points[partners[missed]]) ** 2, []
        for _ in range(min(MOST_WORST_COLUMNS, len(places)) if len(missed) else 0):
            shares = (1 / np.maximum(squares.sum(axis=1), 1e-30)) @ squares / len(missed)
            if shares[worst := shares.argmax()] < LEAST_COLUMN_SHARE:
                break
            names.append(data.names[places[worst]])
            squares[:, worst] = 0
        return names
