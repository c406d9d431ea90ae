"""Recall against size."""

import re
from typing import TYPE_CHECKING

from veridim.report.figures.canvas import GREY, axes, series_color, side_legend
from veridim.report.sizes import check_recall, size_table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from veridim.result import Result


def plot_sizes(result: "Result", recall: float | None = None, *, ax: "Axes | None" = None) -> "Axes":
    """The share of neighbours kept against the bytes that a row takes. Each point has its dimensions.

    Args:
        recall: A recall to mark with a line. The default is the one that the result was asked for, if any.
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    table = size_table(result)
    ax = axes(ax, (6.4, 4))
    lines = {}
    families = table.groupby(lambda name: re.sub(r":dims=\d+", "", name), sort=False)
    for index, (family, rows) in enumerate(families):
        color = series_color(index)
        (lines[family],) = ax.plot(rows["bytes"], rows["recall"], "o-", color=color, markersize=4)
    for (dims, size), rows in table.groupby(["dims", "bytes"]):
        place = size, rows["recall"].max()
        ax.annotate(f"{dims:,}D", place, (0, 6), textcoords="offset points", ha="center", size=8, color=GREY)
    recall = result.settings.get("recall") if recall is None else recall
    if recall is not None:
        check_recall(recall)
        ax.axhline(recall, color=GREY, linestyle="--", linewidth=1)
    ax.set_xscale("log", base=2)
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.set(xlabel="bytes a row", ylabel="neighbour recall", ylim=(0, 1.06))
    side_legend(ax, list(lines.values()), list(lines))
    return ax
