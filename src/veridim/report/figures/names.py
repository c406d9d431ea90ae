"""The names of islands or classes, drawn on a picture where they cover few points and not each other."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from veridim.arrays import Bools, Floats
from veridim.report.figures.canvas import GREY, fill_frames, literal
from veridim.report.island_marks import island_marks
from veridim.report.payload import unit_box
from veridim.wording.explanation import short_name

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from veridim.result import Result

_MOST_NAMED, _MOST_NUMBERED = 15, 40
_MOST_CLASSES, _LONGEST = 60, 32
_CROWD = 10  # A class is named where this many of its points lie closest together.
_SAMPLE = 1200  # Points enough to tell where the picture is filled.
# Lengths are in typographic points.
_FONT_SIZE, _LETTER_WIDTH, _HEIGHT, _PADDING = 7, 4.1, 11, 6
_DISTANCES = (6, 18, 34, 56)
_DETOUR = 4  # How far a name goes to keep off one point of the sample.


class _Label(NamedTuple):
    row: int
    """The point that it points at."""
    texts: list[str]
    """The first for which there is room is drawn."""
    is_suspect: bool = False


def draw_names(ax: "Axes", result: "Result", name: str) -> None:
    """Call it last, since it places them by the figure's layout. Where a name has no room, its number may."""
    places = unit_box(result.embeddings[name][:, :2])
    if name not in result.overview or places.shape[1] < 2:
        return
    marks = island_marks(result, name)
    if len(marks.table) == 1 and marks.table["answer"].iloc[0] != "merged":
        return  # The name of the only island would seem to be that of the spot which it points at.
    labels = [_Label(row, [f"#{number}"]) for number, row in enumerate(marks.centers[:_MOST_NUMBERED])]
    for number, portrait in enumerate(marks.portraits[:_MOST_NUMBERED]):
        named = [f"#{number} {short_name(portrait.name)}"] if number < _MOST_NAMED else []
        labels[number] = _Label(labels[number].row, named + labels[number].texts, bool(portrait.suspect))
    _draw_labels(ax, places, labels)


def draw_class_names(ax: "Axes", embedding: Floats, codes: Floats, names: list[str]) -> int:
    """Name the largest classes, each where it is densest. Returns how many are left unnamed.

    Call it last, as `draw_names`. A class's middle would not do: it may lie among other classes.
    """
    from scipy.spatial import KDTree

    places = unit_box(embedding[:, :2])
    present, sizes = np.unique(codes[~np.isnan(codes)], return_counts=True)
    labels = []
    for code in present[np.argsort(-sizes, kind="stable")[:_MOST_CLASSES]]:
        rows = np.flatnonzero(codes == code)
        rows = rows[:: len(rows) // _SAMPLE + 1]
        radii = KDTree(places[rows]).query(places[rows], [min(_CROWD, len(rows) // 2 + 1)])[0]
        text = names[int(code)]
        labels.append(
            _Label(rows[radii.argmin()], [text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"])
        )
    return len(present) - _draw_labels(ax, places, labels)


def _draw_labels(ax: "Axes", places: Floats, labels: list[_Label]) -> int:
    """Returns how many found room."""
    fill_frames([ax])
    per_pixel = 72 / ax.figure.dpi
    frame = ax.bbox.get_points() * per_pixel
    filled = ax.transData.transform(places[:: len(places) // _SAMPLE + 1]) * per_pixel
    targets = ax.transData.transform(places[[label.row for label in labels]]) * per_pixel
    taken: list[tuple[Floats, Floats]] = [(target, np.array([2.0, 2.0])) for target in targets]
    for label, target in zip(labels, targets, strict=True):
        for text in label.texts:
            half = np.array([_LETTER_WIDTH * len(text) + _PADDING, _HEIGHT]) / 2
            if (spot := _best_spot(target, half, frame, filled, taken)) is not None:
                taken.append((spot, half))
                _draw(ax, text, places[label.row], spot - target, is_suspect=label.is_suspect)
                break
    return len(taken) - len(targets)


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
