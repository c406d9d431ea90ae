"""A picture with the answer on each of its islands."""

from typing import TYPE_CHECKING

from veridim.errors import InputError
from veridim.report.colorings import island_answers
from veridim.report.figures.canvas import GREY, axes, folded, side_legend
from veridim.report.figures.embeddings import fitted_height, scatter
from veridim.report.figures.names import draw_names
from veridim.report.island_marks import ANSWER_COLORS, island_marks
from veridim.report.payload import unit_box

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from veridim.result import Result


def plot_islands(result: "Result", name: str | None = None, *, ax: "Axes | None" = None) -> "Axes":
    """One picture with its islands named, and marked with their answers.

    Lines join the islands that belong together, and crosses mark misplaced points. A dashed frame marks
    an island that may be an artefact.

    Args:
        name: The embedding. The default is the best for the first purpose.
        ax: The Matplotlib axes to draw on. The default is a new figure.
    """
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    name = result._embedding(next(iter(result.overview), None) if name is None else name)
    if name not in result.overview:
        raise InputError(
            f"The islands of {name} were not judged. That takes a picture of the data in 1 to 3 dimensions."
        )
    marks, places = island_marks(result, name), unit_box(result.embeddings[name][:, :2])
    ax = axes(ax, (6.6, fitted_height(result, [name], 5.2) + 0.2))
    scatter(ax, result, name, island_answers(result))
    ax.set_title(folded(result.overview[name], 50), fontsize="medium")
    key: dict[str, object] = {
        each: Line2D([], [], marker="o", linestyle="", color=ANSWER_COLORS[each])
        for each in ANSWER_COLORS
        if each in set(marks.table["answer"])
    }
    if places.shape[1] == 2:
        centers = places[marks.centers]
        for link in marks.links:
            [key["belong together"]] = ax.plot(
                *centers[list(link)].T, color=GREY, linewidth=0.8, linestyle="--"
            )
        if any(portrait.suspect for portrait in marks.portraits):
            key["may be an artefact"] = Patch(
                facecolor="white", edgecolor="black", linestyle="--", linewidth=0.7
            )
        if (misplaced := result.points[name]["misplaced"].to_numpy()).any():
            [key["misplaced"]] = ax.plot(
                *places[misplaced].T, "x", color="black", markersize=4, markeredgewidth=0.8
            )
    side_legend(ax, list(key.values()), list(key))
    draw_names(ax, result, name)
    return ax
