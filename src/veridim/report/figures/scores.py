"""The scores, as figures."""

from typing import TYPE_CHECKING, Literal

import numpy as np
import pandas as pd

from veridim.errors import InputError
from veridim.report import trials
from veridim.report.colorings import Coloring
from veridim.report.figures.canvas import (
    BLUE,
    GREY,
    ORANGE,
    axes,
    folded,
    legend,
    legend_columns,
    literal,
    one_of,
    series_color,
    side_legend,
    words,
)
from veridim.report.figures.embeddings import find_coloring, scatter
from veridim.report.references import by_reference, with_reference
from veridim.report.score_table import Cell, score_column
from veridim.text.direction import better, merit
from veridim.wording.intervals import shown_intervals

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from numpy.typing import ArrayLike

    from veridim.result import Result

_MOST_THUMBNAILS = 10


def plot_quality(
    result: "Result",
    measure: str | None = None,
    *,
    color: "str | ArrayLike | None" = None,
    ax: "Axes | None" = None,
) -> "Axes":
    """Rieck and Leitte's quality chart: the embeddings along one measure, the best on the left.

    It shows 95% intervals and the chance level. The best ten get a thumbnail. Each reference has an axis
    of its own.

    Args:
        measure: A column of `scores`. The default is the one that decides the first purpose.
        color: A column of `local` or of `columns`, or a value for each point. The default is "distortion".
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    measure = _measure(result, measure)
    direction = result.measures.loc[measure, "direction"]
    scores = result.scores[measure].replace([np.inf, -np.inf], np.nan).dropna()
    if scores.empty:
        raise InputError(f"No embedding has a score for {measure}.")
    scores = scores.sort_values(key=lambda column: -merit(column, direction))
    coloring = find_coloring(result, color)
    groups = by_reference(result, list(scores.index))
    slots = [
        max(min(len(names), _MOST_THUMBNAILS), 4 if len(groups) == 1 else 2) for names in groups.values()
    ]
    ax = axes(ax, (1.5 * sum(slots) + 0.5, 3.1))
    for place, (reference, names) in enumerate(groups.items()):
        box = (sum(slots[:place]) + 0.1) / sum(slots), 0, (slots[place] - 0.2) / sum(slots), 1
        own = ax if len(groups) == 1 else ax.inset_axes(box)
        _quality_axis(own, result, scores[names], coloring, slots[place])
        against = f"\n{folded(f'against {reference}', 40)}" if reference else ""
        own.set_xlabel(f"{words(measure)} ({better(direction)}){against}")
        own.xaxis.set_inverted(direction == "higher")
    if len(groups) > 1:
        ax.set_axis_off()
    return ax


def _quality_axis(ax: "Axes", result: "Result", scores: pd.Series, coloring: Coloring, slots: int) -> None:
    measure = scores.name
    low, high = shown_intervals(result, measure)
    # Each score has its own height, so that no interval hides another.
    heights = np.linspace(0.24, 0.05, len(scores))
    ax.hlines(heights, low[scores.index], high[scores.index], color=BLUE)
    ax.plot(scores, heights, "o", color=BLUE, markersize=5)
    _mark_chance(ax, result.chance[measure][scores.index].dropna())
    cells = score_column(result, measure, list(scores.index)).cells
    for place, (name, score) in enumerate(scores.iloc[:slots].items()):
        middle = (place + 0.5) / slots
        inset = ax.inset_axes((middle - 0.47 / slots, 0.42, 0.94 / slots, 0.47))
        scatter(inset, result, name, coloring, most=3000)
        inset.set_title(f"{folded(name, 20)}\n{_caption(cells[place])}", fontsize="small", pad=3)
        line = {"arrowstyle": "-", "color": "#b9bec8", "linewidth": 0.8, "shrinkA": 0}
        ax.annotate("", (score, heights[place]), (middle, 0.42), textcoords="axes fraction", arrowprops=line)
    ax.set(ylim=(0, 1), yticks=[])
    ax.spines[["left", "right", "top"]].set_visible(False)


def _caption(cell: Cell) -> str:
    mark = f" ({cell.placing.mark})" if cell.placing.mark else ""
    return f"{'≈ ' if cell.estimated else ''}{cell.number}{mark}"


def _mark_chance(ax: "Axes", levels: pd.Series) -> None:
    if len(levels):
        ax.axvspan(levels.min(), levels.max(), ymax=0.28, color="#eceef1", zorder=0)
        ax.plot([levels.median()] * 2, [0, 0.28], "--", color=GREY, linewidth=1)
        ax.text(levels.median(), 0.3, "chance", color=GREY, fontsize="small", ha="center")


def plot_information(result: "Result", *, ax: "Axes | None" = None) -> "Axes":
    """Babaee, Datcu and Rigoll's bar chart of the measures `mutual_information` and `entropy`.

    Args:
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    colors = {"mutual_information": BLUE, "entropy": ORANGE}
    if not set(colors) <= set(result.scores.columns):
        raise InputError("This figure needs the measures mutual_information and entropy. Ask for both.")
    places = np.arange(len(result.scores))
    ax = axes(ax, (max(5.2, 0.85 * len(places) + 1), 4))
    bars = []
    for (measure, color), at in zip(colors.items(), [places - 0.2, places + 0.2], strict=True):
        scores, (low, high) = result.scores[measure], shown_intervals(result, measure)
        bars.append(ax.bar(at, scores, 0.38, color=color))
        ax.vlines(at, low, high, color="black", linewidth=1)
        chance = ax.hlines(result.chance[measure], at - 0.19, at + 0.19, color="black", linestyles=":")
        tops = np.fmax(high, result.chance[measure])
        for x, top, score in zip(at, tops, scores, strict=True):
            if np.isfinite(score):
                ax.annotate(f"{score:.2f}", (x, top), (0, 3), textcoords="offset points", ha="center", size=8)
    names = [folded(with_reference(result, name)) for name in result.scores.index]
    ax.set_xticks(places, names, rotation=30, ha="right", rotation_mode="anchor")
    ax.set_ylabel("nats")
    ax.margins(y=0.08)
    labels = ["mutual information ↑", "entropy ↓", "chance"]
    legend(ax, [*bars, chance], labels, loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3)
    return ax


