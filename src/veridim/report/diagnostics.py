"""The numbers behind the diagnostic charts of one embedding, for the page and the figures alike."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.report.scales import span

Topics: TypeAlias = dict[str, dict[str, Array]]

DENSITY_BINS = 40
_CURVE_POINTS = 150


@dataclass(frozen=True, eq=False)
class Heatmap:
    counts: Array
    """A square table whose rows go up the y axis: the embedding's side."""
    x: tuple[float, float]
    y: tuple[float, float]


@dataclass(frozen=True, eq=False)
class Density:
    label: str
    range: tuple[float, float]
    data: Ints
    shown: Ints
    """Each point's bin. The end bins take the outliers."""


@dataclass(frozen=True, eq=False)
class Matches:
    """Matched persistence pairs, the costliest first. NaN stands for the diagonal."""

    data: Floats
    shown: Floats
    costs: Floats
    spans: Ints


def coranking(topics: Topics, count: int) -> Heatmap | None:
    if "coranking" not in topics:
        return None
    return Heatmap(topics["coranking"]["table"].T, (1, count - 1), (1, count - 1))


def shepard(sample: dict[str, Array]) -> tuple[Heatmap, Ints]:
    """The sampled pairs, counted; and the flat position of each one's cell."""
    x, y = sample["data"], sample["embedding"]
    right, top = float(x.max()) or 1.0, float(y.max()) or 1.0
    bins = int(np.clip(np.sqrt(len(x)), 16, 48))
    rows, columns = np.minimum([y / top * bins, x / right * bins], bins - 1).astype(int)
    cells = rows * bins + columns
    return Heatmap(np.bincount(cells, minlength=bins**2).reshape(bins, bins), (0, right), (0, top)), cells


def curve(topics: Topics) -> tuple[Ints, Floats] | None:
    """K and R_NX(K), thinned evenly on a logarithmic axis."""
    if "curves" not in topics:
        return None
    sizes, values = topics["curves"]["K"], topics["curves"]["r_nx"]
    kept = np.unique(np.searchsorted(sizes, np.geomspace(sizes[0], sizes[-1], _CURVE_POINTS).round()))
    return sizes[kept], values[kept]


def matches(topics: Topics) -> Matches | None:
    if "persistence" not in topics:
        return None
    topic = topics["persistence"]
    order = np.argsort(-topic["costs"], kind="stable")
    in_data, in_embedding = topic["matching"][order].T
    # A match with the diagonal has the index -1, so each table gets a last row that stands for it.
    return Matches(
        data=np.vstack([topic["data_diagram"], [np.nan, np.nan]])[in_data],
        shown=np.vstack([topic["diagram"], [np.nan, np.nan]])[in_embedding],
        costs=topic["costs"][order],
        spans=np.vstack([topic["spans"], [0, 0]])[in_embedding],
    )


def density(topics: Topics) -> Density | None:
    """The functions that `persistence` compares, if they are densities; otherwise the neighbour radii."""
    if topics.get("persistence", {}).get("is_density"):
        label = "density function, standardised"
        sides = [topics["persistence"][side] for side in ("data_function", "function")]
    elif "neighbors" in topics:
        label = "log density, from its mean"
        sides = [_log_density(topics["neighbors"][side]) for side in ("true_radius", "shown_radius")]
    else:
        return None
    low, high = span(np.concatenate(sides))
    if low == high:
        low, high = low - 1, high + 1
    inner_edges = np.linspace(low, high, DENSITY_BINS + 1)[1:-1]
    return Density(label, (low, high), *(np.searchsorted(inner_edges, side) for side in sides))


def _log_density(radii: Floats) -> Floats:
    positive = radii[radii > 0]
    logs = -np.log(np.maximum(radii, positive.min() if len(positive) else 1))
    centered: Floats = logs - logs.mean()
    return centered
