"""The embeddings themselves, as figures."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from veridim.arrays import Floats
from veridim.errors import InputError, require_type
from veridim.report import scales
from veridim.report.colorings import Coloring, coloring_by, colorings, first_coloring
from veridim.report.figures.canvas import (
    axes,
    fill_frames,
    folded,
    legend,
    legend_columns,
    literal,
    one_of,
    pyplot,
    side_legend,
    words,
)
from veridim.report.figures.names import draw_class_names, draw_names
from veridim.report.payload import unit_box
from veridim.report.references import reference_names
from veridim.report.sampling import MOST_POINTS
from veridim.text.wording import shortened

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.cm import ScalarMappable
    from matplotlib.figure import Figure
    from numpy.typing import ArrayLike

    from veridim.result import Result

_MOST_ENTRIES = 42
_TITLE_HEIGHT = 0.3
# Beyond this, dots are drawn as an image inside an SVG or PDF, which keeps the file small.
_MOST_VECTOR_DOTS = 5000


def plot_embedding(
    result: "Result",
    name: str | None = None,
    *,
    color: "str | ArrayLike | None" = None,
    ax: "Axes | None" = None,
) -> "Axes":
    """One embedding, on the colour scale of all of them, so that separate calls can be compared.

    Args:
        name: The embedding. It may be left out if there is only one.
        color: A column of `local` or of `columns`, or a value for each point. The default is "distortion";
            with `new`, the new rows; and above three dimensions, "kept_neighbors".
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    name, coloring = result._embedding(name), find_coloring(result, color)
    width = 6.4 if _is_named_in_place(result, [name], coloring) else 4.4
    key = _key_width(result, [name], coloring)
    ax = axes(ax, (width + key, fitted_height(result, [name], width)))
    _panel(ax, result, name, coloring)
    _finish(result, {name: ax}, coloring)
    return ax


def plot_embeddings(
    result: "Result",
    names: Sequence[str] | None = None,
    *,
    color: "str | ArrayLike | None" = None,
    ax: "Sequence[Axes] | None" = None,
) -> "Figure":
    """The embeddings side by side on one colour scale.

    Args:
        names: The embeddings to show. The default is all.
        color: A column of `local` or of `columns`, or a value for each point. The default is "distortion";
            with `new`, the new rows; and above three dimensions, "kept_neighbors".
        ax: Matplotlib axes, one for each embedding. The default is a new figure.
    """
    require_type("names", names, Iterable | None, "a list of names")
    wanted = [names] if isinstance(names, str) else list(() if names is None else names) or result.embeddings
    chosen = [result._embedding(name) for name in wanted] or [result._embedding(None)]
    coloring = find_coloring(replace(result, points={name: result.points[name] for name in chosen}), color)
    if ax is None:
        columns = len(chosen) if len(chosen) <= 4 else math.ceil(math.sqrt(1.4 * len(chosen)))
        rows = math.ceil(len(chosen) / columns)
        size = 2.9 * columns + _key_width(result, chosen, coloring), rows * fitted_height(result, chosen, 2.9)
        made = pyplot().figure(figsize=size, layout="constrained")
        ax = [made.add_subplot(rows, columns, i + 1) for i in range(len(chosen))]
    panels = list(np.ravel(np.asarray(ax, dtype=object)))
    if len(panels) < len(chosen):
        raise InputError(f"{len(chosen)} embeddings need {len(chosen)} axes, and `ax` holds {len(panels)}.")
    for panel, name in zip(panels, chosen, strict=False):
        _panel(panel, result, name, coloring)
    _finish(result, dict(zip(chosen, panels, strict=False)), coloring)
    figure: Figure = panels[0].figure
    return figure


def find_coloring(result: "Result", label: "str | ArrayLike | None") -> Coloring:
    if not isinstance(label, str | None):
        return coloring_by(result, label)
    # A measure keeps its name where a column has the same.
    found = {coloring.label: coloring for coloring in colorings(result)[::-1]}
    return found[
        one_of(list(found)[::-1], first_coloring(result) if label is None else label, kind="colouring")
    ]


def scatter(ax: "Axes", result: "Result", name: str, coloring: Coloring, most: int = MOST_POINTS) -> None:
    """The first two axes at equal aspect, in a shuffled order so that no class hides the others."""
    coordinates = result.embeddings[name]
    rng = np.random.default_rng(0)
    values = coloring.values.get(name, np.full(len(coordinates), np.nan))
    rows = rng.permutation(len(coordinates))[:most]
    rows = rows[np.argsort(~np.isnan(values[rows]), kind="stable")]  # Grey goes underneath.
    places = unit_box(coordinates[rows, :2])
    x, y = places.T if places.shape[1] == 2 else (places[:, 0], 0.4 * rng.random(len(rows)))
    width = 72 * ax.bbox.width / ax.figure.dpi
    ax.scatter(
        x,
        y,
        s=np.clip(0.2 * width**2 / len(rows), 0.3, 20),
        color=_colors(coloring, values[rows]),
        linewidths=0,
        rasterized=len(rows) > _MOST_VECTOR_DOTS,
    )
    ax.set(xticks=[], yticks=[], xmargin=0.025, ymargin=0.025)
    ax.set_aspect("equal", adjustable="datalim")
    ax.spines[:].set(visible=True, color="#d5d8de")


