"""The diagnostics, as figures."""

from typing import TYPE_CHECKING, TypeVar

import numpy as np

from veridim.errors import InputError
from veridim.report import diagnostics, scales
from veridim.report.colorings import point_count
from veridim.report.figures.canvas import (
    GREY,
    RED,
    axes,
    folded,
    legend,
    legend_columns,
    series_color,
    side_legend,
)
from veridim.report.references import with_reference

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from veridim.result import Result

Found = TypeVar("Found")


def plot_coranking(result: "Result", name: str | None = None, *, ax: "Axes | None" = None) -> "Axes":
    """The binned co-ranking matrix: faithful ranks lie on its diagonal. It needs `rank_information`.

    Args:
        name: The embedding. It may be left out if there is only one.
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    name = result._embedding(name)
    found = diagnostics.coranking(result.details.get(name, {}), point_count(result))
    return _heatmap(_needed(found, "rank_information"), name, "rank", ax)


def plot_shepard(result: "Result", name: str | None = None, *, ax: "Axes | None" = None) -> "Axes":
    """The distances of a sample of pairs, in the embedding against the data.

    Args:
        name: The embedding. It may be left out if there is only one.
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    name = result._embedding(name)
    heat, _ = diagnostics.shepard(result.details[name]["shepard"])
    return _heatmap(heat, name, "distance", ax)


def plot_curves(result: "Result", *, ax: "Axes | None" = None) -> "Axes":
    """Each embedding's R_NX curve: the neighbours kept at every scale, where 0 is chance. It needs `rnx_auc`.

    Args:
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    curves = {name: curve for name, topics in result.details.items() if (curve := diagnostics.curve(topics))}
    _needed(curves or None, "rnx_auc")
    ax = axes(ax, (5 + 1.6 * legend_columns(list(curves)), 4))
    lines = [ax.plot(*curve, color=series_color(i))[0] for i, curve in enumerate(curves.values())]
    ax.set(xscale="log", xlabel="neighbourhood size K", ylabel="R_NX", ylim=(min(0, ax.dataLim.y0), 1.02))
    side_legend(ax, lines, [with_reference(result, name) for name in curves])
    return ax


def plot_diagram(result: "Result", name: str | None = None, *, ax: "Axes | None" = None) -> "Axes":
    """The persistence diagrams of the data and an embedding, with their matching. It needs `persistence`.

    Args:
        name: The embedding. It may be left out if there is only one.
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    name = result._embedding(name)
    matches = _needed(diagnostics.matches(result.details.get(name, {})), "persistence")
    ax = axes(ax, (4.4, 4.4))
    data = np.where(np.isnan(matches.data), matches.shown.mean(axis=1, keepdims=True), matches.data)
    shown = np.where(np.isnan(matches.shown), matches.data.mean(axis=1, keepdims=True), matches.shown)
    joins = np.stack([data, shown, np.full_like(data, np.nan)], axis=1).reshape(-1, 2)
    ax.plot(*joins.T, color=scales.MISSING, linewidth=0.8, zorder=1)
    dots = [
        ax.scatter(matches.data[:, 0], matches.data[:, 1], s=16, facecolors="white", edgecolors=GREY),
        ax.scatter(matches.shown[:, 0], matches.shown[:, 1], s=16, color=RED),
    ]
    ends = (min(ax.get_xlim() + ax.get_ylim()), max(ax.get_xlim() + ax.get_ylim()))
    ax.plot(ends, ends, color=GREY, linewidth=0.8, zorder=0)
    ax.set(xlabel="birth", ylabel="death", title=folded(name, 40), xlim=ends, ylim=ends, aspect="equal")
    legend(ax, dots, ["data", "embedding"], loc="lower right")
    return ax


def plot_density(result: "Result", name: str | None = None, *, ax: "Axes | None" = None) -> "Axes":
    """Histograms of the points' density in the data and in an embedding. It needs `persistence`.

    Args:
        name: The embedding. It may be left out if there is only one.
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    name = result._embedding(name)
    density = _needed(diagnostics.density(result.details.get(name, {})), "persistence")
    ax = axes(ax)
    edges = np.linspace(*density.range, diagnostics.DENSITY_BINS + 1)
    outlines = [
        ax.stairs(np.bincount(bins, minlength=len(edges) - 1), edges, fill=True, color=color, alpha=0.45)
        for bins, color in [(density.data, GREY), (density.shown, RED)]
    ]
    ax.set(xlabel=density.label, ylabel="points", title=folded(name, 40))
    legend(ax, outlines, ["data", "embedding"])
    return ax


def _needed(found: Found | None, measure: str) -> Found:
    if found is None:
        raise InputError(f"This figure needs the measure {measure}, which this result does not have.")
    return found


def _heatmap(heat: diagnostics.Heatmap, name: str, quantity: str, ax: "Axes | None") -> "Axes":
    ax = axes(ax)
    from matplotlib.colors import LinearSegmentedColormap, PowerNorm

    image = ax.imshow(
        heat.counts,
        cmap=LinearSegmentedColormap.from_list("counts", scales.COUNTS),
        norm=PowerNorm(0.5, vmin=0),
        origin="lower",
        extent=(*heat.x, *heat.y),
        aspect="auto",
        interpolation="nearest",
    )
    ax.figure.colorbar(image, ax=ax, label="pairs")
    ax.set(xlabel=f"{quantity} in the data", ylabel=f"{quantity} in the embedding", title=folded(name, 40))
    return ax