def plot_sweep(
    result: "Result", measure: str | None = None, *, parameter: str | None = None, ax: "Axes | None" = None
) -> "Axes":
    """A score against a parameter that was swept, with 95% intervals.

    Args:
        measure: A column of `scores`. The default is the one that decides the first purpose.
        parameter: The parameter along the x axis. The default is the first that was swept.
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    sweeps = {sweep.parameter: sweep for sweep in trials.sweeps(result)}
    if not sweeps:
        raise InputError("No parameter was swept. Compare several values of one, as in 'isomap:k=6..20'.")
    measure, sweep = _measure(result, measure), sweeps[one_of(sweeps, parameter, kind="swept parameter")]
    ax = axes(ax, (6.4, 4))
    lines, columns = [], (result.scores[measure], *shown_intervals(result, measure))
    for index, line in enumerate(sweep.lines):
        scores, low, high = (column.loc[line.embeddings] for column in columns)
        lines += ax.plot(line.values, scores, "o-", color=series_color(index), markersize=4)
        ax.vlines(line.values, low, high, color=series_color(index), linewidth=1)
    ax.set(
        xlabel=literal(sweep.parameter),
        ylabel=words(measure),
        xscale="log" if sweep.logarithmic else "linear",
    )
    side_legend(ax, lines, [line.name for line in sweep.lines])
    return ax


def plot_stability(
    result: "Result",
    measure: str | None = None,
    *,
    varied: Literal["jitter", "k", "epsilon"] | None = None,
    ax: "Axes | None" = None,
) -> "Axes":
    """Box plots of a score over the trials of `stability=True`. Whiskers show the whole range.

    Args:
        measure: A measure of those trials. The default is the first purpose's, if they have it.
        varied: Which trials to show. The default is the first kind that the result has.
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    found = {trial.varied: trial for trial in trials.stability(result)}
    if not found:
        raise InputError(
            "This result has no stability trials. Ask for them with stability=True or --stability."
        )
    trial = found[one_of(found, varied, kind="stability trial")]
    first = trials.first_measure(result)
    measure = one_of(sorted(trial.boxes, key=lambda key: key != first), measure, kind="measure")
    series = trial.boxes[measure]
    ax = axes(ax, (5 + 1.6 * legend_columns(list(series)), 4))
    pitch = min(0.2, 0.8 / len(series))
    lines = []
    for slot, summaries in enumerate(series.values()):
        places = np.arange(len(summaries)) + (slot - (len(series) - 1) / 2) * pitch
        least, lower, median, upper, most = np.array([each or [np.nan] * 5 for each in summaries]).T
        color = series_color(slot)
        ax.vlines(places, least, most, color=color, linewidth=1)
        ax.bar(places, upper - lower, 0.8 * pitch, lower, color=(color, 0.3), edgecolor=color)
        ax.plot(places, median, color=color, alpha=0.35, linewidth=1)
        lines.append(ax.hlines(median, places - 0.4 * pitch, places + 0.4 * pitch, color=color, linewidth=2))
    ax.use_sticky_edges = False
    ax.set_xticks(range(len(trial.levels)), trial.levels)
    ax.set(xlabel=trial.title, ylabel=words(measure))
    side_legend(ax, lines, [with_reference(result, name) for name in series])
    return ax


def _measure(result: "Result", wanted: str | None) -> str:
    wanted = trials.first_measure(result) if wanted is None else wanted
    return one_of(list(result.scores.columns), wanted, kind="measure")