def fitted_height(result: "Result", names: list[str], width: float) -> float:
    """Inches for a panel so wide, with its title, in which the tallest of these pictures fills its frame."""
    spans = [np.ptp(unit_box(result.embeddings[name][:, :2]), axis=0) for name in names]
    tallest = max(span[1] / max(span[0], 1e-9) if len(span) == 2 else 0 for span in spans)
    return float(width * np.clip(tallest, 0.45, 1.25)) + _TITLE_HEIGHT


def _panel(ax: "Axes", result: "Result", name: str, coloring: Coloring) -> None:
    scatter(ax, result, name, coloring)
    ax.set_title(folded(name), fontsize="medium")
    count, dims = result.embeddings[name].shape
    reference = reference_names(result).get(name, "")
    remarks = {
        folded(f"against {reference}", 40): bool(reference),
        "one axis, spread upwards": dims == 1,
        f"axes 1 and 2 of {dims}": dims > 2,
        f"{MOST_POINTS:,} of {count:,} points": count > MOST_POINTS,
    }
    ax.set_xlabel("; ".join(remark for remark, applies in remarks.items() if applies), fontsize="small")


def _finish(result: "Result", panels: "dict[str, Axes]", coloring: Coloring) -> None:
    if not _is_named_in_place(result, list(panels), coloring):
        _key(list(panels.values()), coloring)
        fill_frames(list(panels.values()))
        return
    for name, panel in panels.items():
        if _is_by_island(coloring):
            draw_names(panel, result, name)
        elif name in coloring.values:
            _name_classes(panel, result, name, coloring)


def _name_classes(ax: "Axes", result: "Result", name: str, coloring: Coloring) -> None:
    """The line under the picture says what a key would have said."""
    assert isinstance(coloring.scale, scales.ClassScale)
    remarks = [
        ax.get_xlabel(),
        coloring.label and f"by {literal(coloring.label)}",
        coloring.missing and f"grey is {coloring.missing}",
    ]
    ax.set_xlabel("; ".join(filter(None, remarks)) or " ", fontsize="small")
    if unnamed := draw_class_names(ax, result.embeddings[name], coloring.values[name], coloring.scale.names):
        ax.set_xlabel("; ".join(filter(None, [*remarks, f"{unnamed:,} not named"])), fontsize="small")


def _is_named_in_place(result: "Result", names: list[str], coloring: Coloring) -> bool:
    """A key cannot tell classes apart once their colours repeat, and says nothing of numbered islands."""
    colors_repeat = isinstance(coloring.scale, scales.ClassScale) and len(coloring.scale.names) > len(
        scales.CLASSES
    )
    are_flat = all(result.embeddings[name].shape[1] > 1 for name in names)
    return _is_by_island(coloring) or (colors_repeat and are_flat)


def _is_by_island(coloring: Coloring) -> bool:
    return (coloring.group, coloring.label) == ("errors", "island")


def _mappable(scale: scales.Ramp) -> "ScalarMappable":
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import LinearSegmentedColormap, Normalize

    colormap = LinearSegmentedColormap.from_list("veridim", scale.colors)
    return ScalarMappable(Normalize(scale.low, scale.high), colormap.with_extremes(bad=scales.MISSING))


def _colors(coloring: Coloring, values: Floats) -> Any:
    from matplotlib.colors import to_rgba_array

    if isinstance(coloring.scale, scales.Ramp):
        return _mappable(coloring.scale).to_rgba(values)
    return to_rgba_array([*coloring.scale.colors, scales.MISSING])[np.nan_to_num(values, nan=-1).astype(int)]


def _key_width(result: "Result", embeddings: list[str], coloring: Coloring) -> float:
    """Inches to leave for the key."""
    if _is_named_in_place(result, embeddings, coloring):
        return 0
    if isinstance(coloring.scale, scales.Ramp):
        return 1.2
    names = coloring.scale.names[:_MOST_ENTRIES]
    return legend_columns(names) * (0.7 + 0.07 * min(40, max(map(len, names))))


def _key(panels: "list[Axes]", coloring: Coloring) -> None:
    from matplotlib.lines import Line2D

    scale, figure = coloring.scale, panels[0].figure
    title = words(coloring.label) if coloring.group == "errors" else literal(coloring.label)
    names = scale.names if isinstance(scale, scales.ClassScale) else []
    colors = [*scale.colors[:_MOST_ENTRIES], "none"]
    entries = list(zip(shortened(names, _MOST_ENTRIES), colors, strict=False))
    if coloring.missing:
        entries.append((coloring.missing, scales.MISSING))
    dots = [Line2D([], [], marker="o", linestyle="", color=color) for _, color in entries]
    labels = [name for name, _ in entries]
    if isinstance(scale, scales.Ramp):
        extend = ["neither", "min", "max", "both"][scale.clipped[0] + 2 * scale.clipped[1]]
        figure.colorbar(_mappable(scale), ax=panels, label=title, extend=extend, shrink=0.8, pad=0.02)
        if entries:
            legend(panels[-1], dots, labels, loc="upper right", bbox_to_anchor=(1, 0), borderaxespad=0)
    elif len(panels) == 1:
        side_legend(panels[0], dots, labels, title=title)
    else:
        legend(figure, dots, labels, loc="outside right center", title=title, ncols=legend_columns(labels))
