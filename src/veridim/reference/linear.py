"""Pictures that are linear in the data, such as a PCA or a plot of two columns.

They need not keep near neighbours, so they are recognised by regression and not by the neighbour graph.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.facts.reference import Recipe
from veridim.reference.patches import near_one
from veridim.reference.steps import Steps
from veridim.thresholds import (
    COMPONENTS_MOST_OFF,
    COMPONENTS_OFF_BY_SAMPLING,
    LINEAR_RESIDUAL,
    PLOTTED_CORRELATION,
)

ROWS_COMPARED = 100
UNUSED_WEIGHT = 0.003  # A standardised coefficient that rounding of the coordinates can give.
MOST_REGRESSED = 120  # Columns. The time grows with their square.


def _unit_columns(values: Floats) -> Floats:
    centred = values - values.mean(axis=0)
    lengths = np.sqrt(np.einsum("rc,rc->c", centred, centred))
    return np.asarray(centred / np.where(lengths, lengths, 1))


def _correlations(picture: Floats, values: Floats) -> Floats:
    return np.asarray(abs(_unit_columns(near_one(picture)).T @ _unit_columns(near_one(values))))


def copied(picture: Floats, values: Floats) -> Ints | None:
    """For each axis, the column that it is a copy of, but for rounding and units; None unless all are."""
    step = 1 + len(picture) // ROWS_COMPARED
    correlations = _correlations(picture[::step], values[::step])
    return correlations.argmax(axis=1) if correlations.max(axis=1).min() > 1 - 1e-5 else None


def plotted(picture: Floats, values: Floats) -> Ints | None:
    """For each axis, the column that it follows by rank, as a log scale or a jittered plot does; or None."""
    step = 1 + len(picture) // ROWS_COMPARED
    axes, columns = (each[::step].argsort(axis=0).argsort(axis=0).astype(float) for each in (picture, values))
    correlations = _correlations(axes, columns)
    return correlations.argmax(axis=1) if correlations.max(axis=1).min() > PLOTTED_CORRELATION else None


def can_regress(values: Floats) -> bool:
    """Whether there are enough rows to tell. With few more rows than columns, any picture is linear."""
    return bool(values.shape[1] <= min(MOST_REGRESSED, len(values) / 2 - 2))


def column_weights(picture: Floats, values: Floats) -> Floats | None:
    """If the picture is linear in the columns, each one's largest standardised coefficient."""
    step = max(1, len(values) // (3 * values.shape[1] + ROWS_COMPARED))
    axes, columns = _unit_columns(picture[::step]), _unit_columns(values[::step].astype(float))
    # A little ridge, since columns may be constant or add up to a constant.
    weights = np.linalg.solve(columns.T @ columns + 1e-9 * np.eye(values.shape[1]), columns.T @ axes)
    residual = ((axes - columns @ weights) ** 2).sum(axis=0).max()
    return abs(weights).max(axis=1) if residual < LINEAR_RESIDUAL else None


def _mapped(axes: Floats, points: Floats) -> Floats:
    """An orthonormal basis of X Xᵀ `axes`, where X is the centred points and `axes` are centred too."""
    image = points @ (points.T @ axes.astype(points.dtype))
    return np.asarray(np.linalg.qr(image - image.mean(axis=0))[0])


def off_components(picture: Floats, points: Floats) -> float:
    """0 if the picture's axes span principal components of the points, and up to 1 if not.

    Components are eigenvectors of X Xᵀ, which therefore maps them into their own span.
    """
    axes = np.linalg.qr(picture - picture.mean(axis=0))[0]
    return float(1 - np.linalg.svd(axes.T @ _mapped(axes, points), compute_uv=False).min() ** 2)


def with_these_components(picture: Floats, starts: Sequence[Steps]) -> Recipe | None:
    """The simplest recipe whose principal components the picture is, or None.

    `picture` has only the rows of the random sample, `SampledData.overview`.
    """
    off, counts = {}, {}
    for steps in starts:
        if steps.start.metric == "euclidean" and len(steps.data.names) > picture.shape[1]:
            for recipe in dict.fromkeys(_linear_recipes(picture, steps)):
                off[recipe] = off_components(picture, steps.data.points(recipe)[steps.data.overview])
                counts[recipe] = steps.count(recipe), len(recipe.without)
    floor = 1e-6 if isinstance(starts[0].data.overview, slice) else COMPONENTS_OFF_BY_SAMPLING
    limit = min(COMPONENTS_MOST_OFF, 5 * min(off.values(), default=1) + floor)
    return min((recipe for recipe in off if off[recipe] < limit), key=counts.__getitem__, default=None)


def _linear_recipes(picture: Floats, steps: Steps) -> Iterator[Recipe]:
    """The recipes that the picture may be a PCA of.

    None keeps only the leading components, since a PCA of those is the same picture whatever their number.
    """
    start, data = steps.start, steps.data
    may_leave_out = "columns" in steps.allowed and not steps.has_components(start)
    for transform in steps.transforms(start) if "transform" in steps.allowed else [start.transform]:
        recipe = replace(start, transform=transform)
        values, unused = data.points(recipe)[data.overview], []
        if can_regress(values):
            if (weights := column_weights(picture, values)) is None:
                continue
            # A narrow column has next to no weight even where it was used, so the widest go first.
            unused = [data.names[place] for place in data.widest_first[0] if weights[place] < UNUSED_WEIGHT]
        left_out = (
            [steps.doubtful, steps.outsized, unused[:1], unused[:2], unused[:3], unused]
            if may_leave_out
            else []
        )
        for names in [[], *left_out]:
            for scale in (None, "standard") if "scale" in steps.allowed else [start.scale]:
                if steps.is_possible(each := replace(steps.without(recipe, names), scale=scale)):
                    yield each


def leading_components(points: Floats, count: int) -> Floats:
    """Roughly, by a few rounds of subspace iteration."""
    points = points - points.mean(axis=0)
    basis = points[:, np.argsort(-np.einsum("rc,rc->c", points, points), kind="stable")[: count + 6]]
    for _ in range(2):
        basis = _mapped(basis, points)
    reduced = basis.T @ points
    variances, axes = np.linalg.eigh(reduced @ reduced.T)
    return np.asarray(basis @ axes[:, -count:] * np.sqrt(abs(variances[-count:])))
