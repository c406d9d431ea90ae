"""Approximations of distances that are quick to compute, with a proven bound on their error."""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Floats


@dataclass(frozen=True, eq=False)
class Keys:
    """A block of values that rise with distance. In this base class they are the exact distances."""

    values: Floats

    def of_distance(self, distance: float) -> Floats:
        """The key that `distance` would have in each row, as a column."""
        return np.full((len(self.values), 1), distance)

    def error_bound(self, keys: Floats) -> Floats | float:
        """Keys further than this from `keys` belong to points that are surely nearer, or surely farther."""
        return 0.0

    def band(self, keys: Floats) -> tuple[Floats, Floats]:
        """The half-open range around `keys` (a row for each row) that only exact distances can order."""
        error_bound = self.error_bound(keys)
        dtype = self.values.dtype
        return (keys - error_bound).astype(dtype), np.nextafter((keys + error_bound).astype(dtype), np.inf)


@dataclass(frozen=True, eq=False)
class RoundedKeys(Keys):
    """Distances that are right to within a share of themselves."""

    tolerance: float

    def error_bound(self, keys: Floats) -> Floats:
        return keys * self.tolerance


@dataclass(frozen=True, eq=False)
class ProductKeys(Keys):
    """|y|² − 2 x·y from a float32 matrix product: the squared distance, less the row's own |x|²."""

    norms: Floats
    """|x| of each row, as a column."""
    largest_norm: float
    dims: int
    depth: int
    """The most additions that any one term went through."""
    square_depth: int
    """The same for |y|² alone, which may have been added last."""
    angular: bool
    """Whether the points are unit vectors, and a distance is half the squared chord."""

    def of_distance(self, distance: float) -> Floats:
        return (2 * distance if self.angular else distance**2) - self.norms**2

    def error_bound(self, keys: Floats) -> Floats:
        # In any order of summation, a dot product errs by at most (depth × roundoff) × Σ|term|. Here
        # Σ|term| ≤ |y|² + 2|x||y|, and |y| ≤ |x| + distance.
        # Two keys are compared, hence 2, plus 5% to spare.
        distance = np.sqrt(np.maximum(keys + self.norms**2, 0))
        other = np.minimum(self.norms + distance, self.largest_norm)
        rounding = (
            2.1 * 2.0**-24 * other * ((self.square_depth + 5) * other + (self.depth + 5) * 2 * self.norms)
        )
        # An exact cosine has an absolute error of its own; otherwise only underflow is left.
        floor = (self.dims + 6) * (2.0**-49 if self.angular else 2.0**-120)
        error_bound: Floats = rounding + floor
        return error_bound
