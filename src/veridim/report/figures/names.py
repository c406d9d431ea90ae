"""The islands' names, drawn on a picture where they cover few points and not each other."""

from typing import TYPE_CHECKING

import numpy as np

from veridim.arrays import Bools, Floats
from veridim.report.figures.canvas import GREY, literal
from veridim.report.island_marks import island_marks
from veridim.report.payload import unit_box
from veridim.wording.explanation import short_name

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from veridim.result import Result

_MOST_NAMED, _MOST_NUMBERED = 15, 40
_SAMPLE = 1200  # Points enough to tell where the picture is filled.
# Lengths are in typographic points.
_FONT_SIZE, _LETTER_WIDTH, _HEIGHT, _PADDING = 7, 4.1, 11, 6
_DISTANCES = (6, 18, 34, 56)
_DETOUR = 4  # How far a name goes to keep off one point of the sample.


def draw_names(ax: "Axes", result: "Result", name: str) -> None:
    """Call it last, since it places them by the figure's layout. Where a name has no room, its number may."""
    places = unit_box(result.embeddings[name][:, :2])
    if name not in result.overview or places.shape[1] < 2:
        return
    marks = island_marks(result, name)
    ax.figure.canvas.figure.draw_without_rendering()
    per_pixel = 72 / ax.figure.dpi
    frame = ax.bbox.get_points() * per_pixel
    filled = ax.transData.transform(places[:: len(places) // _SAMPLE + 1]) * per_pixel
    centers = places[marks.centers[:_MOST_NUMBERED]]
    targets = ax.transData.transform(centers) * per_pixel
    taken: list[tuple[Floats, Floats]] = [(target, np.array([2.0, 2.0])) for target in targets]

    for number, portrait in enumerate(marks.portraits[:_MOST_NUMBERED] or [None] * len(centers)):
        texts = [f"#{number}"]
        if portrait and number < _MOST_NAMED:
            texts.insert(0, f"#{number} {short_name(portrait.name)}")
        for text in texts:
            half = np.array([_LETTER_WIDTH * len(text) + _PADDING, _HEIGHT]) / 2
            if (spot := _best_spot(targets[number], half, frame, filled, taken)) is not None:
                taken.append((spot, half))
                is_suspect = bool(portrait and portrait.suspect)
                _draw(ax, text, centers[number], spot - targets[number], is_suspect=is_suspect)
                break


def _best_spot(
    target: Floats, half: Floats, frame: Floats, filled: Floats, taken: list[tuple[Floats, Floats]]
) -> Floats | None:
    """The middle of a box of twice `half` near `target`, within `frame` and clear of those `taken`."""
    turns = np.tile(np.array([1, 3, 7, 5, 0, 4, 2, 6]) * np.pi / 4, len(_DISTANCES))
    distances = np.repeat(_DISTANCES, 8)
    spots = target + np.column_stack([np.cos(turns), np.sin(turns)]) * (distances[:, None] + half)
    spots = np.clip(spots, frame[0] + half + 1, frame[1] - half - 1)
    is_free: Bools = np.all([(abs(spots - at) > half + other).any(axis=1) for at, other in taken], axis=0)
    hidden = (abs(spots[:, None] - filled) <= half + 2).all(axis=2).sum(axis=1)
    costs = np.where(is_free, distances + _DETOUR * hidden, np.inf)
    return spots[costs.argmin()] if is_free.any() else None


def _draw(ax: "Axes", text: str, center: Floats, offset: Floats, *, is_suspect: bool) -> None:
    edge = {"edgecolor": "black", "linestyle": "--"} if is_suspect else {"edgecolor": "#d5d8de"}
    ax.annotate(
        literal(text),
        tuple(center),
        tuple(offset),
        textcoords="offset points",
        fontsize=_FONT_SIZE,
        ha="center",
        va="center",
        bbox={"boxstyle": "round,pad=0.25", "facecolor": "white", "linewidth": 0.7, "alpha": 0.9, **edge},
        arrowprops={"arrowstyle": "-", "color": GREY, "linewidth": 0.5, "shrinkA": 0, "shrinkB": 0},
    ).set_in_layout(False)
